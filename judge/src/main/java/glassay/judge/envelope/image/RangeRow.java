package glassay.judge.envelope.image;

import glassay.judge.envelope.range.Ranges;
import glassay.raster.pixel.PixelLimits;
import java.util.Arrays;
import java.util.BitSet;

/** The ranges of a row of pixels. Equal neighbours may form a run, whose ranges are held at its first pixel alone. */
public final class RangeRow {
    /** The ends of a colour. */
    private static final int COLOR = 8;

    private final int width;
    private final int stride;
    private final double[] ends;

    /** The first pixel of each run, and the place after the last. */
    private final BitSet starts;

    /** Whether each pixel is known to be a run of its own. */
    private boolean separate;

    RangeRow(int width, int components) {
        this.width = width;
        stride = 2 * components;
        ends = new double[stride * width];
        starts = new BitSet(width + 1);
        starts.set(0);
        starts.set(width);
    }

    /** Becomes a copy of a row of the same size. */
    RangeRow set(RangeRow other) {
        starts.clear();
        starts.or(other.starts);
        separate = other.separate;
        for (int x = 0, end; x < width; x = starts.nextSetBit(end)) {
            end = Math.min(starts.nextClearBit(x), width);
            System.arraycopy(other.ends, stride * x, ends, stride * x, stride * (end - x));
        }
        return this;
    }

    /** To read only. Component c of n at pixel x has its low end at {@code 2 * (n * x + c)} and its high end next. */
    public double[] ends() {
        if (!separate) {
            for (int x = starts.nextClearBit(0); x < width; x = starts.nextClearBit(x + 1)) {
                split(x);
            }
            separate = true;
        }
        return ends;
    }

    /** Reads the components of some pixels into as many places. */
    void load(int x, int count, Ranges[] into, int place) {
        int held = starts.previousSetBit(x);
        if (count > 1 && starts.nextSetBit(x + 1) >= x + count) {
            for (int component = 0; component < into.length; component++) {
                int at = stride * held + 2 * component;
                into[component].fill(place, place + count, ends[at], ends[at + 1]);
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            held = starts.get(x + i) ? x + i : held;
            int at = stride * held;
            into[0].put(place + i, ends[at], ends[at + 1]);
            if (stride == COLOR) {
                into[1].put(place + i, ends[at + 2], ends[at + 3]);
                into[2].put(place + i, ends[at + 4], ends[at + 5]);
                into[3].put(place + i, ends[at + 6], ends[at + 7]);
            }
        }
    }

    /** Writes some places to as many pixels, or one place to a run of any length. */
    void store(int x, int length, int count, Ranges[] from, int place) {
        split(x + length);
        starts.set(x, x + count);
        if (count < length) {
            starts.clear(x + 1, x + length);
            separate = false;
        }
        if (stride != COLOR) {
            for (int i = 0; i < count; i++) {
                put(2 * (x + i), from[0], place + i);
            }
            return;
        }
        Ranges red = from[0];
        Ranges green = from[1];
        Ranges blue = from[2];
        Ranges alpha = from[3];
        for (int i = 0; i < count; i++) {
            int at = COLOR * (x + i);
            put(at, red, place + i);
            put(at + 2, green, place + i);
            put(at + 4, blue, place + i);
            put(at + 6, alpha, place + i);
        }
    }

    /** The first column after {@code x}, up to a limit, whose pixel has other ranges than that one. */
    public int endOfRun(int x, int limit) {
        int first = stride * starts.previousSetBit(x);
        int end = starts.nextSetBit(x + 1);
        while (end < limit && Arrays.equals(ends, first, first + stride, ends, stride * end, stride * (end + 1))) {
            end = starts.nextSetBit(end + 1);
        }
        return Math.min(end, limit);
    }

    /** Puts the limits of some pixels at their columns plus an offset. */
    void read(int left, int right, ClientLevels levels, PixelLimits limits, int offset) {
        for (int x = left; x < right; x++) {
            boolean held = starts.get(x);
            if (held || x == left) {
                int at = stride * (held ? x : starts.previousSetBit(x));
                limits.low()[offset + x] = levels.lowest(ends, at);
                limits.high()[offset + x] = levels.highest(ends, at + 1);
            } else {
                limits.low()[offset + x] = limits.low()[offset + x - 1];
                limits.high()[offset + x] = limits.high()[offset + x - 1];
            }
        }
    }

    /** Keeps in doubt only those of some pixels that are not sure to be read as their colours. Each is at its column plus an offset. */
    void screen(int left, int right, int[] colors, BitSet doubtful, int offset) {
        doubtful.clear(offset + left, offset + right);
        for (int x = left, held = starts.previousSetBit(left); x < right; x++) {
            held = starts.get(x) ? x : held;
            if (!ClientLevels.surelyReadAs(ends, COLOR * held, colors[offset + x])) {
                doubtful.set(offset + x);
            }
        }
    }

    private void put(int at, Ranges from, int place) {
        ends[at] = from.low[place];
        ends[at + 1] = from.high[place];
    }

    /** Lets a run start at a pixel. */
    private void split(int x) {
        if (!starts.get(x)) {
            System.arraycopy(ends, stride * starts.previousSetBit(x), ends, stride * x, stride);
            starts.set(x);
        }
    }
}
