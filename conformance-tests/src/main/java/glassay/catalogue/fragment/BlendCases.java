package glassay.catalogue.fragment;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.GetterCases;
import glassay.model.fragment.FragmentPictureRules;
import java.util.List;
import java.util.function.Consumer;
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

    private static final int[] SEPARATE_FACTORS = {
        GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA
    };
    private static final int SIZE = 8;

    private BlendCases() {}

    public static void addTo(Cases cases) {
        addSubtract(cases.under("blend-subtract")
                .about(Extension.BLEND_SUBTRACT)
                .showing(FragmentPictureRules.SUBTRACTION));
        addEquationSeparate(cases.under("blend-equation-separate")
                .about(Extension.BLEND_EQUATION_SEPARATE)
                .showing(FragmentPictureRules.SEPARATE_EQUATIONS));
        addFuncSeparate(cases.under("blend-func-separate")
                .about(Extension.BLEND_FUNC_SEPARATE)
                .showing(FragmentPictureRules.SEPARATE_FACTORS));
    }

    private static void addSubtract(Cases cases) {
        GetterCases.addState(cases, gl -> gl.glBlendEquation(GL_FUNC_REVERSE_SUBTRACT), GL_BLEND_EQUATION);
        cases.addEach(
                "mode",
                Stream.concat(EQUATIONS.stream(), BAD_EQUATIONS.stream()).toList(),
                (gl, mode) -> {
                    gl.glBlendEquation(mode == GL_FUNC_SUBTRACT ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_SUBTRACT);
                    gl.between(BlendCases::get, () -> gl.glBlendEquation(mode));
                });
        cases.addEach("picture", EQUATIONS, (gl, mode) -> {
            gl.glBlendEquation(mode);
            gl.glBlendFunc(GL_ONE, GL_ONE);
            picture(gl);
        });
    }

    private static void addEquationSeparate(Cases cases) {
        Consumer<ScriptBuilder> separate = gl -> gl.glBlendEquationSeparate(GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT);
        GetterCases.addState(cases, separate, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA);
        cases.add("pairs", gl -> {
            for (int rgb : EQUATIONS) {
                for (int alpha : EQUATIONS) {
                    gl.glBlendEquationSeparate(rgb, alpha);
                    get(gl);
                }
            }
        });
        Cases watched = cases.between(BlendCases::get);
        watched.addEach("bad-rgb", BAD_EQUATIONS, (gl, mode) -> gl.glBlendEquationSeparate(mode, GL_FUNC_SUBTRACT));
        watched.addEach("bad-alpha", BAD_EQUATIONS, (gl, mode) -> gl.glBlendEquationSeparate(GL_FUNC_SUBTRACT, mode));
        cases.before(gl -> gl.needs(Extension.BLEND_SUBTRACT))
                .before(separate)
                .between(BlendCases::get)
                .addEach("joined-again", EQUATIONS, ScriptBuilder::glBlendEquation);
        cases.before(separate).after(BlendCases::picture).add("picture", gl -> gl.glBlendFunc(GL_ONE, GL_ONE));
    }

    private static void addFuncSeparate(Cases cases) {
        int[] distinct = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA};
        GetterCases.addState(cases, gl -> funcSeparate(gl, distinct), SEPARATE_FACTORS);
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
        Cases watched = cases.between(BlendCases::get);
        List<Integer> sources = List.of(GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_SRC_ALPHA_SATURATE);
        watched.addEach("joined-source", sources, (gl, factor) -> gl.glBlendFunc(factor, GL_ONE));
        List<Integer> destinations = List.of(GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR);
        watched.addEach("joined-destination", destinations, (gl, factor) -> gl.glBlendFunc(GL_ZERO, factor));
        cases.after(BlendCases::picture).add("picture", gl -> gl.glBlendFuncSeparate(GL_ONE, GL_ZERO, GL_ZERO, GL_ONE));
    }

    private static void funcSeparate(ScriptBuilder gl, int[] factors) {
        gl.glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
    }

    /** Blends every pair of 0 and 1 in colour and in alpha, so that both operand orders and the clamp show. */
    private static void picture(ScriptBuilder gl) {
        gl.beginDistantScene(SIZE);
        gl.clear(Colors.YELLOW);
        gl.drawBox(Colors.transparent(Colors.GREEN), 0, 0, SIZE, SIZE / 2);
        gl.glEnable(GL_BLEND);
        gl.drawBox(Colors.transparent(Colors.MAGENTA), 0, 0, 3, SIZE);
        gl.drawBox(Colors.CYAN, 3, 0, 3, SIZE);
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
            gl.getIntegers(SEPARATE_FACTORS);
        }
        gl.getIntegers(GL_BLEND_SRC, GL_BLEND_DST);
    }
}
