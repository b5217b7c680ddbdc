package glassay.judge.envelope.fragment;

import static glassay.judge.envelope.Ends.STEP;
import static glassay.judge.envelope.Ends.assertEnds;
import static glassay.judge.envelope.Ends.range;
import static glassay.judge.envelope.Ends.ranges;
import static glassay.judge.envelope.range.Possibility.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.envelope.EnvelopeRenderer;
import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.image.RangeImage;
import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.PixelSet;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.Rgba;
import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What fragments with given ranges leave in buffers with given ranges (ES 1.1 §4.1 and §4.2). */
class OperationRangesTest {
    private static final int ANY = RangeImage.ANY_STENCIL;

    private EnvelopeRenderer renderer = EnvelopeRenderer.of(4, EnvelopeRenderer.RGBA8888, 0);

    private RenderTarget target() {
        return renderer.clientState().drawTarget();
    }

    private void hold(Optional<Image> image, Range value) {
        renderer.contents
                .of(image.orElseThrow())
                .update(
                        new Bounds(0, 0, 4, 4),
                        PixelSet.ALL,
                        true,
                        pixel -> Stream.of(pixel).forEach(each -> each.put(0, value)));
    }

    private Range held(Optional<Image> image, int x) {
        return renderer.stored(image.orElseThrow(), x, 0, 0);
    }

    /** Gives a fragment to each of the first pixels. They differ only in alpha. */
    private void draw(Possibility covered, Range color, Range depth, Range... alphas) {
        FragmentOperations operations =
                new FragmentOperations(renderer.clientState(), renderer.contents, new ScratchBuffers());
        int count = alphas.length;
        PixelBatch batch = new PixelBatch();
        batch.begin(count, 1);
        batch.add(0, 0, count, 0, covered);
        Ranges[] fragment = Ranges.several(4, count);
        Stream.of(fragment).forEach(each -> each.fill(count, color));
        fragment[Rgba.ALPHA] = ranges(alphas);
        Ranges depths = new Ranges(count).fill(count, depth);
        operations.begin(batch, depths);
        operations.end(batch, fragment, depths);
    }

    /** Whether white fragments with these alphas replace black. */
    private List<Possibility> written(double... alphas) {
        hold(target().color(), range(0, 0));
        draw(
                MUST,
                range(1, 1),
                range(0, 0),
                DoubleStream.of(alphas).mapToObj(alpha -> range(alpha, alpha)).toArray(Range[]::new));
        return IntStream.range(0, alphas.length)
                .mapToObj(x -> held(target().color(), x))
                .map(red -> Possibility.of(red.high == 1, red.low == 0))
                .toList();
    }

    @Test
    void anAlphaThatEqualsTheReferenceAsAFloatIsEqual() {
        renderer.run("glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_EQUAL, 0.2f)");
        assertThat(written(51 / 255.0, 0.201, 0.21)).containsExactly(MUST, MAY, MUST_NOT);
    }

    @Test
    void aShallowAlphaMayPartFromItsReferenceByAStep() {
        renderer = EnvelopeRenderer.of(4, new BitDepths(4, 4, 4, 4, 16, 8), 0)
                .run("glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_GREATER, 0.5f)");
        assertThat(written(0.43, 0.44, 0.63, 0.64)).containsExactly(MUST_NOT, MAY, MAY, MUST);
    }

    /** §4.1.3. */
    @ParameterizedTest
    @CsvSource({"0, false, MUST_NOT", "0.5, false, MAY", "1, false, MUST", "0, true, MUST", "1, true, MUST_NOT"})
    void onlyTheExtremesOfACoverageValueAreCertain(float value, boolean inverted, Possibility expected) {
        String calls = "glEnable(GL_SAMPLE_COVERAGE); glSampleCoverage(%s, %s)";
        renderer.run(calls, value, inverted);
        assertThat(written(1)).as("without samples").containsExactly(MUST);
        renderer = EnvelopeRenderer.of(4, EnvelopeRenderer.RGBA8888, 4).run(calls, value, inverted);
        assertThat(written(1)).containsExactly(expected);
    }

    @Test
    void alphaBecomesCoverageBeforeItBecomesOne() {
        renderer = EnvelopeRenderer.of(4, EnvelopeRenderer.RGBA8888, 4)
                .run("glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_EQUAL, 1); glEnable(GL_SAMPLE_ALPHA_TO_ONE)");
        assertThat(written(0, 0.5, 1)).containsExactly(MUST, MUST, MUST);
        renderer.run("glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE)");
        assertThat(written(0, 0.5, 1)).containsExactly(MUST_NOT, MAY, MUST);
    }

    @ParameterizedTest
    @CsvSource({
        "true, 0.2, 0.3, 0.2, 0.3",
        "true, 0.4, 0.7, 0.4, 0.7",
        "true, 0.55, 0.58, 0.5, 0.6",
        "true, 0.7, 0.8, 0.5, 0.6",
        "false, 0.2, 0.3, 0.5, 0.6"
    })
    void depthIsWrittenWhereTheTestMayPass(boolean mask, double low, double high, double lowAfter, double highAfter) {
        renderer.run("glEnable(GL_DEPTH_TEST); glDepthMask(%s)", mask);
        hold(target().depth(), range(0.5, 0.6));
        draw(MUST, range(1, 1), range(low, high), range(1, 1));
        assertEnds(held(target().depth(), 0), lowAfter, highAfter);
    }

    /** Failing the stencil test gives 0, failing the depth test one less, and passing one more. */
    @ParameterizedTest
    @CsvSource({
        "MUST, 7, 7, 0.25, 8, 8",
        "MUST, 7, 7, 0.75, 6, 6",
        "MUST, 7, 9, 0.5, 6, 10",
        "MUST, 3, 5, 0.25, 0, 0",
        "MUST, 5, 6, 0.25, 0, 7",
        "MAY, 7, 7, 0.25, 7, 8",
        "MUST_NOT, 7, 9, 0.25, 7, 9",
        "MUST, 255, 255, 0.25, 255, 255",
        "MUST, 250, 1000, 0.25, 251, 255"
    })
    void eachStencilValueTakesTheActionsThatItCanMeet(
            Possibility covered, int low, int high, double depth, int lowAfter, int highAfter) {
        renderer.run(
                "glEnable(GL_DEPTH_TEST); glEnable(GL_STENCIL_TEST); glStencilFunc(GL_LESS, 5, -1); glStencilOp(GL_ZERO, GL_DECR, GL_INCR)");
        hold(target().depth(), range(0.4, 0.6));
        hold(target().stencil(), range(low, high));
        draw(covered, range(1, 1), range(depth, depth), range(1, 1), range(1, 1));
        assertEnds(held(target().stencil(), 1), lowAfter, highAfter);
    }

    private static StencilRanges stencil(int bits, boolean known, String calls) {
        return new StencilRanges(
                EnvelopeRenderer.of(4, EnvelopeRenderer.RGBA8888, 0).run(calls).clientState(),
                new ComponentBits(bits, known));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "8 | true | glStencilFunc(GL_EQUAL, 0x35, 0x0F); glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE); glStencilMask(0xF0) | 0x45 | 0x45 | MUST | 0x35 | 0x35",
                "4 | true | glStencilFunc(GL_EQUAL, 99, -1) | 15 | 15 | MUST | 15 | 15",
                "4 | false | glStencilFunc(GL_EQUAL, 99, -1) | 15 | 15 | MAY | 15 | 15",
                "4 | false | glStencilFunc(GL_EQUAL, 15, -1) | 15 | 15 | MUST | 15 | 15",
                "4 | false | glStencilOp(GL_KEEP, GL_KEEP, GL_INCR) | 3 | 14 | MUST | 4 | 15",
                "4 | false | glStencilOp(GL_KEEP, GL_KEEP, GL_INCR) | 15 | 15 | MUST | 0 | " + ANY,
                "4 | false | glStencilFunc(GL_NEVER, 0, -1); glStencilOp(GL_ZERO, GL_KEEP, GL_KEEP); glStencilMask(0) | 3 | 16 | MUST_NOT | 3 | 16",
                "16 | true | glStencilOp(GL_KEEP, GL_KEEP, GL_INCR) | 10 | 265 | MUST | 11 | 266",
                "16 | true | glStencilOp(GL_KEEP, GL_KEEP, GL_INCR) | 10 | 266 | MUST | 0 | " + ANY
            })
    void stencilValuesAreFollowedWhileTheyAreFewAndFitTheBuffer(
            int bits, boolean known, String calls, int low, int high, Possibility passes, int lowAfter, int highAfter) {
        Range next = new Range().empty();
        assertThat(stencil(bits, known, calls).test(range(low, high), MUST, next))
                .isEqualTo(passes);
        assertEnds(next, lowAfter, highAfter);
    }

    @Test
    void aStencilClearKeepsTheMaskedBits() {
        assertEnds(
                stencil(8, true, "glClearStencil(0x1A5); glStencilMask(0x0F)").clear(range(0x1F, 0x30)), 0x15, 0x35);
        assertEnds(
                stencil(8, true, "glClearStencil(0x1A5); glStencilMask(0x0F)").clear(range(0x1E, 0x1F)), 0x15, 0x15);
        assertEnds(stencil(16, true, "glClearStencil(-1)").clear(range(0, ANY)), 0xFFFF, 0xFFFF);
        assertEnds(stencil(4, false, "glClearStencil(0)").clear(range(0, ANY)), 0, 0);
        assertEnds(stencil(4, false, "glClearStencil(16)").clear(range(0, 0)), 0, ANY);
        assertEnds(stencil(4, false, "glClearStencil(1); glStencilMask(1)").clear(range(0, 16)), 0, ANY);
    }

    /** §4.1.9. Up to 256 pairs of levels are tried, and an operand that is ignored counts as one level. */
    @ParameterizedTest
    @CsvSource({
        "AND, 12, 13, 5, 6, 4, 5",
        "OR, 32, 47, 64, 79, 96, 111",
        "OR, 32, 48, 64, 79, 0, 255",
        "OR, 32, 47, 64, 80, 0, 255",
        "INVERT, 0, 255, 5, 6, 249, 250",
        "COPY_INVERTED, 5, 6, 0, 255, 249, 250",
        "SET, 0, 255, 0, 255, 255, 255",
        "NOOP, 0, 255, 5, 6, 5, 6"
    })
    void aLogicalOperationIsTriedOnEachPairOfLevels(
            String operation, int low, int high, int heldLow, int heldHigh, int lowAfter, int highAfter) {
        renderer.run(
                "glEnable(GL_BLEND); glBlendFunc(GL_ZERO, GL_ZERO); glEnable(GL_COLOR_LOGIC_OP); glLogicOp(GL_%s)",
                operation);
        hold(target().color(), range(heldLow, heldHigh).scale(STEP));
        draw(MUST, range(low, high).scale(STEP), range(0, 0), range(1, 1));
        assertEnds(held(target().color(), 0), range(lowAfter, highAfter).scale(STEP));
    }

    /** The left half is black and near, with a stencil of 0. The right half is red and far, with 1. The draw is red. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "glFlush() | ####",
                "glColorMask(false, true, true, true) | ..##",
                "glEnable(GL_COLOR_LOGIC_OP); glLogicOp(GL_XOR) | ##..",
                "glEnable(GL_BLEND); glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ZERO) | ##..",
                "glEnable(GL_DEPTH_TEST) | ..##",
                "glEnable(GL_STENCIL_TEST); glStencilFunc(GL_NOTEQUAL, 0, -1) | ..##",
                "glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_NEVER, 0) | ..##",
                "glDepthMask(false); glClear(GL_DEPTH_BUFFER_BIT); glEnable(GL_DEPTH_TEST) | ..##"
            })
    void aUniformDrawStillTellsUnlikePixelsApart(String calls, String row) {
        renderer.run("glClearDepthf(0)").clear(0, 0);
        renderer.run("glEnable(GL_SCISSOR_TEST); glScissor(2, 0, 2, 4); glClearDepthf(1); glClearStencil(1)")
                .clear(1, 0);
        renderer.run("glDisable(GL_SCISSOR_TEST);" + calls).fill(0);
        assertThat(renderer.map().split(" ", -1)).containsOnly(row);
    }

    @Test
    void aLogicalOperationThatKeepsThePixelDoesNotWidenItsRange() {
        renderer.run("glEnable(GL_COLOR_LOGIC_OP); glLogicOp(GL_NOOP)");
        hold(target().color(), range(0.21, 0.22));
        draw(MUST, range(1, 1), range(0, 0), range(1, 1));
        assertEnds(held(target().color(), 0), 0.21, 0.22);
    }

    /** A draw that leaves some pixels as they were must not treat unlike pixels as one run. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "glFlush() | 4",
                "glEnable(GL_DEPTH_TEST) | 2",
                "glEnable(GL_STENCIL_TEST) | 2",
                "glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_LESS, 1) | 2",
                "glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE) | 2",
                "glEnable(GL_SAMPLE_COVERAGE); glSampleCoverage(0.5f, false) | 2",
                "glEnable(GL_BLEND) | 2"
            })
    void aRunEndsWhereThePixelsDifferUnlessEveryFragmentReplacesThem(String calls, int end) {
        renderer = EnvelopeRenderer.of(4, EnvelopeRenderer.RGBA8888, 4);
        renderer.run("glEnable(GL_SCISSOR_TEST); glScissor(2, 0, 2, 4)").clear(1, 0);
        assertThat(new FragmentOperations(renderer.run(calls).clientState(), renderer.contents, new ScratchBuffers())
                        .endOfRun(0, 4, 0))
                .isEqualTo(end);
    }
}
