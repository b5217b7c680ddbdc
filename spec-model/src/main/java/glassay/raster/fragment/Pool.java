package glassay.raster.fragment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Room to work in, which is made when it is first needed and handed out again for each draw. */
public final class Pool<T> {
    private final List<T> made = new ArrayList<>();
    private final Supplier<T> maker;
    private int used;

    public Pool(Supplier<T> maker) {
        this.maker = maker;
    }

    public T take() {
        if (used == made.size()) {
            made.add(maker.get());
        }
        return made.get(used++);
    }

    /** Takes everything back. */
    public void reset() {
        used = 0;
    }
}
