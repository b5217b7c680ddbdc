package glassay.judge.envelope.range;

import glassay.raster.fragment.Pool;

/**
 * The room that the stages work in. All draws have the same, because a small one needs as much as a large one, so a stage
 * keeps nothing here from one batch to the next.
 */
public final class ScratchBuffers {
    public final PixelBatch batch = new PixelBatch();
    public final Places places = new Places();

    private final Pool<Ranges> ranges = new Pool<>(() -> new Ranges(PixelBatch.CAPACITY));
    private final Pool<int[]> ints = new Pool<>(() -> new int[PixelBatch.CAPACITY]);

    /** Starts to hand out the room again, for another draw. */
    public void reset() {
        ranges.reset();
        ints.reset();
    }

    /** Ranges with room for a batch. */
    public Ranges ranges() {
        return ranges.take();
    }

    public int[] ints() {
        return ints.take();
    }

    public Ranges[] ranges(int components) {
        Ranges[] several = new Ranges[components];
        for (int i = 0; i < components; i++) {
            several[i] = ranges();
        }
        return several;
    }
}
