package glassay.judge.envelope.fragment;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.pixel.Rgba;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.Combiner;
import glassay.raster.table.Environment;
import glassay.state.image.BaseFormat;
import glassay.state.token.texture.CombineSource;
import glassay.state.token.texture.TextureFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The texture environments of a draw, over ranges (ES 1.1 §3.7.12). */
final class CombinerRanges {
    private static final double ERROR = Allowance.COMBINER_ERROR.value();

    /** Each works on the first so many pixels of a batch. */
    private final List<IntConsumer> steps = new ArrayList<>();

    private final ScratchBuffers scratch;
    private final Ranges[] primary;
    private final Map<Integer, Ranges[]> textures = new HashMap<>();
    private Ranges[] result;

    /** The colours are where the inputs of each batch will be, the textures' in the order of the units. */
    CombinerRanges(List<ActiveUnit> units, Ranges[] primary, List<Ranges[]> textureColors, ScratchBuffers scratch) {
        this.primary = primary;
        this.scratch = scratch;
        result = primary;
        for (int set = 0; set < units.size(); set++) {
            textures.put(units.get(set).number(), textureColors.get(set));
        }
        units.forEach(unit -> add(unit, unit.environment(units)));
    }

    /** Where the colour after the last unit is left. */
    Ranges[] result() {
        return result;
    }

    void combine(int count) {
        for (int i = 0; i < steps.size(); i++) {
            steps.get(i).accept(count);
        }
    }

    private void add(ActiveUnit unit, Environment environment) {
        Ranges[] previous = result;
        Ranges[] next = scratch.ranges(4);
        BaseFormat format = unit.base().format().base();
        TextureFunction mode = unit.state().get(ENV_MODE);
        boolean undefined = mode == TextureFunction.DECAL && format != BaseFormat.RGB && format != BaseFormat.RGBA;
        // No text says whether a source that the function ignores counts as a reference to a unit that is off.
        boolean mayPassThrough = mode == TextureFunction.COMBINE
                && Stream.concat(SOURCES_RGB.stream(), SOURCES_ALPHA.stream())
                        .anyMatch(source -> unit.state().get(source) instanceof CombineSource.Unit other
                                && !textures.containsKey(other.index()));
        for (int channel = 0; channel < 4; channel++) {
            Ranges out = next[channel];
            Ranges before = previous[channel];
            Combiner combiner = channel == Rgba.ALPHA ? environment.alpha() : environment.rgb();
            if (undefined) {
                steps.add(count -> out.fill(count, 0, 1));
            } else if (combiner.isDotProduct()) {
                Ranges[][] pairs = IntStream.range(0, 3)
                        .mapToObj(each -> inputs(combiner, each, unit, environment))
                        .toArray(Ranges[][]::new);
                steps.add(count -> dotProduct(pairs, combiner.scale(), out, count));
            } else {
                Ranges[] inputs = inputs(combiner, channel, unit, environment);
                steps.add(count -> evaluate(combiner, inputs, out));
            }
            if (mayPassThrough) {
                steps.add(count -> out.include(before));
            }
        }
        result = next;
    }

    private Ranges[] inputs(Combiner combiner, int channel, ActiveUnit unit, Environment environment) {
        Ranges[] inputs = new Ranges[combiner.arguments().size()];
        for (int i = 0; i < inputs.length; i++) {
            Combiner.Argument argument = combiner.arguments().get(i);
            Ranges source = source(argument.source(), argument.channel(channel), unit, environment);
            inputs[i] = argument.isComplement() ? complement(source) : source;
        }
        return inputs;
    }

    private Ranges complement(Ranges source) {
        Ranges out = scratch.ranges();
        steps.add(count -> out.complement(source));
        return out;
    }

    private Ranges source(CombineSource source, int channel, ActiveUnit unit, Environment environment) {
        if (source == CombineSource.Core.CONSTANT) {
            Ranges constant = scratch.ranges();
            Range value = new Range().set(environment.constant().get(channel)).loosen(ERROR);
            steps.add(count -> constant.fill(count, value));
            return constant;
        } else if (source == CombineSource.Core.PRIMARY_COLOR) {
            return primary[channel];
        } else if (source == CombineSource.Core.PREVIOUS) {
            return result[channel];
        }
        int number = source instanceof CombineSource.Unit other ? other.index() : unit.number();
        return Objects.requireNonNull(textures.get(number))[channel];
    }

    private static void evaluate(Combiner combiner, Ranges[] inputs, Ranges out) {
        int scale = combiner.scale();
        Ranges first = inputs[0];
        switch (combiner.function()) {
            case REPLACE -> out.set(first).loosen(scale == 1 ? 0 : ERROR);
            case MODULATE -> modulate(first, inputs[1], scale, out);
            case INTERPOLATE -> out.mix(inputs[1], first, inputs[2]).loosen(ERROR);
            case ADD -> out.set(first).plus(inputs[1]).loosen(ERROR);
            case ADD_SIGNED ->
                out.set(first).plus(inputs[1]).plus(-0.5, -0.5).widen(ERROR).clamp();
            default -> out.linear(inputs[1], -1, 0).plus(first).loosen(ERROR);
        }
        if (scale != 1) {
            out.scale(scale, scale).clamp();
        }
    }

    /** Multiplying by 1 is exact. */
    private static void modulate(Ranges a, Ranges b, int scale, Ranges out) {
        for (int i = 0; i < a.count; i++) {
            double error = scale == 1 && (a.low[i] == 1 || b.low[i] == 1) ? 0 : ERROR;
            out.low[i] = Range.looseLow(a.low[i] * b.low[i], error);
            out.high[i] = Range.looseHigh(a.high[i] * b.high[i], error);
        }
        out.resize(a.count);
    }

    private static void dotProduct(Ranges[][] pairs, int scale, Ranges out, int count) {
        out.resize(count);
        for (int i = 0; i < count; i++) {
            Range sum = new Range();
            for (Ranges[] pair : pairs) {
                Range a = pair[0].get(i);
                Range b = pair[1].get(i);
                sum.plus(a.set(a.low - 0.5, a.high - 0.5).times(b.low - 0.5, b.high - 0.5));
            }
            out.put(i, sum.widen(ERROR).scale(4).scale(scale).clamp());
        }
    }
}
