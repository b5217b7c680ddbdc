package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Bugs that ports had in lighting and fog. */
final class LightingFaults {
    private LightingFaults() {}

    static PortFault fogDistanceIsSigned() {
        Consumer<Port> fault = port -> {
            port.redraw(call -> port.enabled(GL_FOG) && port.integer(GL_FOG_MODE) != GL_EXP2, draw -> {
                float start = port.reals(GL_FOG_START, 1)[0];
                boolean clearAtEye =
                        port.integer(GL_FOG_MODE) == GL_EXP || (start >= 0 && port.reals(GL_FOG_END, 1)[0] > start);
                try (Detour detour = new Detour(port)) {
                    if (clearAtEye
                            && !port.enabled(GL_MATRIX_PALETTE_OES)
                            && Arrays.stream(draw.indices())
                                    .mapToObj(draw::eyePosition)
                                    .allMatch(e -> e[2] * e[3] >= 0)) {
                        detour.enable(GL_FOG, false);
                    }
                    draw.run();
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glEnable(GL_FOG);
            gl.glFogf(GL_FOG_DENSITY, 4);
            gl.glTranslatef(0, 0, 0.75f);
            Scene.fill(gl);
        };
        return new PortFault(
                "fog-distance-is-signed",
                "google/angle f4e776a8c1b5",
                "The fog distance is the negated eye z, so what an orthographic view shows at positive z"
                        + " gets no linear or exponential fog.",
                Port.with(fault),
                witness);
    }

    static PortFault firstIsIgnoredForLitAttributes() {
        Consumer<Port> fault = port -> {
            port.redraw(call -> call.is("glDrawArrays") && call.integer(1) > 0 && port.enabled(GL_LIGHTING), draw -> {
                int first = draw.indices()[0];
                for (Slot slot : List.of(Slot.NORMAL, Slot.COLOR)) {
                    if (port.arrays().uses(slot, array -> array.buffer() == 0)) {
                        draw.alter(slot, source -> source.shifted(-first));
                    }
                }
                draw.run();
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.light(gl);
            Scene.vertices(gl, 2, Memory.floats(0, 0, -1, -1, 1, -1, -1, 1));
            gl.glEnableClientState(GL_NORMAL_ARRAY);
            gl.glNormalPointer(GL_FLOAT, 0, Memory.floats(1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1));
            gl.glDrawArrays(GL_TRIANGLES, 1, 3);
        };
        return new PortFault(
                "first-is-ignored-for-lit-attributes",
                "Rinnegatamante/vitaGL 58f3e75a981c",
                "A lit glDrawArrays copies the client's normals and material colours from the start of"
                        + " their arrays, whatever its first vertex.",
                Port.with(fault),
                witness);
    }
}
