package glassay.raster.fragment;

import glassay.raster.pixel.Fraction;
import java.util.ArrayList;
import java.util.List;

/**
 * The stages that a draw runs over each full span. Each method here adds one loop over {@link Fraction}s and returns the
 * array that will hold its results. No loop changes its inputs, so one array can stand in many places.
 */
final class Program {
    final Scratch scratch;
    private final List<Stage> stages = new ArrayList<>();

    /** Works on the first {@code count} fragments of the span. */
    interface Stage {
        void run(int count);
    }

    Program(Scratch scratch) {
        this.scratch = scratch;
    }

    void add(Stage stage) {
        stages.add(stage);
    }

    void run(int count) {
        for (int i = 0; i < stages.size(); i++) {
            stages.get(i).run(count);
        }
    }

    int[] complement(int[] a) {
        int[] out = scratch.ints();
        add(count -> {
            for (int i = 0; i < count; i++) {
                out[i] = Fraction.ONE - a[i];
            }
        });
        return out;
    }

    int[] product(int[] a, int[] b) {
        int[] out = scratch.ints();
        add(count -> {
            for (int i = 0; i < count; i++) {
                out[i] = Fraction.times(a[i], b[i]);
            }
        });
        return out;
    }

    int[] mix(int[] a, int[] b, int[] weight) {
        int[] out = scratch.ints();
        add(count -> mix(a, b, weight, out, 0, count));
        return out;
    }

    static void mix(int[] a, int[] b, int[] weight, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = Fraction.mix(a[i], b[i], weight[i]);
        }
    }

    /** Takes one component out of {@link Rgba} colours. */
    static void widen(int[] colors, int channel, int[] out, int from, int to) {
        int shift = 8 * channel;
        for (int i = from; i < to; i++) {
            out[i] = Fraction.ofByte(colors[i] >> shift & 0xFF);
        }
    }

    /** {@code a + sign * b + bias}, not clamped. */
    int[] sum(int[] a, int sign, int[] b, int bias) {
        int[] out = scratch.ints();
        add(count -> {
            for (int i = 0; i < count; i++) {
                out[i] = a[i] + sign * b[i] + bias;
            }
        });
        return out;
    }

    int[] clamp(int[] a, int scale) {
        int[] out = scratch.ints();
        add(count -> {
            for (int i = 0; i < count; i++) {
                out[i] = Fraction.clamp(a[i] * scale);
            }
        });
        return out;
    }
}
