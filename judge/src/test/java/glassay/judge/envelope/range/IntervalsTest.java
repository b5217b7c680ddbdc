package glassay.judge.envelope.range;

import static glassay.judge.envelope.Ends.assertEnds;
import static glassay.judge.envelope.Ends.hull;
import static glassay.judge.envelope.Ends.randomRange;
import static glassay.judge.envelope.Ends.range;
import static glassay.judge.envelope.Ends.ranges;
import static glassay.judge.envelope.range.Possibility.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.raster.fragment.Gradients;
import glassay.raster.table.ComparisonRange;
import glassay.state.token.Comparison;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
            assertEnds(
                    range(a.leastMagnitude(), a.mostMagnitude()),
                    ranges(a).magnitude().get(0));
            assertEnds(ranges(b, a).plus(ranges(a, b)).get(1), hull(Double::sum, a, b));
            assertEnds(new Ranges(2).complement(ranges(b, a)).get(1), 1 - a.high, 1 - a.low);
            assertEnds(ranges(b, a).scale(0.25, 0.5).get(1), a.low / 4, a.high / 2);
            assertEnds(ranges(b, a).include(b).get(1), new Range().set(a).include(b));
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
                Ranges::magnitude,
                each -> each.include(other),
                each -> each.include(range(5, 6)),
                each -> each.loosen(1),
                each -> each.widen(1),
                each -> each.plus(other),
                each -> each.scale(2, 2),
                each -> each.complement(other),
                each -> each.product(other, other),
                each -> each.times(other),
                each -> each.atLeast(other),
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
        assertThat(List.of(
                        batch.add(2, 5, 2, false),
                        batch.add(4, 5, 1, false),
                        batch.add(5, 5, 9, true),
                        batch.add(14, 5, 1, false),
                        batch.add(15, 6, 500, false)))
                .containsExactly(2, 1, 9, 1, PixelBatch.CAPACITY - 5);
        assertThat(Arrays.copyOf(batch.lengths, batch.runs)).containsExactly(3, 9, 1, PixelBatch.CAPACITY - 5);
        Gradients frame = new Gradients();
        frame.setOrigin(1, 2);
        PixelCenters centers = new PixelCenters();
        batch.measure(frame, centers);
        assertThat(centers.x).startsWith(1.5, 2.5, 3.5, 4.5, 13.5, 14.5);
        assertThat(centers.pixels)
                .isEqualTo(IntStream.range(0, PixelBatch.CAPACITY).toArray());
        assertEnds(centers.across, 1.5, PixelBatch.CAPACITY + 8.5);
        assertEnds(centers.up, 3.5, 4.5);
    }

    @Test
    void scratchBuffersAreReusedEmpty() {
        ScratchBuffers scratch = new ScratchBuffers();
        Ranges first = scratch.ranges().resize(3);
        assertThat(scratch.ranges()).isNotSameAs(first);
        scratch.reset();
        assertThat(scratch.ranges()).isSameAs(first);
        assertThat(first.count).isZero();
    }

    @Test
    void allPlacesHaveAPossibilityUntilOneDependsOnMore() {
        Possibilities places = new Possibilities();
        places.fill(3, MUST);
        assertThat(Stream.of(Possibility.values()).filter(places::allAre)).containsExactly(MUST);
        places.require(2, MAY);
        assertThat(Stream.of(Possibility.values()).filter(places::allAre)).isEmpty();
    }
}
