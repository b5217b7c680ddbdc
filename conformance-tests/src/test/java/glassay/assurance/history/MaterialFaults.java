package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Bugs that ports had in lights and materials. */
final class MaterialFaults {
    private MaterialFaults() {}

    static PortFault trackedColorDoesNotStayInMaterial() {
        Consumer<Port> fault = port -> {
            Map<Integer, float[]> given = new HashMap<>();
            List<Integer> tracked = List.of(GL_AMBIENT, GL_DIFFUSE);
            tracked.forEach(pname -> given.put(pname, port.material(pname)));
            port.after("glMaterial.v", call -> {
                for (int pname : tracked) {
                    if (call.integer(1) == pname || call.integer(1) == GL_AMBIENT_AND_DIFFUSE) {
                        given.put(pname, call.reals(2, 4));
                    }
                }
            });
            port.around("glDisable", call -> {
                boolean tracking = port.enabled(GL_COLOR_MATERIAL);
                if (call.proceed() && tracking && call.integer(0) == GL_COLOR_MATERIAL) {
                    given.forEach((pname, color) -> port.gl().glMaterialfv(GL_FRONT_AND_BACK, pname, color, 0));
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.light(gl);
            gl.glEnable(GL_COLOR_MATERIAL);
            Scene.color(gl, Scene.RED);
            gl.glDisable(GL_COLOR_MATERIAL);
            Scene.fill(gl);
        };
        return new PortFault(
                "tracked-color-does-not-stay-in-material",
                "google/angle ab255263ab52",
                "Colour tracking never writes to the material, so once it is disabled the colours last"
                        + " given to glMaterial are back.",
                Port.with(fault),
                witness);
    }

    static PortFault colorAndAmbientMaterialShareRegister() {
        Consumer<Port> fault = port -> {
            Cell<Integer> last = new Cell<>(0);
            port.after("glColor4.*", call -> last.set(GL_CURRENT_COLOR));
            port.after("glMaterial.v", call -> {
                if (call.integer(1) == GL_AMBIENT || call.integer(1) == GL_AMBIENT_AND_DIFFUSE) {
                    last.set(GL_AMBIENT);
                }
            });
            port.during(Port.DRAWS, (call, detour) -> {
                if (port.enabled(GL_COLOR_MATERIAL) || port.arrays().isEnabled(Slot.COLOR)) {
                    return;
                }
                float[] color = port.reals(GL_CURRENT_COLOR, 4);
                if (port.enabled(GL_LIGHTING) && last.get() == GL_CURRENT_COLOR) {
                    material(port, detour, GL_AMBIENT, color);
                } else if (!port.enabled(GL_LIGHTING) && last.get() == GL_AMBIENT) {
                    detour.change(
                            color, port.material(GL_AMBIENT), c -> port.gl().glColor4f(c[0], c[1], c[2], c[3]));
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.color(gl, Scene.RED);
            gl.glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT, new float[] {0, 1, 0, 1}, 0);
            Scene.fill(gl);
        };
        return new PortFault(
                "color-and-ambient-material-share-register",
                "pspdev/pspgl 8cff398dccd3",
                "The current colour and the material's ambient colour lie in one register, so the one"
                        + " that was set last serves for both.",
                Port.with(fault),
                witness);
    }

    static PortFault trackedBackFacesAreBlack() {
        Consumer<Port> fault = port -> {
            int lights = port.integer(GL_MAX_LIGHTS);
            port.redraw(
                    call -> call.drawsTriangles()
                            && port.enabled(GL_LIGHTING)
                            && port.enabled(GL_COLOR_MATERIAL)
                            && port.integer(GL_LIGHT_MODEL_TWO_SIDE) != GL_FALSE
                            && !(port.has("GL_OES_matrix_palette") && port.enabled(GL_MATRIX_PALETTE_OES))
                            && Draw.hasIndices(port, call),
                    draw -> {
                        int front = port.integer(GL_FRONT_FACE) == GL_CCW ? 1 : -1;
                        for (int[] triangle : draw.triangles()) {
                            try (Detour detour = new Detour(port)) {
                                if (front * winding(draw, triangle) < 0) {
                                    IntStream.range(0, lights).forEach(i -> detour.enable(GL_LIGHT0 + i, false));
                                    detour.globalAmbient(new float[4]);
                                    material(port, detour, GL_EMISSION, new float[4]);
                                }
                                draw.run(List.of(triangle));
                            }
                        }
                    });
        };
        Consumer<Gles> witness = gl -> {
            Scene.light(gl);
            gl.glLightModelf(GL_LIGHT_MODEL_TWO_SIDE, 1);
            gl.glEnable(GL_COLOR_MATERIAL);
            gl.glFrontFace(GL_CW);
            gl.glNormal3f(0, 0, -1);
            Scene.fill(gl);
        };
        return new PortFault(
                "tracked-back-faces-are-black",
                "ptitSeb/gl4es 52ca7f584885",
                "With two-sided lighting and colour tracking together, the back colour is computed into a"
                        + " local variable and back faces come out black.",
                Port.with(fault),
                witness);
    }

    static PortFault lightDirectionIsNotNormalized() {
        Consumer<Port> fault = port -> {
            int lights = port.integer(GL_MAX_LIGHTS);
            port.during(Port.DRAWS, (call, detour) -> {
                if (!port.enabled(GL_LIGHTING)) {
                    return;
                }
                IntStream.range(GL_LIGHT0, GL_LIGHT0 + lights)
                        .filter(port::enabled)
                        .forEach(light -> {
                            float[] p = port.light(light, GL_POSITION);
                            float length = (float) Math.sqrt(p[0] * p[0] + p[1] * p[1] + p[2] * p[2]);
                            if (p[3] == 0 && length > 0 && Float.isFinite(length)) {
                                float[] diffuse = port.light(light, GL_DIFFUSE);
                                detour.change(
                                        diffuse,
                                        Vectors.product(diffuse, new float[] {length, length, length, 1}),
                                        value -> port.gl().glLightfv(light, GL_DIFFUSE, value, 0));
                            }
                        });
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.light(gl);
            gl.glLightfv(GL_LIGHT0, GL_POSITION, new float[] {3, 0, 2, 0}, 0);
            Scene.fill(gl);
        };
        return new PortFault(
                "light-direction-is-not-normalized",
                "C-Chads/tinygl a2f16757fd2b",
                "The direction of a light at infinity is used at the length it has in eye space, which"
                        + " scales its diffuse light.",
                Port.with(fault),
                witness);
    }

    private static void material(Port port, Detour detour, int pname, float[] color) {
        detour.change(port.material(pname), color, value -> port.gl().glMaterialfv(GL_FRONT_AND_BACK, pname, value, 0));
    }

    /** Positive if the visible part of a triangle runs anticlockwise in the window. */
    private static double winding(Draw draw, int[] triangle) {
        double determinant = 0;
        for (int i = 0; i < 3; i++) {
            float[] a = draw.clipPosition(triangle[i]);
            float[] b = draw.clipPosition(triangle[(i + 1) % 3]);
            float[] c = draw.clipPosition(triangle[(i + 2) % 3]);
            determinant += a[3] * ((double) b[0] * c[1] - (double) b[1] * c[0]);
        }
        return determinant;
    }
}
