package glassay.judge.envelope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import java.util.DoubleSummaryStatistics;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;

/** For tests that hold both ends of a range to a formula, so that it can be neither too narrow nor too wide. */
public final class Ends {
    /** The relative error of eight operations. */
    public static final double ARITHMETIC = 8e-5;

    /** How far a vertex may move with 4 subpixel bits, in a viewport of 16 x 16 pixels. */
    public static final double SNAP = 1.0 / 16 + 16 * ARITHMETIC;

    public static final double STEP = 1.0 / 255;

    private Ends() {}

    /** The tolerance is for arguments that pass through a float. */
    public static void assertEnds(Range actual, double low, double high) {
        assertThat(new double[] {actual.low, actual.high}).containsExactly(new double[] {low, high}, within(1e-7));
    }

    public static void assertEnds(Range actual, Range expected) {
        assertEnds(actual, expected.low, expected.high);
    }

    public static Range range(double low, double high) {
        return new Range().set(low, high);
    }

    public static Range randomRange(Random random, double least, double most) {
        return hull(random.doubles(2, least, most));
    }

    public static Range hull(DoubleStream values) {
        DoubleSummaryStatistics all = values.summaryStatistics();
        return range(all.getMin(), all.getMax());
    }

    /** The least and the most that a function gives at the corners of a box. */
    public static Range hull(DoubleBinaryOperator function, Range a, Range b) {
        return hull(DoubleStream.of(a.low, a.high)
                .flatMap(x -> DoubleStream.of(b.low, b.high).map(y -> function.applyAsDouble(x, y))));
    }

    /** A place for each range. */
    public static Ranges ranges(Range... places) {
        Ranges ranges = new Ranges(places.length);
        for (int i = 0; i < places.length; i++) {
            ranges.put(i, places[i]);
        }
        return ranges.resize(places.length);
    }
}
