package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Bugs that ports had in how primitives are assembled and culled. */
final class PrimitiveFaults {
    private PrimitiveFaults() {}

    static PortFault nearClippingFlipsTriangle() {
        Consumer<Port> fault = port -> {
            port.redraw(
                    call -> call.drawsTriangles() && port.enabled(GL_CULL_FACE) && !port.enabled(GL_MATRIX_PALETTE_OES),
                    draw -> {
                        IntPredicate visible = index -> draw.clipPosition(index)[2] >= -draw.clipPosition(index)[3];
                        draw.run(draw.triangles().stream()
                                .map(t -> !visible.test(t[0]) && !visible.test(t[1]) && visible.test(t[2])
                                        ? new int[] {t[1], t[0], t[2]}
                                        : t)
                                .toList());
                    });
        };
        Consumer<Gles> witness = gl -> {
            gl.glEnable(GL_CULL_FACE);
            Scene.vertices(gl, 3, Memory.floats(-1, -1, -1.5f, 1, -1, -1.5f, 0, 1, 0.5f));
            gl.glDrawArrays(GL_TRIANGLES, 0, 3);
        };
        return new PortFault(
                "near-clipping-flips-triangle",
                "Kazade/GLdc cf3a29e09701",
                "A triangle of which only the third vertex lies beyond the near plane comes out of"
                        + " clipping with its winding reversed, and is culled wrongly.",
                Port.with(fault),
                witness);
    }

    static PortFault flatShadingTakesFirstVertex() {
        Consumer<Port> fault = port -> {
            port.redraw(call -> call.drawsTriangles() && port.integer(GL_SHADE_MODEL) == GL_FLAT, draw -> {
                List<int[]> triangles = draw.triangles();
                for (int i = 0; i < triangles.size(); i++) {
                    int[] t = triangles.get(i);
                    boolean second = draw.mode() == GL_TRIANGLE_FAN || (draw.mode() == GL_TRIANGLE_STRIP && i % 2 == 1);
                    triangles.set(i, second ? new int[] {t[2], t[0], t[1]} : new int[] {t[1], t[2], t[0]});
                }
                draw.run(triangles);
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glShadeModel(GL_FLAT);
            gl.glEnableClientState(GL_COLOR_ARRAY);
            gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, Memory.colors(Scene.RED, Scene.RED, Scene.GREEN, Scene.GREEN));
            Scene.fill(gl);
        };
        return new PortFault(
                "flat-shading-takes-first-vertex",
                "google/swiftshader 3aa46cbdcb0c",
                "A flat-shaded triangle takes the colour of its leading vertex, as in Direct3D, instead"
                        + " of its last.",
                Port.with(fault),
                witness);
    }

    static PortFault mergedStripsLoseWinding() {
        Consumer<Port> fault = port -> {
            Batch.hold(port, Call::drawsTriangles, "glClientActiveTexture", draws -> {
                for (Draw draw : draws) {
                    if (draws.size() > 1 && draw.mode() == GL_TRIANGLE_STRIP) {
                        int[] strip = draw.indices();
                        draw.run(IntStream.range(2, strip.length)
                                .mapToObj(i -> Arrays.copyOfRange(strip, i - 2, i + 1))
                                .toList());
                    } else {
                        draw.run();
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glEnable(GL_CULL_FACE);
            Scene.left(gl);
            Scene.right(gl);
        };
        return new PortFault(
                "merged-strips-lose-winding",
                "ptitSeb/gl4es c6646fe42bb5",
                "When consecutive draws are merged into one list of triangles, every second triangle of a"
                        + " strip faces the wrong way.",
                Port.with(fault),
                witness);
    }

    static PortFault cullingBothFacesNeverEnds() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> stuck = new Cell<>(false);
            port.after("glEnable|glCullFace", call -> {
                if (port.enabled(GL_CULL_FACE) && port.integer(GL_CULL_FACE_MODE) == GL_FRONT_AND_BACK) {
                    stuck.set(true);
                }
            });
            port.during(Port.DRAWS, (call, detour) -> {
                if (stuck.get() && call.drawsTriangles()) {
                    detour.discard();
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glEnable(GL_CULL_FACE);
            gl.glCullFace(GL_FRONT_AND_BACK);
            gl.glCullFace(GL_BACK);
            Scene.fill(gl);
        };
        return new PortFault(
                "culling-both-faces-never-ends",
                "Rinnegatamante/vitaGL 2eb93f86120a",
                "Once both faces have been culled, triangles stay away even after the mode is changed or"
                        + " culling is disabled.",
                Port.with(fault),
                witness);
    }

    static PortFault arrayBufferHidesTextureRectangle() {
        Consumer<Port> fault = port -> {
            port.during("glDrawTex.*", (call, detour) -> {
                if (port.integer(GL_ARRAY_BUFFER_BINDING) != 0) {
                    detour.discard();
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED);
            gl.glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, new int[] {0, 0, 1, 1}, 0);
            Scene.buffer(gl, GL_ARRAY_BUFFER, 1, Scene.band(-1, 1));
            gl.glDrawTexiOES(8, 8, 0, 32, 32);
        };
        return new PortFault(
                "array-buffer-hides-texture-rectangle",
                "google/swiftshader cf0e85b5ebc5",
                "glDrawTexOES takes its own corners for offsets while an array buffer is bound, and the"
                        + " rectangle does not appear.",
                Port.with(fault),
                witness);
    }
}
