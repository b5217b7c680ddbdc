package glassay.raster.table;

import glassay.state.token.texture.CombineFunction;
import glassay.state.token.texture.CombineOperand;
import glassay.state.token.texture.CombineSource;
import glassay.state.variable.StateVector;
import glassay.state.variable.Variable;
import java.util.List;
import java.util.stream.IntStream;

/** How a texture environment finds either the colour or the alpha (ES 1.1 tables 3.17 to 3.19). */
public record Combiner(CombineFunction function, List<Argument> arguments, int scale) {
    /** One input of the function. */
    public record Argument(CombineSource source, CombineOperand operand) {
        /** The component of the source, 0 to 3, that goes into a component of the result. */
        public int channel(int resultChannel) {
            return operand == CombineOperand.SRC_ALPHA || operand == CombineOperand.ONE_MINUS_SRC_ALPHA
                    ? 3
                    : resultChannel;
        }

        public boolean isComplement() {
            return operand == CombineOperand.ONE_MINUS_SRC_COLOR || operand == CombineOperand.ONE_MINUS_SRC_ALPHA;
        }
    }

    static Combiner of(CombineFunction function, Argument... arguments) {
        return new Combiner(function, List.of(arguments), 1);
    }

    /** A unit's combiner with just the arguments that its function reads. */
    static Combiner of(
            StateVector unit,
            Variable<CombineFunction> function,
            List<Variable<CombineSource>> sources,
            List<Variable<CombineOperand>> operands,
            Variable<Float> scale) {
        int count = switch (unit.get(function)) {
            case REPLACE -> 1;
            case INTERPOLATE -> 3;
            default -> 2;
        };
        return new Combiner(
                unit.get(function),
                IntStream.range(0, count)
                        .mapToObj(i -> new Argument(unit.get(sources.get(i)), unit.get(operands.get(i))))
                        .toList(),
                unit.get(scale).intValue());
    }

    public boolean isDotProduct() {
        return function == CombineFunction.DOT3_RGB || function == CombineFunction.DOT3_RGBA;
    }
}
