package glassay.judge.envelope.range;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The room that the stages work in. It is reused from draw to draw, because a small draw needs as much as a large one. */
public final class ScratchBuffers {
    private final Pool<Ranges> ranges = new Pool<>(() -> new Ranges(PixelBatch.CAPACITY));
    private final Pool<PixelCenters> places = new Pool<>(PixelCenters::new);
    private final Pool<PixelBatch> batches = new Pool<>(PixelBatch::new);

    private static final class Pool<T> {
        private final List<T> made = new ArrayList<>();
        private final Supplier<T> maker;
        private int used;

        Pool(Supplier<T> maker) {
            this.maker = maker;
        }

        T take() {
            if (used == made.size()) {
                made.add(maker.get());
            }
            return made.get(used++);
        }
    }

    /** Takes everything back. */
    public void reset() {
        ranges.used = 0;
        places.used = 0;
        batches.used = 0;
    }

    /** No ranges yet, with room for a batch. */
    public Ranges ranges() {
        return ranges.take().resize(0);
    }

    public Ranges[] ranges(int components) {
        Ranges[] several = new Ranges[components];
        for (int i = 0; i < components; i++) {
            several[i] = ranges();
        }
        return several;
    }

    public PixelCenters places() {
        return places.take().clear();
    }

    public PixelBatch batch() {
        return batches.take().clear();
    }
}
