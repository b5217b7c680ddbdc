package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Bugs that ports had in how vertices are fetched, transformed, lit and assembled. */
final class VertexFaults {
    private VertexFaults() {}

    static PortFault firstIsIgnoredForBufferObjects() {
        Consumer<Port> fault = port -> {
            port.redraw(
                    call -> call.is("glDrawArrays")
                            && call.integer(1) > 0
                            && port.arrays().usesAny(array -> array.buffer() != 0),
                    draw -> {
                        int first = draw.indices()[0];
                        for (Slot slot : draw.slots()) {
                            if (port.arrays().uses(slot, array -> array.buffer() != 0)) {
                                draw.alter(slot, source -> source.shifted(-first));
                            }
                        }
                        draw.run();
                    });
        };
        Consumer<Gles> witness = gl -> {
            Scene.buffer(gl, GL_ARRAY_BUFFER, 1, Scene.band(-1, 1));
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            gl.glVertexPointer(2, GL_FLOAT, 0, 0);
            gl.glDrawArrays(GL_TRIANGLES, 1, 3);
        };
        return new PortFault(
                "first-is-ignored-for-buffer-objects",
                "Rinnegatamante/vitaGL 91f364c80e69",
                "glDrawArrays reads the arrays that lie in buffer objects from their start, whatever its"
                        + " first vertex.",
                Port.with(fault),
                witness);
    }

    static PortFault onlyFloatCoordinatesArePassedOn() {
        Consumer<Port> fault = port -> {
            Predicate<ArrayPointer> lost = array -> array.slot().isTexture() && array.type() != GL_FLOAT;
            port.redraw(call -> port.arrays().usesAny(lost), draw -> {
                for (Slot slot : draw.slots()) {
                    if (port.arrays().uses(slot, lost)) {
                        draw.alter(slot, source -> source.map(2, element -> new float[2]));
                    }
                }
                draw.run();
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED, Scene.GREEN);
            gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
            gl.glTexCoordPointer(2, GL_SHORT, 0, Memory.shorts(0, 0, 1, 0, 0, 1, 1, 1));
            Scene.fill(gl);
        };
        return new PortFault(
                "only-float-coordinates-are-passed-on",
                "google/swiftshader d05a23da6c31",
                "Texture coordinates from an array of bytes, shorts or fixed-point numbers count as absent,"
                        + " and the whole primitive takes one texel.",
                Port.with(fault),
                witness);
    }

    static PortFault longFanLosesItsCentre() {
        Consumer<Port> fault = port -> {
            int capacity = 16;
            port.redraw(
                    call -> call.integer(0) == GL_TRIANGLE_FAN
                            && call.integer(call.is("glDrawArrays") ? 2 : 1) > capacity,
                    draw -> {
                        int[] fan = draw.indices();
                        int centre = fan[0];
                        List<Integer> oldestFirst = new ArrayList<>();
                        List<int[]> triangles = new ArrayList<>();
                        for (int i = 0; i < fan.length; i++) {
                            boolean hit = oldestFirst.remove(Integer.valueOf(fan[i]));
                            if (!hit && oldestFirst.size() == capacity && oldestFirst.remove(0) == centre) {
                                centre = fan[i];
                            }
                            oldestFirst.add(fan[i]);
                            if (i >= 2) {
                                triangles.add(new int[] {centre, fan[i - 1], fan[i]});
                            }
                        }
                        draw.run(triangles);
                    });
        };
        Consumer<Gles> witness = gl -> {
            float[] disc = new float[2 * 26];
            for (int i = 1; i < 26; i++) {
                disc[2 * i] = (float) Math.cos(i * Math.PI / 12);
                disc[2 * i + 1] = (float) Math.sin(i * Math.PI / 12);
            }
            Scene.vertices(gl, 2, Memory.floats(disc));
            gl.glDrawArrays(GL_TRIANGLE_FAN, 0, 26);
        };
        return new PortFault(
                "long-fan-loses-its-centre",
                "DragonMinded/libdragon dc07a5c91b35",
                "The first vertex of a fan is not locked in the cache of 16 vertices, so in a longer fan a"
                        + " later vertex takes its place.",
                Port.with(fault),
                witness);
    }

    static PortFault pointsAndLinesAreCulled() {
        Consumer<Port> fault = port -> {
            Hooks.drawing(port, (call, detour) -> {
                int clockwise = port.integer(GL_FRONT_FACE) == GL_CW ? GL_FRONT : GL_BACK;
                if (!call.drawsTriangles()
                        && port.enabled(GL_CULL_FACE)
                        && port.integer(GL_CULL_FACE_MODE) == clockwise) {
                    detour.discard();
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glEnable(GL_CULL_FACE);
            Scene.vertices(gl, 2, Memory.floats(-0.8f, -0.5f, 0.8f, 0.4f));
            gl.glLineWidth(4);
            gl.glDrawArrays(GL_LINES, 0, 2);
        };
        return new PortFault(
                "points-and-lines-are-culled",
                "Kazade/GLdc c30b16b97ba5",
                "Points and lines are drawn as clockwise quadrilaterals, and vanish while clockwise faces"
                        + " are culled.",
                Port.with(fault),
                witness);
    }

    static PortFault rotationAxisIsNormalizedTooLate() {
        Consumer<Port> fault = port -> {
            port.around("glRotate.", call -> {
                float[] axis = {call.real(1), call.real(2), call.real(3)};
                double square = axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2];
                double angle = Math.toRadians(call.real(0));
                if (square == 0 || Math.abs(square - 1) < 1e-6 || !Double.isFinite(square + angle)) {
                    call.proceed();
                    return;
                }
                double cos = Math.cos(angle);
                float[] matrix = Vectors.identity();
                for (int i = 0; i < 3; i++) {
                    int j = (i + 1) % 3;
                    double product = axis[i] * axis[j] * (1 - cos);
                    double turn = axis[(i + 2) % 3] * Math.sin(angle);
                    matrix[5 * i] = (float) (axis[i] * axis[i] / square * (1 - cos) + cos);
                    matrix[4 * i + j] = (float) (product + turn);
                    matrix[4 * j + i] = (float) (product - turn);
                }
                port.gl().glMultMatrixf(matrix, 0);
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glRotatef(30, 0, 0, 3);
            Scene.left(gl);
        };
        return new PortFault(
                "rotation-axis-is-normalized-too-late",
                "Kazade/GLdc cee1c87ed52e",
                "glRotate works out the terms off the diagonal before it normalizes the axis, so an axis"
                        + " that is not of unit length distorts.",
                Port.with(fault),
                witness);
    }

    static PortFault lightsUseColorOfLastVertex() {
        Consumer<Port> fault = port -> {
            Predicate<Integer> shines = light -> Stream.of(GL_AMBIENT, GL_DIFFUSE)
                    .map(pname -> port.light(light, pname))
                    .anyMatch(color -> color[0] != 0 || color[1] != 0 || color[2] != 0);
            port.redraw(
                    call -> port.enabled(GL_LIGHTING)
                            && port.enabled(GL_COLOR_MATERIAL)
                            && port.arrays().isEnabled(Slot.COLOR)
                            && Hooks.enabledLights(port).stream().anyMatch(shines),
                    draw -> {
                        int[] indices = draw.indices();
                        // The scene's ambient term, which the port got right, follows the last vertex here too.
                        draw.alter(Slot.COLOR, source -> {
                            float one = source.type() == GL_UNSIGNED_BYTE ? 255 : 1;
                            float[] last = source.element(indices[indices.length - 1]);
                            return source.map(
                                    4, own -> new float[] {last[0] / one, last[1] / one, last[2] / one, own[3] / one});
                        });
                        draw.run();
                    });
        };
        Consumer<Gles> witness = gl -> {
            Scene.light(gl);
            gl.glEnable(GL_COLOR_MATERIAL);
            gl.glEnableClientState(GL_COLOR_ARRAY);
            gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, Memory.colors(Scene.RED, Scene.RED, Scene.GREEN, Scene.GREEN));
            Scene.fill(gl);
        };
        return new PortFault(
                "lights-use-color-of-last-vertex",
                "Kazade/GLdc b7ac22ec34d1",
                "With colour material and a colour array, the lights' terms for every vertex of a draw come"
                        + " from the colour of its last vertex.",
                Port.with(fault),
                witness);
    }

    static PortFault negativeLightingColorsAreZero() {
        Consumer<Port> fault = port -> {
            Gles sound = port.gl();
            UnaryOperator<float[]> unsigned =
                    c -> new float[] {Math.max(0, c[0]), Math.max(0, c[1]), Math.max(0, c[2]), c[3]};
            Hooks.drawing(port, (call, detour) -> {
                if (!port.enabled(GL_LIGHTING)) {
                    return;
                }
                detour.globalAmbient(unsigned.apply(port.reals(GL_LIGHT_MODEL_AMBIENT, 4)));
                for (int light : Hooks.enabledLights(port)) {
                    for (int pname : List.of(GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR)) {
                        float[] given = port.light(light, pname);
                        detour.change(given, unsigned.apply(given), color -> sound.glLightfv(light, pname, color, 0));
                    }
                }
                for (int pname : List.of(GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION)) {
                    if (pname == GL_SPECULAR || pname == GL_EMISSION || !port.enabled(GL_COLOR_MATERIAL)) {
                        float[] given = port.material(pname);
                        detour.change(
                                given,
                                unsigned.apply(given),
                                color -> sound.glMaterialfv(GL_FRONT_AND_BACK, pname, color, 0));
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.light(gl);
            gl.glEnable(GL_LIGHT1);
            gl.glLightfv(GL_LIGHT1, GL_DIFFUSE, new float[] {-0.5f, -0.5f, 0, 1}, 0);
            Scene.fill(gl);
        };
        return new PortFault(
                "negative-lighting-colors-are-zero",
                "DragonMinded/libdragon 9fdb662bc49a",
                "The colours of lights and materials are kept unsigned, so a negative component takes no"
                        + " light away.",
                Port.with(fault),
                witness);
    }
}
