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
        if (a == Scratch.ZEROS || a == Scratch.ONES) {
            return scratch.constant(Fraction.ONE - a[0]);
        }
        int[] out = scratch.ints();
        add(count -> {
            for (int i = 0; i < count; i++) {
                out[i] = Fraction.ONE - a[i];
            }
        });
        return out;
    }

    int[] product(int[] a, int[] b) {
        if (a == Scratch.ONES || b == Scratch.ONES) {
            return a == Scratch.ONES ? b : a;
        }
        int[] out = scratch.ints();
        add(count -> {
            for (int i = 0; i < count; i++) {
                out[i] = Fraction.times(a[i], b[i]);
            }
        });
        return out;
    }

    int[] mix(int[] a, int[] b, int[] weight) {
        if (weight == Scratch.ZEROS || weight == Scratch.ONES) {
            return weight == Scratch.ZEROS ? a : b;
        }
        int[] out = scratch.ints();
        add(count -> mix(a, b, weight, out, 0, count));
        return out;
    }

    static void mix(int[] a, int[] b, int[] weight, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = Fraction.mix(a[i], b[i], weight[i]);
        }
    }

    /** Takes the first components out of {@link Rgba} colours. Each call is inlined, which makes its shift a constant. */
    static void widen(int[] colors, int channels, int[][] out, int from, int to) {
        widen(colors, 0, out[0], from, to);
        widen(colors, 8, out[1], from, to);
        widen(colors, 16, out[2], from, to);
        if (channels == 4) {
            widen(colors, 24, out[3], from, to);
        }
    }

    private static void widen(int[] colors, int shift, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = Fraction.ofByte(colors[i] >>> shift & 0xFF);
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
