package glassay.judge.envelope.range;

import static glassay.judge.envelope.Ends.assertEnds;
import static glassay.judge.envelope.Ends.hull;
import static glassay.judge.envelope.Ends.randomRange;
import static glassay.judge.envelope.Ends.range;
import static glassay.judge.envelope.Ends.ranges;
import static glassay.judge.envelope.range.Possibility.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.raster.table.ComparisonRange;
import glassay.state.token.Comparison;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Single intervals, the batches that apply them at each place, and comparisons of them. */
class IntervalsTest {
    @Test
    void eachOperationGivesTheExtremesOfItsOperands() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            Range a = randomRange(random, -2, 2);
            Range b = randomRange(random, -2, 2);
            assertEnds(new Range().set(a).times(b.low, b.high), hull((x, y) -> x * y, a, b));
            assertEnds(new Range().set(a).plus(b), hull(Double::sum, a, b));
            assertEnds(new Range().set(a).scale(b.low), hull((x, y) -> x * b.low, a, b));
            assertEnds(new Range().set(a).complement(), hull((x, y) -> 1 - x, a, b));
            assertEnds(new Range().set(a).include(b), hull(DoubleStream.of(a.low, a.high, b.low, b.high)));
            assertEnds(ranges(b, a).plus(ranges(a, b)).get(1), hull(Double::sum, a, b));
            assertEnds(new Ranges(2).complement(ranges(b, a)).get(1), 1 - a.high, 1 - a.low);
            assertEnds(ranges(b, a).scale(0.25, 0.5).get(1), a.low / 4, a.high / 2);
        }
    }

    /** ES 1.1 §2.1.1. */
    @Test
    void anErrorLeavesZeroAndOneExact() {
        assertEnds(range(0, 0).loosen(0.1), 0, 0);
        assertEnds(range(1, 1).loosen(0.1), 1, 1);
        assertEnds(range(0.05, 0.95).loosen(0.1), 0, 1);
        assertEnds(range(0.3, 0.4).loosen(0.1), 0.2, 0.5);
        assertEnds(range(Double.NaN, Double.NaN).clamp(), 0, 1);
        assertEnds(range(2, 3).clamp(), 1, 1);
        assertEnds(range(-3, -2).clamp(), 0, 0);
    }

    @Test
    void anOperationLeavesThePlacesBeyondItsCountAlone() {
        Ranges other = ranges(range(0.6, 0.7), range(-3, 4)).resize(1);
        List<Consumer<Ranges>> operations = List.of(
                Ranges::clamp,
                each -> each.include(other),
                each -> each.loosen(1),
                each -> each.widen(1),
                each -> each.plus(other),
                each -> each.scale(2, 2),
                each -> each.complement(other),
                each -> each.product(other, other),
                each -> each.mix(other, other, other));
        for (Consumer<Ranges> operation : operations) {
            Ranges subject = ranges(range(0.1, 0.2), range(-2, 2)).resize(1);
            operation.accept(subject);
            assertEnds(subject.get(1), -2, 2);
        }
    }

    @Test
    void aBoundaryThatCanJustReachAPointLeavesItInDoubt() {
        assertThat(DoubleStream.of(-1.5, -1, 1, 1.5).mapToObj(depth -> Possibility.inside(depth, 1)))
                .containsExactly(MUST_NOT, MAY, MAY, MUST);
    }

    /** Values less than a step apart may be converted to the same level. */
    @ParameterizedTest
    @EnumSource(Comparison.class)
    void aComparisonIsDecidedOnlyIfAllValuesAgree(Comparison function) {
        for (int low = 0; low < 8; low++) {
            for (int high = low; high < 8; high++) {
                for (int storedHigh = 3; storedHigh <= 4; storedHigh++) {
                    Set<Boolean> results = new HashSet<>();
                    for (int incoming = low; incoming <= high; incoming++) {
                        for (int stored = 3; stored <= storedHigh; stored++) {
                            results.add(ComparisonRange.of(function).test(incoming, stored));
                            results.add(ComparisonRange.of(function)
                                    .test(Math.abs(incoming - stored) < 2 ? stored : incoming, stored));
                        }
                    }
                    assertThat(Possibility.comparing(function, range(low, high), range(3, storedHigh), 2))
                            .isEqualTo(Possibility.of(results.contains(true), results.contains(false)));
                }
            }
        }
    }

    @Test
    void aBatchJoinsNeighboursButNotARunThatHasOnePlace() {
        PixelBatch batch = new PixelBatch();
        batch.begin(600, 7);
        batch.add(2, 5, 2, 0, MUST);
        batch.add(4, 5, 1, 1, MAY);
        batch.addAlike(5, 5, 9, 2);
        batch.add(14, 5, 1, 3, MUST);
        assertThat(batch.add(15, 6, 500, 4, MUST)).isEqualTo(PixelBatch.CAPACITY - 5);
        assertThat(Arrays.copyOf(batch.lengths, batch.runs)).containsExactly(3, 9, 1, PixelBatch.CAPACITY - 5);
        assertThat(batch.x).startsWith(2.5, 3.5, 4.5, 5.5, 14.5, 15.5);
        assertThat(batch.primitives).startsWith(0, 0, 1, 2, 3, 4);
        assertThat(IntStream.range(0, 20).filter(x -> batch.holds(x, x + 1, 5)))
                .isEqualTo(IntStream.range(2, 15).boxed().toList());
        batch.clear();
        assertThat(batch.holds(0, 600, 5) || batch.holds(0, 600, 6)).isFalse();
    }

    @Test
    void aSetOfPixelsHoldsWhatABitSetHolds() {
        Random random = new Random(1);
        int width = 192;
        PixelSet pixels = new PixelSet(width, 3);
        BitSet expected = new BitSet();
        for (int round = 0; round < 2000; round++) {
            int[] x = random.ints(4, 0, width + 1).toArray();
            pixels.flip(x[0], x[1], 1);
            expected.flip(x[0], Math.max(x[0], x[1]));
            int next = expected.nextSetBit(x[2]);
            assertThat(pixels.next(x[2], x[3], 1)).isEqualTo(next < 0 ? x[3] : Math.min(next, x[3]));
            assertThat(pixels.nextAbsent(x[2], x[3], 1))
                    .isEqualTo(pixels.complement().next(x[2], x[3], 1))
                    .isEqualTo(Math.min(expected.nextClearBit(x[2]), x[3]));
        }
        assertThat(List.of(pixels.next(0, width, 0), pixels.next(0, width, 2))).containsOnly(width);
    }

    @Test
    void scratchBuffersAreReused() {
        ScratchBuffers scratch = new ScratchBuffers();
        Ranges first = scratch.ranges();
        assertThat(scratch.ranges()).isNotSameAs(first);
        scratch.reset();
        assertThat(scratch.ranges()).isSameAs(first);
    }

    @Test
    void aPlaceIsCertainUntilItDependsOnMore() {
        Possibilities places = new Possibilities();
        places.fill(3, MUST);
        assertThat(places.nextInDoubt(0, 3)).isEqualTo(3);
        places.require(1, MAY);
        places.require(1, MUST);
        assertThat(places.nextInDoubt(0, 3)).isEqualTo(1);
        assertThat(places.get(1)).isEqualTo(MAY);
    }
}
