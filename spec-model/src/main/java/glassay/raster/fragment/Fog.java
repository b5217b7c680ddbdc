package glassay.raster.fragment;

import static glassay.state.StateTable.*;

import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Fraction;
import glassay.raster.variant.Deviation;
import glassay.raster.variant.Variant;
import glassay.state.ContextState;
import glassay.state.token.FogMode;
import glassay.state.value.Vec4;

/** Blends fragments with the fog colour by their distance, taken as the magnitude of eye z (ES 1.1 §3.8). */
final class Fog {
    private final Gradients frame;
    private final Weights weights;
    private final FogMode mode;
    private final float density;
    private final float end;
    private final float range;
    private final Vec4 color;
    private final boolean atVertices;
    private final boolean byDistance;
    private final float[] sideways;

    /** The distance, with either sign, or the factor itself if that is found at the vertices. */
    private final float[] interpolated;

    private final int[] factor;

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

        static float of(float x) {
            int units = Math.max(0, Math.min(STEPS * STEPS - 1, (int) (x * UNITS)));
            return COARSE[units / STEPS] * FINE[units % STEPS];
        }
    }

    Fog(ContextState state, Variant variant, Scratch scratch, Gradients frame, Weights weights) {
        this.frame = frame;
        this.weights = weights;
        atVertices = variant.takes(Deviation.FOG_AT_VERTICES);
        byDistance = variant.takes(Deviation.FOG_BY_DISTANCE);
        sideways = scratch.floats();
        mode = state.get(FOG_MODE);
        density = state.get(FOG_DENSITY);
        end = state.get(FOG_END);
        range = end - state.get(FOG_START);
        color = state.get(FOG_COLOR);
        interpolated = scratch.floats();
        factor = scratch.ints();
    }

    void interpolate(int from, int to) {
        weights.interpolate(datum(frame.a), datum(frame.b), datum(frame.c), interpolated, from, to);
        for (int axis = 0; axis < 2 && byDistance && !atVertices; axis++) {
            weights.interpolate(frame.a.eye(axis), frame.b.eye(axis), frame.c.eye(axis), sideways, from, to);
            for (int i = from; i < to; i++) {
                interpolated[i] = (float) StrictMath.hypot(interpolated[i], sideways[i]);
            }
        }
    }

    /** Adds the stages to a program, and returns the fogged colour. */
    int[][] add(Program program, int[][] in) {
        program.add(atVertices ? this::copy : mode == FogMode.LINEAR ? this::linear : this::exponential);
        int[][] out = in.clone();
        for (int channel = 0; channel < 3; channel++) {
            out[channel] = program.mix(program.scratch.constant(Fraction.of(color.get(channel))), in[channel], factor);
        }
        return out;
    }

    private double datum(Vertex vertex) {
        if (!atVertices) {
            return vertex.eye(2);
        }
        float distance = (float)
                StrictMath.hypot(vertex.eye(2), byDistance ? StrictMath.hypot(vertex.eye(0), vertex.eye(1)) : 0);
        return (double) (mode == FogMode.LINEAR ? linearAt(distance) : exponentialAt(distance)) / Fraction.ONE;
    }

    private void copy(int count) {
        for (int i = 0; i < count; i++) {
            factor[i] = Fraction.of(interpolated[i]);
        }
    }

    private void linear(int count) {
        for (int i = 0; i < count; i++) {
            factor[i] = linearAt(interpolated[i]);
        }
    }

    private void exponential(int count) {
        for (int i = 0; i < count; i++) {
            factor[i] = exponentialAt(interpolated[i]);
        }
    }

    private int linearAt(float distance) {
        return Fraction.of((end - Math.abs(distance)) / range);
    }

    private int exponentialAt(float distance) {
        float thickness = density * Math.abs(distance);
        return Fraction.of(Decay.of(mode == FogMode.EXP2 ? thickness * thickness : thickness));
    }
}
