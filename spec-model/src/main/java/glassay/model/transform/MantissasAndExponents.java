package glassay.model.transform;

import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.engine.Reply;
import glassay.outcome.Answer;
import glassay.state.value.Matrix;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A matrix as OES_query_matrix reports it: 16 fixed-point mantissas, then 16 exponents, and a mask of bad elements. */
record MantissasAndExponents(Matrix matrix) implements Answer {
    /** The reference fills the mantissa: 24 bits, as many as a float has. */
    private static final int MANTISSA_EXPONENT = 7;

    /** The text asks only for something "close". We allow what a mantissa between a half and one loses. */
    private static final double CLOSE = 0x1p-15;

    @Override
    public Reply preferred() {
        int[] words = new int[32];
        int invalid = 0;
        for (int i = 0; i < 16; i++) {
            float element = matrix.get(i);
            if (!Float.isFinite(element)) {
                invalid |= 1 << i;
            } else if (element != 0) {
                words[16 + i] = Math.getExponent((double) element) - MANTISSA_EXPONENT;
                words[i] = (int) (Math.scalb((double) element, -words[16 + i]) * NumberFormat.FIXED_ONE);
            }
        }
        return new Reply(invalid, words, Reply.NONE.bytes(), null);
    }

    @Override
    public boolean admits(Reply observed) {
        return IntStream.range(0, 16).allMatch(i -> {
            double tolerance = matrix.tolerance(i) + (CLOSE + Matrix.PRECISION) * Math.abs(matrix.get(i));
            return !Double.isFinite(tolerance)
                    || ((observed.value() >> i & 1) == 0
                            && Math.abs(element(observed, i) - matrix.get(i)) <= tolerance);
        });
    }

    @Override
    public String describe(Reply observed) {
        return show(preferred());
    }

    @Override
    public String show(Reply observed) {
        return IntStream.range(0, 16)
                .mapToObj(i -> Float.toString((float) element(observed, i)))
                .collect(Collectors.joining(", ", "{", "} with status " + TokenNames.hex(observed.value())));
    }

    private static double element(Reply reply, int index) {
        return Math.scalb(NumberFormat.FIXED.quantity(reply.words()[index]), reply.words()[16 + index]);
    }
}
