package glassay.judge.envelope.range;

import java.util.ArrayList;
import java.util.List;

/**
 * The room that the stages work in. All draws have the same, because a small one needs as much as a large one, so a stage
 * keeps nothing here from one batch to the next.
 */
public final class ScratchBuffers {
    public final PixelBatch batch = new PixelBatch();
    public final Places places = new Places();

    private final List<Ranges> made = new ArrayList<>();
    private int used;
    private final List<int[]> madeInts = new ArrayList<>();
    private int usedInts;

    /** Starts to hand out the room again, for another draw. */
    public void reset() {
        used = 0;
        usedInts = 0;
    }

    /** Ranges with room for a batch. */
    public Ranges ranges() {
        if (used == made.size()) {
            made.add(new Ranges(PixelBatch.CAPACITY));
        }
        return made.get(used++);
    }

    public int[] ints() {
        if (usedInts == madeInts.size()) {
            madeInts.add(new int[PixelBatch.CAPACITY]);
        }
        return madeInts.get(usedInts++);
    }

    public Ranges[] ranges(int components) {
        Ranges[] several = new Ranges[components];
        for (int i = 0; i < components; i++) {
            several[i] = ranges();
        }
        return several;
    }
}
