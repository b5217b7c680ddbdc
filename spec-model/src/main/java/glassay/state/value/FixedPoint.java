package glassay.state.value;

import glassay.api.NumberFormat;

/** The least precision and range of the Common-Lite profile's arithmetic (ES 1.1 §2.1.1). */
public final class FixedPoint {
    /** The absolute error of one operation. */
    public static final double ERROR = 0x1p-15;

    /** A result of this magnitude may overflow, and is then undefined. */
    public static final double RANGE = 0x1p15;

    private FixedPoint() {}

    /** The error of a product whose factors have no error of their own. Multiplying by 0 or 1 is exact. */
    public static double productError(double left, double right) {
        return left == 0 || right == 0 || Math.abs(left) == 1 || Math.abs(right) == 1 ? 0 : ERROR;
    }

    /** What storing a number may lose. One that came in through a fixed-point command loses nothing. */
    public static double storageError(double value) {
        return value * NumberFormat.FIXED_ONE % 1 == 0 ? 0 : ERROR;
    }
}
