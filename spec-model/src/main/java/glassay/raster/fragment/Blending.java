package glassay.raster.fragment;

import static glassay.state.StateTable.*;

import glassay.raster.pixel.ColorDepth;
import glassay.raster.pixel.Fraction;
import glassay.raster.pixel.Rgba;
import glassay.raster.table.BlendTerms;
import glassay.raster.table.BlendWeight;
import glassay.state.ContextState;
import glassay.state.image.Image;
import glassay.state.token.BlendEquation;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Adds the stages of blending to a program (ES 1.1 §4.1.7). */
final class Blending {
    private final Program program;
    private final int[][] source;
    private final int[][] destination;
    private final Map<BlendWeight, int[]> weights = new HashMap<>();

    private Blending(Program program, int[][] source) {
        this.program = program;
        this.source = source;
        this.destination = program.scratch.color();
    }

    /** Returns the blended colour. The destination is read for the whole span, so no address may occur in it twice. */
    static int[][] add(ContextState state, Program program, Image image, Span span, int[][] source) {
        Blending blending = new Blending(program, source);
        blending.read(image, span);
        int[][] out = new int[4][];
        Arrays.setAll(out, channel -> blending.blend(channel, BlendTerms.of(state, channel)));
        return out;
    }

    private void read(Image image, Span span) {
        ColorDepth depth = new ColorDepth(image);
        int[] stored = program.scratch.ints();
        int channels = depth.missing() == 0 ? 4 : 3;
        if (channels == 3) {
            destination[Rgba.ALPHA] = Scratch.ONES;
        }
        program.add(count -> {
            span.gather(image.values(), stored, count);
            if (!depth.isNarrow()) {
                Program.widen(stored, channels, destination, 0, count);
                return;
            }
            for (int channel = 0; channel < channels; channel++) {
                for (int i = 0; i < count; i++) {
                    destination[channel][i] = depth.fraction(channel, Rgba.component(stored[i], channel));
                }
            }
        });
    }

    private int[] blend(int channel, BlendTerms terms) {
        int[] s = source[channel];
        int[] d = destination[channel];
        int[] sourceWeight = weight(terms.source());
        // Weights that add up to one give the same bits as a mix, which has one product and needs no clamp.
        if (terms.equation() == BlendEquation.ADD && terms.destination().isComplementOf(terms.source())) {
            return program.mix(d, s, sourceWeight);
        }
        int[] destinationWeight = weight(terms.destination());
        int[] out = program.scratch.ints();
        program.add(
                switch (terms.equation()) {
                    case ADD -> count -> add(s, sourceWeight, d, destinationWeight, out, count);
                    case SUBTRACT -> count -> subtract(s, sourceWeight, d, destinationWeight, out, count);
                    case REVERSE_SUBTRACT -> count -> subtract(d, destinationWeight, s, sourceWeight, out, count);
                });
        return out;
    }

    private static void add(int[] a, int[] weightA, int[] b, int[] weightB, int[] out, int count) {
        for (int i = 0; i < count; i++) {
            // The sum can reach 2^31, hence the unsigned shift.
            int excess = ((a[i] * weightA[i] + b[i] * weightB[i] + Fraction.HALF) >>> Fraction.BITS) - Fraction.ONE;
            out[i] = Fraction.ONE + (excess & (excess >> 31));
        }
    }

    private static void subtract(int[] a, int[] weightA, int[] b, int[] weightB, int[] out, int count) {
        for (int i = 0; i < count; i++) {
            int difference = (a[i] * weightA[i] - b[i] * weightB[i] + Fraction.HALF) >> Fraction.BITS;
            out[i] = difference & ~(difference >> 31);
        }
    }

    private int[] weight(BlendWeight weight) {
        return weights.computeIfAbsent(weight, unused -> {
            int[] input = switch (weight.input()) {
                case ZERO -> program.scratch.constant(0);
                case SOURCE -> source[weight.channel()];
                case DESTINATION -> destination[weight.channel()];
                case SATURATION -> saturation();
            };
            return weight.complement() ? program.complement(input) : input;
        });
    }

    private int[] saturation() {
        int[] out = program.scratch.ints();
        program.add(count -> {
            for (int i = 0; i < count; i++) {
                out[i] = Math.min(source[Rgba.ALPHA][i], Fraction.ONE - destination[Rgba.ALPHA][i]);
            }
        });
        return out;
    }
}
