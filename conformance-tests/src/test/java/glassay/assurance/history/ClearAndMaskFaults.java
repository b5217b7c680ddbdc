package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Bugs that ports had in per-fragment operations and clears. */
final class ClearAndMaskFaults {
    private ClearAndMaskFaults() {}

    static PortFault movedScissorBoxIsNotSent() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> dirty = new Cell<>(true);
            Cell<int[]> sent = new Cell<>(port.integers(GL_SCISSOR_BOX));
            port.after("glClear", call -> dirty.set(true));
            port.after(Port.SWITCHES, call -> dirty.set(dirty.get() || call.integer(0) == GL_SCISSOR_TEST));
            port.after(Port.DRAWS, call -> {
                if (dirty.get()) {
                    sent.set(port.integers(GL_SCISSOR_BOX));
                }
                dirty.set(false);
            });
            port.during(Port.DRAWS, (call, detour) -> {
                if (!dirty.get() && port.enabled(GL_SCISSOR_TEST)) {
                    detour.scissor(sent.get());
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glEnable(GL_SCISSOR_TEST);
            gl.glScissor(0, 0, 16, 16);
            Scene.fill(gl);
            gl.glScissor(32, 32, 16, 16);
            Scene.fill(gl);
        };
        return new PortFault(
                "moved-scissor-box-is-not-sent",
                "masterfeizz/picaGL 47f5014d273c",
                "glScissor sets no dirty flag, so draws keep the former box until the test is next"
                        + " switched or a buffer is cleared.",
                Port.with(fault),
                witness);
    }

    static PortFault clearStaysInsideViewport() {
        Consumer<Port> fault = port -> {
            Cell<int[]> sent = new Cell<>(null);
            port.after(Port.DRAWS, call -> sent.set(port.integers(GL_VIEWPORT)));
            port.during("glClear", (call, detour) -> {
                if (sent.get() != null) {
                    int[] box = port.enabled(GL_SCISSOR_TEST)
                            ? intersection(sent.get(), port.integers(GL_SCISSOR_BOX))
                            : sent.get();
                    detour.enable(GL_SCISSOR_TEST, true);
                    detour.scissor(box);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glViewport(0, 0, 16, 16);
            Scene.fill(gl);
            gl.glClearColor(0, 1, 0, 1);
            gl.glClear(GL_COLOR_BUFFER_BIT);
        };
        return new PortFault(
                "clear-stays-inside-viewport",
                "masterfeizz/picaGL 0e3303107833",
                "A clear is drawn as a rectangle through the viewport of the last draw, and leaves what"
                        + " lies outside it.",
                Port.with(fault),
                witness);
    }

    static PortFault clearDepthStaysInTextureCache() {
        Consumer<Port> fault = port -> {
            Cell<Float> cached = new Cell<>(null);
            port.after("gl.*Tex(Sub)?Image2D", call -> cached.set(null));
            port.after(Port.RASTERIZING, call -> {
                if (IntStream.range(0, port.units()).anyMatch(port::isTextured)) {
                    cached.set(null);
                }
            });
            port.after("glClear", call -> {
                if (cached.get() == null && (call.integer(0) & GL_DEPTH_BUFFER_BIT) != 0) {
                    cached.set(port.reals(GL_DEPTH_CLEAR_VALUE, 1)[0]);
                }
            });
            port.during("glClear", (call, detour) -> {
                if (cached.get() != null) {
                    detour.change(port.reals(GL_DEPTH_CLEAR_VALUE, 1)[0], cached.get(), port.gl()::glClearDepthf);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glClear(GL_DEPTH_BUFFER_BIT);
            gl.glClearDepthf(0.25f);
            gl.glClear(GL_DEPTH_BUFFER_BIT);
            gl.glEnable(GL_DEPTH_TEST);
            Scene.fill(gl);
        };
        return new PortFault(
                "clear-depth-stays-in-texture-cache",
                "devkitPro/opengx 83434cf88c63",
                "Depth is cleared from a small texture whose cached copy is not invalidated, so a new"
                        + " clear depth has no effect until another texture has been loaded or used.",
                Port.with(fault),
                witness);
    }

    static PortFault alphaMaskBlocksStencilWrites() {
        Consumer<Port> fault = port -> {
            port.during(Port.RASTERIZING, (call, detour) -> {
                if (port.enabled(GL_STENCIL_TEST) && port.integers(GL_COLOR_WRITEMASK)[3] == GL_FALSE) {
                    detour.change(port.integer(GL_STENCIL_WRITEMASK), 0, port.gl()::glStencilMask);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glClear(GL_STENCIL_BUFFER_BIT);
            gl.glEnable(GL_STENCIL_TEST);
            gl.glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
            gl.glColorMask(false, false, false, false);
            Scene.left(gl);
            gl.glColorMask(true, true, true, true);
            gl.glStencilFunc(GL_EQUAL, 1, 0xFF);
            Scene.fill(gl);
        };
        return new PortFault(
                "alpha-mask-blocks-stencil-writes",
                "pspdev/pspgl 6c0fae87c7cf",
                "Alpha and stencil share one write mask, so a draw with alpha masked out leaves the"
                        + " stencil buffer as it was.",
                Port.with(fault),
                witness);
    }

    /** The common part of two boxes, each given as a corner and a size. */
    private static int[] intersection(int[] a, int[] b) {
        int[] box = new int[4];
        for (int axis = 0; axis < 2; axis++) {
            box[axis] = Math.max(a[axis], b[axis]);
            long end = Math.min((long) a[axis] + a[axis + 2], (long) b[axis] + b[axis + 2]);
            box[axis + 2] = (int) Math.max(0, end - box[axis]);
        }
        return box;
    }
}
