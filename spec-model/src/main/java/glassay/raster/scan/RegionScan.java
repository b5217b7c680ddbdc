package glassay.raster.scan;

import glassay.raster.fragment.Fragments;
import glassay.raster.fragment.Gradients;
import glassay.raster.fragment.Sample;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.Fraction;

/** Finds the pixels of a {@link Region}: those whose sample is inside it, or, for antialiasing, all that it overlaps. */
class RegionScan {
    /** How many lines through a pixel measure the covered area. */
    private static final int SLICES = 16;

    private final Fragments fragments;
    private final Bounds bounds;
    private final Sample[] samples;

    private final double[] lefts = new double[SLICES];
    private final double[] rights = new double[SLICES];

    RegionScan(Fragments fragments, Bounds bounds, Sample[] samples) {
        this.fragments = fragments;
        this.bounds = bounds;
        this.samples = samples;
    }

    /** Point sampling. Every fragment gets the same coverage, a {@link Fraction}. */
    void sample(Region region, int coverage) {
        Gradients frame = fragments.frame();
        for (Sample sample : samples) {
            double originX = frame.originX() - Subpixels.toPixels(sample.x());
            double originY = frame.originY() - Subpixels.toPixels(sample.y());
            int top = bounds.limitY(firstSample(originY, region.top));
            fragments.begin(sample);
            for (int y = bounds.limitY(firstSample(originY, region.bottom)); y < top; y++) {
                region.cut(y - originY);
                int left = bounds.limitX(firstSample(originX, region.left));
                int right = bounds.limitX(firstSample(originX, region.right));
                fragments.row(left, right, y, coverage);
            }
            fragments.end();
        }
    }

    /** Area sampling (ES 1.1 §3.2). */
    void smooth(Region region) {
        Gradients frame = fragments.frame();
        int bottom = bounds.limitY(firstFrom(frame.originY(), region.bottom) - 1);
        int top = bounds.limitY(firstFrom(frame.originY(), region.top));
        for (Sample sample : samples) {
            fragments.begin(sample);
            for (int y = bottom; y < top; y++) {
                smoothRow(region, frame.originX(), y - frame.originY(), y);
            }
            fragments.end();
        }
    }

    private void smoothRow(Region region, double originX, double rowBottom, int y) {
        int slices = 0;
        double leftmost = Double.POSITIVE_INFINITY;
        double rightmost = Double.NEGATIVE_INFINITY;
        for (int slice = 0; slice < SLICES; slice++) {
            double height = rowBottom + (slice + 0.5) / SLICES;
            if (height >= region.bottom && height < region.top) {
                region.cut(height);
                lefts[slices] = region.left;
                rights[slices++] = region.right;
                leftmost = Math.min(leftmost, region.left);
                rightmost = Math.max(rightmost, region.right);
            }
        }
        if (slices == 0) {
            return;
        }
        int right = bounds.limitX(firstFrom(originX, rightmost));
        for (int x = bounds.limitX(firstFrom(originX, leftmost) - 1); x < right; x++) {
            double edge = x - originX;
            double length = 0;
            for (int slice = 0; slice < slices; slice++) {
                length += Math.max(0, Math.min(rights[slice], edge + 1) - Math.max(lefts[slice], edge));
            }
            if (length > 0) {
                fragments.pixel(x, y, x, y, Fraction.of(length / SLICES));
            }
        }
    }

    /** The first sample beyond a boundary. One that lies on it counts as beyond. */
    long firstSample(double origin, double distance) {
        return firstFrom(origin, distance);
    }

    /** The first whole number from {@code origin + distance}, found so that moving the origin changes no rounding. */
    private static long firstFrom(double origin, double distance) {
        double whole = Math.floor(origin);
        return (long) (whole + Math.ceil(origin - whole + distance));
    }
}
