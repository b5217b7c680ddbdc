package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.BLACK;
import static glassay.catalogue.kit.Colors.BLUE;
import static glassay.catalogue.kit.Colors.GREEN;
import static glassay.catalogue.kit.Colors.RED;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.vertex.VertexPictureRules;
import glassay.state.Limit;
import java.nio.FloatBuffer;
import java.util.List;

/** Primitives that meet in the same pixels: the order within one draw, and the depths of each kind of primitive. */
public final class OverlapPictures {
    private static final int SIDE = 16;
    private static final int LARGE_SIDE = 256;

    /** Three triangles that share pixels, and are small enough to be shaded in one batch. */
    private static final float[] PILE = {
        2, 2, 12, 2, 2, 12,
        4, 3, 14, 3, 4, 13,
        3, 5, 13, 5, 3, 15
    };

    private static final int[] PILE_COLORS = {RED, RED, RED, GREEN, GREEN, GREEN, BLUE, BLUE, BLUE};

    private OverlapPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        // Each tile's fault is the pile as if every triangle had found the buffers as they were before the draw.
        cases.addPicture("write.order", VertexPictureRules.ORDER, grid -> {
            grid.countPixels(SIDE);
            Drawing pile = (gl, box) -> gl.withColors(() -> gl.draw(GL_TRIANGLES, 2, PILE), PILE_COLORS);
            grid.variantsAfter((gl, box) -> gl.clear(BLACK))
                    .tile("the last on top", pile)
                    .tile("blended", (gl, box) -> {
                        gl.glBlendFunc(GL_ONE, GL_ONE);
                        gl.with(GL_BLEND, () -> pile.draw(gl, box));
                    })
                    .same("under a logical operation", (gl, box) -> {
                        gl.glLogicOp(GL_OR);
                        gl.with(GL_COLOR_LOGIC_OP, () -> pile.draw(gl, box));
                    })
                    .tileIf(grid.bits().stencil() > 0, "the first, by the stencil test", (gl, box) -> {
                        gl.glStencilFunc(GL_EQUAL, 0, -1);
                        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
                        gl.with(GL_STENCIL_TEST, () -> pile.draw(gl, box));
                    })
                    .tileIf(grid.bits().depth() > 0, "the middle one, by the depth test", (gl, box) -> {
                        float[] positions = new float[PILE.length / 2 * 3];
                        for (int vertex = 0; vertex < PILE.length / 2; vertex++) {
                            System.arraycopy(PILE, 2 * vertex, positions, 3 * vertex, 2);
                            positions[3 * vertex + 2] = new float[] {0, 0.5f, -0.5f}[vertex / 3];
                        }
                        gl.with(
                                GL_DEPTH_TEST,
                                () -> gl.withColors(() -> gl.draw(GL_TRIANGLES, 3, positions), PILE_COLORS));
                    });
        });

        // Implementations split a large draw into bins or among threads. Blending shows a part that is lost or drawn
        // twice.
        cases.addPicture("write.large-draws", VertexPictureRules.ORDER, grid -> {
            grid.countPixels(LARGE_SIDE);
            float pointSize = Math.min(64, (int) grid.largest(Limit.ALIASED_POINT_SIZE_RANGE));
            float[] triangles = {
                8, 8, 72, 8, 8, 72, 2, 2, 254, 2, 2, 254, 254, 2, 254, 254, 2, 254, 160, 200, 250, 200, 160, 250
            };
            float[] centres = new float[32];
            for (int i = 0; i < centres.length; i += 2) {
                centres[i] = 40 + 58 * (i / 2 % 4);
                centres[i + 1] = 40 + 58 * (i / 8);
            }
            grid.setUp(gl -> {
                gl.useTexture(1, Colors.WHITE);
                gl.blend(GL_ONE, GL_ONE);
                gl.glPointSize(pointSize);
            });
            Drawing layers = (gl, box) -> {
                gl.glColor4f(0.375f, 0, 0, 0);
                gl.draw(GL_TRIANGLES, 2, triangles);
                gl.glColor4f(0, 0.375f, 0, 0);
                gl.draw(GL_POINTS, 2, centres);
                gl.glColor4f(0, 0, 0.375f, 0);
                gl.glLineWidth(5);
                gl.draw(GL_LINES, 2, 20.5f, 10.5f, 90.5f, 240.5f);
            };
            grid.variants((gl, box) -> gl.clear(BLACK), layers)
                    .tile("triangles, points and a line", NO_CALLS)
                    .fault("drawn twice", layers);
        });

        // The buffer holds the depth of z = 0, and each primitive crosses it between two rows or columns of pixels.
        cases.addPicture("tests.depth-of-primitives", FragmentPictureRules.DEPTH_TEST, grid -> {
            grid.countPixels(SIDE);
            grid.testAgainstDepth(0.5f);
            grid.setUp(gl -> {
                gl.glLineWidth(5);
                gl.glPointSize(5);
            });
            List<Tilt> tilts =
                    List.of(new Tilt(1, 0), new Tilt(-1, 0), new Tilt(0, 1), new Tilt(0, -1), new Tilt(1, -2));
            for (float inset : new float[] {0, 0.75f}) {
                for (Tilt tilt : tilts) {
                    grid.tile("triangles, " + tilt + ", inset by " + inset, tilt.square(inset, 0))
                            .fault("a pixel nearer", tilt.square(inset, 1))
                            .fault("a pixel further", tilt.square(inset, -1));
                }
            }
            if (grid.largest(Limit.ALIASED_LINE_WIDTH_RANGE) >= 5) {
                grid.tiles(
                        tilts.subList(0, 2),
                        tilt -> "a line, " + tilt,
                        tilt -> (gl, box) -> tilt.draw(gl, GL_LINES, 0, 1.5f, 7.5f, 14.5f, 8.5f));
                grid.tiles(
                        tilts.subList(2, 4),
                        tilt -> "a line, " + tilt,
                        tilt -> (gl, box) -> tilt.draw(gl, GL_LINES, 0, 7.5f, 14.5f, 8.5f, 1.5f));
            }
            if (grid.largest(Limit.ALIASED_POINT_SIZE_RANGE) >= 5) {
                grid.tiles(
                        tilts.subList(0, 2),
                        tilt -> "points, " + tilt,
                        tilt -> (gl, box) -> tilt.draw(gl, GL_POINTS, 0, 6.5f, 3.5f, 9.5f, 11.5f));
            }
        });
    }

    /** A plane through the middle of a tile, by how far it rises with each pixel. */
    private record Tilt(int byX, int byY) {
        private static final float STEP = 1f / 32;

        Drawing square(float inset, int lift) {
            float end = SIDE - inset;
            return (gl, box) -> draw(gl, GL_TRIANGLE_STRIP, lift, inset, inset, end, inset, inset, end, end, end);
        }

        void draw(ScriptBuilder gl, int mode, int lift, float... places) {
            FloatBuffer positions = FloatBuffer.allocate(places.length / 2 * 3);
            for (int i = 0; i < places.length; i += 2) {
                float x = places[i];
                float y = places[i + 1];
                positions.put(x).put(y).put(STEP * (byX * (x - SIDE / 2f) + byY * (y - SIDE / 2f) + lift));
            }
            gl.draw(mode, 3, positions.array());
        }

        @Override
        public String toString() {
            return "tilted by (" + byX + ", " + byY + ")";
        }
    }
}
