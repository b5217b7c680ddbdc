package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Bugs that ports had in per-fragment operations and framebuffers. */
final class FragmentFaults {
    private FragmentFaults() {}

    static PortFault sourceColorAsDestinationFactorIsOne() {
        Consumer<Port> fault = port -> {
            port.during(Port.RASTERIZING, (call, detour) -> {
                List<Integer> factors = new ArrayList<>(port.blendFactors());
                for (int destination : List.of(1, 3)) {
                    if (List.of(GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR).contains(factors.get(destination))) {
                        factors.set(destination, GL_ONE);
                    }
                }
                detour.blendFactors(factors);
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.fill(gl);
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_ZERO, GL_SRC_COLOR);
            Scene.color(gl, Scene.RED);
            Scene.fill(gl);
        };
        return new PortFault(
                "source-color-as-destination-factor-is-one",
                "Kazade/GLdc d570030070a6",
                "The source colour and its complement are unknown as destination blend factors, and act"
                        + " as GL_ONE.",
                Port.with(fault),
                witness);
    }

    static PortFault cachedBlendStateSkipsOneShader() {
        Consumer<Port> fault = port -> {
            Set<List<Integer>> known = new HashSet<>(Set.of(List.of()));
            Cell<List<Integer>> newest = new Cell<>(List.of());
            port.after("glBlendFunc(Separate)?|" + Port.SWITCHES, call -> {
                List<Integer> setting = port.enabled(GL_BLEND) ? port.blendFactors() : List.of();
                if (known.add(setting)) {
                    newest.set(setting);
                }
            });
            port.during(Port.DRAWS, (call, detour) -> {
                if (!newest.get().isEmpty() && port.arrays().isEnabled(Slot.COLOR) && port.enabled(0, GL_TEXTURE_2D)) {
                    detour.enable(GL_BLEND, true);
                    detour.blendFactors(newest.get());
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.WHITE);
            gl.glEnableClientState(GL_COLOR_ARRAY);
            gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, Scene.plain(4, Scene.GREY));
            gl.glBlendFunc(GL_ONE, GL_ONE);
            gl.glEnable(GL_BLEND);
            Scene.fill(gl);
            gl.glDisable(GL_BLEND);
            Scene.fill(gl);
        };
        return new PortFault(
                "cached-blend-state-skips-one-shader",
                "Rinnegatamante/vitaGL b323b2d17dbe",
                "On a return to a blend setting that was used before, draws with both a texture and a"
                        + " colour array keep the last setting that was new.",
                Port.with(fault),
                witness);
    }

    static PortFault deletedFramebufferStaysTarget() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> dangling = new Cell<>(false);
            port.around("glDeleteFramebuffersOES", call -> {
                int bound = port.framebuffer();
                if (call.proceed() && port.framebuffer() != bound) {
                    dangling.set(true);
                }
            });
            port.after("glBindFramebufferOES", call -> dangling.set(false));
            port.during(Port.PAINTING, (call, detour) -> {
                if (dangling.get()) {
                    detour.discard();
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
            Scene.attach(gl, 1, 16);
            gl.glDeleteFramebuffersOES(1, new int[] {1}, 0);
            Scene.fill(gl);
        };
        return new PortFault(
                "deleted-framebuffer-stays-target",
                "Rinnegatamante/vitaGL 331dc6c08994",
                "Deleting the bound framebuffer object does not bring the window back, so nothing shows"
                        + " until a framebuffer is bound again.",
                Port.with(fault),
                witness);
    }

    static PortFault scissorUpdateResetsStencilTest() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> lost = new Cell<>(false);
            port.after("glScissor", call -> lost.set(lost.get() || port.enabled(GL_SCISSOR_TEST)));
            port.after("glStencil(Func|Op|Mask)", call -> lost.set(false));
            port.after("glClear", call -> lost.set(lost.get() && (call.integer(0) & GL_STENCIL_BUFFER_BIT) == 0));
            port.after(Port.SWITCHES, call -> {
                if (call.integer(0) == GL_SCISSOR_TEST || call.integer(0) == GL_STENCIL_TEST) {
                    lost.set(call.integer(0) == GL_SCISSOR_TEST);
                }
            });
            port.during(Port.RASTERIZING, (call, detour) -> {
                if (lost.get()) {
                    detour.enable(GL_STENCIL_TEST, false);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glClear(GL_STENCIL_BUFFER_BIT);
            gl.glEnable(GL_STENCIL_TEST);
            gl.glStencilFunc(GL_EQUAL, 1, 0xFF);
            gl.glEnable(GL_SCISSOR_TEST);
            Scene.fill(gl);
        };
        return new PortFault(
                "scissor-update-resets-stencil-test",
                "Rinnegatamante/vitaGL 60403f65a6be",
                "Switching the scissor test, or moving its box while it is on, leaves the stencil test"
                        + " passing everything until stencil state is next set.",
                Port.with(fault),
                witness);
    }

    static PortFault disablingScissorLosesBox() {
        Consumer<Port> fault = port -> {
            port.after("glDisable", call -> {
                if (call.integer(0) == GL_SCISSOR_TEST) {
                    int[] viewport = port.integers(GL_VIEWPORT);
                    port.gl().glScissor(viewport[0], viewport[1], viewport[2], viewport[3]);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glScissor(8, 8, 16, 16);
            gl.glEnable(GL_SCISSOR_TEST);
            gl.glDisable(GL_SCISSOR_TEST);
            gl.glEnable(GL_SCISSOR_TEST);
            Scene.fill(gl);
        };
        return new PortFault(
                "disabling-scissor-loses-box",
                "pspdev/pspgl 4a9bdf373b03",
                "Disabling the scissor test overwrites the scissor box with the viewport.",
                Port.with(fault),
                witness);
    }
}
