package glassay.judge.envelope.range;

import java.util.Arrays;

/** A possibility for each place of a {@link PixelBatch}. */
public final class Possibilities {
    private static final Possibility[] BY_ORDINAL = Possibility.values();

    private final byte[] ordinals = new byte[PixelBatch.CAPACITY];

    public void fill(int count, Possibility possibility) {
        Arrays.fill(ordinals, 0, count, (byte) possibility.ordinal());
    }

    public void set(Possibilities other, int count) {
        System.arraycopy(other.ordinals, 0, ordinals, 0, count);
    }

    public void set(int place, Possibility possibility) {
        ordinals[place] = (byte) possibility.ordinal();
    }

    public Possibility get(int place) {
        return BY_ORDINAL[ordinals[place]];
    }

    /** Makes a place depend on something more. */
    public void require(int place, Possibility condition) {
        ordinals[place] = (byte) Math.min(ordinals[place], condition.ordinal());
    }

    /** The first place from one on that is not certain, or the count. */
    public int nextInDoubt(int from, int count) {
        int place = from;
        while (place < count && ordinals[place] == Possibility.MUST.ordinal()) {
            place++;
        }
        return place;
    }
}
