package glassay.envelope;

/** What one buffer holds at the pixels of a batch before their fragments, and all that it may hold after them. */
final class Update {
    private final RangeImage image;
    private final Ranges[] before;
    private final Ranges[] after;
    private boolean loaded;

    Update(RangeImage image, Scratch scratch) {
        this.image = image;
        before = scratch.ranges(image.components());
        after = scratch.ranges(image.components());
    }

    int endOfRun(int x, int limit, int y) {
        return image.row(y).endOfRun(x, limit);
    }

    void begin() {
        loaded = false;
        for (Ranges component : after) {
            component.resize(0);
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

    /** Notes that a component may stay as it was. */
    void keep(Batch batch, int component) {
        add(component, before(batch)[component]);
    }

    /** Notes that a component may get some values where it is written, and stay elsewhere. The values are used up. */
    void write(Batch batch, int component, Ranges values, Chances written) {
        if (written.allAre(Chance.MAY)) {
            values.include(before(batch)[component]);
        } else if (!written.allAre(Chance.MUST)) {
            Ranges held = before(batch)[component];
            for (int i = 0; i < batch.count; i++) {
                Chance chance = written.get(i);
                if (chance == Chance.MUST_NOT) {
                    values.put(i, held.low[i], held.high[i]);
                } else if (chance == Chance.MAY) {
                    values.include(i, held.low[i], held.high[i]);
                }
            }
        }
        add(component, values);
    }

    void end(Batch batch) {
        image.store(batch, after);
    }

    /** Notes that a component may get some values. */
    void add(int component, Ranges values) {
        if (after[component].count == 0) {
            after[component].set(values);
        } else {
            after[component].include(values);
        }
    }
}
