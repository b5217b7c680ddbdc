package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.TileGrid.FILL;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.state.value.Box;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The scissor, alpha, stencil and depth tests. Equal alphas and depths are 0 or 1, which every conversion keeps. */
public final class FragmentTestPictures {
    private static final List<Integer> FUNCTIONS =
            List.of(GL_NEVER, GL_LESS, GL_EQUAL, GL_LEQUAL, GL_GREATER, GL_NOTEQUAL, GL_GEQUAL, GL_ALWAYS);

    /** What one column of a tile compares. */
    private record Pair(float incoming, float held) {}

    private static final List<Pair> ENDS = List.of(new Pair(0, 0), new Pair(0, 1), new Pair(1, 0), new Pair(1, 1));
    private static final List<Pair> ALL = Stream.concat(
                    ENDS.stream(), Stream.of(new Pair(0.45f, 0.55f), new Pair(0.55f, 0.45f)))
            .toList();

    private FragmentTestPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("tests.scissor", FragmentPictureRules.SCISSOR, FragmentTestPictures::scissor);
        cases.addPicture("tests.alpha", FragmentPictureRules.ALPHA_TEST, FragmentTestPictures::alpha);
        cases.addPicture(
                "tests.alpha-reference", FragmentPictureRules.ALPHA_TEST, FragmentTestPictures::alphaReference);
        cases.addPicture("tests.stencil", FragmentPictureRules.STENCIL_TEST, FragmentTestPictures::stencil);
        cases.addPicture("tests.depth", FragmentPictureRules.DEPTH_TEST, FragmentTestPictures::depth);
        cases.addPicture("tests.depth-range", TransformPictureRules.DEPTH_RANGE, FragmentTestPictures::depthRange);
    }

    private static void scissor(TileGrid sheet) {
        sheet.tiles(
                List.of(
                        new Box(0, 0, 8, 8),
                        new Box(1, 2, 5, 3),
                        new Box(2, 1, 3, 5),
                        new Box(7, 7, 1, 1),
                        new Box(3, 3, 0, 4)),
                part -> part.width() + " by " + part.height() + " at (" + part.x() + ", " + part.y() + ")",
                part -> (gl, box) -> {
                    gl.glScissor(box.x() + part.x(), box.y() + part.y(), part.width(), part.height());
                    gl.fill();
                });
        sheet.variants((gl, box) -> gl.glScissor(box.x(), box.y(), 2, 2), FILL)
                .tile("disabled", (gl, box) -> gl.glDisable(GL_SCISSOR_TEST))
                .fault("still enabled", NO_CALLS);
    }

    private static void alpha(TileGrid sheet) {
        sheet.setUp(gl -> gl.glEnable(GL_ALPHA_TEST));
        List<Pair> pairs = sheet.storesAlpha() ? ALL : ENDS;
        sheet.tiles(
                FUNCTIONS,
                TokenNames::name,
                function -> columns(pairs, (gl, pair) -> {
                    gl.glAlphaFunc(function, pair.held);
                    gl.glColor4f(0, 1, 0, pair.incoming);
                }));
    }

    private static void alphaReference(TileGrid sheet) {
        sheet.setUp(gl -> gl.glEnable(GL_ALPHA_TEST));
        sheet.variants((gl, box) -> gl.color(GREEN), FILL)
                .tile("a reference above 1", (gl, box) -> gl.glAlphaFunc(GL_EQUAL, 2))
                .same("a reference in fixed point", (gl, box) -> gl.glAlphaFuncx(GL_GREATER, ONE / 4))
                .notBlank();
    }

    private static void stencil(TileGrid sheet) {
        int bits = sheet.needsStencil();
        sheet.setUp(gl -> gl.glEnable(GL_STENCIL_TEST));
        sheet.tiles(
                FUNCTIONS,
                TokenNames::name,
                function -> columns(ENDS, (gl, pair) -> {
                    gl.clearStencil((int) pair.held);
                    gl.glStencilFunc(function, (int) pair.incoming, -1);
                }));
        if (bits >= 3) {
            sheet.variants((gl, box) -> gl.clearStencil(0b101), FILL)
                    .tile("equal under the mask", (gl, box) -> gl.glStencilFunc(GL_EQUAL, 0b011, 0b001))
                    .same("less only under the mask", (gl, box) -> gl.glStencilFunc(GL_LESS, 0b110, 0b001))
                    .same("a reference beyond the bits", (gl, box) -> gl.glStencilFunc(GL_GREATER, 1 << bits, -1))
                    .tile("unequal under the mask", (gl, box) -> gl.glStencilFunc(GL_EQUAL, 0b011, 0b011));
        }
    }

    private static void depth(TileGrid sheet) {
        sheet.needsDepth();
        sheet.setUp(gl -> gl.glEnable(GL_DEPTH_TEST));
        sheet.tiles(
                FUNCTIONS,
                TokenNames::name,
                function -> columns(ALL, (gl, pair) -> {
                    gl.clearDepth(pair.held);
                    gl.glDepthRangef(pair.incoming, pair.incoming);
                    gl.glDepthFunc(function);
                    gl.color(WHITE);
                }));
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
        sheet.variants(red, green)
                .tile("planes that cross", (gl, box) -> gl.slope(-0.5f, 0.5f))
                .tile("no depth is written while the test is off", (gl, box) -> {
                    gl.glDisable(GL_DEPTH_TEST);
                    gl.slope(-0.5f, 0.5f);
                });
    }

    /** A slope over the whole range of z passes up to where its depth is 0.5. */
    private static void depthRange(TileGrid sheet) {
        sheet.needsDepth();
        sheet.tileSize(16);
        sheet.setUp(gl -> {
            gl.clearDepth(0.5f);
            gl.glEnable(GL_DEPTH_TEST);
        });
        sheet.variantsOf((gl, box) -> gl.slope(-0.99f, 0.99f))
                .tile("0 to 1", (gl, box) -> gl.glDepthRangef(0, 1))
                .same("-1 to 5, clamped", (gl, box) -> gl.glDepthRangef(-1, 5))
                .tile("1 to 0", (gl, box) -> gl.glDepthRangef(1, 0))
                .tile("0.4 to 0.8", (gl, box) -> gl.glDepthRangef(0.4f, 0.8f))
                .tile("0.125 to 0.625 in fixed point", (gl, box) -> gl.glDepthRangex(ONE / 8, 5 * ONE / 8));
    }

    private static Drawing columns(List<Pair> pairs, BiConsumer<ScriptBuilder, Pair> prepare) {
        return (gl, box) -> {
            for (int column = 0; column < pairs.size(); column++) {
                gl.glScissor(box.x() + column, box.y(), 1, box.height());
                prepare.accept(gl, pairs.get(column));
                gl.fill();
            }
        };
    }
}
