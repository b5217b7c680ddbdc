package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Bugs that ports had in render targets, viewports and scissor boxes. */
final class FramebufferFaults {
    private FramebufferFaults() {}

    static PortFault newAttachmentMissesOpenScene() {
        Consumer<Port> fault = port -> {
            Cell<Integer> framebuffer = new Cell<>(0);
            Cell<Integer> texture = new Cell<>(0);
            IntConsumer attach = name -> port.gl()
                    .glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, name, 0);
            port.after("glDeleteTextures|glDeleteFramebuffersOES", call -> {
                if (call.names().contains(call.is("glDeleteTextures") ? texture.get() : framebuffer.get())) {
                    texture.set(0);
                }
            });
            port.after("gl.*TexImage2D", call -> {
                if (port.boundTexture() == texture.get()) {
                    texture.set(0);
                }
            });
            port.during(Port.PAINTING, (call, detour) -> {
                int attached = port.colorTexture();
                if (port.framebuffer() != framebuffer.get()
                        || texture.get() == 0
                        || attached == 0
                        || !Hooks.isComplete(port)) {
                    framebuffer.set(port.framebuffer());
                    texture.set(Hooks.isComplete(port) ? attached : 0);
                } else if (port.gl().glIsTexture(attached)) {
                    detour.change(attached, texture.get(), attach::accept);
                    if (!Hooks.isComplete(port)) {
                        attach.accept(attached);
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
            Scene.attach(gl, 1, 16);
            Scene.fill(gl);
            Scene.attach(gl, 2, 16);
            Scene.fill(gl);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
            gl.glEnable(GL_TEXTURE_2D);
            Scene.fill(gl);
        };
        return new PortFault(
                "new-attachment-misses-open-scene",
                "Rinnegatamante/vitaGL b517a1bd0b04",
                "When another texture is attached to the framebuffer object that was last drawn to, drawing"
                        + " goes on into the former texture until some other framebuffer is drawn to.",
                Port.with(fault),
                witness);
    }

    static PortFault smallTargetShrinksScissorBox() {
        Consumer<Port> fault = port -> {
            Cell<int[]> box = new Cell<>(port.integers(GL_SCISSOR_BOX));
            Cell<int[]> size = new Cell<>(new int[] {port.surfaceWidth(), port.surfaceHeight()});
            Runnable cut = () -> {
                for (int i = 0; i < 2; i++) {
                    box.get()[2 + i] =
                            (int) Math.max(0, Math.min(box.get()[2 + i], (long) size.get()[i] - box.get()[i]));
                }
            };
            Runnable beginScene = () -> {
                size.set(Hooks.targetSize(port).orElse(new int[] {Integer.MAX_VALUE, Integer.MAX_VALUE}));
                cut.run();
            };
            port.after("glScissor", call -> {
                box.set(port.integers(GL_SCISSOR_BOX));
                cut.run();
                if (port.enabled(GL_SCISSOR_TEST)) {
                    beginScene.run();
                }
            });
            port.during(Port.PAINTING, (call, detour) -> {
                beginScene.run();
                if (port.enabled(GL_SCISSOR_TEST)) {
                    detour.scissor(box.get());
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
            Scene.attach(gl, 1, 8);
            gl.glClear(GL_COLOR_BUFFER_BIT);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
            gl.glScissor(0, 0, 24, 24);
            gl.glEnable(GL_SCISSOR_TEST);
            Scene.fill(gl);
        };
        return new PortFault(
                "small-target-shrinks-scissor-box",
                "Rinnegatamante/vitaGL c082f88ce30e",
                "The scissor box is cut to the framebuffer that was last drawn to, and stays so small when"
                        + " drawing moves on to a larger one.",
                Port.with(fault),
                witness);
    }

    static PortFault viewportInFramebufferObjectCountsFromTop() {
        Consumer<Port> fault = port -> {
            port.during(Port.DRAWS, (call, detour) -> {
                if (port.framebuffer() != 0) {
                    int[] given = port.integers(GL_VIEWPORT);
                    Hooks.targetSize(port)
                            .ifPresent(size -> detour.change(
                                    given,
                                    new int[] {given[0], size[1] - given[1] - given[3], given[2], given[3]},
                                    v -> port.gl().glViewport(v[0], v[1], v[2], v[3])));
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
            Scene.attach(gl, 1, 16);
            gl.glViewport(0, 0, 16, 8);
            Scene.fill(gl);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
            gl.glViewport(0, 0, 32, 32);
            gl.glEnable(GL_TEXTURE_2D);
            Scene.coordinates(gl, 1);
            Scene.fill(gl);
        };
        return new PortFault(
                "viewport-in-framebuffer-object-counts-from-top",
                "Rinnegatamante/vitaGL ef4e2c8bd622",
                "In a framebuffer object the viewport's y is measured from the top edge, so one that is not"
                        + " centred lands at the mirrored height.",
                Port.with(fault),
                witness);
    }

    static PortFault windowClipIsMeasuredByViewport() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> dirty = new Cell<>(false);
            Cell<int[]> clip = new Cell<>(port.integers(GL_SCISSOR_BOX));
            port.after("glScissor", call -> dirty.set(true));
            port.around(Port.SWITCHES, call -> {
                boolean before = port.enabled(GL_SCISSOR_TEST);
                call.proceed();
                dirty.set(dirty.get() || port.enabled(GL_SCISSOR_TEST) != before);
            });
            port.during(Port.PAINTING, (call, detour) -> {
                if (port.framebuffer() != 0) {
                    return;
                }
                if (dirty.get()) {
                    int[] view = port.integers(GL_VIEWPORT);
                    int[] box = port.enabled(GL_SCISSOR_TEST)
                            ? port.integers(GL_SCISSOR_BOX)
                            : new int[] {0, 0, view[2], view[3]};
                    int[] cut = new int[4];
                    for (int i = 0; i < 2; i++) {
                        cut[i] = Math.max(0, box[i]);
                        cut[2 + i] = (int) Math.max(0, Math.min((long) box[i] + box[2 + i], view[2 + i]) - cut[i]);
                    }
                    cut[1] += port.surfaceHeight() - view[3];
                    clip.set(cut);
                    dirty.set(false);
                }
                if (call.name().matches(Port.DRAWS)) {
                    detour.enable(GL_SCISSOR_TEST, true);
                    detour.scissor(clip.get());
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glViewport(0, 0, 16, 16);
            gl.glScissor(0, 0, 8, 8);
            gl.glEnable(GL_SCISSOR_TEST);
            Scene.fill(gl);
        };
        return new PortFault(
                "window-clip-is-measured-by-viewport",
                "fgsfdsfgs/pbgl d67dec36c45f",
                "When the scissor state changes, the window's clip rectangle is flipped and cut by the size"
                        + " of the viewport instead of the window's.",
                Port.with(fault),
                witness);
    }
}
