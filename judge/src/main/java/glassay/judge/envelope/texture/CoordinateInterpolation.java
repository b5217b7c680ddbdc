package glassay.judge.envelope.texture;

import glassay.judge.envelope.primitive.LinearAttribute;
import glassay.judge.envelope.range.PixelCenters;
import glassay.judge.envelope.range.Range;

/** One legal way to interpolate texture coordinates. Those on a face are s / q and t / q. */
record CoordinateInterpolation(int face, LinearAttribute s, LinearAttribute t, LinearAttribute q) {
    /** Whether, all over the box of some places, another axis of a cube map's direction is certainly the major one. */
    boolean missesFace(PixelCenters places) {
        return misses(s.across(places), t.across(places), q.across(places));
    }

    boolean missesFace(double x, double y) {
        return misses(s.at(x, y), t.at(x, y), q.at(x, y));
    }

    /** Whether q is certainly the major axis all over the box. */
    boolean hitsFace(PixelCenters places) {
        return q.across(places).low
                > Math.max(s.across(places).mostMagnitude(), t.across(places).mostMagnitude());
    }

    private static boolean misses(Range s, Range t, Range major) {
        return major.high < Math.max(s.leastMagnitude(), t.leastMagnitude());
    }
}
