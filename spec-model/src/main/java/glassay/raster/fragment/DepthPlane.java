package glassay.raster.fragment;

import glassay.raster.pixel.Unsigned;
import glassay.state.image.Channel;
import glassay.state.image.RenderTarget;

/** A primitive's depths, in 48-bit fixed point so that stepping along a row is exact (ES 1.1 §3.5.1). */
final class DepthPlane {
    private final double max;
    private final int shift;
    private final double scale;
    private long atZero;
    private long byX;
    private long byY;
    private long low;
    private long high;

    DepthPlane(RenderTarget target) {
        max = (double) Unsigned.max(target, Channel.DEPTH);
        shift = 48 - Unsigned.bits(target, Channel.DEPTH);
        scale = (double) (1L << shift);
    }

    void set(Gradients frame, Sample sample) {
        double slopeX = frame.depthByX();
        double slopeY = frame.depthByY();
        double column = Math.floor(frame.originX);
        double row = Math.floor(frame.originY);
        double toSampleX = column - frame.originX + (double) sample.x() / Sample.SUBPIXELS;
        double toSampleY = row - frame.originY + (double) sample.y() / Sample.SUBPIXELS;
        byX = (long) (slopeX * max * scale);
        byY = (long) (slopeY * max * scale);
        // The products may overflow; the overflow cancels when a pixel's own coordinates are added back.
        atZero = fixed(frame.a.z() + slopeX * toSampleX + slopeY * toSampleY + frame.depthOffset)
                - byX * (long) column
                - byY * (long) row;
        boolean line = frame.kind == Gradients.Kind.LINE;
        low = limit(line ? 0 : Math.min(frame.a.z(), Math.min(frame.b.z(), frame.c.z())) + frame.depthOffset);
        high = limit(line ? 1 : Math.max(frame.a.z(), Math.max(frame.b.z(), frame.c.z())) + frame.depthOffset);
    }

    /** Writes the depths of adjacent pixels, from (x, y) rightwards. */
    void row(int x, int y, int[] depths, int from, int to) {
        long z = atZero + byX * x + byY * y;
        long last = z + byX * (to - from - 1);
        if (z >= low && z <= high && last >= low && last <= high) {
            for (int i = from; i < to; i++, z += byX) {
                depths[i] = (int) (z >> shift);
            }
        } else {
            for (int i = from; i < to; i++, z += byX) {
                depths[i] = (int) (Math.max(low, Math.min(high, z)) >> shift);
            }
        }
    }

    private long limit(double z) {
        return fixed(Math.max(0, Math.min(1, z)));
    }

    /** Includes the half that makes the final shift round to nearest. */
    private long fixed(double z) {
        return (long) ((z * max + 0.5) * scale);
    }
}
