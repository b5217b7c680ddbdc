package glassay.assurance.history;

import static javax.microedition.khronos.opengles.GL10.GL_CULL_FACE;
import static javax.microedition.khronos.opengles.GL10.GL_FIXED;
import static javax.microedition.khronos.opengles.GL10.GL_FOG;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_DENSITY;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT_AND_BACK;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL11.GL_CULL_FACE_MODE;
import static javax.microedition.khronos.opengles.GL11Ext.GL_MATRIX_INDEX_ARRAY_OES;
import static javax.microedition.khronos.opengles.GL11Ext.GL_MATRIX_PALETTE_OES;
import static javax.microedition.khronos.opengles.GL11Ext.GL_WEIGHT_ARRAY_OES;
import static javax.microedition.khronos.opengles.GL11Ext.GL_WEIGHT_ARRAY_TYPE_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP;

import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Nine faults of the kinds that real ports have, which no single call shows. They are modelled, and have no commit of their own. */
final class WeakSpotSet {
    private static final String ORIGIN = "modelled";

    private WeakSpotSet() {}

    static List<PortFault> all() {
        return List.of(
                rectangleIsCulled(),
                firstIsIgnoredForNormals(),
                fixedWeightsAreReadAsFloats(),
                namesFillTheBuffer(),
                largeTextureIsBlack(),
                longStripRestarts(),
                pointsAndLinesHaveNoFog(),
                subImageOvertakesDraw(),
                coordinateArrayStaysOff());
    }

    private static PortFault rectangleIsCulled() {
        Consumer<Port> fault = port -> port.during("glDrawTex.*", (call, detour) -> {
            if (port.enabled(GL_CULL_FACE) && port.integer(GL_CULL_FACE_MODE) == GL_FRONT_AND_BACK) {
                detour.discard();
            }
        });
        return new PortFault(
                "rectangle-is-culled",
                ORIGIN,
                "A texture rectangle is culled like a polygon when both faces are.",
                Port.with(fault),
                gl -> {
                    gl.glEnable(GL_CULL_FACE);
                    gl.glCullFace(GL_FRONT_AND_BACK);
                    gl.glDrawTexiOES(0, 0, 0, 32, 32);
                });
    }

    private static PortFault firstIsIgnoredForNormals() {
        Consumer<Port> fault = port -> port.redraw(call -> call.is("glDrawArrays"), draw -> {
            draw.alter(Slot.NORMAL, source -> source.shifted(-draw.indices()[0]));
            draw.run();
        });
        return new PortFault(
                "first-is-ignored-for-normals",
                ORIGIN,
                "glDrawArrays takes normals from the start of their array.",
                Port.with(fault),
                LightingFaults.firstIsIgnoredForLitAttributes().witness());
    }

    private static PortFault fixedWeightsAreReadAsFloats() {
        Consumer<Port> fault = port -> port.during(Port.DRAWS, (call, detour) -> {
            // The bits of 1 in fixed point are those of a float that is next to 0, which leaves nothing to draw.
            if (port.enabled(GL_MATRIX_PALETTE_OES) && port.integer(GL_WEIGHT_ARRAY_TYPE_OES) == GL_FIXED) {
                detour.discard();
            }
        });
        return new PortFault(
                "fixed-weights-are-read-as-floats",
                ORIGIN,
                "Weights in fixed point are taken for floats.",
                Port.with(fault),
                gl -> {
                    gl.glEnable(GL_MATRIX_PALETTE_OES);
                    gl.glEnableClientState(GL_MATRIX_INDEX_ARRAY_OES);
                    gl.glMatrixIndexPointerOES(1, GL_UNSIGNED_BYTE, 0, ScriptBuilder.direct(new byte[4]));
                    gl.glEnableClientState(GL_WEIGHT_ARRAY_OES);
                    gl.glWeightPointerOES(1, GL_FIXED, 0, ScriptBuilder.direct(new int[] {
                        Operand.ONE, Operand.ONE, Operand.ONE, Operand.ONE
                    }));
                    Scene.fill(gl);
                });
    }

    private static PortFault namesFillTheBuffer() {
        Consumer<Port> fault = port -> port.after("glGenFramebuffersOES", call -> {
            if (call.argument(1) instanceof IntBuffer room) {
                port.gl().glGenFramebuffersOES(room.remaining(), room);
            }
        });
        return new PortFault(
                "names-fill-the-buffer",
                ORIGIN,
                "glGenFramebuffersOES writes as many names as its buffer has room for.",
                Port.with(fault),
                gl -> gl.glGenFramebuffersOES(1, IntBuffer.allocate(3)));
    }

    private static PortFault largeTextureIsBlack() {
        Consumer<Port> fault = port -> port.after("glTexImage2D", call -> {
            int width = call.integer(3);
            int height = call.integer(4);
            if (Math.max(width, height) >= 64 && call.integer(6) == GL_RGBA && call.integer(7) == GL_UNSIGNED_BYTE) {
                port.gl()
                        .glTexSubImage2D(
                                call.integer(0),
                                call.integer(1),
                                0,
                                0,
                                width,
                                height,
                                GL_RGBA,
                                GL_UNSIGNED_BYTE,
                                Scene.plain(2 * width * height, Colors.BLACK));
            }
        });
        return new PortFault(
                "large-texture-is-black",
                ORIGIN,
                "A texture with a side of 64 or more is black.",
                Port.with(fault),
                gl -> {
                    Scene.texture(gl, 1, Colors.image(64, 1, (x, y) -> Scene.GREEN));
                    Scene.fill(gl);
                });
    }

    private static PortFault longStripRestarts() {
        int room = 72;
        Consumer<Port> fault = port -> port.redraw(call -> call.integer(0) == GL_TRIANGLE_STRIP, draw -> {
            List<int[]> triangles = draw.triangles();
            draw.run(IntStream.range(0, triangles.size())
                    .filter(index -> index % room < room - 2)
                    .mapToObj(triangles::get)
                    .toList());
        });
        return new PortFault(
                "long-strip-restarts",
                ORIGIN,
                "A strip starts afresh whenever a buffer of 72 vertices is full.",
                Port.with(fault),
                gl -> {
                    float[] strip = new float[2 * (room + 1)];
                    strip[2 * room - 2] = 1;
                    strip[2 * room + 1] = 1;
                    Scene.vertices(gl, 2, Memory.floats(strip));
                    gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, room + 1);
                });
    }

    static PortFault pointsAndLinesHaveNoFog() {
        Consumer<Port> fault = port -> port.during(Port.DRAWS, (call, detour) -> {
            if (!call.drawsTriangles()) {
                detour.enable(GL_FOG, false);
            }
        });
        return new PortFault(
                "points-and-lines-have-no-fog", ORIGIN, "Only triangles are fogged.", Port.with(fault), gl -> {
                    gl.glEnable(GL_FOG);
                    gl.glFogf(GL_FOG_DENSITY, 8);
                    gl.glPointSize(8);
                    Scene.vertices(gl, 3, Memory.floats(0, 0, -0.75f));
                    gl.glDrawArrays(GL_POINTS, 0, 1);
                });
    }

    static PortFault subImageOvertakesDraw() {
        Consumer<Port> fault =
                port -> Batch.queue(port, call -> !port.texturedUnits().isEmpty(), "glTexSubImage2D");
        return new PortFault(
                "sub-image-overtakes-draw",
                ORIGIN,
                "glTexSubImage2D does not wait for queued draws.",
                Port.with(fault),
                gl -> {
                    Scene.texture(gl, 1, Scene.GREEN);
                    Scene.fill(gl);
                    gl.glTexSubImage2D(
                            GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, Scene.plain(1, Scene.RED));
                });
    }

    private static PortFault coordinateArrayStaysOff() {
        Consumer<Port> fault = port -> {
            Set<Integer> off = new HashSet<>();
            port.after("glEnableClientState", call -> {
                if (call.integer(0) == GL_TEXTURE_COORD_ARRAY) {
                    off.remove(port.clientUnit());
                }
            });
            port.redraw(call -> true, draw -> {
                if (!port.enabled(0, GL_TEXTURE_2D) && !port.enabled(0, GL_TEXTURE_CUBE_MAP)) {
                    off.add(0);
                }
                off.forEach(unit -> draw.omit(Slot.texture(unit)));
                draw.run();
            });
        };
        return new PortFault(
                "coordinate-array-stays-off",
                ORIGIN,
                "A draw without texturing disables the coordinate array until it is enabled again.",
                Port.with(fault),
                gl -> {
                    Scene.texture(gl, 1, Scene.RED, Scene.GREEN);
                    Scene.coordinates(gl, 1);
                    gl.glDisable(GL_TEXTURE_2D);
                    Scene.left(gl);
                    gl.glEnable(GL_TEXTURE_2D);
                    Scene.right(gl);
                });
    }
}
