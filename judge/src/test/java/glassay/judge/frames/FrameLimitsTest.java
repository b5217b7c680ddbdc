package glassay.judge.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassay.judge.finding.PixelError;
import glassay.judge.frames.ReadFrame.Pixel;
import glassay.raster.pixel.Rgba;
import glassay.state.value.Box;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the rules about frames begin to fail, and how wrong they say that a frame is. */
class FrameLimitsTest {
    private static ReadFrame greens(int width, int height, int tolerance, IntBinaryOperator green) {
        return new ReadFrame(
                width,
                IntStream.range(0, width * height)
                        .map(i -> Rgba.of(0, green.applyAsInt(i % width, i / width), 0, 255))
                        .toArray(),
                tolerance);
    }

    private static ReadFrame fragments(Collection<Pixel> pixels) {
        return greens(12, 12, 0, (x, y) -> ReadFrame.HIT * Collections.frequency(pixels, new Pixel(x, y)));
    }

    /** Each of some columns, in row 3. */
    private static ReadFrame columns(int... xs) {
        return fragments(IntStream.of(xs).mapToObj(x -> new Pixel(x, 3)).toList());
    }

    /** The segment runs along (0.8, 0.6) for a length of 10. */
    @Test
    void aPlaceIsMeasuredAcrossAndAlongASegment() {
        Segment segment = new Segment(3, 2, 11, 8);
        for (double along : new double[] {1.9, 2.1, 7.9, 8.1}) {
            double x = 3 + 0.8 * along - 0.6 * 1.5;
            double y = 2 + 0.6 * along + 0.8 * 1.5;
            assertThat(segment.distance(x, y)).isCloseTo(1.5, within(1e-9));
            assertThat(segment.isBeside(x, y, 2)).isEqualTo(along > 2 && along < 8);
        }
        assertThat(new Segment(1, 5, 6, 5).isBeside(3, 9, 2)).isTrue();
        assertThat(new Segment(3, 2, 3, 2).distance(6, 6)).isEqualTo(5);
        assertThat(new Segment(3, 2, 3, 2).isBeside(6, 6, 2)).isTrue();
    }

    @Test
    void eachCoordinateOfASegmentMovesInEitherDirection() {
        assertThat(new Segment(10, 20, 30, 40).moved(1))
                .hasSize(17)
                .doesNotHaveDuplicates()
                .filteredOn(moved -> Math.abs(moved.fromX() - 10) == 1
                        && Math.abs(moved.fromY() - 20) == 1
                        && Math.abs(moved.toX() - 30) == 1
                        && Math.abs(moved.toY() - 40) == 1)
                .hasSize(16);
    }

    /** ES 1.1 §3.4.1, by walking along the segment in small steps. */
    @Test
    void theIdealFragmentsAreThoseWhoseDiamondsASegmentLeaves() {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            double[] ends = random.doubles(4, 1, 7).toArray();
            Set<Pixel> left = new HashSet<>();
            for (int step = 0; step <= 2000; step++) {
                double x = ends[0] + (ends[2] - ends[0]) * step / 2000;
                double y = ends[1] + (ends[3] - ends[1]) * step / 2000;
                if (Math.abs(x % 1 - 0.5) + Math.abs(y % 1 - 0.5) < 0.5) {
                    left.add(new Pixel((int) x, (int) y));
                    if (step == 2000) {
                        left.remove(new Pixel((int) x, (int) y));
                    }
                }
            }
            Segment segment = new Segment(ends[0], ends[1], ends[2], ends[3]);
            assertThat(segment.diamondExit()).isEqualTo(left);
            assertThat(segment.isXMajor())
                    .isEqualTo(Math.abs(Math.tan(Math.atan2(ends[3] - ends[1], ends[2] - ends[0]))) < 1);
        }
    }

    /** The ideal line has columns 2 to 7 of row 3. */
    @Test
    void aLineIsAsWrongAsItsFragmentsAreTooFewOrTooMany() {
        Segment level = new Segment(2.5, 3.5, 8.5, 3.5);
        assertThat(LineRules.judge(columns(2, 3, 4), level, 4))
                .containsExactly(new FrameViolation(LineRules.COUNT, "5 to 7 fragments", "3 fragments", 2));
        assertThat(LineRules.judge(columns(1, 2, 3, 4, 4, 5, 5, 6, 7, 8), level, 4))
                .containsExactly(
                        new FrameViolation(LineRules.COUNT, "5 to 7 fragments", "10 fragments", 3),
                        new FrameViolation(LineRules.THINNESS, "at most one fragment in column 4", "more than one", 2));
    }

    @Test
    void eachColumnOfAWideLineHasItsWidth() {
        Segment level = new Segment(2.5, 3.5, 8.5, 3.5);
        assertThat(LineRules.judgeWidth(columns(2, 2, 4, 4), level, 2)).isEmpty();
        assertThat(LineRules.judgeWidth(columns(2, 2, 4, 5), level, 2))
                .containsExactly(
                        new FrameViolation(LineRules.REPLICATION, "2 fragments in column 4", "1 fragments", 2));
        assertThat(LineRules.judgeWidth(columns(), level, 2))
                .containsExactly(new FrameViolation(LineRules.REPLICATION, "a line", "no fragment", 2));
    }

    @Test
    void aJointNeedsTheLanesOnBothSidesOfIt() {
        assertThat(LineRules.judgeJoint(LineRules.JOINT, columns(5), new Segment(0.5, 3.5, 5.5, 3.5)))
                .containsExactly(new FrameViolation(LineRules.JOINT, "a fragment in column 4", "none", 2));
        assertThat(LineRules.judgeJoint(LineRules.JOINT, columns(5), new Segment(5.5, 0.5, 5.5, 4.5)))
                .containsExactly(new FrameViolation(LineRules.JOINT, "a fragment in row 4", "none", 2));
    }

    @Test
    void aSeamIsJudgedInAllOfItsAreaAndNowhereElse() {
        assertThat(Seams.judge(Seams.SHARED_EDGE, columns(3, 3, 4), new Box(2, 1, 3, 4), Set.of()))
                .containsExactly(new FrameViolation(
                        Seams.SHARED_EDGE,
                        "one fragment in pixel (2, 1)",
                        "0 fragments; in all, 10 missed and 1 drawn again",
                        11));
    }

    @Test
    void oneBitOfAlphaIsNoneOrAllButForTheBindingsSteps() {
        IntFunction<List<FrameViolation>> judged = tolerance -> ColorLevels.judgeOneBitAlpha(new ReadFrame(
                4,
                IntStream.of(0, 255, 250, 3)
                        .map(alpha -> Rgba.of(9, 9, 9, alpha))
                        .toArray(),
                tolerance));
        assertThat(judged.apply(5)).isEmpty();
        assertThat(judged.apply(2))
                .containsExactly(new FrameViolation(
                        ColorLevels.ONE_BIT,
                        "pixel (2, 0) with an alpha of 0 or 255",
                        "an alpha of 250",
                        new PixelError(2, 5, 8, 1)));
    }

    /** A sixteenth of a level is 16 steps of green. Each of two pixels may be off by that, and by the binding's 2. */
    @Test
    void aScaleFactorMayFallBelowItsHighestSoFarOnlyByNoise() {
        IntFunction<List<FrameViolation>> ending = last -> ScaleFactors.judge(greens(
                2, 4, 2, (x, y) -> x == 1 ? 255 : List.of(20, 100, 80, last).get(y)));
        assertThat(ending.apply(64)).isEmpty();
        assertThat(ending.apply(63))
                .containsExactly(new FrameViolation(
                        ScaleFactors.MONOTONIC,
                        "no less green in pixel (0, 3) than the 100 of pixel (0, 1)",
                        "63",
                        PixelError.of(1, 37)));
    }

    /** The axis is at y = 5, and only column 3 lies two pixels from both its ends. */
    private static List<FrameViolation> smoothLine(double width, int greenBits, int... rows) {
        return Antialiasing.judge(
                greens(7, rows.length, 1, (x, y) -> x == 3 ? rows[y] : 40 * x),
                new Segment(1, 5, 6, 5),
                width,
                4,
                greenBits);
    }

    @Test
    void aPixelThatASmoothLineCoversWhollyHasSomeCoverage() {
        assertThat(smoothLine(3.9, 8, 0, 0, 0, 0, 9, 9, 0, 0)).isEmpty();
        assertThat(smoothLine(4, 8, 0, 0, 0, 0, 9, 9, 0, 0))
                .containsExactly(new FrameViolation(Antialiasing.PRESENT, "some coverage in pixel (3, 3)", "none", 2));
    }

    /** The noise is both reads' steps, a level of green and one step more: 4 with 8 bits, and 7 with 6. */
    @ParameterizedTest
    @CsvSource({"8, 4", "6, 7"})
    void coverageMayRiseOutwardsOnlyByNoise(int greenBits, int noise) {
        assertThat(smoothLine(2, greenBits, 0, 255, 50 + noise, 50, 200, 200)).isEmpty();
        assertThat(smoothLine(2, greenBits, 0, 0, 51 + noise, 50, 200, 200))
                .containsExactly(new FrameViolation(
                        Antialiasing.MONOTONIC,
                        "no more coverage in pixel (3, 2) than the 50 of pixel (3, 3)",
                        String.valueOf(51 + noise),
                        PixelError.of(1, noise + 1)));
    }

    /** Each pair of pixels near a point, against the distances of their corners. Snapping may move the point by a diagonal subpixel. */
    @Test
    void aPixelIsBeyondAnotherIfEachCornerIsFartherOutWhereverThePointSnaps() {
        ToDoubleBiFunction<Integer, Integer> corner =
                (pixel, which) -> Math.hypot(pixel % 4 + which % 2 - 1.3, (pixel >> 2) + (which >> 1) - 1.6);
        for (int dim = 0; dim < 16; dim++) {
            for (int bright = 0; bright < 16; bright++) {
                int inner = dim;
                int outer = bright;
                boolean beyond = IntStream.range(0, 4)
                        .allMatch(which -> corner.applyAsDouble(outer, which) - corner.applyAsDouble(inner, which)
                                > 2 * Math.sqrt(2) / 4);
                ReadFrame frame = greens(4, 4, 0, (x, y) -> 4 * y + x == inner ? 98 : 4 * y + x == outer ? 102 : 100);
                assertThat(Antialiasing.judge(frame, new Segment(1.3, 1.6, 1.3, 1.6), 4, 2, 8))
                        .hasSize(beyond ? 1 : 0);
            }
        }
    }
}
