package glassay.raster.fragment;

import static glassay.state.StateTable.*;

import glassay.raster.pixel.Fraction;
import glassay.state.ContextState;
import glassay.state.token.FogMode;
import glassay.state.value.Vec4;

/** Blends fragments with the fog colour by their distance, taken as the magnitude of eye z (ES 1.1 §3.8). */
class Fog {
    private final Gradients frame;
    private final Weights weights;
    private final FogMode mode;
    private final float density;
    private final float end;
    private final float range;
    private final Vec4 color;

    /** The eye z of each fragment. */
    final float[] distances;

    final int[] factor;

    /** e<sup>-x</sup> as the product of two tables, with x in units of 2<sup>-16</sup>. Loaded on first use. */
    private static final class Decay {
        static final int STEPS = 1024;
        static final int UNITS = 1 << 16;
        static final float[] COARSE = table(STEPS);
        static final float[] FINE = table(1);

        static float[] table(int unitsPerStep) {
            float[] table = new float[STEPS];
            for (int i = 0; i < STEPS; i++) {
                table[i] = (float) StrictMath.exp(-(double) i * unitsPerStep / UNITS);
            }
            return table;
        }

        /** An exponent in units, as far as the tables reach. NaN stays. */
        static float units(float x) {
            return Math.max(0, Math.min(STEPS * STEPS - 1, x * UNITS));
        }

        /** As a {@link Fraction}. Single precision rounds every product of the tables as double precision would. */
        static int of(float units) {
            int whole = (int) units;
            return (int) (COARSE[whole >> 10 & (STEPS - 1)] * FINE[whole & (STEPS - 1)] * Fraction.ONE + 0.5f);
        }
    }

    Fog(ContextState state, Scratch scratch, Gradients frame, Weights weights) {
        this.frame = frame;
        this.weights = weights;

        mode = state.get(FOG_MODE);
        density = state.get(FOG_DENSITY);
        end = state.get(FOG_END);
        range = end - state.get(FOG_START);
        color = state.get(FOG_COLOR);
        distances = scratch.floats();
        factor = scratch.ints();
    }

    void interpolate(int from, int to) {
        weights.interpolate(frame.a.eye(2), frame.b.eye(2), frame.c.eye(2), distances, from, to);
    }

    /** Adds the stages to a program, and returns the fogged colour. */
    int[][] add(Program program, int[][] in) {
        program.add(this::findFactors);
        int[][] out = in.clone();
        for (int channel = 0; channel < 3; channel++) {
            out[channel] = program.mix(program.scratch.constant(Fraction.of(color.get(channel))), in[channel], factor);
        }
        return out;
    }

    void findFactors(int count) {
        if (mode == FogMode.LINEAR) {
            for (int i = 0; i < count; i++) {
                factor[i] = linear(distances[i]);
            }
            return;
        }
        // The first loop is apart because it alone is vectorised.
        for (int i = 0; i < count; i++) {
            distances[i] = exponent(distances[i]);
        }
        for (int i = 0; i < count; i++) {
            factor[i] = Decay.of(distances[i]);
        }
    }

    final int factorAt(float distance) {
        return mode == FogMode.LINEAR ? linear(distance) : Decay.of(exponent(distance));
    }

    private int linear(float distance) {
        return Fraction.of((end - Math.abs(distance)) / range);
    }

    private float exponent(float distance) {
        float thickness = density * Math.abs(distance);
        return Decay.units(mode == FogMode.EXP2 ? thickness * thickness : thickness);
    }
}
