package glassay.raster.table;

import glassay.state.token.Comparison;

/** A {@link Comparison} of unsigned 32-bit values, as the range of their differences that passes. */
public final class Passing {
    private static final long ANY = 1L << 32;

    private final long offset;
    private final long limit;

    /** The differences from {@code first} up to but excluding {@code end}, wrapping round if need be. */
    private Passing(long first, long end) {
        offset = Long.MIN_VALUE - first;
        limit = end + offset;
    }

    public static Passing of(Comparison comparison) {
        return switch (comparison) {
            case NEVER -> new Passing(0, 0);
            case LESS -> new Passing(-ANY, 0);
            case EQUAL -> new Passing(0, 1);
            case LEQUAL -> new Passing(-ANY, 1);
            case GREATER -> new Passing(1, ANY);
            case NOTEQUAL -> new Passing(1, 0);
            case GEQUAL -> new Passing(0, ANY);
            case ALWAYS -> new Passing(-ANY, ANY);
        };
    }

    public boolean test(int incoming, int stored) {
        return Integer.toUnsignedLong(incoming) - Integer.toUnsignedLong(stored) + offset < limit;
    }
}
