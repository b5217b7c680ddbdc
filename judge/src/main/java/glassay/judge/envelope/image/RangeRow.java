package glassay.judge.envelope.image;

import glassay.judge.envelope.range.Ranges;
import java.util.Arrays;
import java.util.BitSet;

/** The ranges of a row of pixels. Equal neighbours may form a run, whose ranges are held at its first pixel alone. */
public final class RangeRow {
    private final int width;
    private final int stride;
    private final double[] ends;

    /** The first pixel of each run, and the place after the last. */
    private final BitSet starts;

    /** Whether each pixel is known to be a run of its own. */
    private boolean separate;

    RangeRow(int width, int components) {
        this(width, 2 * components, new double[2 * components * width], new BitSet(width + 1));
        starts.set(0);
        starts.set(width);
    }

    private RangeRow(int width, int stride, double[] ends, BitSet starts) {
        this.width = width;
        this.stride = stride;
        this.ends = ends;
        this.starts = starts;
    }

    RangeRow copy() {
        return new RangeRow(width, stride, ends.clone(), (BitSet) starts.clone());
    }

    /** To read only. Component c of n at pixel x has its low end at {@code 2 * (n * x + c)} and its high end next. */
    public double[] ends() {
        if (!separate) {
            separate(0, width);
            separate = true;
        }
        return ends;
    }

    /** Reads the components of some pixels into as many places. */
    void load(int x, int count, Ranges[] into, int place) {
        if (count > 1) {
            separate(x, x + count);
        }
        int first = stride * starts.previousSetBit(x);
        for (int component = 0; component < into.length; component++) {
            double[] low = into[component].low;
            double[] high = into[component].high;
            for (int i = place, at = first + 2 * component; i < place + count; i++, at += stride) {
                low[i] = ends[at];
                high[i] = ends[at + 1];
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
        for (int component = 0; component < from.length; component++) {
            double[] low = from[component].low;
            double[] high = from[component].high;
            for (int i = place, at = stride * x + 2 * component; i < place + count; i++, at += stride) {
                ends[at] = low[i];
                ends[at + 1] = high[i];
            }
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

    /** The same, but it may stop early: it does not compare pixels that are held apart. */
    int endOfCopies(int x, int limit) {
        return Math.min(starts.nextSetBit(x + 1), limit);
    }

    /** Lets a run start at a pixel. */
    private void split(int x) {
        if (!starts.get(x)) {
            System.arraycopy(ends, stride * starts.previousSetBit(x), ends, stride * x, stride);
            starts.set(x);
        }
    }

    /** Lets a run start at each of some pixels. */
    private void separate(int from, int to) {
        split(from);
        for (int x = starts.nextClearBit(from), end; x < to; x = starts.nextClearBit(end)) {
            end = starts.nextSetBit(x);
            repeat(x - 1, Math.min(end, to) - (x - 1));
        }
        starts.set(from, to);
    }

    /** Copies a pixel to those on its right, until there are so many. */
    private void repeat(int x, int length) {
        for (int done = 1; done < length; done *= 2) {
            System.arraycopy(ends, stride * x, ends, stride * (x + done), stride * Math.min(done, length - done));
        }
    }
}
