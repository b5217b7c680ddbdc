package glassay.judge.envelope.texture;

import glassay.judge.envelope.primitive.LinearAttribute;
import glassay.judge.envelope.range.Range;
import org.jspecify.annotations.Nullable;

/**
 * One legal way to interpolate texture coordinates. Those on a face are s / q and t / q.
 *
 * @param level the levels of detail, if they are the same everywhere
 */
record CoordinateInterpolation(
        int face,
        LinearAttribute s,
        LinearAttribute t,
        LinearAttribute q,
        @Nullable Range level) {

    /** What the major axis of a cube map's direction is at least. It is the same for every face. */
    double leastMajorAxis(double x, double y) {
        return Math.max(
                q.at(x, y).leastMagnitude(),
                Math.max(s.at(x, y).leastMagnitude(), t.at(x, y).leastMagnitude()));
    }
}
