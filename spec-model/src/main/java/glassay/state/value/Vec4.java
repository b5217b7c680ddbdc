package glassay.state.value;

/** A colour, a position or a plane. Shorter vectors leave the last components unused. */
public record Vec4(float x, float y, float z, float w) {
    public static final Vec4 ZERO = new Vec4(0, 0, 0, 0);
    public static final Vec4 ONE = new Vec4(1, 1, 1, 1);
    public static final Vec4 UNIT_W = new Vec4(0, 0, 0, 1);

    public float get(int index) {
        return switch (index) {
            case 0 -> x;
            case 1 -> y;
            case 2 -> z;
            default -> w;
        };
    }

    /** Each component limited to [0, 1]. */
    public Vec4 clamped() {
        return new Vec4(clamp(x), clamp(y), clamp(z), clamp(w));
    }

    /** Limits to [0, 1]. NaN becomes 0. */
    public static float clamp(float value) {
        return value > 0 ? Math.min(value, 1) : 0;
    }
}
