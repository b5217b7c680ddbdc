package glassay.judge.envelope.primitive;

import static glassay.judge.envelope.Ends.ARITHMETIC;
import static glassay.judge.envelope.Ends.SNAP;
import static glassay.judge.envelope.Ends.assertEnds;
import static glassay.judge.envelope.Ends.hull;
import static glassay.judge.envelope.Ends.range;
import static glassay.judge.envelope.range.Possibility.*;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassay.judge.envelope.EnvelopeRenderer;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.raster.scan.TextureRectangle;
import glassay.state.token.PrimitiveMode;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where each kind of primitive must, may and must not cover a sample, and how far its data may be off. */
class FootprintsTest {
    private static final double ROOT_2 = Math.sqrt(2);
    private static final double HAIR = 1e-6;

    private static EnvelopeRenderer renderer(int samples, String calls) {
        return EnvelopeRenderer.of(16, EnvelopeRenderer.RGBA8888, samples).run(calls);
    }

    private static Footprint only(EnvelopeRenderer renderer, PrimitiveMode mode, float... positions) {
        List<Footprint> all = renderer.footprints(mode, 2, positions);
        assertThat(all).hasSize(1);
        return all.get(0);
    }

    private static Possibility at(Footprint footprint, double x, double y) {
        return footprint.covers(x - footprint.frame.originX(), y - footprint.frame.originY());
    }

    /** Going outwards by (dx, dy) through a place on the ideal edge, the doubt reaches so far to either side. */
    private static void assertEdge(Footprint footprint, double x, double y, double dx, double dy, double doubt) {
        assertThat(DoubleStream.of(-doubt - HAIR, -doubt + HAIR, doubt - HAIR, doubt + HAIR)
                        .mapToObj(t -> at(footprint, x + t * dx, y + t * dy)))
                .containsExactly(MUST, MAY, MAY, MUST_NOT);
    }

    private static void assertExtent(Footprint footprint, Range columns, Range rows, double margin) {
        assertEnds(footprint.columns, columns.widen(margin));
        assertEnds(footprint.rows, rows.widen(margin));
    }

    private static void assertReach(Footprint footprint, double x, double y) {
        assertEnds(range(footprint.reachX, footprint.reachY), x, y);
    }

    /** Multiples of an eighth, which the transformation keeps exact. */
    private static float[] positions(Random random, int vertices) {
        float[] positions = new float[2 * vertices];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = random.nextInt(1, 128) / 8f;
        }
        return positions;
    }

    @Test
    void aVertexMayMoveByASubpixelAndByTheArithmeticOfTheViewport() {
        assertThat(PositionError.of(renderer(0, "glViewport(-30, 2, 20, 8)").clientState()))
                .isEqualTo(new PositionError(1.0 / 16 + Allowance.arithmetic(50), 0));
        assertThat(PositionError.of(renderer(4, "glViewport(1, -30, 2, 8)").clientState()))
                .isEqualTo(new PositionError(1.0 / 16 + Allowance.arithmetic(38), 1));
    }

    @Test
    void aSampleIsInDoubtWhereMovingItLikeAVertexCanTakeItAcrossAnEdge() {
        Random random = new Random(1);
        EnvelopeRenderer renderer = renderer(0, "");
        for (int round = 0; round < 20; round++) {
            float[] p = positions(random, 3);
            Footprint triangle = only(renderer, PrimitiveMode.TRIANGLES, p);
            double turn = Math.signum(side(p, 0, p[4], p[5]));
            for (int sample = 0; sample < 400; sample++) {
                double x = random.nextDouble(16);
                double y = random.nextDouble(16);
                Possibility expected = IntStream.range(0, 3)
                        .mapToObj(edge -> hull(
                                (a, b) -> turn * side(p, edge, a, b),
                                range(x, x).widen(SNAP),
                                range(y, y).widen(SNAP)))
                        .map(depth -> Possibility.of(depth.high > 0, depth.low < 0))
                        .min(Comparator.naturalOrder())
                        .orElseThrow();
                assertThat(at(triangle, x, y)).isEqualTo(expected);
            }
        }
    }

    /** Positive on the left of an edge. */
    private static double side(float[] p, int edge, double x, double y) {
        int from = 2 * edge;
        int to = (from + 2) % 6;
        return (p[to] - p[from]) * (y - p[from + 1]) - (p[to + 1] - p[from + 1]) * (x - p[from]);
    }

    /** Twice the area is 68. The sides span 20 along x, and 16 along y. */
    @Test
    void snappingDistortsATriangleByItsGirthOverItsArea() {
        double part = 2 * SNAP * 20 / 68;
        Footprint wide = only(renderer(0, ""), PrimitiveMode.TRIANGLES, 2, 3, 12, 5, 8, 11);
        Footprint tall = only(renderer(4, ""), PrimitiveMode.TRIANGLES, 3, 2, 5, 12, 11, 8);
        assertEnds(wide.stretch, 1 - part, 1 / (1 - part));
        assertEnds(tall.stretch, wide.stretch);
        assertExtent(wide, range(2, 12), range(3, 11), SNAP);
        assertExtent(tall, range(3, 11), range(2, 12), SNAP + 1);
        assertReach(tall, SNAP + 1, SNAP + 1);
        assertEnds(
                only(renderer(0, ""), PrimitiveMode.TRIANGLES, 1, 1, 15, 1, 8, 1.125f).stretch,
                0,
                Double.POSITIVE_INFINITY);
    }

    @Test
    void aScanOfATriangleStartsOnePixelBeforeItsDoubt() {
        Footprint triangle = only(renderer(0, ""), PrimitiveMode.TRIANGLES, 2, 3, 12, 5, 8, 11);
        assertThat(triangle.leftOf(7)).isCloseTo(5 - SNAP * (6 + 8) / 8 - 1, within(1e-9));
    }

    /** ES 1.1 §3.4.1 and §3.4.2. The line rises by 1 in 4, and its columns have 7 fragments. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAliasedLineMayStrayAPixelAlongEachAxis(boolean backwards) {
        EnvelopeRenderer renderer = renderer(0, "glLineWidth(6.6f)");
        Footprint level = backwards
                ? only(renderer, PrimitiveMode.LINES, 14, 9, 2, 6)
                : only(renderer, PrimitiveMode.LINES, 2, 6, 14, 9);
        Footprint upright = backwards
                ? only(renderer, PrimitiveMode.LINES, 9, 14, 6, 2)
                : only(renderer, PrimitiveMode.LINES, 6, 2, 9, 14);
        double turn = 4 * SNAP / Math.hypot(12, 3);
        double stray = 1 + SNAP;
        double atEnds = 0.5 + stray;
        double atSides = 1.25 * stray + turn * atEnds;
        double margin = 3.5 + atEnds + 2 * stray;
        assertEdge(level, 6, 7 + 3.5, 0, 1, atSides);
        assertEdge(level, 10, 8 - 3.5, 0, -1, atSides);
        assertEdge(level, 2, 6, -1, 0, atEnds);
        assertEdge(level, 14, 9, 1, 0, atEnds);
        assertEdge(upright, 7 + 3.5, 6, 1, 0, atSides);
        assertEdge(upright, 6, 2, 0, -1, atEnds);
        assertEdge(upright, 9, 14, 0, 1, atEnds);
        assertExtent(level, range(2, 14), range(6, 9), margin);
        double shift = 1 + SNAP + turn * 2 * margin;
        assertReach(level, shift, shift + 3);
        assertReach(upright, shift + 3, shift);
        assertEnds(level.stretch, 1 - turn, 2 / (1 - turn));
        assertThat(level.smooth).isFalse();
    }

    @Test
    void aLineThatSnappingCanTurnPastTheDiagonalMayBeWidenedAlongEitherAxis() {
        EnvelopeRenderer renderer = renderer(0, "glLineWidth(3)");
        Footprint either = only(renderer, PrimitiveMode.LINES, 2, 2, 12, 11.75f);
        Footprint level = only(renderer, PrimitiveMode.LINES, 2, 2, 12, 11.625f);
        Footprint steep = only(renderer, PrimitiveMode.LINES, 2, 2, 11.75f, 12);
        assertThat(steep.reachX).isEqualTo(steep.reachY);
        assertThat(either.reachX).isEqualTo(either.reachY);
        assertThat(level.reachY - level.reachX).isCloseTo(1, within(1e-9));
        assertThat(either.columns.low).isCloseTo(level.columns.low - 1.5, within(1e-9));
    }

    /** The line has a length of 10, and runs along (0.8, 0.6). */
    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void aSmoothOrMultisampledLineIsARectangle(int samples) {
        Footprint line = only(
                renderer(samples, "glLineWidth(6.5f);" + (samples == 0 ? "glEnable(GL_LINE_SMOOTH)" : "")),
                PrimitiveMode.LINES,
                3,
                4,
                11,
                10);
        double around = ROOT_2 * (SNAP + (samples == 0 ? 0.5 : 1)) + 0.5;
        double turn = 4 * SNAP / 10;
        assertEdge(line, 7 - 0.6 * 3.25, 7 + 0.8 * 3.25, -0.6, 0.8, around * (1 + turn));
        assertEdge(line, 3, 4, -0.8, -0.6, around + turn * 3.25);
        assertEdge(line, 11, 10, 0.8, 0.6, around + turn * 3.25);
        assertExtent(line, range(3, 11), range(4, 10), ROOT_2 * (3.25 + around));
        assertThat(line.smooth).isEqualTo(samples == 0);
    }

    @Test
    void anAliasedPointIsASquareOfEitherSizeThatItsOwnMayBeRoundedTo() {
        Footprint plain = only(renderer(0, "glPointSize(4.2f)"), PrimitiveMode.POINTS, 6, 9);
        assertEdge(plain, 8, 10, 1, 0, SNAP);
        assertEdge(plain, 5, 7, 0, -1, SNAP);
        assertExtent(plain, range(4, 8), range(7, 11), SNAP);
        assertEnds(plain.stretch, 0, 0);
        assertEdge(only(renderer(0, "glPointSize(4.5f)"), PrimitiveMode.POINTS, 6, 9), 8.25, 9, 1, 0, SNAP + 0.25);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void aSmoothOrMultisampledPointIsADisc(int samples) {
        Footprint point = only(
                renderer(samples, "glPointSize(10);" + (samples == 0 ? "glEnable(GL_POINT_SMOOTH)" : "")),
                PrimitiveMode.POINTS,
                6,
                9);
        assertEdge(point, 6 + 3, 9 + 4, 0.6, 0.8, ROOT_2 * (SNAP + (samples == 0 ? 0.5 : 1)) + 0.5 + 5 * ARITHMETIC);
        assertThat(point.smooth).isEqualTo(samples == 0);
    }

    /** ES 1.1 §3.3.1. Whole sizes are supported, and no gap is wider than 1. */
    @ParameterizedTest
    @CsvSource({"4, 4, 4", "4.25, 4, 4.75", "4.75, 4.25, 5"})
    void aSpriteMayHaveTheNearestSupportedSize(double size, double least, double most) {
        Footprint sprite = only(
                renderer(0, "glEnable(GL_POINT_SPRITE_OES); glPointSize(" + size + ")"), PrimitiveMode.POINTS, 6, 9);
        Range width = range(least, most).widen(most * ARITHMETIC);
        double middle = (least + most) / 2;
        assertEdge(sprite, 6 + middle / 2, 10, 1, 0, SNAP + (width.high - middle) / 2);
        assertEnds(sprite.stretch, middle / width.high, middle / width.low);
        assertThat(sprite.sprite).isTrue();
    }

    /** ES 1.1 equations 3.1 and 3.2. */
    @Test
    void aMultisampledPointBelowTheThresholdFadesInsteadOfShrinking() {
        String small = "glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, 8); glPointSize(%d)";
        Footprint faded = only(renderer(4, small.formatted(6)), PrimitiveMode.POINTS, 6, 9);
        Footprint whole = only(renderer(4, small.formatted(8)), PrimitiveMode.POINTS, 6, 9);
        assertEnds(faded.fade, 0.75 * 0.75 - ARITHMETIC, 0.75 * 0.75 + ARITHMETIC);
        assertEnds(faded.columns, whole.columns);
        assertEnds(whole.fade, 1, 1);
        assertEnds(only(renderer(0, small.formatted(6)), PrimitiveMode.POINTS, 6, 9).fade, 1, 1);
    }

    @ParameterizedTest
    @CsvSource({"2, 3, 10, 4, 12", "2, 3, 4, 10, 13"})
    void aTextureRectangleHasTheErrorOfItsFarthestCorner(int x, int y, int width, int height, int farthest) {
        FootprintCollector collector = new FootprintCollector(renderer(0, "").clientState(), List.of());
        collector.rectangle(new TextureRectangle(x, y, 0, width, height));
        Footprint box = collector.all().get(0);
        double error = SNAP + farthest * ARITHMETIC;
        assertEdge(box, x + width, y + 1, 1, 0, error);
        assertEdge(box, x + 1, y + height, 0, 1, error);
        assertExtent(box, range(x, x + width), range(y, y + height), error);
        assertEnds(box.stretch, 1 - error / 2, 1 / (1 - error / 2));
    }

    /** OES_draw_texture §5.7. From (1.75, 2.875) to (4, 5.125), it overlaps columns 1 to 3 and rows 2 to 5. */
    @Test
    void aTextureRectangleMayCoverThePixelsThatItOverlapsAndNoOthers() {
        FootprintCollector collector = new FootprintCollector(renderer(0, "").clientState(), List.of());
        collector.rectangle(new TextureRectangle(1.75f, 2.875f, 0, 2.25f, 2.25f));
        Footprint box = collector.all().get(0);
        assertThat(IntStream.range(0, 5).mapToObj(x -> at(box, x + 0.5, 3.5)))
                .containsExactly(MUST_NOT, MAY, MUST, MUST, MUST_NOT);
        assertThat(IntStream.range(1, 7).mapToObj(y -> at(box, 2.5, y + 0.5)))
                .containsExactly(MUST_NOT, MAY, MUST, MUST, MAY, MUST_NOT);
    }

    /** The scan skips pixels and joins runs. Inverting shows a pixel that it meets twice. */
    @ParameterizedTest
    @CsvSource({"TRIANGLES, 3", "LINES, 2", "POINTS, 1"})
    void aDrawGivesEachPixelWhatItsFootprintSays(PrimitiveMode mode, int vertices) {
        Random random = new Random(2);
        EnvelopeRenderer renderer =
                renderer(0, "glLineWidth(5); glPointSize(5); glEnable(GL_COLOR_LOGIC_OP); glLogicOp(GL_INVERT)");
        for (int round = 0; round < 30; round++) {
            float[] positions = positions(random, vertices);
            Footprint footprint = only(renderer, mode, positions);
            renderer.clear(0, 0);
            renderer.gl.glDrawArrays(mode.code(), 0, vertices);
            StringJoiner expected = new StringJoiner(" ");
            for (double y = 15.5; y > 0; y--) {
                StringBuilder row = new StringBuilder();
                for (double x = 0.5; x < 16; x++) {
                    boolean near = x >= footprint.columns.low
                            && x <= footprint.columns.high
                            && y >= footprint.rows.low
                            && y <= footprint.rows.high;
                    row.append(near ? ".?#".charAt(at(footprint, x, y).ordinal()) : '.');
                }
                expected.add(row);
            }
            assertThat(renderer.map()).isEqualTo(expected.toString());
        }
    }

    /** The centre of pixel (4, 4) lies on the diagonal from (1, 1) to (9, 9). */
    @Test
    void onlyAnEdgeWithTheSameEndsInBothTrianglesIsShared() {
        assertThat(sharing(1, 1, 9, 1, 9, 9, 1, 1, 9, 9, 1, 9)).containsExactly(0, 1);
        assertThat(sharing(1, 1, 9, 1, 9, 9, 1, 1, 9, 9.00001f, 1, 9))
                .as("nearly the same ends")
                .isEmpty();
        assertThat(sharing(1, 1, 9, 1, 9, 9, 1, 1, 9, 1, 9, 9))
                .as("on the same side")
                .isEmpty();
        assertThat(sharing(1, 1, 9, 1, 9, 9, 1, 1, 9, 9, 8, 8.2f))
                .as("a sliver")
                .isEmpty();
    }

    @Test
    void aTriangleInBetweenMattersOnlyIfItCanCoverThePixel() {
        assertThat(sharing(1, 1, 9, 1, 9, 9, 3, 3, 7, 3, 3, 7, 1, 1, 9, 9, 1, 9))
                .isEmpty();
        assertThat(sharing(1, 1, 9, 1, 9, 9, 2, 3, 6, 1, 1, 6, 1, 1, 9, 9, 1, 9))
                .containsExactly(0, 2);
        assertThat(sharing(1, 1, 9, 1, 9, 9, 12, 12, 14, 12, 12, 14, 1, 1, 9, 9, 1, 9))
                .containsExactly(0, 2);
    }

    private static List<Integer> sharing(float... positions) {
        List<Footprint> draw = renderer(0, "").footprints(PrimitiveMode.TRIANGLES, 2, positions);
        SharedEdges edges = new SharedEdges(draw);
        return IntStream.range(0, edges.find((TriangleFootprint) draw.get(draw.size() - 1), 4.5, 4.5))
                .mapToObj(edges::member)
                .toList();
    }

    /** No piece here is a sliver, which could turn over and so stays in doubt. */
    @ParameterizedTest
    @CsvSource({"0, 4.0000005", "-0.0000005, 4", "0, 5", "-1, 4.0000005", "-1.5, 5.5", "-1.3, 6.3", "-2.7, 5.7"})
    void clippingLeavesNoDoubtInsideAQuad(float low, float high) {
        EnvelopeRenderer renderer = EnvelopeRenderer.of(4, EnvelopeRenderer.RGBA8888, 0)
                .run("glEnable(GL_COLOR_LOGIC_OP); glLogicOp(GL_INVERT)");
        renderer.clear(0, 0);
        EnvelopeRenderer.draw(renderer.gl, GL_TRIANGLE_STRIP, 2, low, low, high, low, low, high, high, high);
        assertThat(renderer.map()).isEqualTo("#### #### #### ####");
    }

    @Test
    void onlyThePiecesOfAClippedTriangleKnowTheirUncutVertices() {
        List<Footprint> all =
                renderer(0, "").footprints(PrimitiveMode.TRIANGLES, 2, 1, 1, 20, 1, 1, 9, 1, 10, 5, 10, 1, 14);
        assertThat(all).map(each -> each.uncut.size()).containsExactly(3, 3, 0);
    }

    /** The first seam starts beyond the pixel, and the second pair of triangles passes below it. */
    @Test
    void aSeamEndsWhereOneOfItsTrianglesCannotCoverThePixel() {
        assertThat(sharing(4.75f, 4.75f, 9, 1, 9, 9, 4.75f, 4.75f, 9, 9, 1, 9)).isEmpty();
        assertThat(sharing(1, 1, 9, 1, 9, 8, 1, 1, 9, 8, 9, 8.75f)).isEmpty();
    }

    /** ES 1.1 §3.4.1 calls a slope of 1 x-major, so the ends of the band are upright. */
    @Test
    void anExactlyDiagonalLineIsXMajor() {
        Footprint line = only(renderer(0, ""), PrimitiveMode.LINES, 4, 4, 12, 12);
        assertThat(List.of(at(line, 3, 1.5), at(line, 1.5, 3))).containsExactly(MAY, MUST_NOT);
    }

    @ParameterizedTest
    @CsvSource({"1023, 2", "1024, 0"})
    void theTrianglesOfASeamAreAtMost1024Apart(int between, int members) {
        float[] positions = new float[6 * (between + 3)];
        for (int triangle = 0; triangle <= between + 1; triangle++) {
            System.arraycopy(
                    triangle == 1 ? new float[] {1, 1, 9, 1, 9, 9} : new float[] {12, 12, 14, 12, 12, 14},
                    0,
                    positions,
                    6 * triangle,
                    6);
        }
        System.arraycopy(new float[] {1, 1, 9, 9, 1, 9}, 0, positions, positions.length - 6, 6);
        assertThat(sharing(positions)).hasSize(members);
    }

    /** Only a hair of the first triangle is in the view volume. The second is cut into two whole pieces. */
    @Test
    void piecesWithoutWidthCountOnlyIfTheirTriangleHasNoOthers() {
        EnvelopeRenderer renderer = renderer(0, "");

        assertThat(renderer.footprints(PrimitiveMode.TRIANGLES, 2, -4, 2, 1e-5f, 4, -4, 6))
                .hasSize(1);
        assertThat(renderer.footprints(
                        PrimitiveMode.TRIANGLES, 2, -4, 2, 1e-5f, 4, -4, 6, 1, 1, 20, 1, 1, 9, -4, 2, 1e-5f, 4, -4, 6))
                .hasSize(4);
    }
}
