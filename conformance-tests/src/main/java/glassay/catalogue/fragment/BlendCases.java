package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.GetterCases;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;

/** The three blend extensions. Each is optional, so a case reads back whatever the advertised ones make readable. */
public final class BlendCases {
    private static final List<Integer> EQUATIONS = List.of(GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_FUNC_ADD);
    private static final List<Integer> BAD_EQUATIONS =
            List.of(GL_MIN, GL_MAX, GL_ADD, GL_SUBTRACT, GL_BLEND_EQUATION, 0);
    private static final List<Integer> CONSTANT_FACTORS =
            List.of(GL_CONSTANT_COLOR, GL_ONE_MINUS_CONSTANT_COLOR, GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    private static final List<Integer> PLAIN_FACTORS =
            List.of(GL_ZERO, GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA);

    /** The factors that ES 1.1 has for the source or for the destination only. */
    private static final List<Integer> ONE_SIDED_FACTORS =
            List.of(GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR, GL_SRC_ALPHA_SATURATE);

    private static final int SIZE = 8;

    private BlendCases() {}

    public static void addTo(Cases cases) {
        addSubtract(cases.under("blend-subtract").about(Extension.BLEND_SUBTRACT));
        addEquationSeparate(cases.under("blend-equation-separate").about(Extension.BLEND_EQUATION_SEPARATE));
        addFuncSeparate(cases.under("blend-func-separate").about(Extension.BLEND_FUNC_SEPARATE));
    }

    private static void addSubtract(Cases cases) {
        GetterCases.addState(cases, gl -> gl.glBlendEquation(GL_FUNC_REVERSE_SUBTRACT), GL_BLEND_EQUATION);
        Stream.of(EQUATIONS, BAD_EQUATIONS)
                .forEach(modes -> cases.addEach("mode", modes, (gl, mode) -> {
                    gl.glBlendEquation(mode == GL_FUNC_SUBTRACT ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_SUBTRACT);
                    gl.between(BlendCases::get, () -> gl.glBlendEquation(mode));
                }));
        cases.addEach("picture", EQUATIONS, (gl, mode) -> {
            gl.glBlendEquation(mode);
            gl.glBlendFunc(GL_ONE, GL_ONE);
            picture(gl);
        });
    }

    private static void addEquationSeparate(Cases cases) {
        GetterCases.addState(
                cases,
                gl -> gl.glBlendEquationSeparate(GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT),
                GL_BLEND_EQUATION_RGB,
                GL_BLEND_EQUATION_ALPHA);
        cases.add(
                "pairs",
                gl -> EQUATIONS.forEach(rgb -> EQUATIONS.forEach(alpha -> {
                    gl.glBlendEquationSeparate(rgb, alpha);
                    get(gl);
                })));
        cases.addEach(
                "bad-rgb",
                BAD_EQUATIONS,
                (gl, mode) -> gl.between(BlendCases::get, () -> gl.glBlendEquationSeparate(mode, GL_FUNC_SUBTRACT)));
        cases.addEach(
                "bad-alpha",
                BAD_EQUATIONS,
                (gl, mode) -> gl.between(BlendCases::get, () -> gl.glBlendEquationSeparate(GL_FUNC_SUBTRACT, mode)));
        cases.addEach("joined-again", EQUATIONS, (gl, mode) -> {
            gl.needs(Extension.BLEND_SUBTRACT);
            gl.glBlendEquationSeparate(GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT);
            gl.between(BlendCases::get, () -> gl.glBlendEquation(mode));
        });
        cases.add("picture", gl -> {
            gl.glBlendEquationSeparate(GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT);
            gl.glBlendFunc(GL_ONE, GL_ONE);
            picture(gl);
        });
    }

    private static void addFuncSeparate(Cases cases) {
        int[] distinct = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA};
        GetterCases.addState(
                cases,
                gl -> funcSeparate(gl, distinct),
                GL_BLEND_SRC_RGB,
                GL_BLEND_DST_RGB,
                GL_BLEND_SRC_ALPHA,
                GL_BLEND_DST_ALPHA);
        List<String> arguments = List.of("src-rgb", "dst-rgb", "src-alpha", "dst-alpha");
        for (String argument : arguments) {
            ObjIntConsumer<ScriptBuilder> set = (gl, factor) -> {
                int[] changed = distinct.clone();
                changed[arguments.indexOf(argument)] = factor;
                gl.glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ONE_MINUS_DST_COLOR, GL_ONE_MINUS_SRC_COLOR);
                gl.between(BlendCases::get, () -> funcSeparate(gl, changed));
            };
            cases.add(argument + ".plain", gl -> PLAIN_FACTORS.forEach(factor -> set.accept(gl, factor)));
            cases.add(argument + ".constant", gl -> CONSTANT_FACTORS.forEach(factor -> set.accept(gl, factor)));
            cases.addEach(argument, ONE_SIDED_FACTORS, set);
            cases.add(argument + ".not-a-factor", gl -> set.accept(gl, GL_FUNC_ADD));
        }
        cases.add("joined-again", gl -> {
            funcSeparate(gl, distinct);
            gl.between(BlendCases::get, () -> gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA));
        });
        cases.addEach(
                "joined-source",
                List.of(GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_SRC_ALPHA_SATURATE),
                (gl, factor) -> gl.between(BlendCases::get, () -> gl.glBlendFunc(factor, GL_ONE)));
        cases.addEach(
                "joined-destination",
                List.of(GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR),
                (gl, factor) -> gl.between(BlendCases::get, () -> gl.glBlendFunc(GL_ZERO, factor)));
        cases.add("picture", gl -> {
            gl.glBlendFuncSeparate(GL_ONE, GL_ZERO, GL_ZERO, GL_ONE);
            picture(gl);
        });
    }

    private static void funcSeparate(ScriptBuilder gl, int[] factors) {
        gl.glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
    }

    /** Blends every pair of 0 and 1 in colour and in alpha, so that both operand orders and the clamp show. */
    private static void picture(ScriptBuilder gl) {
        gl.beginDistantScene(SIZE);
        gl.clear(YELLOW);
        gl.drawBox(transparent(GREEN), 0, 0, SIZE, SIZE / 2);
        gl.glEnable(GL_BLEND);
        gl.drawBox(transparent(MAGENTA), 0, 0, 3, SIZE);
        gl.drawBox(CYAN, 3, 0, 3, SIZE);
        gl.readPixels(0, 0, SIZE, SIZE);
    }

    private static void get(ScriptBuilder gl) {
        if (gl.has(Extension.BLEND_SUBTRACT)) {
            gl.getIntegers(GL_BLEND_EQUATION);
        }
        if (gl.has(Extension.BLEND_EQUATION_SEPARATE)) {
            gl.getIntegers(GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA);
        }
        if (gl.has(Extension.BLEND_FUNC_SEPARATE)) {
            gl.getIntegers(GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA);
        }
        gl.getIntegers(GL_BLEND_SRC, GL_BLEND_DST);
    }
}
