package glassay.envelope;

/** What one buffer holds at the pixels of a batch before their fragments, and all that it may hold after them. */
final class Update {
    /** For each component. Starts empty. */
    final Ranges[] after;

    private final RangeImage image;
    private final Ranges[] before;
    private boolean loaded;

    Update(RangeImage image) {
        this.image = image;
        before = Ranges.several(image.components());
        after = Ranges.several(image.components());
    }

    int endOfRun(int x, int limit, int y) {
        return image.endOfRun(x, limit, y);
    }

    void begin(Batch batch) {
        loaded = false;
        for (Ranges component : after) {
            component.fill(batch.count, new Range().empty());
        }
    }

    /** For each component. It is read only if something asks for it. */
    Ranges[] before(Batch batch) {
        if (!loaded) {
            image.load(batch, before);
            loaded = true;
        }
        return before;
    }

    /** Notes that a pixel may stay as it was. */
    void keep(Batch batch, int pixel) {
        Ranges[] held = before(batch);
        for (int component = 0; component < held.length; component++) {
            after[component].include(pixel, held[component].get(pixel));
        }
    }

    void end(Batch batch) {
        image.store(batch, after);
    }
}
