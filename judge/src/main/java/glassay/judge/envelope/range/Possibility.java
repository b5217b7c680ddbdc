package glassay.judge.envelope.range;

import glassay.state.token.Comparison;

/** Whether something happens in every legal implementation, in some, or in none. */
public enum Possibility {
    MUST_NOT,
    MAY,
    MUST;

    public static Possibility of(boolean canHappen, boolean canFail) {
        return !canHappen ? MUST_NOT : canFail ? MAY : MUST;
    }

    /** Whether a point is inside a boundary, given how far inside it ideally is and how far that may be off. */
    public static Possibility inside(double depth, double positionError) {
        return depth < -positionError ? MUST_NOT : depth > positionError ? MUST : MAY;
    }

    /**
     * Compares two values after both have been converted in the same way, which keeps their order but may make them equal.
     *
     * @param step values at least this far apart stay distinct
     */
    public static Possibility comparing(Comparison function, Range incoming, Range stored, double step) {
        boolean less = incoming.low < stored.high;
        boolean greater = incoming.high > stored.low;
        boolean equal = incoming.low - stored.high < step && stored.low - incoming.high < step;
        return switch (function) {
            case NEVER -> MUST_NOT;
            case LESS -> of(less, equal || greater);
            case EQUAL -> of(equal, less || greater);
            case LEQUAL -> of(less || equal, greater);
            case GREATER -> of(greater, less || equal);
            case NOTEQUAL -> of(less || greater, equal);
            case GEQUAL -> of(greater || equal, less);
            case ALWAYS -> MUST;
        };
    }

    public Possibility and(Possibility other) {
        return compareTo(other) < 0 ? this : other;
    }
}
