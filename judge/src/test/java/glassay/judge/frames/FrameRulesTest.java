package glassay.judge.frames;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.frames.ReadFrame.Pixel;
import glassay.model.pixel.Reads;
import glassay.raster.pixel.Rgba;
import glassay.rule.Rule;
import glassay.state.value.Box;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Frames are written as the count of fragments in each pixel, top row first. */
class FrameRulesTest {
    /** From the centre of (0, 1) to that of (6, 1): the diamond-exit rule gives columns 0 to 5 of row 1. */
    private static final Segment LEVEL = new Segment(0.5, 1.5, 6.5, 1.5);

    private static ReadFrame frame(String... rows) {
        int width = rows[0].length();
        return new ReadFrame(
                width,
                IntStream.range(0, width * rows.length)
                        .map(i -> rows[rows.length - 1 - i / width].charAt(i % width))
                        .map(count ->
                                Rgba.of(0, count == '.' ? 0 : Math.min(255, (count - '0') * ReadFrame.HIT), 0, 255))
                        .toArray(),
                0);
    }

    private static List<Rule> broken(List<FrameViolation> violations) {
        return violations.stream().map(FrameViolation::rule).toList();
    }

    private static List<Rule> line(String... rows) {
        return broken(LineRules.judge(frame(rows), LEVEL, 4));
    }

    @Test
    void theDiamondExitRuleLeavesOutThePixelThatASegmentEndsIn() {
        assertThat(new Segment(0.5, 0.5, 3.5, 1.5).diamondExit())
                .containsExactlyInAnyOrder(new Pixel(0, 0), new Pixel(1, 0), new Pixel(2, 1));
        assertThat(new Segment(3.5, 1.5, 0.5, 0.5).diamondExit())
                .containsExactlyInAnyOrder(new Pixel(3, 1), new Pixel(2, 1), new Pixel(1, 0));
        assertThat(new Segment(0.4, 0.5, 0.6, 0.5).diamondExit()).isEmpty();
    }

    @Test
    void aSegmentAlongTheCornersOfDiamondsIsMovedDownAndLeft() {
        assertThat(new Segment(0, 1, 2, 1).diamondExit()).containsExactlyInAnyOrder(new Pixel(0, 0), new Pixel(1, 0));
        assertThat(new Segment(1, 0, 1, 2).diamondExit()).containsExactlyInAnyOrder(new Pixel(0, 0), new Pixel(0, 1));
    }

    @Test
    void aLineMayStrayOnePixelAndHaveOneFragmentMoreOrFewer() {
        assertThat(line("........", "111111..", "........")).isEmpty();
        assertThat(line("1111....", "........", "....111.")).isEmpty();
        assertThat(line("........", ".11111..", "........")).isEmpty();
    }

    @Test
    void eachOfTheFirstThreeLineRulesFailsAlone() {
        assertThat(line("..1.....", "........", "11.111..", "........")).containsExactly(LineRules.DEVIATION);
        assertThat(line("........", ".1111...", "........")).containsExactly(LineRules.COUNT);
        assertThat(line("..1.....", "111111..", "........")).containsExactly(LineRules.THINNESS);
        assertThat(line("........", "112111..", "........")).containsExactly(LineRules.THINNESS);
    }

    @Test
    void aYMajorLineIsThinByItsRows() {
        Segment upright = new Segment(1.5, 0.5, 1.5, 3.5);
        assertThat(LineRules.judge(frame("...", ".1.", ".1.", ".1."), upright, 4))
                .isEmpty();
        assertThat(LineRules.judge(frame("...", ".1.", ".11", ".1."), upright, 4))
                .containsExactly(
                        new FrameViolation(LineRules.THINNESS, "at most one fragment in row 1", "more than one", 1));
    }

    @Test
    void coarseSubpixelsMayMoveAnEndOutOfItsDiamond() {
        Segment nearlyOut = new Segment(0.5, 0.5, 3.97, 0.5);
        assertThat(LineRules.judge(frame("11111."), nearlyOut, 4)).isEmpty();
        assertThat(broken(LineRules.judge(frame("11111."), nearlyOut, 8)))
                .containsExactly(LineRules.DEVIATION, LineRules.COUNT);
    }

    @Test
    void aJointMayHaveNeitherAGapNorARepeat() {
        Segment first = new Segment(0.5, 0.5, 3.5, 0.5);
        assertThat(LineRules.judgeJoint(LineRules.JOINT, frame("....11", "1111.."), first))
                .isEmpty();
        assertThat(LineRules.judgeJoint(LineRules.JOINT, frame("....11", "111..."), first))
                .containsExactly(new FrameViolation(LineRules.JOINT, "a fragment in column 3", "none", 1));
        assertThat(broken(LineRules.judgeJoint(LineRules.JOINT, frame("....11", "1112.."), first)))
                .containsExactly(LineRules.JOINT);
    }

    @Test
    void aSeamMayHaveNeitherACrackNorADoubleHitExceptAtAVertex() {
        Box area = new Box(1, 0, 3, 2);
        Set<Pixel> vertex = Set.of(new Pixel(2, 1));
        assertThat(Seams.judge(Seams.SHARED_EDGE, frame(".121.", ".111."), area, vertex))
                .isEmpty();
        assertThat(Seams.judge(Seams.SHARED_EDGE, frame(".113.", ".1.1."), area, vertex))
                .containsExactly(new FrameViolation(
                        Seams.SHARED_EDGE,
                        "one fragment in pixel (2, 0)",
                        "0 fragments; in all, 1 missed and 1 drawn again",
                        2));
    }

    @Test
    void countsSurviveTheBindingsSteps() {
        ReadFrame frame = new ReadFrame(
                4,
                IntStream.of(24, 72, 120, 168)
                        .map(green -> Rgba.of(0, green, 0, 0))
                        .toArray(),
                0);
        assertThat(frame.pixels().map(frame::hits)).containsExactly(0, 1, 1, 2);
    }

    @Test
    void invarianceIsExactButForWhatEachReadMayChange() {
        IntFunction<List<Rule>> against = blue -> broken(Invariance.judge(
                Invariance.SHIFT,
                new ReadFrame(1, new int[] {0, Rgba.of(0, 0, 100, 0)}, 8),
                new ReadFrame(1, new int[] {0, Rgba.of(0, 0, blue, 0)}, 8)));
        assertThat(against.apply(100)).isEmpty();
        assertThat(against.apply(101)).containsExactly(Reads.BINDING_STEPS);
        assertThat(against.apply(84)).containsExactly(Reads.BINDING_STEPS);
        assertThat(against.apply(83)).containsExactly(Invariance.SHIFT);
    }
}
