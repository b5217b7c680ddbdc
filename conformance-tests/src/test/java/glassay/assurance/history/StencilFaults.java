package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.Map;
import java.util.function.Consumer;

/** Bugs that ports had in the stencil and depth buffers. */
final class StencilFaults {
    private StencilFaults() {}

    static PortFault stencilMaskWaitsForOtherStencilCall() {
        Consumer<Port> fault = port -> {
            Cell<Integer> given = Hooks.stencilMask(port);
            Cell<Integer> sent = new Cell<>(given.get());
            port.after("glStencil(Func|Op)|glEnable|glClear", call -> {
                boolean sends = call.is("glClear")
                        ? (call.integer(0) & GL_STENCIL_BUFFER_BIT) != 0
                        : !call.is("glEnable") || call.integer(0) == GL_STENCIL_TEST;
                if (sends) {
                    sent.set(given.get());
                }
            });
            port.during(
                    Port.RASTERIZING,
                    (call, detour) -> detour.change(given.get(), sent.get(), port.gl()::glStencilMask));
        };
        Consumer<Gles> witness = gl -> {
            gl.glClear(GL_STENCIL_BUFFER_BIT);
            gl.glEnable(GL_STENCIL_TEST);
            gl.glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
            gl.glStencilMask(0);
            Scene.fill(gl);
            gl.glStencilFunc(GL_EQUAL, 0, 0xFF);
            Scene.color(gl, Scene.RED);
            Scene.fill(gl);
        };
        return new PortFault(
                "stencil-mask-waits-for-other-stencil-call",
                "Rinnegatamante/vitaGL 11e0aae95fd3",
                "A new stencil write mask does not reach draws until the stencil function or operations are"
                        + " set, the test is enabled or the stencil buffer is cleared.",
                Port.with(fault),
                witness);
    }

    static PortFault maskedStencilClearIsSkipped() {
        Consumer<Port> fault = port -> {
            Cell<Integer> mask = Hooks.stencilMask(port);
            port.during("glClear", (call, detour) -> {
                if (!Hooks.coversStencil(port, mask.get())) {
                    detour.change(mask.get(), 0, port.gl()::glStencilMask);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glClear(GL_STENCIL_BUFFER_BIT);
            gl.glStencilMask(0x0F);
            gl.glClearStencil(1);
            gl.glClear(GL_STENCIL_BUFFER_BIT);
            gl.glEnable(GL_STENCIL_TEST);
            gl.glStencilFunc(GL_EQUAL, 1, 0xFF);
            Scene.fill(gl);
        };
        return new PortFault(
                "masked-stencil-clear-is-skipped",
                "google/swiftshader 2b052f898713",
                "glClear leaves the stencil buffer alone unless the write mask has all of its bits set.",
                Port.with(fault),
                witness);
    }

    static PortFault stencilClearOverrunsOddEdge() {
        Consumer<Port> fault = port -> {
            Cell<Integer> mask = Hooks.stencilMask(port);
            port.after("glClear", call -> {
                int[] box = port.integers(GL_SCISSOR_BOX);
                long right = (long) box[0] + box[2];
                long bottom = (Math.max(0, box[1]) + 1L) & ~1;
                long top = Math.min((long) box[1] + box[3], Integer.MAX_VALUE) & ~1;
                boolean overruns = box[2] > 0 && right % 2 == 1 && right < Integer.MAX_VALUE && top > bottom;
                if (overruns
                        && (call.integer(0) & GL_STENCIL_BUFFER_BIT) != 0
                        && port.enabled(GL_SCISSOR_TEST)
                        && Hooks.coversStencil(port, mask.get())) {
                    try (Detour detour = new Detour(port)) {
                        detour.scissor((int) right, (int) bottom, 1, (int) (top - bottom));
                        port.gl().glClear(GL_STENCIL_BUFFER_BIT);
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glClear(GL_STENCIL_BUFFER_BIT);
            gl.glScissor(4, 4, 11, 16);
            gl.glEnable(GL_SCISSOR_TEST);
            gl.glClearStencil(1);
            gl.glClear(GL_STENCIL_BUFFER_BIT);
            gl.glDisable(GL_SCISSOR_TEST);
            gl.glEnable(GL_STENCIL_TEST);
            gl.glStencilFunc(GL_EQUAL, 1, 0xFF);
            Scene.fill(gl);
        };
        return new PortFault(
                "stencil-clear-overruns-odd-edge",
                "google/swiftshader 358a144979e5",
                "A scissored stencil clear fills whole blocks of two by two, and clears one column too many"
                        + " when the box ends at an odd x.",
                Port.with(fault),
                witness);
    }

    static PortFault stencilOrderNeedsTopMaskBit() {
        Consumer<Port> fault = port -> {
            Map<Integer, Integer> outcomes =
                    Map.of(GL_LESS, GL_NEVER, GL_LEQUAL, GL_EQUAL, GL_GREATER, GL_ALWAYS, GL_GEQUAL, GL_ALWAYS);
            Cell<int[]> given = new Cell<>(new int[] {GL_ALWAYS, 0, ~0});
            port.after(
                    "glStencilFunc", call -> given.set(new int[] {call.integer(0), call.integer(1), call.integer(2)}));
            port.during(Port.RASTERIZING, (call, detour) -> {
                int[] test = given.get();
                if ((test[2] & 0x80) == 0 && port.integer(GL_STENCIL_BITS) == 8) {
                    detour.change(
                            test[0],
                            outcomes.getOrDefault(test[0], test[0]),
                            function -> port.gl().glStencilFunc(function, test[1], test[2]));
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glClearStencil(3);
            gl.glClear(GL_STENCIL_BUFFER_BIT);
            gl.glEnable(GL_STENCIL_TEST);
            gl.glStencilFunc(GL_LESS, 1, 0x0F);
            Scene.fill(gl);
        };
        return new PortFault(
                "stencil-order-needs-top-mask-bit",
                "google/swiftshader a28d04b2f001",
                "The stencil reference is biased for a signed comparison before it is masked, so with a"
                        + " mask that lacks bit 7 it counts as greater than every stored value.",
                Port.with(fault),
                witness);
    }

    static PortFault depthIsWrittenBeforeAlphaTest() {
        Consumer<Port> fault = port -> {
            port.after(Port.DRAWS, call -> {
                if (call.drawsTriangles()
                        && port.enabled(GL_ALPHA_TEST)
                        && port.enabled(GL_DEPTH_TEST)
                        && !port.enabled(GL_STENCIL_TEST)) {
                    try (Detour detour = new Detour(port)) {
                        detour.enable(GL_ALPHA_TEST, false);
                        detour.change(
                                port.integers(GL_COLOR_WRITEMASK),
                                new int[4],
                                m -> port.gl().glColorMask(m[0] != 0, m[1] != 0, m[2] != 0, m[3] != 0));
                        call.send();
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glClear(GL_DEPTH_BUFFER_BIT);
            gl.glEnable(GL_DEPTH_TEST);
            gl.glEnable(GL_ALPHA_TEST);
            gl.glAlphaFunc(GL_GREATER, 0.5f);
            Scene.color(gl, 0);
            Scene.fill(gl);
            gl.glTranslatef(0, 0, 0.5f);
            Scene.color(gl, Scene.RED);
            Scene.fill(gl);
        };
        return new PortFault(
                "depth-is-written-before-alpha-test",
                "SerenityOS/serenity 1a3af23a10b1",
                "The fragments of a triangle that fail the alpha test have already written their depth.",
                Port.with(fault),
                witness);
    }
}
