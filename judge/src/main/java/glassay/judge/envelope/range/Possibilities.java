package glassay.judge.envelope.range;

import java.util.Arrays;

/** A possibility for each place of a {@link PixelBatch}. */
public final class Possibilities {
    private static final Possibility[] BY_ORDINAL = Possibility.values();

    private final byte[] ordinals = new byte[PixelBatch.CAPACITY];
    private int count;

    public void fill(int places, Possibility possibility) {
        Arrays.fill(ordinals, 0, places, (byte) possibility.ordinal());
        count = places;
    }

    public Possibility get(int place) {
        return BY_ORDINAL[ordinals[place]];
    }

    /** Makes a place depend on something more. */
    public void require(int place, Possibility condition) {
        if (condition != Possibility.MUST) {
            ordinals[place] = (byte) get(place).and(condition).ordinal();
        }
    }

    public boolean allAre(Possibility possibility) {
        return get(0) == possibility && Arrays.equals(ordinals, 0, count - 1, ordinals, 1, count);
    }
}
