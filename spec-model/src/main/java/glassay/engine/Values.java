package glassay.engine;

import glassay.api.NumberFormat;
import glassay.state.value.Box;
import glassay.state.value.Vec4;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The numbers of one parameter, whether they came one by one, in an array or in a buffer. Those of an output parameter
 * are what the caller's memory held before the call.
 *
 * @param vector whether they came in an array or a buffer
 */
public record Values(NumberFormat format, int[] words, boolean vector) {
    /** A number. Those past the end read as zero, so a command may look before it finds the call invalid. */
    public float number(int index) {
        return (float) format.quantity(word(index));
    }

    /** The first number as a token or a flag, which fixed point does not scale. */
    public double unscaled() {
        return format.unscaled(word(0));
    }

    public Vec4 numbers() {
        return new Vec4(number(0), number(1), number(2), number(3));
    }

    public Vec4 color() {
        return new Vec4(component(0), component(1), component(2), component(3));
    }

    /** Four numbers, each rounded to the nearest integer. */
    public Box box() {
        IntUnaryOperator whole = index -> NumberFormat.INT.word(format.quantity(word(index)));
        return new Box(whole.applyAsInt(0), whole.applyAsInt(1), whole.applyAsInt(2), whole.applyAsInt(3));
    }

    public boolean isFinite() {
        return format != NumberFormat.FLOAT
                || Arrays.stream(words).allMatch(word -> Float.isFinite(Float.intBitsToFloat(word)));
    }

    private float component(int index) {
        return (float) format.component(word(index));
    }

    private int word(int index) {
        return index < words.length ? words[index] : 0;
    }
}
