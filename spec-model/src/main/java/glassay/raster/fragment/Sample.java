package glassay.raster.fragment;

import static glassay.state.StateTable.*;

import glassay.raster.pixel.Fraction;
import glassay.state.ContextState;
import glassay.state.image.RenderTarget;
import java.util.ArrayList;
import java.util.List;

/**
 * One sample of every pixel. A primitive is rasterized once for each, so every sample has its own colour and depth.
 *
 * @param index which of a buffer's planes holds the sample
 * @param x the distance from the pixel's left edge, in subpixels
 * @param y the distance from the pixel's bottom edge, in subpixels
 */
public record Sample(int index, int x, int y) {
    public static final int SUBPIXEL_BITS = 8;
    public static final int SUBPIXELS = 1 << SUBPIXEL_BITS;
    public static final int CENTER = SUBPIXELS / 2;

    /** A rotated grid of four samples, in eighths of a pixel. Other counts take their places from it in turn. */
    private static final int[] GRID_X = {3, 7, 1, 5};

    private static final int[] GRID_Y = {1, 3, 5, 7};

    /** Whether multisample rasterization is in force (ES 1.1 §3.2.1). */
    public static boolean isMultisampling(ContextState state, RenderTarget target) {
        return target.samples() > 1 && state.get(MULTISAMPLE);
    }

    /** The samples that a draw may touch, which leaves out those that GL_SAMPLE_COVERAGE masks (ES 1.1 §4.1.3). */
    public static List<Sample> drawable(ContextState state, RenderTarget target) {
        List<Sample> samples = new ArrayList<>();
        int count = target.samples();
        for (int i = 0; i < count; i++) {
            if (!isMultisampling(state, target)) {
                samples.add(new Sample(i, CENTER, CENTER));
            } else if (!state.get(SAMPLE_COVERAGE)
                    || covers(Fraction.of(state.get(SAMPLE_COVERAGE_VALUE)), i, count)
                            != state.get(SAMPLE_COVERAGE_INVERT)) {
                samples.add(new Sample(i, GRID_X[i % 4] * SUBPIXELS / 8, GRID_Y[i % 4] * SUBPIXELS / 8));
            }
        }
        return samples;
    }

    /** Whether a coverage value includes a sample. It includes the nearest whole number of them, lowest first. */
    static boolean covers(int fraction, int index, int count) {
        return index < Fraction.times(fraction, count);
    }
}
