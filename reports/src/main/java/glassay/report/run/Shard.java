package glassay.report.run;

/**
 * The part of the selected cases that one of several runs takes. They are dealt out in turn, like cards.
 *
 * @param index from 1
 */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    /** Whether the case at this position, from 0, falls to the shard. */
    public boolean takes(long position) {
        return position % count == index - 1;
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
