package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.rule.Rule;
import java.nio.FloatBuffer;
import java.util.function.Consumer;

/** Each vertex and each pair of vertices beyond each plane. The pieces must keep the triangle's facing and its colours. */
public final class ClippedTrianglePictures {
    /** Anticlockwise triangles in u and v. Every boundary lies near u = 1, so the first has one vertex outside, and the second two. */
    private static final float[][] TRIANGLES = {{3, 0, -0.8f, 0.8f, -0.8f, -0.8f}, {-0.8f, 0, 3, -0.8f, 3, 0.8f}};

    private static final int[] COLORS = {RED, GREEN, BLUE};

    /** The x, y, z and w that a step along u adds. A step along v is at a right angle to it. */
    private enum Boundary {
        RIGHT(1, 0, 0, 0),
        TOP(0, 1, 0, 0),
        LEFT(-1, 0, 0, 0),
        BOTTOM(0, -1, 0, 0),
        NEAR(0.75f, 0, -1, 0),
        FAR(0.75f, 0, 1, 0),
        BEHIND_THE_EYE(0.4f, 0, -0.5f, -0.5f),
        USER_PLANE(0.75f, 0, 0.25f, 0);

        private final float x;
        private final float y;
        private final float z;
        private final float w;

        Boundary(float x, float y, float z, float w) {
            this.x = x;
            this.y = y;
            this.z = z;
            this.w = w;
        }

        void draw(ScriptBuilder gl, float[] triangle, int... order) {
            FloatBuffer positions = FloatBuffer.allocate(4 * order.length);
            for (int corner : order) {
                float u = triangle[2 * (corner % 3)];
                float v = triangle[2 * (corner % 3) + 1];
                positions
                        .put(x * u - Math.signum(y) * v)
                        .put(y * u + Math.signum(x) * v)
                        .put(z * u)
                        .put(1 + w * u);
            }
            gl.draw(GL_TRIANGLES, 4, positions.array());
        }
    }

    private ClippedTrianglePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.clipping.pieces");
        // The same triangle follows the other way round, in white, and must be culled.
        add(
                cases,
                "facing",
                PrimitivePictureRules.CULLING,
                gl -> gl.glEnable(GL_CULL_FACE),
                gl -> gl.glFrontFace(GL_CW));
        add(
                cases,
                "flat",
                LightingPictureRules.FLAT_SHADING,
                gl -> gl.glShadeModel(GL_FLAT),
                gl -> gl.glShadeModel(GL_SMOOTH));
    }

    private static void add(
            Cases cases, String name, Rule rule, Consumer<ScriptBuilder> setUp, Consumer<ScriptBuilder> fault) {
        boolean culled = rule.equals(PrimitivePictureRules.CULLING);
        cases.addPicture(name, rule, grid -> {
            grid.setUp(setUp.andThen(gl -> gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {0, 0, -4, 1}, 0)));
            for (Boundary boundary : Boundary.values()) {
                for (int variant = 0; variant < 3 * TRIANGLES.length; variant++) {
                    float[] triangle = TRIANGLES[variant / 3];
                    int first = variant % 3;
                    Drawing draw = (gl, box) -> {
                        gl.setEnabled(GL_CLIP_PLANE0, boundary == Boundary.USER_PLANE);
                        gl.withColors(() -> boundary.draw(gl, triangle, first, first + 1, first + 2), COLORS);
                        if (culled) {
                            boundary.draw(gl, triangle, first, first + 2, first + 1);
                        }
                    };
                    String label = TokenNames.slug(boundary.name()) + ", vertex " + (3 - first) % 3
                            + (variant < 3 ? " outside" : " inside");
                    grid.variantsOf(draw)
                            .tile(label, TileGrid.NO_CALLS)
                            .fault("the pieces lose it", (gl, box) -> fault.accept(gl));
                }
            }
        });
    }
}
