package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.transform.TransformPictureRules;
import glassay.state.Limit;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Primitives against the view volume and a user's planes. Lines and points are wide, because a thin line may stray. */
public final class ClippingPictures {
    private static final int WIDTH = 5;

    private ClippingPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        // The viewport is smaller than the scissor box, so that only clipping keeps a triangle inside it.
        cases.addPicture("clipping.view-volume", TransformPictureRules.CLIPPING, grid -> {
            grid.tileSize(16);
            Drawing inset = (gl, box) -> gl.glViewport(box.x() + 4, box.y() + 4, 8, 8);
            grid.variantsAfter(inset)
                    .tile("four sides", (gl, box) -> gl.draw(GL_TRIANGLES, 2, -3, -2, 5, -2, -3, 6))
                    .tile("near plane", (gl, box) -> gl.slope(-2, 0))
                    .tile("far plane", (gl, box) -> gl.slope(0, 2))
                    .tile("near and far planes", (gl, box) -> gl.slope(-2, 2))
                    .tile(
                            "a vertex behind the eye",
                            (gl, box) -> gl.draw(GL_TRIANGLES, 4, -0.5f, 0, 0, 1, 0.5f, 0, 0, 1, 0, 2, 0, -1))
                    .tile("beyond the far plane", (gl, box) -> gl.slope(1.25f, 2))
                    .same("a point outside", (gl, box) -> gl.draw(GL_POINTS, 2, 1.4f, 0.1f))
                    .same("a line outside", (gl, box) -> gl.draw(GL_LINES, 2, -1, 1.6f, 1, 1.6f))
                    .fault("nothing is clipped", (gl, box) -> {
                        gl.enter(box);
                        gl.fill();
                    });
            grid.variantsAfter(inset)
                    .tile(
                            "colours at a cut",
                            (gl, box) -> gl.withColors(() -> gl.rectangle(-1, -1, 3, 1), RED, BLUE, RED, BLUE))
                    .fault("a cut keeps the outer colour", (gl, box) -> gl.withColors(gl::fill, RED, BLUE, RED, BLUE));
        });

        cases.addPicture("clipping.planes", TransformPictureRules.CLIPPING, grid -> {
            grid.tileSize(16);
            int planes = Math.min(grid.limit(Limit.MAX_CLIP_PLANES), 6);
            Drawing fillAndDisable = (gl, box) -> {
                gl.slope(-0.5f, 0.5f);
                IntStream.range(0, planes).forEach(plane -> gl.glDisable(GL_CLIP_PLANE0 + plane));
            };
            TileVariants variants = grid.variants(TileGrid.IDENTITIES, fillAndDisable)
                    .tile("set but disabled", (gl, box) -> gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {1, 0, 0, 0}, 0))
                    .tile("by z", (gl, box) -> clip(gl, 0, 0, 0, 1, 0.25f))
                    .same("in fixed point", (gl, box) -> {
                        gl.glClipPlanex(GL_CLIP_PLANE0, new int[] {0, 0, ONE, ONE / 4}, 0);
                        gl.glEnable(GL_CLIP_PLANE0);
                    })
                    .tile("by the model-view matrix of its time", (gl, box) -> {
                        gl.glRotatef(90, 0, 0, 1);
                        clip(gl, 0, 1, 0, 0, 0);
                        gl.glLoadIdentity();
                    })
                    .tile("in eye coordinates", (gl, box) -> {
                        clip(gl, 0, 1, 0, 0, 0);
                        gl.glMatrixMode(GL_PROJECTION);
                        gl.glScalef(-1, 1, 1);
                    })
                    .fault("no matrix applies to the plane", (gl, box) -> clip(gl, 0, 1, 0, 0, 0))
                    .tileIf(
                            planes > 1,
                            "all planes",
                            (gl, box) -> IntStream.range(0, planes).forEach(plane -> side(gl, plane)));
            for (int plane : IntStream.range(0, planes).toArray()) {
                variants.tile("plane " + plane, (gl, box) -> side(gl, plane));
            }
            variants.notBlank();
        });

        cases.addPicture("clipping.lines", TransformPictureRules.CLIPPING, grid -> {
            grid.needsSize(Limit.ALIASED_LINE_WIDTH_RANGE, WIDTH);
            grid.countPixels(32);
            grid.setUp(gl -> gl.glLineWidth(WIDTH));
            grid.tile("whole", line(0, 0))
                    .tile("the start is too near", line(2, 0))
                    .same("the start is too far", line(-2, 0))
                    .same("the start is behind a plane", behindPlane(line(-0.5f, 0.5f)))
                    .tile("the end is too near", line(0, 2))
                    .same("the end is too far", line(0, -2))
                    .same("the end is behind a plane", behindPlane(line(0.5f, -0.5f)))
                    .tile("both ends are cut", line(3, -3))
                    .tile("all too near", line(1.5f, 3))
                    .same("all too far", line(-3, -1.5f))
                    .same("all behind a plane", behindPlane(line(-0.25f, -0.75f)))
                    .same("all behind a plane, the other way", behindPlane(line(-0.75f, -0.25f)))
                    .same("what one plane leaves, another takes", behindPlane(line(-2, -0.5f)));
            grid.tile(
                            "colours at a cut",
                            (gl, box) -> gl.withColors(() -> line(2, 0).draw(gl, box), RED, BLUE))
                    .fault(
                            "a cut keeps the outer colour",
                            (gl, box) -> gl.withColors(() -> gl.draw(GL_LINES, 2, 16, 16, 29.5f, 18.5f), RED, BLUE));
        });

        cases.addPicture("clipping.points", TransformPictureRules.CLIPPING, grid -> {
            grid.needsSize(Limit.ALIASED_POINT_SIZE_RANGE, WIDTH);
            grid.setUp(gl -> gl.glPointSize(WIDTH));
            grid.tile("inside", point(0.5f))
                    .same("before a plane", behindPlane(point(0.5f)))
                    .tile("too near", point(-1.25f))
                    .same("too far", point(1.25f))
                    .same("behind a plane", behindPlane(point(-0.5f)));
        });
        addBoundaries(cases);
        addCutTextures(cases);
    }

    private static void addBoundaries(Cases cases) {
        // Products with 0 and 1 are exact (ES 1.1 §2.1.1), so none of these is a close call. Flat scenes lie at z = 0.
        cases.addPicture("clipping.on-a-plane", TransformPictureRules.CLIPPING, grid -> {
            grid.tile("a plane of zeros", (gl, box) -> {
                        gl.glClipPlanef(GL_CLIP_PLANE0, new float[4], 0);
                        gl.with(GL_CLIP_PLANE0, gl::fill);
                    })
                    .same("triangles in a plane", behindPlane(TileGrid.FILL))
                    .same("triangles in the near plane", (gl, box) -> gl.slope(-1, -1))
                    .tile("a point in a plane", behindPlane(point(0)))
                    .notBlank();
        });

        // The viewport and the plane end at x = 1, in the middle of the tile.
        cases.addPicture("clipping.wide-points", TransformPictureRules.POINT_CLIPPING, grid -> {
            grid.needsSize(Limit.ALIASED_POINT_SIZE_RANGE, WIDTH);
            grid.tileSize(16);
            grid.setUp(gl -> gl.glPointSize(WIDTH));
            Map<String, Drawing> boundaries = new TreeMap<>();
            boundaries.put("the viewport", (gl, box) -> gl.glViewport(box.x(), box.y(), 8, 16));
            boundaries.put("a plane", (gl, box) -> {
                gl.glViewport(box.x(), box.y(), 16, 16);
                gl.glOrthof(-1, 3, -1, 1, 1, -1);
                clip(gl, 0, -1, 0, 0, 1);
            });
            boundaries.forEach((name, boundary) -> {
                Drawing reset = (gl, box) -> {
                    gl.glDisable(GL_CLIP_PLANE0);
                    gl.resetMatrix(GL_PROJECTION);
                };
                grid.variantsAfter(reset.then(boundary))
                        .tile("just inside " + name, (gl, box) -> gl.draw(GL_POINTS, 2, 0.8125f, 0.03125f))
                        .tile("just outside " + name, (gl, box) -> gl.draw(GL_POINTS, 2, 1.1875f, 0.03125f))
                        .fault("cut at the boundary", (gl, box) -> gl.rectangle(0.25f, -0.25f, 1, 0.375f));
            });
        });
    }

    /** The left half of each is cut away, so only the last two of the four texels show. */
    private static void addCutTextures(Cases cases) {
        cases.addPicture("clipping.textures", TransformPictureRules.CLIPPING, grid -> {
            grid.tileSize(32);
            grid.setUp(gl -> {
                gl.useTexture(4, RED, GREEN, BLUE, YELLOW);
                gl.glLineWidth(WIDTH);
            });
            Map<String, Drawing> primitives = new TreeMap<>();
            primitives.put("triangles by the near plane", (gl, box) -> gl.slope(-2, 0));
            primitives.put("triangles by a plane", behindPlane((gl, box) -> gl.slope(-0.5f, 0.5f)));
            primitives.put("a line by the near plane", (gl, box) -> gl.draw(GL_LINES, 3, -0.9f, 0, -2, 0.9f, 0.1f, 0));
            primitives.put(
                    "triangles of unequal w",
                    behindPlane((gl, box) ->
                            gl.draw(GL_TRIANGLE_STRIP, 4, -4, -4, -1, 4, 1, -1, 1, 1, -4, 4, -1, 4, 1, 1, 1, 1)));
            primitives.forEach((name, primitive) -> grid.variantsOf(primitive)
                    .tile(name, (gl, box) -> gl.texCoords(2, 0, 0.5f, 1, 0.5f, 0, 0.5f, 1, 0.5f))
                    .fault(
                            "the cut keeps the outer coordinates",
                            (gl, box) -> gl.texCoords(2, -1, 0.5f, 1, 0.5f, -1, 0.5f, 1, 0.5f))
                    .fault(
                            "the cut is placed by the window's distances",
                            (gl, box) -> gl.texCoords(2, -0.6f, 0.5f, 1, 0.5f, -0.6f, 0.5f, 1, 0.5f)));
        });
    }

    private static Drawing line(float startZ, float endZ) {
        return (gl, box) -> gl.draw(GL_LINES, 3, 2.5f, 13.5f, startZ, 29.5f, 18.5f, endZ);
    }

    private static Drawing point(float z) {
        return (gl, box) -> gl.draw(GL_POINTS, 3, 0.125f, 0.125f, z);
    }

    /** Leaves out whatever has a negative z. */
    private static Drawing behindPlane(Drawing drawing) {
        return (gl, box) -> {
            gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {0, 0, 1, 0}, 0);
            gl.with(GL_CLIP_PLANE0, () -> drawing.draw(gl, box));
        };
    }

    /** One side of a hexagon about the centre. */
    private static void side(ScriptBuilder gl, int plane) {
        double angle = Math.toRadians(20 + 60 * plane);
        clip(gl, plane, (float) StrictMath.cos(angle), (float) StrictMath.sin(angle), 0, 0.7f);
    }

    private static void clip(ScriptBuilder gl, int plane, float... equation) {
        gl.glClipPlanef(GL_CLIP_PLANE0 + plane, equation, 0);
        gl.glEnable(GL_CLIP_PLANE0 + plane);
    }
}
