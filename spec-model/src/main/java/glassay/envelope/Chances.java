package glassay.envelope;

import java.util.Arrays;

/** A chance for each place of a {@link Batch}. */
final class Chances {
    private static final Chance[] BY_ORDINAL = Chance.values();

    private final byte[] ordinals = new byte[Batch.CAPACITY];
    private int count;

    void fill(int places, Chance chance) {
        Arrays.fill(ordinals, 0, places, (byte) chance.ordinal());
        count = places;
    }

    Chance get(int place) {
        return BY_ORDINAL[ordinals[place]];
    }

    /** Makes a place depend on something more. */
    void require(int place, Chance condition) {
        if (condition != Chance.MUST) {
            ordinals[place] = (byte) get(place).and(condition).ordinal();
        }
    }

    boolean allAre(Chance chance) {
        return get(0) == chance && Arrays.equals(ordinals, 0, count - 1, ordinals, 1, count);
    }
}
