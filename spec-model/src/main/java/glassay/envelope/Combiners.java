package glassay.envelope;

import static glassay.state.StateTable.*;

import glassay.raster.pixel.Rgba;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.Combiner;
import glassay.raster.table.Environment;
import glassay.state.image.BaseFormat;
import glassay.state.token.CombineFunction;
import glassay.state.token.CombineSource;
import glassay.state.token.TextureFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The texture environments of a draw, over ranges (ES 1.1 §3.7.12). */
final class Combiners {
    private static final double ERROR = Allowance.COMBINER_ERROR.value();

    private final List<Runnable> steps = new ArrayList<>();
    private final Range[] primary;
    private final Map<Integer, Range[]> textures = new HashMap<>();
    private final Range[] operands = Range.several(3);
    private Range[] result;

    /** One input of a function, for one component. */
    private record Input(Range source, boolean complement) {
        Range read(Range into) {
            return complement ? into.set(source).complement() : into.set(source);
        }
    }

    /** The colours are where each fragment's inputs will be, the textures' in the order of the units. */
    Combiners(List<ActiveUnit> units, Range[] primary, List<Range[]> textureColors) {
        this.primary = primary;
        result = primary;
        for (int set = 0; set < units.size(); set++) {
            textures.put(units.get(set).number(), textureColors.get(set));
        }
        units.forEach(unit -> add(unit, unit.environment(units)));
    }

    /** The colour after the last unit. */
    Range[] combine() {
        for (int i = 0; i < steps.size(); i++) {
            steps.get(i).run();
        }
        return result;
    }

    private void add(ActiveUnit unit, Environment environment) {
        Range[] previous = result;
        Range[] next = Range.several(4);
        BaseFormat format = unit.base().format().base();
        TextureFunction mode = unit.state().get(ENV_MODE);
        boolean undefined = mode == TextureFunction.DECAL && format != BaseFormat.RGB && format != BaseFormat.RGBA;
        // No text says whether a source that the function ignores counts as a reference to a unit that is off.
        boolean mayPassThrough = mode == TextureFunction.COMBINE
                && Stream.concat(SOURCES_RGB.stream(), SOURCES_ALPHA.stream())
                        .anyMatch(source -> unit.state().get(source) instanceof CombineSource.Unit other
                                && !textures.containsKey(other.index()));
        for (int channel = 0; channel < 4; channel++) {
            Range out = next[channel].set(0, 1);
            Range before = previous[channel];
            Combiner combiner = channel == Rgba.ALPHA ? environment.alpha() : environment.rgb();
            if (undefined) {
                continue;
            } else if (combiner.isDotProduct()) {
                Input[][] pairs = IntStream.range(0, 3)
                        .mapToObj(each -> inputs(combiner, each, unit, environment))
                        .toArray(Input[][]::new);
                steps.add(() -> dotProduct(pairs, out).scale(combiner.scale()).clamp());
            } else {
                Input[] inputs = inputs(combiner, channel, unit, environment);
                steps.add(() ->
                        evaluate(combiner, inputs, out).scale(combiner.scale()).clamp());
            }
            if (mayPassThrough) {
                steps.add(() -> out.include(before));
            }
        }
        result = next;
    }

    private Input[] inputs(Combiner combiner, int channel, ActiveUnit unit, Environment environment) {
        return combiner.arguments().stream()
                .map(argument -> new Input(
                        source(argument.source(), argument.channel(channel), unit, environment),
                        argument.isComplement()))
                .toArray(Input[]::new);
    }

    private Range source(CombineSource source, int channel, ActiveUnit unit, Environment environment) {
        if (source == CombineSource.Core.CONSTANT) {
            return new Range()
                    .set(environment.constant().get(channel))
                    .loosen(ERROR)
                    .clamp();
        } else if (source == CombineSource.Core.PRIMARY_COLOR) {
            return primary[channel];
        } else if (source == CombineSource.Core.PREVIOUS) {
            return result[channel];
        }
        int number = source instanceof CombineSource.Unit other ? other.index() : unit.number();
        return Objects.requireNonNull(textures.get(number))[channel];
    }

    private Range evaluate(Combiner combiner, Input[] inputs, Range out) {
        Range a = inputs[0].read(operands[0]);
        if (combiner.function() == CombineFunction.REPLACE) {
            return out.set(a).loosen(combiner.scale() == 1 ? 0 : ERROR);
        }
        Range b = inputs[1].read(operands[1]);
        return switch (combiner.function()) {
            case MODULATE ->
                out.set(a.low * b.low, a.high * b.high)
                        .loosen(combiner.scale() == 1 && (a.is(1) || b.is(1)) ? 0 : ERROR);
            case INTERPOLATE -> out.mix(b, a, inputs[2].read(operands[2])).loosen(ERROR);
            case ADD -> out.set(a.low + b.low, a.high + b.high).loosen(ERROR);
            case ADD_SIGNED ->
                out.set(a.low + b.low - 0.5, a.high + b.high - 0.5).widen(ERROR);
            default -> out.set(a.low - b.high, a.high - b.low).loosen(ERROR);
        };
    }

    private Range dotProduct(Input[][] pairs, Range out) {
        out.set(0);
        for (Input[] pair : pairs) {
            Range a = pair[0].read(operands[0]);
            Range b = pair[1].read(operands[1]);
            a.set(a.low - 0.5, a.high - 0.5).times(b.low - 0.5, b.high - 0.5);
            out.set(out.low + a.low, out.high + a.high);
        }
        return out.widen(ERROR).scale(4);
    }
}
