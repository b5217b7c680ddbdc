package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.TileGrid.clearedTo;
import static glassay.state.token.BlendFactor.DST_ALPHA;
import static glassay.state.token.BlendFactor.DST_COLOR;
import static glassay.state.token.BlendFactor.ONE;
import static glassay.state.token.BlendFactor.ONE_MINUS_DST_ALPHA;
import static glassay.state.token.BlendFactor.ONE_MINUS_DST_COLOR;
import static glassay.state.token.BlendFactor.ONE_MINUS_SRC_ALPHA;
import static glassay.state.token.BlendFactor.ONE_MINUS_SRC_COLOR;
import static glassay.state.token.BlendFactor.SRC_ALPHA;
import static glassay.state.token.BlendFactor.SRC_ALPHA_SATURATE;
import static glassay.state.token.BlendFactor.SRC_COLOR;
import static glassay.state.token.BlendFactor.ZERO;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.fragment.FragmentPictureRules;
import glassay.state.token.BlendFactor;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Every pair of factors, subtraction, and separate factors and equations. A tile blends four columns of source into four rows of destination. The
 * alphas are thirds, because a fragment's alpha may have only two bits.
 */
public final class BlendPictures {
    private static final int[] SOURCES = {0xF030C0FF, 0x20E0F000, 0xE0F02055, 0xB060E0AA};
    private static final int[] DESTINATIONS = {0x30F0D000, 0xF0C020FF, 0xD020F0AA, 0xE0E09055};
    private static final List<Integer> EQUATIONS = List.of(GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT);

    /** The pairs whose difference is zero either way round. */
    private static final Set<Factors> EQUAL_TERMS = Set.of(new Factors(ZERO, ZERO), new Factors(DST_COLOR, SRC_COLOR));

    private record Factors(BlendFactor source, BlendFactor destination) {
        /** Whether ES 1.1 has the pair. It has no factor that comes from the colour that it weights. */
        boolean isCore() {
            return source != SRC_COLOR
                    && source != ONE_MINUS_SRC_COLOR
                    && destination != DST_COLOR
                    && destination != ONE_MINUS_DST_COLOR
                    && destination != SRC_ALPHA_SATURATE;
        }

        Factors swapped() {
            return new Factors(destination, source);
        }

        String label() {
            return "GL_" + source + " and GL_" + destination;
        }
    }

    private BlendPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("blend.factors", FragmentPictureRules.BLEND, grid -> {
            prepare(grid);
            for (Factors factors : pairs(grid, true)) {
                grid.tile(factors.label(), added(factors))
                        .fault(
                                "another source factor",
                                added(new Factors(factors.source == ZERO ? ONE : ZERO, factors.destination)))
                        .fault(
                                "another destination factor",
                                added(new Factors(factors.source, factors.destination == ZERO ? ONE : ZERO)));
            }
        });
        // The source is above the destination in one component and below it in another, so no equation gives black.
        cases.about(Extension.BLEND_SUBTRACT)
                .addPicture("blend.equations", FragmentPictureRules.BLEND_EQUATION, grid -> {
                    grid.setUp(gl -> {
                        gl.glEnable(GL_BLEND);
                        gl.color(0xF010C0FF);
                    });
                    for (BlendFactor source : List.of(ONE, SRC_ALPHA, ONE_MINUS_DST_COLOR)) {
                        for (BlendFactor destination : List.of(ONE, SRC_COLOR, ONE_MINUS_SRC_COLOR)) {
                            String of = " of " + new Factors(source, destination).label();
                            grid.tiles(EQUATIONS, equation -> TokenNames.name(equation) + of, equation -> (gl, box) -> {
                                gl.clear(0x10F0B0FF);
                                gl.glBlendFunc(source.code(), destination.code());
                                gl.glBlendEquation(equation);
                                gl.fill();
                            });
                        }
                    }
                });
        Cases joint = cases.under("blend-subtract").about(Extension.BLEND_SUBTRACT);
        joint.addPicture("subtract", FragmentPictureRules.SUBTRACTION, grid -> subtraction(grid, false));
        joint.addPicture("reverse-subtract", FragmentPictureRules.SUBTRACTION, grid -> subtraction(grid, true));

        // Red and blue go 64 and 192 steps below zero, and green stays above it.
        joint.addPicture("clamp", FragmentPictureRules.BLEND_CLAMP, grid -> {
            int smaller = 0x40F020FF;
            int larger = 0x8030E0FF;
            grid.setUp(gl -> {
                gl.blend(GL_ONE, GL_ONE);
            });
            for (int equation : List.of(GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT)) {
                Drawing subtracting = (gl, box) -> {
                    gl.glBlendEquation(equation);
                    gl.clear(equation == GL_FUNC_SUBTRACT ? larger : smaller);
                    gl.fill(equation == GL_FUNC_SUBTRACT ? smaller : larger);
                };
                grid.tile(TokenNames.name(equation), subtracting)
                        .fault("the difference wraps", clearedTo(0xC0C04000))
                        .fault("the sign is dropped", clearedTo(0x40C0C000));
            }
        });

        Cases separate = cases.under("blend-func-separate").about(Extension.BLEND_FUNC_SEPARATE);
        separate.addPicture("factors", FragmentPictureRules.SEPARATE_FACTORS, grid -> separateFactors(grid, true));
        separate.addPicture("own-color", FragmentPictureRules.SEPARATE_FACTORS, grid -> separateFactors(grid, false));

        cases.under("blend-equation-separate")
                .about(Extension.BLEND_EQUATION_SEPARATE)
                .addPicture("equations", FragmentPictureRules.SEPARATE_EQUATIONS, grid -> {
                    prepare(grid);
                    Factors ones = new Factors(ONE, ONE);
                    for (Factors factors :
                            List.of(ones, new Factors(SRC_ALPHA, ONE), new Factors(ONE, ONE_MINUS_SRC_ALPHA))) {
                        for (int color : EQUATIONS) {
                            for (int alpha : EQUATIONS) {
                                String label =
                                        "colour by " + TokenNames.name(color) + ", alpha by " + TokenNames.name(alpha);
                                Drawing otherAlpha = separate(color, other(alpha, color), factors);
                                grid.tile(label + ", of " + factors.label(), separate(color, alpha, factors))
                                        .fault(
                                                "another equation for colour",
                                                separate(other(color, alpha), alpha, factors))
                                        .faultIf(hasAlpha(grid), "another equation for alpha", otherAlpha);
                            }
                        }
                    }
                    if (hasAlpha(grid) && grid.has(Extension.BLEND_SUBTRACT)) {
                        Drawing joined = blend(gl -> {
                            gl.glBlendFunc(GL_ONE, GL_ONE);
                            gl.glBlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_ADD);
                            gl.glBlendEquation(GL_FUNC_SUBTRACT);
                        });
                        grid.tile("glBlendEquation after glBlendEquationSeparate", joined)
                                .fault("alpha keeps its equation", separate(GL_FUNC_SUBTRACT, GL_FUNC_ADD, ones));
                    }
                });
    }

    private static void subtraction(TileGrid grid, boolean reverse) {
        int equation = reverse ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_SUBTRACT;
        int opposite = reverse ? GL_FUNC_SUBTRACT : GL_FUNC_REVERSE_SUBTRACT;
        prepare(grid);
        for (Factors factors : pairs(grid, true)) {
            boolean isZero = EQUAL_TERMS.contains(factors);
            boolean canSwap = reverse && factors.swapped().isCore() && factors.source != factors.destination;
            grid.tile(factors.label(), joint(equation, factors))
                    .faultIf(isZero, "not blended", joint(GL_FUNC_ADD, new Factors(ONE, ZERO)))
                    .faultIf(!isZero, "subtracted the other way", joint(opposite, factors))
                    .faultIf(canSwap, "the factors change places", joint(equation, factors.swapped()));
        }
    }

    /** Every pair is used once for colour and once for alpha. */
    private static void separateFactors(TileGrid grid, boolean core) {
        prepare(grid);
        List<Factors> pairs = pairs(grid, core);
        for (int i = 0; i < pairs.size(); i++) {
            Factors color = pairs.get(i);
            Factors alpha = pairs.get((i + pairs.size() / 2 + 1) % pairs.size());
            Factors inverted = new Factors(opposite(alpha.source), alpha.destination);
            grid.tile("colour by " + color.label() + ", alpha by " + alpha.label(), separate(color, alpha))
                    .fault("colour is weighted as alpha is", separate(alpha, alpha))
                    .faultIf(hasAlpha(grid), "alpha has the opposite source factor", separate(color, inverted));
        }
        if (core && hasAlpha(grid)) {
            Factors over = new Factors(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
            Factors keep = new Factors(ZERO, ONE);
            Drawing joined = blend(gl -> {
                gl.glBlendFuncSeparate(GL_ZERO, GL_ONE, GL_ZERO, GL_ONE);
                gl.glBlendFunc(over.source.code(), over.destination.code());
            });
            grid.tile("glBlendFunc after glBlendFuncSeparate", joined)
                    .fault("alpha keeps its factors", separate(over, keep));
        }
    }

    /** The rival, unless that is the same equation. */
    private static int other(int equation, int rival) {
        return rival != equation ? rival : EQUATIONS.get((EQUATIONS.indexOf(equation) + 1) % EQUATIONS.size());
    }

    /** One minus a factor. For alpha, GL_SRC_ALPHA_SATURATE is one. */
    private static BlendFactor opposite(BlendFactor factor) {
        return switch (factor) {
            case ZERO -> ONE;
            case ONE, SRC_ALPHA_SATURATE -> ZERO;
            case SRC_COLOR, SRC_ALPHA -> ONE_MINUS_SRC_ALPHA;
            case ONE_MINUS_SRC_COLOR, ONE_MINUS_SRC_ALPHA -> SRC_ALPHA;
            case DST_COLOR, DST_ALPHA -> ONE_MINUS_DST_ALPHA;
            case ONE_MINUS_DST_COLOR, ONE_MINUS_DST_ALPHA -> DST_ALPHA;
        };
    }

    /** The pairs that ES 1.1 has, or else those that only separate factors add. */
    private static List<Factors> pairs(TileGrid grid, boolean core) {
        Set<BlendFactor> factors = EnumSet.allOf(BlendFactor.class);
        if (!hasAlpha(grid)) {
            factors.removeAll(Set.of(DST_ALPHA, ONE_MINUS_DST_ALPHA, SRC_ALPHA_SATURATE));
        }
        return factors.stream()
                .flatMap(source -> factors.stream().map(destination -> new Factors(source, destination)))
                .filter(pair -> pair.destination != SRC_ALPHA_SATURATE && pair.isCore() == core)
                .toList();
    }

    private static boolean hasAlpha(TileGrid grid) {
        return grid.bits().alpha() > 1;
    }

    private static Drawing added(Factors factors) {
        return blend(gl -> gl.glBlendFunc(factors.source.code(), factors.destination.code()));
    }

    private static Drawing joint(int equation, Factors factors) {
        return blend(gl -> {
            gl.glBlendEquation(equation);
            gl.glBlendFunc(factors.source.code(), factors.destination.code());
        });
    }

    private static Drawing separate(Factors color, Factors alpha) {
        return blend(gl -> gl.glBlendFuncSeparate(
                color.source.code(), color.destination.code(), alpha.source.code(), alpha.destination.code()));
    }

    private static Drawing separate(int color, int alpha, Factors factors) {
        return blend(gl -> {
            gl.glBlendEquationSeparate(color, alpha);
            gl.glBlendFunc(factors.source.code(), factors.destination.code());
        });
    }

    private static Drawing blend(Consumer<ScriptBuilder> state) {
        int stripes = 6 * SOURCES.length;
        return (gl, box) -> {
            gl.glDisable(GL_BLEND);
            gl.glDrawArrays(GL_TRIANGLES, 0, stripes);
            gl.glEnable(GL_BLEND);
            state.accept(gl);
            gl.glDrawArrays(GL_TRIANGLES, stripes, stripes);
        };
    }

    /** Sets arrays that hold the rows of the destination and then the columns of the source. */
    private static void prepare(TileGrid grid) {
        int count = SOURCES.length;
        FloatBuffer positions = FloatBuffer.allocate(2 * count * 12);
        int[] colors = new int[2 * count * 6];
        for (int stripe = 0; stripe < 2 * count; stripe++) {
            float from = 2f * (stripe % count) / count - 1;
            float to = from + 2f / count;
            positions.put(
                    stripe < count
                            ? new float[] {-1, from, 1, from, -1, to, -1, to, 1, from, 1, to}
                            : new float[] {from, -1, to, -1, from, 1, from, 1, to, -1, to, 1});
            Arrays.fill(colors, 6 * stripe, 6 * stripe + 6, (stripe < count ? DESTINATIONS : SOURCES)[stripe % count]);
        }
        grid.tileSize(count);
        grid.setUp(gl -> {
            gl.glVertexPointer(2, GL_FLOAT, 0, direct(positions.array()));
            gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, direct(Colors.rgbaBytes(colors)));
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            gl.glEnableClientState(GL_COLOR_ARRAY);
        });
    }
}
