package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.TileGrid.FILL;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.state.Limit;
import glassay.state.token.Comparison;
import glassay.state.value.Box;
import java.util.List;
import java.util.stream.Stream;

/** The scissor, alpha, stencil and depth tests. Equal alphas and depths are 0 or 1, which every conversion keeps. */
public final class FragmentTestPictures {

    /** What one column of a tile compares. */
    private record Pair(float incoming, float held) {}

    private interface ColumnSetUp {
        void prepare(ScriptBuilder gl, int function, Pair pair);
    }

    private static final List<Pair> ENDS = List.of(new Pair(0, 0), new Pair(0, 1), new Pair(1, 0), new Pair(1, 1));
    private static final List<Pair> ALL = Stream.concat(
                    ENDS.stream(), Stream.of(new Pair(0.45f, 0.55f), new Pair(0.55f, 0.45f)))
            .toList();

    private FragmentTestPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("tests.scissor", FragmentPictureRules.SCISSOR, grid -> {
            List<Box> parts = List.of(
                    new Box(0, 0, 8, 8),
                    new Box(1, 2, 5, 3),
                    new Box(2, 1, 3, 5),
                    new Box(7, 7, 1, 1),
                    new Box(3, 3, 0, 4));
            grid.tiles(parts, TileGrid::label, part -> (gl, box) -> {
                gl.glScissor(box.x() + part.x(), box.y() + part.y(), part.width(), part.height());
                gl.fill();
            });
            grid.variants((gl, box) -> gl.glScissor(box.x(), box.y(), 2, 2), FILL)
                    .tile("disabled", (gl, box) -> gl.glDisable(GL_SCISSOR_TEST))
                    .fault("still enabled", NO_CALLS);
        });

        cases.addPicture("tests.scissor-wide", FragmentPictureRules.SCISSOR, grid -> {
            grid.countPixels(16);
            // The box ends left of the middle, where the vertices lie.
            Drawing cut = (gl, box) -> gl.glScissor(box.x(), box.y(), 8, 16);
            if (grid.largest(Limit.ALIASED_POINT_SIZE_RANGE) >= 7) {
                grid.setUp(gl -> gl.glPointSize(7));
                grid.variantsOf((gl, box) -> gl.draw(GL_POINTS, 2, 8.5f, 8.5f))
                        .tile("a point", cut)
                        .fault("it is whole", NO_CALLS)
                        .notBlank();
            }
            if (grid.largest(Limit.ALIASED_LINE_WIDTH_RANGE) >= 7) {
                grid.setUp(gl -> gl.glLineWidth(7));
                grid.variantsOf((gl, box) -> gl.draw(GL_LINES, 2, 8.5f, 1.5f, 8.5f, 14.5f))
                        .tile("a line", cut)
                        .fault("it is whole", NO_CALLS)
                        .notBlank();
            }
        });

        cases.addPicture("tests.alpha", FragmentPictureRules.ALPHA_TEST, grid -> {
            grid.setUp(gl -> gl.glEnable(GL_ALPHA_TEST));
            List<Pair> pairs = grid.storesAlpha() ? ALL : ENDS;
            eachFunction(grid, pairs, (gl, function, pair) -> {
                gl.glAlphaFunc(function, pair.held);
                gl.glColor4f(0, 1, 0, pair.incoming);
            });
        });

        cases.addPicture("tests.alpha-reference", FragmentPictureRules.ALPHA_TEST, grid -> {
            grid.setUp(gl -> gl.glEnable(GL_ALPHA_TEST));
            grid.variants((gl, box) -> gl.color(GREEN), FILL)
                    .tile("a reference above 1", (gl, box) -> gl.glAlphaFunc(GL_EQUAL, 2))
                    .same("a reference in fixed point", (gl, box) -> gl.glAlphaFuncx(GL_GREATER, ONE / 4))
                    .notBlank();
        });

        cases.addPicture("tests.stencil", FragmentPictureRules.STENCIL_TEST, grid -> {
            int bits = grid.needsStencil();
            grid.setUp(gl -> gl.glEnable(GL_STENCIL_TEST));
            eachFunction(grid, ENDS, (gl, function, pair) -> {
                gl.clearStencil((int) pair.held);
                gl.glStencilFunc(function, (int) pair.incoming, -1);
            });
            if (bits >= 3) {
                grid.variants((gl, box) -> gl.clearStencil(0b101), FILL)
                        .tile("equal under the mask", (gl, box) -> gl.glStencilFunc(GL_EQUAL, 0b011, 0b001))
                        .same("less only under the mask", (gl, box) -> gl.glStencilFunc(GL_LESS, 0b110, 0b001))
                        .same("a reference beyond the bits", (gl, box) -> gl.glStencilFunc(GL_GREATER, 1 << bits, -1))
                        .tile("unequal under the mask", (gl, box) -> gl.glStencilFunc(GL_EQUAL, 0b011, 0b011));
            }
        });

        cases.addPicture("tests.depth", FragmentPictureRules.DEPTH_TEST, grid -> {
            grid.needsDepth();
            grid.setUp(gl -> gl.glEnable(GL_DEPTH_TEST));
            eachFunction(grid, ALL, (gl, function, pair) -> {
                gl.clearDepth(pair.held);
                gl.glDepthRangef(pair.incoming, pair.incoming);
                gl.glDepthFunc(function);
                gl.color(WHITE);
            });
            Drawing red = (gl, box) -> {
                gl.glDepthRangef(0, 1);
                gl.glDepthFunc(GL_LESS);
                gl.color(RED);
            };
            Drawing green = (gl, box) -> {
                gl.glEnable(GL_DEPTH_TEST);
                gl.color(GREEN);
                gl.slope(0.5f, -0.5f);
            };
            grid.variants(red, green)
                    .tile("planes that cross", (gl, box) -> gl.slope(-0.5f, 0.5f))
                    .tile("no depth is written while the test is off", (gl, box) -> {
                        gl.glDisable(GL_DEPTH_TEST);
                        gl.slope(-0.5f, 0.5f);
                    });
        });

        // A slope over the whole range of z passes up to where its depth is 0.5.
        cases.addPicture("tests.depth-range", TransformPictureRules.DEPTH_RANGE, grid -> {
            grid.tileSize(16);
            grid.testAgainstDepth(0.5f);
            grid.variantsOf((gl, box) -> gl.slope(-0.99f, 0.99f))
                    .tile("0 to 1", (gl, box) -> gl.glDepthRangef(0, 1))
                    .same("-1 to 5, clamped", (gl, box) -> gl.glDepthRangef(-1, 5))
                    .tile("1 to 0", (gl, box) -> gl.glDepthRangef(1, 0))
                    .tile("0.4 to 0.8", (gl, box) -> gl.glDepthRangef(0.4f, 0.8f))
                    .tile("0.125 to 0.625 in fixed point", (gl, box) -> gl.glDepthRangex(ONE / 8, 5 * ONE / 8));
        });
    }

    /** Adds a tile for each comparison, with a column for each pair. */
    private static void eachFunction(TileGrid grid, List<Pair> pairs, ColumnSetUp setUp) {
        grid.tiles(List.of(Comparison.values()), function -> "GL_" + function, function -> (gl, box) -> {
            for (int column = 0; column < pairs.size(); column++) {
                gl.glScissor(box.x() + column, box.y(), 1, box.height());
                setUp.prepare(gl, function.code(), pairs.get(column));
                gl.fill();
            }
        });
    }
}
