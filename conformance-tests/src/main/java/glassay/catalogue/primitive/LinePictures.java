package glassay.catalogue.primitive;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.state.Limit;
import java.util.List;

/** Lines. A thin one may stray, so its picture shows only where it must not be; {@link LineChecks} count its fragments. */
public final class LinePictures {
    private static final int SIDE = 32;
    private static final Drawing X_MAJOR = (gl, box) -> gl.draw(GL_LINES, 2, 6.5f, 13.5f, 26.5f, 18.5f);
    private static final Drawing Y_MAJOR = (gl, box) -> gl.draw(GL_LINES, 2, 13.5f, 26.5f, 18.5f, 6.5f);

    private LinePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("lines.thin", PrimitivePictureRules.LINES, LinePictures::thin);

        cases.addPicture("lines.wide", PrimitivePictureRules.LINE_WIDTH, grid -> {
            widths(grid, Limit.ALIASED_LINE_WIDTH_RANGE);
            grid.variantsAfter((gl, box) -> gl.glLineWidth(5))
                    .tile("GL_LINES", square(GL_LINES))
                    .tile("GL_LINE_STRIP", square(GL_LINE_STRIP))
                    .tile("GL_LINE_LOOP", square(GL_LINE_LOOP));
            grid.variantsAfter((gl, box) -> gl.glLineWidth(5))
                    .tile("shaded", (gl, box) -> gl.withColors(() -> X_MAJOR.draw(gl, box), RED, BLUE))
                    .fault("one colour", (gl, box) -> gl.withColors(() -> X_MAJOR.draw(gl, box), BLUE, BLUE));
        });

        // Blending counts the segments: a loop of two vertices goes there and back (ES 1.1 §2.6.1).
        cases.addPicture("lines.fewest-vertices", PrimitivePictureRules.LINES, grid -> {
            grid.needsSize(Limit.ALIASED_LINE_WIDTH_RANGE, 5);
            grid.countPixels(SIDE);
            grid.setUp(gl -> {
                gl.glLineWidth(5);
                gl.blend(GL_ONE, GL_ONE);
                gl.glColor4f(0, 0.375f, 0, 0);
            });
            grid.variantsAfter((gl, box) -> gl.clear(BLACK))
                    .tile("a strip of two", (gl, box) -> gl.draw(GL_LINE_STRIP, 2, 6.5f, 13.5f, 26.5f, 18.5f))
                    .same(
                            "a segment and a vertex left over",
                            (gl, box) -> gl.draw(GL_LINES, 2, 6.5f, 13.5f, 26.5f, 18.5f, 9, 28))
                    .tile("a loop of two", (gl, box) -> gl.draw(GL_LINE_LOOP, 2, 6.5f, 13.5f, 26.5f, 18.5f));
        });

        cases.addPicture("lines.too-few-vertices", PrimitivePictureRules.LINES, grid -> {
            grid.countPixels(8);
            grid.variantsAfter((gl, box) -> gl.glLineWidth(5))
                    .tile("GL_LINES", (gl, box) -> gl.draw(GL_LINES, 2, 4.5f, 4.5f))
                    .same("GL_LINE_STRIP", (gl, box) -> gl.draw(GL_LINE_STRIP, 2, 4.5f, 4.5f))
                    .fault("a dot", (gl, box) -> gl.draw(GL_POINTS, 2, 4.5f, 4.5f));
        });

        cases.addPicture("lines.projective", TexturePictureRules.PROJECTIVE_TEXTURE, grid -> {
            grid.countPixels(SIDE);
            grid.setUp(gl -> {
                gl.useTexture(2, RED, GREEN);
                gl.glLineWidth(5);
            });
            grid.tiles(List.of(1, 2), q -> "q = " + q, q -> (gl, box) -> {
                gl.texCoords(4, 1.125f, 0.5f, 0, q, 1.375f, 0.5f, 0, q);
                X_MAJOR.draw(gl, box);
            });
        });

        cases.addPicture("lines.smooth-thin", PrimitivePictureRules.LINES, grid -> {
            smoothing(grid);
            thin(grid);
        });

        cases.addPicture("lines.smooth-wide", PrimitivePictureRules.LINE_WIDTH, grid -> {
            smoothing(grid);
            widths(grid, Limit.SMOOTH_LINE_WIDTH_RANGE);
        });

        MultisamplePictures.multisampled(cases).addPicture("lines", PrimitivePictureRules.MULTISAMPLE_LINE, grid -> {
            widths(grid, Limit.SMOOTH_LINE_WIDTH_RANGE);
        });
    }

    private static void thin(TileGrid grid) {
        grid.countPixels(SIDE);
        grid.tile("x-major", X_MAJOR)
                .tile("y-major", Y_MAJOR)
                .tile("diagonal", (gl, box) -> gl.draw(GL_LINES, 2, 28.5f, 28.5f, 3.5f, 3.5f))
                .tile("clipped", (gl, box) -> gl.draw(GL_LINES, 3, -16, 4.5f, 0, 48, 4.5f, 2));
        grid.tiles(
                List.of(RED, GREEN),
                color -> "shaded from " + TokenNames.hex(color),
                color -> (gl, box) -> gl.withColors(() -> X_MAJOR.draw(gl, box), color, BLACK));
    }

    private static void smoothing(TileGrid grid) {
        grid.setUp(gl -> {
            gl.glEnable(GL_LINE_SMOOTH);
            gl.blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        });
    }

    private static void widths(TileGrid grid, Limit range) {
        grid.needsSize(range, 7);
        grid.countPixels(SIDE);
        for (Drawing line : List.of(X_MAJOR, Y_MAJOR)) {
            grid.variants(line.equals(X_MAJOR) ? "x-major, " : "y-major, ", NO_CALLS, line)
                    .tile("width 1", (gl, box) -> gl.glLineWidth(1))
                    .tile("width 7", (gl, box) -> gl.glLineWidth(7))
                    .same("width 7 in fixed point", (gl, box) -> gl.glLineWidthx(7 * ONE))
                    .tileIf(grid.largest(range) >= 13, "width 13", (gl, box) -> gl.glLineWidth(13));
        }
    }

    private static Drawing square(int mode) {
        return (gl, box) -> gl.draw(mode, 2, 5.5f, 5.5f, 26.5f, 5.5f, 26.5f, 26.5f, 5.5f, 26.5f);
    }
}
