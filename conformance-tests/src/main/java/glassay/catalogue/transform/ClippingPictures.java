package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.BLUE;
import static glassay.catalogue.kit.Colors.RED;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.transform.TransformPictureRules;
import glassay.state.Limit;

/** Lines and points against the near, the far and a user's plane. They are wide, because a thin line may stray. */
public final class ClippingPictures {
    private static final int SIDE = 32;
    private static final float WIDTH = 5;

    private ClippingPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("clipping.lines", TransformPictureRules.CLIPPING, ClippingPictures::lines);
        cases.addPicture("clipping.points", TransformPictureRules.CLIPPING, ClippingPictures::points);
    }

    private static void lines(TileGrid sheet) {
        sheet.needs(sheet.largest(Limit.ALIASED_LINE_WIDTH_RANGE) >= WIDTH, "lines are thinner than 5 pixels");
        sheet.countPixels(SIDE);
        sheet.setUp(gl -> gl.glLineWidth(WIDTH));
        sheet.tile("whole", line(0, 0))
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
        sheet.tile(
                        "colours at a cut",
                        (gl, box) -> gl.withColors(() -> line(2, 0).draw(gl, box), RED, BLUE))
                .fault(
                        "a cut keeps the outer colour",
                        (gl, box) -> gl.withColors(() -> gl.draw(GL_LINES, 2, 16, 16, 29.5f, 18.5f), RED, BLUE));
    }

    private static void points(TileGrid sheet) {
        sheet.needs(sheet.largest(Limit.ALIASED_POINT_SIZE_RANGE) >= WIDTH, "points are smaller than 5 pixels");
        sheet.setUp(gl -> gl.glPointSize(WIDTH));
        sheet.tile("inside", point(0.5f))
                .same("before a plane", behindPlane(point(0.5f)))
                .tile("too near", point(-1.25f))
                .same("too far", point(1.25f))
                .same("behind a plane", behindPlane(point(-0.5f)));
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
}
