package glassay.judge.envelope.primitive;

import org.jspecify.annotations.Nullable;

/**
 * A datum of the vertices, interpolated with perspective correction or without: both are legal (ES 1.1 §3.5.1).
 *
 * @param overW the datum divided by w, unless correction would change nothing
 */
public record Interpolant(LinearAttribute linear, @Nullable LinearAttribute overW) {
    public boolean isConstant() {
        return linear.isConstant();
    }
}
