package glassay.raster.fragment;

import glassay.raster.pixel.Fraction;
import glassay.raster.pixel.Rgba;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.Combiner;
import glassay.raster.table.Environment;
import glassay.state.token.texture.CombineSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Adds the stages of the texture environments to a program (ES 1.1 §3.7.12). */
final class Combining {
    private final Program program;
    private final int[][] primary;
    private final Map<Integer, int[][]> textures;
    private final int[][] previous;
    private final int unit;
    private final Environment environment;

    private Combining(
            Program program,
            int[][] primary,
            Map<Integer, int[][]> textures,
            int[][] previous,
            int unit,
            Environment environment) {
        this.program = program;
        this.primary = primary;
        this.textures = textures;
        this.previous = previous;
        this.unit = unit;
        this.environment = environment;
    }

    /**
     * Returns the colour after the last unit.
     *
     * @param textures the source colour of every active unit, by its number
     */
    static int[][] add(Program program, List<ActiveUnit> units, int[][] primary, Map<Integer, int[][]> textures) {
        int[][] color = primary;
        for (ActiveUnit unit : units) {
            color = new Combining(program, primary, textures, color, unit.number(), unit.environment(units)).result();
        }
        return color;
    }

    private int[][] result() {
        Combiner rgb = environment.rgb();
        int[] red = combine(rgb, 0);
        return new int[][] {
            red,
            rgb.isDotProduct() ? red : combine(rgb, 1),
            rgb.isDotProduct() ? red : combine(rgb, 2),
            combine(environment.alpha(), Rgba.ALPHA)
        };
    }

    private int[] combine(Combiner combiner, int channel) {
        if (combiner.isDotProduct()) {
            return program.clamp(dotProduct(combiner), combiner.scale());
        }
        int[][] in = arguments(combiner, channel);
        return switch (combiner.function()) {
            case REPLACE -> scaled(in[0], combiner);
            case MODULATE -> scaled(program.product(in[0], in[1]), combiner);
            case INTERPOLATE -> scaled(program.mix(in[1], in[0], in[2]), combiner);
            case ADD -> program.clamp(program.sum(in[0], 1, in[1], 0), combiner.scale());
            case ADD_SIGNED -> program.clamp(program.sum(in[0], 1, in[1], -Fraction.HALF), combiner.scale());
            default -> program.clamp(program.sum(in[0], -1, in[1], 0), combiner.scale());
        };
    }

    /** For a value that is already in [0, 1]. */
    private int[] scaled(int[] value, Combiner combiner) {
        return combiner.scale() == 1 ? value : program.clamp(value, combiner.scale());
    }

    private int[] dotProduct(Combiner combiner) {
        int[][][] in = {arguments(combiner, 0), arguments(combiner, 1), arguments(combiner, 2)};
        int[] out = program.scratch.ints();
        program.add(count -> {
            for (int i = 0; i < count; i++) {
                int sum = Fraction.HALF / 4;
                for (int[][] pair : in) {
                    sum += (pair[0][i] - Fraction.HALF) * (pair[1][i] - Fraction.HALF);
                }
                out[i] = sum >> (Fraction.BITS - 2);
            }
        });
        return out;
    }

    private int[][] arguments(Combiner combiner, int channel) {
        int[][] values = new int[combiner.arguments().size()][];
        for (int i = 0; i < values.length; i++) {
            Combiner.Argument argument = combiner.arguments().get(i);
            int[] value = source(argument.source(), argument.channel(channel));
            values[i] = argument.isComplement() ? program.complement(value) : value;
        }
        return values;
    }

    private int[] source(CombineSource source, int channel) {
        if (source instanceof CombineSource.Unit other) {
            return texture(other.index())[channel];
        }
        return switch ((CombineSource.Core) source) {
            case TEXTURE -> texture(unit)[channel];
            case CONSTANT ->
                program.scratch.constant(Fraction.of(environment.constant().get(channel)));
            case PRIMARY_COLOR -> primary[channel];
            case PREVIOUS -> previous[channel];
        };
    }

    private int[][] texture(int number) {
        return Objects.requireNonNull(textures.get(number));
    }
}
