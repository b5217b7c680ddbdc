package glassay.judge.envelope.range;

import java.util.Arrays;

/**
 * A range for each of some places, such as the pixels of a {@link PixelBatch}. Each operation changes them all and returns
 * them. Its loops are short and mostly free of branches, because the compiler vectorises no others.
 */
public final class Ranges {
    public final double[] low;
    public final double[] high;
    public int count;

    public Ranges(int capacity) {
        low = new double[capacity];
        high = new double[capacity];
    }

    public static Ranges[] several(int number, int capacity) {
        Ranges[] ranges = new Ranges[number];
        Arrays.setAll(ranges, unused -> new Ranges(capacity));
        return ranges;
    }

    /** A copy, which the compiler keeps in registers as long as it does not outlive the loop's body. */
    public Range get(int place) {
        return new Range().set(low[place], high[place]);
    }

    public double[] end(boolean highest) {
        return highest ? high : low;
    }

    public void put(int place, Range range) {
        put(place, range.low, range.high);
    }

    public void put(int place, double newLow, double newHigh) {
        low[place] = newLow;
        high[place] = newHigh;
    }

    /** Grows one range to hold an interval, whose ends are not NaN. */
    public void include(int place, double otherLow, double otherHigh) {
        low[place] = Math.min(low[place], otherLow);
        high[place] = Math.max(high[place], otherHigh);
    }

    /** Takes a number of places, whose ranges are still to be given. */
    public Ranges resize(int places) {
        count = places;
        return this;
    }

    public Ranges fill(int places, double newLow, double newHigh) {
        fill(0, places, newLow, newHigh);
        return resize(places);
    }

    public Ranges fill(int places, Range range) {
        return fill(places, range.low, range.high);
    }

    /** The same for some places only. */
    public void fill(int from, int to, double newLow, double newHigh) {
        for (int i = from; i < to; i++) {
            low[i] = newLow;
            high[i] = newHigh;
        }
    }

    /** Leaves no values, ready for {@link #include}. */
    public Ranges empty(int places) {
        empty(0, places);
        return resize(places);
    }

    public void empty(int from, int to) {
        fill(from, to, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    }

    public Ranges set(Ranges other) {
        System.arraycopy(other.low, 0, low, 0, other.count);
        System.arraycopy(other.high, 0, high, 0, other.count);
        return resize(other.count);
    }

    public Ranges include(Ranges other) {
        for (int i = 0; i < count; i++) {
            low[i] = Math.min(low[i], other.low[i]);
            high[i] = Math.max(high[i], other.high[i]);
        }
        return this;
    }

    /** Limits to [0, 1]. */
    public Ranges clamp() {
        return clamp(0, count);
    }

    public Ranges clamp(int from, int to) {
        for (int i = from; i < to; i++) {
            low[i] = Math.max(0, Math.min(1, low[i]));
            high[i] = Math.max(0, Math.min(1, high[i]));
        }
        return this;
    }

    /** See {@link Range#loosen}. */
    public Ranges loosen(double error) {
        for (int i = 0; i < count; i++) {
            low[i] = Range.looseLow(low[i], error);
            high[i] = Range.looseHigh(high[i], error);
        }
        return this;
    }

    public Ranges widen(double error) {
        return plus(-error, error);
    }

    public Ranges plus(double toLow, double toHigh) {
        for (int i = 0; i < count; i++) {
            low[i] += toLow;
            high[i] += toHigh;
        }
        return this;
    }

    public Ranges plus(Ranges other) {
        for (int i = 0; i < count; i++) {
            low[i] += other.low[i];
            high[i] += other.high[i];
        }
        return this;
    }

    /** Multiplies each end by a number of its own, which must leave them in order. */
    public Ranges scale(double ofLow, double ofHigh) {
        for (int i = 0; i < count; i++) {
            low[i] *= ofLow;
            high[i] *= ofHigh;
        }
        return this;
    }

    /** Becomes other ranges, or stays these, times a number of either sign and plus another. */
    public Ranges linear(Ranges other, double factor, double addend) {
        double[] toLow = factor < 0 ? other.high : other.low;
        double[] toHigh = factor < 0 ? other.low : other.high;
        for (int i = 0; i < other.count; i++) {
            double newLow = toLow[i] * factor + addend;
            double newHigh = toHigh[i] * factor + addend;
            low[i] = newLow;
            high[i] = newHigh;
        }
        return resize(other.count);
    }

    public Ranges complement(Ranges other) {
        return linear(other, -1, 1);
    }

    /** Becomes the product of ranges that are not negative. */
    public Ranges product(Ranges first, Ranges second) {
        for (int i = 0; i < first.count; i++) {
            low[i] = first.low[i] * second.low[i];
            high[i] = first.high[i] * second.high[i];
        }
        return resize(first.count);
    }

    /** Becomes {@code from} at weight 0 and {@code to} at weight 1. The weights must be other ranges than these. */
    public Ranges mix(Ranges from, Ranges to, Ranges weight) {
        for (int i = 0; i < weight.count; i++) {
            low[i] = Range.mixLow(from.low[i], to.low[i], weight.low[i], weight.high[i]);
        }
        for (int i = 0; i < weight.count; i++) {
            high[i] = Range.mixHigh(from.high[i], to.high[i], weight.low[i], weight.high[i]);
        }
        return resize(weight.count);
    }
}
