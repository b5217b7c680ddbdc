package glassay.catalogue.primitive;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.rule.Rule;
import glassay.state.Limit;
import java.util.function.Function;

/** Points and lines of the largest width, and of more. They lie to the right of the tile, with their edge in its middle. */
public final class LargestWidthPictures {
    private static final int SIDE = 16;

    private LargestWidthPictures() {}

    public static void addTo(Cases all) {
        Cases pictures = all.under("picture");
        Cases cases = pictures.under("largest");
        Cases multisampled = MultisamplePictures.multisampled(pictures).under("largest");
        add(cases, "points", PrimitivePictureRules.POINT_SIZE, GL_POINTS, Limit.ALIASED_POINT_SIZE_RANGE);
        add(
                cases,
                "smooth-points",
                PrimitivePictureRules.SMOOTH_POINT,
                GL_POINTS,
                Limit.SMOOTH_POINT_SIZE_RANGE,
                GL_POINT_SMOOTH,
                GL_BLEND);
        add(
                cases,
                "sprites",
                PrimitivePictureRules.POINT_SPRITE,
                GL_POINTS,
                Limit.SMOOTH_POINT_SIZE_RANGE,
                GL_POINT_SPRITE_OES);
        add(cases, "lines", PrimitivePictureRules.LINE_WIDTH, GL_LINES, Limit.ALIASED_LINE_WIDTH_RANGE);
        add(
                cases,
                "smooth-lines",
                PrimitivePictureRules.LINE_WIDTH,
                GL_LINES,
                Limit.SMOOTH_LINE_WIDTH_RANGE,
                GL_LINE_SMOOTH,
                GL_BLEND);
        add(multisampled, "points", PrimitivePictureRules.MULTISAMPLE_POINT, GL_POINTS, Limit.SMOOTH_POINT_SIZE_RANGE);
        add(multisampled, "lines", PrimitivePictureRules.MULTISAMPLE_LINE, GL_LINES, Limit.SMOOTH_LINE_WIDTH_RANGE);
    }

    private static void add(Cases cases, String name, Rule rule, int mode, Limit range, int... enables) {
        cases.addPicture(name, rule, grid -> {
            float largest = grid.largest(range);
            int reach = (int) (largest / 2) + SIDE;
            grid.needs(
                    2 * reach
                            <= Math.min(
                                    grid.device().limit(Limit.MAX_VIEWPORT_DIMS, 0),
                                    grid.largest(Limit.MAX_VIEWPORT_DIMS)),
                    "no viewport holds the largest width");
            grid.tileSize(SIDE);
            grid.setUp(gl -> {
                gl.enable(enables);
                gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
                gl.glPointParameterf(GL_POINT_SIZE_MAX, 4 * largest);
                gl.countPixels(2 * reach);
            });
            Function<Float, Drawing> drawn = width -> (gl, box) -> {
                gl.glViewport(box.x() - SIDE / 2, box.y() + SIDE / 2 - reach, 2 * reach, 2 * reach);
                gl.send(mode == GL_POINTS ? Command.POINT_SIZE : Command.LINE_WIDTH, width);
                float x = reach + 0.25f;
                gl.draw(mode, 2, mode == GL_POINTS ? new float[] {x, x} : new float[] {x, x - 12, x, x + 12});
            };
            TileVariants variants = grid.tile("the largest", drawn.apply(largest));
            // Sprites may have larger sizes than smooth points, and no query tells which.
            if (!rule.equals(PrimitivePictureRules.POINT_SPRITE)) {
                variants.same("twice that", drawn.apply(2 * largest));
            }
            variants.fault("not limited", TileGrid.clearedTo(WHITE))
                    .faultIf(largest >= SIDE, "limited to half", drawn.apply(largest / 2));
        });
    }
}
