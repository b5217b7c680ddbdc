package glassay.raster.fragment;

import static glassay.raster.variant.Deviation.*;

import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.ColorDepth;
import glassay.raster.pixel.Fraction;
import glassay.raster.pixel.Quantizer;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.CubeFace;
import glassay.raster.variant.Variant;
import glassay.state.ContextState;
import java.util.Optional;

/** The fragment stages of a {@link Variant}. */
public final class VariantFragmentStages extends FragmentStages {
    private final Variant variant;

    public VariantFragmentStages(Variant variant) {
        this.variant = variant;
    }

    /** A fraction is up to one unit off the level that it stands for. */
    @Override
    public Optional<Quantizer> quantizer(ColorDepth depth, boolean dither) {
        return variant.has(dither ? LOW_DITHER : TRUNCATED_COLORS)
                ? Optional.of(Quantizer.of(depth, max -> Quantizer.Component.of(max, dither ? -max : max, false)))
                : super.quantizer(depth, dither);
    }

    @Override
    TextureMapping mapping(Scratch scratch, Gradients frame, Weights weights, ActiveUnit unit, int set) {
        boolean highest = variant.has(HIGHEST_LEVEL_OF_DETAIL);
        boolean bounded = highest || variant.has(LOWEST_LEVEL_OF_DETAIL);
        return new TextureMapping(scratch, frame, weights, unit, set) {
            @Override
            void differentiate() {
                if (frame.kind == Gradients.Kind.POINT ? variant.has(MIPMAPPED_SPRITES) : bounded) {
                    differentiate(frame.bByX, frame.cByX, byX);
                    differentiate(frame.bByY, frame.cByY, byY);
                } else {
                    super.differentiate();
                }
            }

            @Override
            void findSteps(CubeFace.Axis across, CubeFace.Axis up, CubeFace.Axis divisor, int from, int to) {
                super.findSteps(across, up, divisor, from, to);
                for (int i = from; bounded && i < to; i++) {
                    float mu = largerStep(across, divisor, s[i]) * width;
                    float mv = largerStep(up, divisor, t[i]) * height;
                    float step = highest ? mu + mv : Math.max(mu, mv);
                    alongX[i] = step * step;
                    alongY[i] = 0;
                }
            }

            private float largerStep(CubeFace.Axis axis, CubeFace.Axis divisor, float divided) {
                return Math.max(
                        Math.abs(axis.of(byX) - divided * divisor.of(byX)),
                        Math.abs(axis.of(byY) - divided * divisor.of(byY)));
            }
        };
    }

    @Override
    Fog fog(ContextState state, Scratch scratch, Gradients frame, Weights weights) {
        if (variant.has(FOG_AT_VERTICES)) {
            return fogAtVertices(state, scratch, frame, weights);
        }
        float[] sideways = scratch.floats();
        return new Fog(state, scratch, frame, weights) {
            @Override
            void interpolate(int from, int to) {
                super.interpolate(from, to);
                for (int axis = 0; axis < 2 && variant.has(FOG_BY_DISTANCE); axis++) {
                    weights.interpolate(frame.a.eye(axis), frame.b.eye(axis), frame.c.eye(axis), sideways, from, to);
                    for (int i = from; i < to; i++) {
                        distances[i] = (float) StrictMath.hypot(distances[i], sideways[i]);
                    }
                }
            }
        };
    }

    private Fog fogAtVertices(ContextState state, Scratch scratch, Gradients frame, Weights weights) {
        float[] factors = scratch.floats();
        return new Fog(state, scratch, frame, weights) {
            @Override
            void interpolate(int from, int to) {
                weights.interpolate(factorOf(frame.a), factorOf(frame.b), factorOf(frame.c), factors, from, to);
            }

            @Override
            void findFactors(int count) {
                for (int i = 0; i < count; i++) {
                    factor[i] = Fraction.of(factors[i]);
                }
            }

            private double factorOf(Vertex vertex) {
                double sideways = variant.has(FOG_BY_DISTANCE) ? StrictMath.hypot(vertex.eye(0), vertex.eye(1)) : 0;
                return (double) factorAt((float) StrictMath.hypot(vertex.eye(2), sideways)) / Fraction.ONE;
            }
        };
    }
}
