package glassay.raster.table;

import glassay.state.token.Comparison;

/** A {@link Comparison} of unsigned 32-bit values, as the range of their differences that passes. */
public final class ComparisonRange {
    private static final long ANY = 1L << 32;

    private final long offset;
    private final long limit;

    /** The differences from {@code first} up to but excluding {@code end}, wrapping round if need be. */
    private ComparisonRange(long first, long end) {
        offset = Long.MIN_VALUE - first;
        limit = end + offset;
    }

    public static ComparisonRange of(Comparison comparison) {
        return switch (comparison) {
            case NEVER -> new ComparisonRange(0, 0);
            case LESS -> new ComparisonRange(-ANY, 0);
            case EQUAL -> new ComparisonRange(0, 1);
            case LEQUAL -> new ComparisonRange(-ANY, 1);
            case GREATER -> new ComparisonRange(1, ANY);
            case NOTEQUAL -> new ComparisonRange(1, 0);
            case GEQUAL -> new ComparisonRange(0, ANY);
            case ALWAYS -> new ComparisonRange(-ANY, ANY);
        };
    }

    public boolean test(int incoming, int stored) {
        return Integer.toUnsignedLong(incoming) - Integer.toUnsignedLong(stored) + offset < limit;
    }
}
