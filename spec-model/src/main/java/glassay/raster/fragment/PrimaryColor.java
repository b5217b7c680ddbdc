package glassay.raster.fragment;

import glassay.raster.pixel.Fraction;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.StateTable;
import java.util.Arrays;

/** Interpolates the vertices' colours (ES 1.1 §3.4.1 and §3.5.1). */
final class PrimaryColor {
    /** Floats from this value on are 2<sup>-15</sup> apart. */
    private static final float ROUNDER = 256;

    final int[][] color;

    private final Gradients frame;
    private final Weights weights;
    private final int[] weightB;
    private final int[] weightC;
    private final float[] roundedB;
    private final float[] roundedC;
    private final float[] unclamped;

    PrimaryColor(ContextState state, Scratch scratch, Gradients frame, Weights weights) {
        this.frame = frame;
        this.weights = weights;
        color = scratch.color();
        boolean current = !state.get(StateTable.LIGHTING) && !state.get(Attribute.COLOR.enabled());
        for (int channel = 0; channel < 4 && current; channel++) {
            if (state.get(StateTable.CURRENT_COLOR).get(channel) >= 1) {
                color[channel] = Scratch.ONES;
            }
        }
        weightB = scratch.ints();
        weightC = scratch.ints();
        roundedB = scratch.floats();
        roundedC = scratch.floats();
        unclamped = scratch.floats();
    }

    void interpolate(int from, int to) {
        boolean weighed = false;
        for (int channel = 0; channel < 4; channel++) {
            if (color[channel] == Scratch.ONES) {
                continue;
            }
            int a = Fraction.of(frame.a.color(channel));
            int toB = Fraction.of(frame.b.color(channel)) - a;
            int toC = Fraction.of(frame.c.color(channel)) - a;
            if (toB == 0 && toC == 0) {
                Arrays.fill(color[channel], from, to, a);
            } else if (frame.kind == Gradients.Kind.LINE) {
                extrapolate(a, a + toB, color[channel], from, to);
            } else {
                if (!weighed) {
                    weigh(from, to);
                    weighed = true;
                }
                blend(a, toB, toC, color[channel], from, to);
            }
        }
    }

    /** Makes the weights fractions whose sum is at most one, so that no blend of colours needs a clamp. */
    private void weigh(int from, int to) {
        float[] b = weights.b;
        float[] c = weights.c;
        for (int i = from; i < to; i++) {
            roundedB[i] = round(b[i]);
            roundedC[i] = round(c[i]);
        }
        // This loop is apart because it alone is not vectorised.
        for (int i = from; i < to; i++) {
            int ofB = extract(roundedB[i]);
            weightB[i] = ofB;
            weightC[i] = Math.min(extract(roundedC[i]), Fraction.ONE - ofB);
        }
    }

    /** Leaves the nearest fraction in the low bits of a float, which is much quicker than a cast. */
    private static float round(float weight) {
        return Math.max(0f, Math.min(1f, weight)) + ROUNDER;
    }

    /** NaN, whose bits differ between processors, is the one input with bit 29 set. It becomes 0. */
    private static int extract(float rounded) {
        int bits = Float.floatToRawIntBits(rounded);
        return (bits & 1 << 29) == 0 ? bits & 0xFFFF : 0;
    }

    private void blend(int a, int toB, int toC, int[] out, int from, int to) {
        int[] b = weightB;
        int[] c = weightC;
        int base = a * Fraction.ONE + Fraction.HALF;
        for (int i = from; i < to; i++) {
            out[i] = (base + toB * b[i] + toC * c[i]) >> Fraction.BITS;
        }
    }

    /** A line's fragments can lie beyond its ends. */
    private void extrapolate(int a, int b, int[] out, int from, int to) {
        weights.interpolate(a, b, a, unclamped, from, to);
        for (int i = from; i < to; i++) {
            out[i] = Fraction.of(unclamped[i] / Fraction.ONE);
        }
    }
}
