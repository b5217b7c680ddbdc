package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Hooks and readings that several faults share. */
final class Hooks {
    private Hooks() {}

    /** Changes state for the length of each draw that has a legal mode and some vertices. */
    static void drawing(Port port, BiConsumer<Call, Detour> changes) {
        port.during(Port.DRAWS, (call, detour) -> {
            if (call.integer(0) >= GL_POINTS && call.integer(0) <= GL_TRIANGLE_FAN && Draw.hasVertices(port, call)) {
                changes.accept(call, detour);
            }
        });
    }

    /**
     * Lets draws use an old copy of some state. The copy is renewed at the first draw after the cell that is returned
     * was set, and at each draw whose key differs from that of the draw before.
     */
    static <T> Cell<Boolean> latch(Port port, Supplier<Object> key, Supplier<T> state, BiConsumer<T, Detour> use) {
        Cell<Boolean> dirty = new Cell<>(true);
        Cell<Object> lastKey = new Cell<>(null);
        Cell<T> copy = new Cell<>(null);
        drawing(port, (call, detour) -> {
            Object now = key.get();
            if (dirty.get() || !now.equals(lastKey.get())) {
                copy.set(state.get());
                lastKey.set(now);
                dirty.set(false);
            } else {
                use.accept(copy.get(), detour);
            }
        });
        return dirty;
    }

    /** Follows the stencil write mask as it was given, which a query may not return. */
    static Cell<Integer> stencilMask(Port port) {
        Cell<Integer> mask = new Cell<>(~0);
        port.after("glStencilMask", call -> mask.set(call.integer(0)));
        return mask;
    }

    /** Whether a mask lets every bit of the stencil buffer through. */
    static boolean coversStencil(Port port, int mask) {
        return (~mask & ((1 << port.integer(GL_STENCIL_BITS)) - 1)) == 0;
    }

    static List<Integer> enabledLights(Port port) {
        return IntStream.range(GL_LIGHT0, GL_LIGHT0 + port.integer(GL_MAX_LIGHTS))
                .filter(port::enabled)
                .boxed()
                .toList();
    }

    /** The units that apply a complete two-dimensional texture. */
    static List<Integer> samplingUnits(Port port) {
        return port.texturedUnits().stream()
                .filter(unit -> !port.enabled(unit, GL_TEXTURE_CUBE_MAP))
                .filter(unit -> port.filtersMipmaps(unit, GL_TEXTURE_2D)
                        ? port.textures().hasAllMipmaps(port.boundTexture(unit))
                        : baseLevel(port, unit).width() * baseLevel(port, unit).height() > 0)
                .toList();
    }

    static TextureLedger.Level baseLevel(Port port, int unit) {
        return port.textures().level(port.boundTexture(unit), 0);
    }

    static boolean isComplete(Port port) {
        return port.framebuffer() == 0
                || port.gl().glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES) == GL_FRAMEBUFFER_COMPLETE_OES;
    }

    /** The width and height of the window, the base level or the colour renderbuffer that is being drawn to. */
    static Optional<int[]> targetSize(Port port) {
        if (port.framebuffer() == 0) {
            return Optional.of(new int[] {port.surfaceWidth(), port.surfaceHeight()});
        }
        if (!isComplete(port)) {
            return Optional.empty();
        }
        if (port.colorTexture() != 0) {
            var level = port.textures().level(port.colorTexture(), 0);
            return Optional.of(new int[] {level.width(), level.height()});
        }
        if (colorAttachment(port, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES) != GL_RENDERBUFFER_OES) {
            return Optional.empty();
        }
        Gles gl = port.gl();
        int[] size = new int[2];
        int attached = colorAttachment(port, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES);
        if (!gl.glIsRenderbufferOES(attached)) {
            return Optional.empty();
        }
        try (Detour detour = new Detour(port)) {
            detour.change(
                    port.integer(GL_RENDERBUFFER_BINDING_OES),
                    attached,
                    name -> gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, name));
            gl.glGetRenderbufferParameterivOES(GL_RENDERBUFFER_OES, GL_RENDERBUFFER_WIDTH_OES, size, 0);
            gl.glGetRenderbufferParameterivOES(GL_RENDERBUFFER_OES, GL_RENDERBUFFER_HEIGHT_OES, size, 1);
        }
        return Optional.of(size);
    }

    private static int colorAttachment(Port port, int pname) {
        int[] value = new int[1];
        port.gl()
                .glGetFramebufferAttachmentParameterivOES(
                        GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, pname, value, 0);
        return value[0];
    }
}
