package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.PixelChecks.SIDE;
import static glassay.catalogue.kit.ScriptBuilder.*;
import static glassay.catalogue.kit.TileGrid.*;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.fragment.FragmentPictureRules;
import glassay.rule.Rule;
import glassay.state.value.Box;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * The last bits of blending, dithering and the logical operations, which the envelope leaves open. Colours are flat and
 * edges lie between pixels, so that no choice of the rasterizer's can make two frames differ.
 */
public final class ArithmeticChecks {
    /** In 565 each component is about a quarter of a level from the nearest, where no rounding is a close call. */
    private static final List<Integer> BETWEEN_LEVELS = List.of(0x54A7D3FF, 0xAB582CFF);

    /** The operations that come before blending, each with a setting under which it changes nothing. */
    private static final List<Integer> TESTS = List.of(GL_SCISSOR_TEST, GL_ALPHA_TEST, GL_STENCIL_TEST, GL_DEPTH_TEST);

    private ArithmeticChecks() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        Cases shallow = cases.on(Cases.RGB565);
        shallow.addFrames("write.dither-by-place", FragmentPictureRules.DITHER_PLACE, checks -> {
            BETWEEN_LEVELS.forEach(color -> dithering(checks, color));
        });
        Rule logicOp = FragmentPictureRules.LOGIC_OP;
        cases.addFrames("write.logic-op-bits", logicOp, ArithmeticChecks::logicOps);
        shallow.addFrames("write.logic-op-bits.on-565", logicOp, ArithmeticChecks::logicOps);
        cases.showing(FragmentPictureRules.ALPHA_CONVERSION)
                .addFrames(
                        "tests.alpha-conversion", FragmentPictureRules.ALPHA_CONVERSION, ArithmeticChecks::equalAlphas);

        Rule invariant = FragmentPictureRules.OPERATION_INVARIANT;
        cases.addFrames("invariance.operations", invariant, ArithmeticChecks::operations);
        shallow.addFrames("invariance.operations.on-565", invariant, ArithmeticChecks::operations);
    }

    private static void dithering(PixelChecks checks, int color) {
        String of = TokenNames.hex(color) + " ";
        Consumer<ScriptBuilder> whole = gl -> box(gl, color, 0, 0, SIDE, SIDE);
        Map<String, Consumer<ScriptBuilder>> ways = new LinkedHashMap<>();
        ways.put("in four parts", gl -> {
            box(gl, color, 13, 7, SIDE, SIDE);
            box(gl, color, 13, 0, SIDE, 7);
            box(gl, color, 0, 22, 13, SIDE);
            box(gl, color, 0, 0, 13, 22);
        });
        ways.put("again through a scissor box", whole.andThen(gl -> {
            gl.glScissor(5, 3, 18, 21);
            gl.with(GL_SCISSOR_TEST, () -> whole.accept(gl));
        }));
        ways.put("again through a moved viewport", whole.andThen(gl -> {
            gl.glViewport(3, 5, SIDE, SIDE);
            whole.accept(gl);
            gl.glViewport(0, 0, SIDE, SIDE);
        }));
        ways.put(
                "again as points",
                whole.andThen(gl -> gl.draw(GL_POINTS, 2, 3.5f, 4.5f, 8.5f, 9.5f, 13.5f, 6.5f, 18.5f, 27.5f)));
        ways.put(
                "again as lines", whole.andThen(gl -> gl.draw(GL_LINE_LOOP, 2, 3.5f, 4.5f, 28.5f, 9.5f, 13.5f, 27.5f)));
        ways.forEach((way, drawing) ->
                checks.compare(of + "dithered " + way, dithered(BLACK, whole), dithered(WHITE, drawing)));

        // A frame that equals itself moved by a pixel along each axis has one colour.
        Function<Box, Consumer<ScriptBuilder>> plain = from -> gl -> {
            gl.glViewport(0, 0, 2 * SIDE, 2 * SIDE);
            whole.accept(gl);
            gl.glViewport(0, 0, SIDE, SIDE);
            PixelChecks.read(gl, from.x(), from.y());
        };
        for (Box from : List.of(new Box(1, 0, SIDE, SIDE), new Box(0, 1, SIDE, SIDE))) {
            checks.compare(
                    of + "not dithered, from (" + from.x() + ", " + from.y() + ")",
                    plain.apply(new Box(0, 0, SIDE, SIDE)),
                    plain.apply(from));
        }
    }

    private static Consumer<ScriptBuilder> dithered(int background, Consumer<ScriptBuilder> drawing) {
        return PixelChecks.frame(background, gl -> gl.with(GL_DITHER, () -> drawing.accept(gl)));
    }

    /**
     * Compares each operation with what it must equal, whatever bits the colours were given: twice the same exclusive or changes
     * nothing, and so on. Blending, which some ports use instead, keeps these laws only for components of 0 and 1.
     */
    private static void logicOps(PixelChecks checks) {
        int first = 0x5A3CC6A5;
        int second = 0x3C96635A;
        Function<Integer, Consumer<ScriptBuilder>> plain = color -> gl -> {
            logicOp(gl, GL_COPY, color);
            PixelChecks.read(gl, 0, 0);
        };
        record Identity(String label, int result, int... steps) {}
        for (Identity identity : List.of(
                new Identity("(a ^ b) ^ b = a", first, GL_XOR, second, GL_XOR, second),
                new Identity("(a ^ b) ^ a = b", second, GL_XOR, second, GL_XOR, first),
                new Identity("(a | b) & b = b", second, GL_OR, second, GL_AND, second),
                new Identity("(a & b) | a = a", first, GL_AND, second, GL_OR, first),
                new Identity("~(~(a ^ b) ^ a) = b", second, GL_EQUIV, second, GL_EQUIV, first))) {
            checks.compare(identity.label, plain.apply(identity.result), gl -> {
                logicOp(gl, GL_COPY, first);
                for (int step = 0; step < identity.steps.length; step += 2) {
                    logicOp(gl, identity.steps[step], identity.steps[step + 1]);
                }
                PixelChecks.read(gl, 0, 0);
            });
        }
    }

    /** Each column has another alpha. None is near a level of 8 bits, or midway between two. */
    private static void equalAlphas(PixelChecks checks) {
        IntFunction<Consumer<ScriptBuilder>> columns = function -> gl -> {
            gl.clear(BLACK);
            gl.glShadeModel(GL_FLAT);
            gl.glEnable(GL_ALPHA_TEST);
            for (int column = 0; column < SIDE; column += 4) {
                float alpha = (8 * column + (column % 8 == 0 ? 10.3f : 10.7f)) / 255;
                gl.glAlphaFunc(function, alpha);
                gl.glColor4f(0, 1, 0, alpha);
                gl.rectangle(column, 0, column + 4, SIDE);
            }
            PixelChecks.read(gl, 0, 0);
        };
        checks.compare("GL_EQUAL", columns.apply(GL_ALWAYS), columns.apply(GL_EQUAL));
    }

    private static void logicOp(ScriptBuilder gl, int operation, int color) {
        gl.glLogicOp(operation);
        gl.with(GL_COLOR_LOGIC_OP, () -> box(gl, color, 0, 0, SIDE, SIDE));
    }

    /** Rule 3 of A.3: no test that a fragment passes changes how it is then blended or dithered. */
    private static void operations(PixelChecks checks) {
        Map<String, Consumer<ScriptBuilder>> operations = new LinkedHashMap<>();
        operations.put("blending", gl -> {
            gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            gl.with(GL_BLEND, () -> stripes(gl, false));
        });
        operations.put("dithering", gl -> gl.with(GL_DITHER, () -> stripes(gl, false)));
        operations.forEach((name, operation) -> {
            for (int test : TESTS) {
                checks.compare(
                        name + " with " + TokenNames.name(test),
                        overStripes(operation),
                        overStripes(gl -> gl.with(test, () -> operation.accept(gl))));
            }
        });
    }

    private static Consumer<ScriptBuilder> overStripes(Consumer<ScriptBuilder> drawing) {
        return gl -> {
            gl.glScissor(0, 0, SIDE, SIDE);
            gl.glAlphaFunc(GL_GREATER, 0);
            gl.glStencilFunc(GL_EQUAL, 0, -1);
            gl.glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
            stripes(gl, true);
            drawing.accept(gl);
            PixelChecks.read(gl, 0, 0);
        };
    }

    /** The alphas are thirds, because a fragment's may have only two bits. */
    private static void stripes(ScriptBuilder gl, boolean across) {
        int width = 4;
        for (int from = 0; from < SIDE; from += width) {
            int color = ((0x9E3779B1 * (across ? from + 1 : from + 2)) & ~0xFF) | (from / width % 2 == 0 ? 0x55 : 0xAA);
            box(
                    gl,
                    color,
                    across ? 0 : from,
                    across ? from : 0,
                    across ? SIDE : from + width,
                    across ? from + width : SIDE);
        }
    }

    private static void box(ScriptBuilder gl, int color, int left, int bottom, int right, int top) {
        gl.glShadeModel(GL_FLAT);
        gl.color(color);
        gl.rectangle(left, bottom, right, top);
    }
}
