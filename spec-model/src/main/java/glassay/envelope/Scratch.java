package glassay.envelope;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The room that the stages work in. It is reused from draw to draw, because a small draw needs as much as a large one. */
final class Scratch {
    private final Pool<Ranges> ranges = new Pool<>(() -> new Ranges(Batch.CAPACITY));
    private final Pool<Places> places = new Pool<>(Places::new);
    private final Pool<Batch> batches = new Pool<>(Batch::new);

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
    void reset() {
        ranges.used = 0;
        places.used = 0;
        batches.used = 0;
    }

    /** No ranges yet, with room for a batch. */
    Ranges ranges() {
        return ranges.take().resize(0);
    }

    Ranges[] ranges(int components) {
        Ranges[] several = new Ranges[components];
        for (int i = 0; i < components; i++) {
            several[i] = ranges();
        }
        return several;
    }

    Places places() {
        return places.take().clear();
    }

    Batch batch() {
        return batches.take().clear();
    }
}
