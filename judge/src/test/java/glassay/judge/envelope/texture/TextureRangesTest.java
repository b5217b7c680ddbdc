package glassay.judge.envelope.texture;

import static glassay.judge.envelope.Ends.STEP;
import static glassay.judge.envelope.Ends.assertEnds;
import static glassay.judge.envelope.Ends.hull;
import static glassay.judge.envelope.Ends.randomRange;
import static glassay.judge.envelope.Ends.range;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST_MIPMAP_LINEAR;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST_MIPMAP_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_DISTANCE_ATTENUATION;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.judge.envelope.EnvelopeRenderer;
import glassay.judge.envelope.primitive.Footprint;
import glassay.judge.envelope.primitive.LinearAttribute;
import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.table.ActiveUnit;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import glassay.state.token.PrimitiveMode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Both ends of a sample, of its level of detail and of its place (ES 1.1 §3.7.7 and §3.7.8). */
class TextureRangesTest {
    private static final double FILTER = 2 * STEP;

    /** The reds of five flat levels. */
    private static final int[] LEVELS = {20, 120, 60, 200, 240};

    private final EnvelopeRenderer renderer = EnvelopeRenderer.of(16, EnvelopeRenderer.RGBA8888, 0);
    private final Random random = new Random(1);

    private void reds(int target, int level, int width, IntStream reds) {
        EnvelopeRenderer.texels(
                renderer.gl,
                target,
                level,
                width,
                reds.map(red -> red << 24 | 0xFF).toArray());
    }

    private void mipmap(int minifying, int magnifying) {
        for (int level = 0; level < LEVELS.length; level++) {
            int side = 16 >> level;
            reds(
                    GL_TEXTURE_2D,
                    level,
                    side,
                    Collections.nCopies(side * side, LEVELS[level]).stream().mapToInt(red -> red));
        }
        renderer.texture(minifying, magnifying);
    }

    private TextureFilter filter() {
        return new TextureFilter(
                ActiveUnit.all(renderer.clientState()).get(0), renderer.contents, new ScratchBuffers());
    }

    /** A place for each level of detail. */
    static Lookups lookups(Range s, Range t, Range... lambdas) {
        Lookups lookups = new Lookups(new ScratchBuffers());
        lookups.s.fill(lambdas.length, s);
        lookups.t.fill(lambdas.length, t);
        IntStream.range(0, lambdas.length).forEach(i -> lookups.lambda.put(i, lambdas[i]));
        return lookups;
    }

    private Range magnified(Range s, Range t) {
        TextureFilter filter = filter();
        filter.begin(0, 1);
        filter.magnify(lookups(s, t, range(0, 0)), 0, 1);
        filter.finish(0, 1);
        return filter.color()[0].get(0);
    }

    /** The ends of a range, and the whole numbers between them, where a filter changes its texels. */
    private static DoubleStream breaks(Range range) {
        return DoubleStream.concat(
                DoubleStream.of(range.low, range.high),
                IntStream.rangeClosed((int) Math.ceil(range.low), (int) Math.floor(range.high))
                        .asDoubleStream());
    }

    @ParameterizedTest
    @ValueSource(ints = {GL_NEAREST, GL_LINEAR})
    void aSampleMayLieA128thOfATexelOffAndAWeightedSumTwoSteps(int mode) {
        int[] reds = random.ints(8 * 4, 10, 245).toArray();
        reds(GL_TEXTURE_2D, 0, 8, IntStream.of(reds));
        renderer.texture(mode, mode);
        DoubleBinaryOperator nearest = (u, v) ->
                reds[8 * Math.floorMod((int) Math.floor(v), 4) + Math.floorMod((int) Math.floor(u), 8)] * STEP;
        DoubleBinaryOperator linear = (u, v) -> IntStream.range(0, 4)
                .mapToDouble(corner -> {
                    double i = Math.floor(u) + corner % 2;
                    double j = Math.floor(v) + (corner >> 1);
                    return (1 - Math.abs(u - i)) * (1 - Math.abs(v - j)) * nearest.applyAsDouble(i, j);
                })
                .sum();
        double shift = mode == GL_LINEAR ? 0.5 : 0;
        for (int round = 0; round < 600; round++) {
            Range s = new Range().set(random.nextDouble(-2, 2)).widen(random.nextDouble(0.1));
            Range t = new Range().set(random.nextDouble(-2, 2)).widen(random.nextDouble(0.2));
            Range u = range(8 * s.low - shift, 8 * s.high - shift).widen(1.0 / 128);
            Range v = range(4 * t.low - shift, 4 * t.high - shift).widen(1.0 / 128);
            Range expected = hull(breaks(u)
                    .flatMap(x -> breaks(v).map(y -> (mode == GL_LINEAR ? linear : nearest).applyAsDouble(x, y))));
            assertEnds(magnified(s, t), expected.widen(mode == GL_LINEAR ? FILTER : 0));
        }
    }

    /** Only the last of 16 x 16 texels is red. */
    @Test
    void aBoxOfOverAHundredTexelsOrFarAwayMayHaveAnyOfTheLevel() {
        reds(GL_TEXTURE_2D, 0, 16, IntStream.range(0, 256).map(i -> i == 255 ? 255 : 51));
        renderer.texture(GL_NEAREST, GL_NEAREST);
        assertEnds(magnified(range(0.1, 0.59), range(0.1, 0.59)), 0.2, 0.2);
        assertEnds(magnified(range(0.1, 0.61), range(0.1, 0.61)), 0.2, 1);
        assertEnds(magnified(range(1e8, 1e8), range(-1e8, -1e8).plus(range(0.5, 0.5))), 0.2, 1);
    }

    private List<Range> minified(Range... lambdas) {
        TextureFilter filter = filter();
        filter.begin(0, lambdas.length);
        filter.sample(lookups(range(0.5, 0.5), range(0.5, 0.5), lambdas), 0, lambdas.length);
        filter.finish(0, lambdas.length);
        return IntStream.range(0, lambdas.length)
                .mapToObj(filter.color()[0]::get)
                .toList();
    }

    /** The level is the ceiling of lambda + 1/2, less 1. */
    @ParameterizedTest
    @CsvSource({"-3, 0.5, 20, 20", "0.5, 0.6, 20, 120", "0.6, 1.5, 120, 120", "1.6, 2.6, 60, 200", "9, 10, 240, 240"})
    void theNearestLevelIsChosenAtEachLevelOfDetail(double low, double high, int least, int most) {
        mipmap(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        assertEnds(minified(range(low, high)).get(0), least * STEP, most * STEP);
    }

    /** A full batch needs more readings than there is room for at once. */
    @Test
    void twoLevelsAreMixedAtBothEndsOfTheLevelOfDetail() {
        mipmap(GL_NEAREST_MIPMAP_LINEAR, GL_NEAREST);
        Range[] lambdas = Stream.generate(() -> randomRange(random, 0, 4))
                .limit(PixelBatch.CAPACITY)
                .toArray(Range[]::new);
        List<Range> reds = minified(lambdas);
        for (int i = 0; i < lambdas.length; i++) {
            assertEnds(
                    reds.get(i),
                    hull(breaks(lambdas[i])
                                    .map(d -> STEP * (LEVELS[(int) d] * (1 - d % 1) + LEVELS[(int) d + 1] * (d % 1))))
                            .widen(FILTER));
        }
        assertEnds(minified(range(-1, 0)).get(0), 20 * STEP, 20 * STEP);
        assertEnds(minified(range(4, 5)).get(0), 240 * STEP, 240 * STEP);
    }

    @Test
    void linearMagnificationOverNearestMipmapsLastsUntilAHalf() {
        mipmap(GL_NEAREST_MIPMAP_LINEAR, GL_LINEAR);
        List<Range> reds = minified(range(0.2, 0.5), range(0.5, 0.75), range(0.6, 0.75));
        assertEnds(reds.get(0), 20 * STEP, 20 * STEP);
        assertEnds(reds.get(1), 20 * STEP, 97 * STEP);
        assertEnds(reds.get(2), 78 * STEP, 97 * STEP);
    }

    private static Range lambda(LinearAttribute s, LinearAttribute t, LinearAttribute q, Range stretch) {
        return new LevelOfDetailRange(64, 32).find(s, t, q, stretch, 2, 1, new Range());
    }

    private static Range log2(double low, double high) {
        return range(Math.log(low), Math.log(high)).scale(1 / Math.log(2)).widen(1.0 / 16);
    }

    /** With q = 2, mu is 64 x 0.25 / 2 and mv is 32 x 0.75 / 2. */
    @Test
    void theScaleFactorLiesFromTheLargerOfMuAndMvToTheirSum() {
        LinearAttribute s = new LinearAttribute(0.3, -0.25, 0.125, 0);
        LinearAttribute t = new LinearAttribute(0.1, 0.5, -0.75, 0);
        LinearAttribute q = new LinearAttribute(2, 0, 0, 0);
        LinearAttribute constant = new LinearAttribute(0.5, 0, 0, 0);
        assertEnds(lambda(s, t, q, range(0.5, 1.5)), log2(0.5 * 12, 1.5 * 20));
        assertEnds(lambda(s, constant, q, range(1, 1)), log2(8, 8));
        assertEnds(
                lambda(constant, constant, q, range(0, Double.POSITIVE_INFINITY)),
                Double.NEGATIVE_INFINITY,
                Double.NEGATIVE_INFINITY);
        assertEnds(
                lambda(s, new LinearAttribute(Double.NaN, 0, 0, 0), q, range(1, 1)),
                Double.NEGATIVE_INFINITY,
                Double.POSITIVE_INFINITY);
    }

    /** With one derivative of zero and a constant q, the range is no wider than the error of a level. */
    @Test
    void theInnerLevelOfDetailLiesInTheRange() {
        for (int round = 0; round < 2000; round++) {
            IntFunction<LinearAttribute> plane = atOrigin -> random.nextBoolean()
                    ? new LinearAttribute(atOrigin, 0, 0, 0)
                    : new LinearAttribute(atOrigin, random.nextDouble(-0.3, 0.3), random.nextDouble(-0.3, 0.3), 0);
            LinearAttribute s = plane.apply(1);
            LinearAttribute t = plane.apply(-3);
            LinearAttribute q = plane.apply(2);
            Range stretch = range(random.nextBoolean() ? 1 : 0.5, 1);
            Range whole = lambda(s, t, q, stretch);

            assertThat(new LevelOfDetailRange(64, 32).findOne(s, t, q, stretch, 2, 1))
                    .isBetween(whole.low, whole.high);
        }
    }

    /** The derivative of 3 / q is -3 q' / q², and within a pixel of the place q lies from 1.5 to 2.5. */
    @ParameterizedTest
    @CsvSource({"1, 0.5, 0", "1.5, 0, 0.5"})
    void underPerspectiveTheDerivativesMayBeTakenAPixelAway(double atOrigin, double slopeX, double slopeY) {
        LinearAttribute q = new LinearAttribute(atOrigin, slopeX, slopeY, 0);
        LinearAttribute zero = new LinearAttribute(0, 0, 0, 0);
        assertEnds(
                lambda(new LinearAttribute(3, 0, 0, 0), zero, q, range(1, 1)),
                log2(64 * 1.5 / (2.5 * 2.5), 64 * 1.5 / (1.5 * 1.5)));
        assertEnds(
                lambda(q, zero, q, range(1, 1)),
                Double.NEGATIVE_INFINITY,
                log2(1, 64 * 0.5 * (2.5 / 1.5 - 1) / 1.5).high);
    }

    /** Texel i of 256 has a red of i, so the red tells the coordinate s. */
    private void ramp(float... coordinates) {
        reds(GL_TEXTURE_2D, 0, 256, IntStream.range(0, 256));
        renderer.texture(GL_NEAREST, GL_NEAREST);
        coordinates(coordinates);
    }

    private void coordinates(float... coordinates) {
        renderer.gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        renderer.gl.glTexCoordPointer(4, GL_FLOAT, 0, EnvelopeRenderer.floats(coordinates));
    }

    /** The weight of the second vertex is (x + 0.5) / 16 in the window. */
    private Range red(int x, float w) {
        Footprint triangle = renderer.footprints(PrimitiveMode.TRIANGLES, 4, 0, 0, 0, 1, 16 * w, 0, 0, w, 0, 16, 0, 1)
                .get(0);
        return renderer.fragment(triangle, x, 2, Possibility.MUST).get(0).scale(255);
    }

    /** At a weight of 6.5 / 16, s is 104 texels if it is linear and 47.5 if the weight is divided by 3. Snapping adds a texel at most. */
    @Test
    void coordinatesMayBeLinearInTheWindowWhateverTheirWAndQ() {
        ramp(0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1);
        assertEnds(red(6, 1), 102, 105);
        assertEnds(red(6, 3), 46, 105);
        coordinates(0, 0, 0, 3, 1, 0, 0, 1, 0, 0, 0, 3);
        assertEnds(red(6, 1), 46, 105);
    }

    @Test
    void aQThatMayNotBePositiveOrAnIndeterminateCoordinateGivesAnything() {
        ramp(0.5f, 0, 0, 1, 0.5f, 0, 0, 0, 0.5f, 0, 0, 1);
        assertEnds(red(1, 1), 0, 255);
        coordinates(0, 0, 0, 1e-9f, 0, 0, 0, 1, 0, 0, 0, 1e-9f);
        assertEnds(red(-1, 1), 0, 255);
        coordinates(0.3f, 0, 0, 1, 0.3f, 0, 0, 1, 0.3f, 0, 0, 1);
        assertEnds(red(6, 1), 76, 76);
        renderer.run("glDrawArrays(GL_TRIANGLES, 0, 3); glDisableClientState(GL_TEXTURE_COORD_ARRAY)");
        assertEnds(red(6, 1), 0, 255);
    }

    /** ES 1.1 §3.3.1. In a texture of 4 x 4, texel (i, j) has a red of 4 j + i, and t runs downwards. */
    @Test
    void aSpriteSpansItsTextureIfItsCoordinatesAreReplaced() {
        reds(GL_TEXTURE_2D, 0, 4, IntStream.range(0, 16));
        renderer.texture(GL_NEAREST, GL_NEAREST);
        renderer.run(
                "glPointSize(4); glMultiTexCoord4f(GL_TEXTURE0, 0.3f, 0.6f, 0, 1); glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, GL_TRUE)");
        assertEnds(sprite(), 9, 9);
        renderer.run("glEnable(GL_POINT_SPRITE_OES)");
        assertEnds(sprite(), 3, 3);
        coordinates(0, 0, 0, 1);
        renderer.run("glDrawArrays(GL_POINTS, 0, 1); glDisableClientState(GL_TEXTURE_COORD_ARRAY)");
        assertEnds(sprite(), 3, 3);
    }

    @Test
    void aSpriteMayHaveTheScaleFactorOfAPointOrOfAQuad() {
        mipmap(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        renderer.run("glPointSize(4); glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, GL_TRUE)");
        assertEnds(sprite(), 20, 20);
        renderer.run("glEnable(GL_POINT_SPRITE_OES)");
        assertEnds(sprite(), 20, 200);
    }

    /** Fixed point cannot resolve the attenuation so near the eye, but GL_POINT_SIZE_MAX may well leave 4 pixels for 16 texels. */
    @Test
    void aSpriteWhoseSizeIsInDoubtMayBeMinified() {
        SurfaceFormat surface = new SurfaceFormat(16, 16, EnvelopeRenderer.RGBA8888, 0);
        EnvelopeRenderer lite = new EnvelopeRenderer(
                DeviceCapabilities.reference(Extension.IMPLEMENTED, surface).withVersion("OpenGL ES-CL 1.1"));
        for (int level = 0, side = 16; side > 0; level++, side /= 2) {
            int[] colors = new int[side * side];
            Arrays.fill(colors, level == 0 ? 0x000000FF : 0xFF0000FF);
            EnvelopeRenderer.texels(lite.gl, GL_TEXTURE_2D, level, side, colors);
        }
        lite.texture(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        lite.clear(0, 1);
        lite.run("""
    glEnable(GL_POINT_SPRITE_OES)
    glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, GL_TRUE)
    glPointParameterf(GL_POINT_SIZE_MAX, 4)
    """);
        lite.gl.glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, new float[] {0, 0, 1}, 0);
        EnvelopeRenderer.draw(lite.gl, GL_POINTS, 3, 0, 0, 0.01f);
        assertThat(lite.red(8, 8)).containsExactly(0, 255);
    }

    /** The red at the top right of a point. */
    private Range sprite() {
        return renderer.fragment(
                        renderer.footprints(PrimitiveMode.POINTS, 2, 8, 8).get(0), 9, 9, Possibility.MUST)
                .get(0)
                .scale(255);
    }

    /** Face f has 2 x 2 texels with reds from 10 f. The direction turns from +x towards -z, and ties at a weight of a half. */
    @Test
    void eachPixelSamplesOnlyTheCubeFacesThatItMayPointAt() {
        for (int face = 0; face < 6; face++) {
            reds(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 2, IntStream.range(10 * face, 10 * face + 4));
        }
        renderer.run("""
    glEnable(GL_TEXTURE_CUBE_MAP)
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_NEAREST)
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAG_FILTER, GL_NEAREST)
    """);
        coordinates(1, -0.25f, 0, 1, 0, -0.25f, -1, 1, 1, -0.25f, 0, 1);
        assertEnds(red(7, 1), 3, 3);
        assertEnds(red(8, 1), 52, 52);
        assertEnds(red(12, 1), 52, 52);
    }

    @Test
    void theMajorAxisIsAtLeastAsLargeAsEachAxisMustBe() {
        LinearAttribute half = new LinearAttribute(0.5, 0, 0, 0);
        IntFunction<CoordinateInterpolation> quarters = t -> new CoordinateInterpolation(
                0, half, new LinearAttribute(-t / 4.0, 0, 0, 0.25), new LinearAttribute(1, 0, 0, 0), null);
        assertThat(IntStream.of(4, 5, 6).mapToObj(quarters).map(each -> each.leastMajorAxis(0, 0)))
                .containsExactly(1.0, 1.0, 1.25);
    }

    /** The direction goes through zero at the centre of pixel 7, where no face is the major one. Its neighbours point at +x and -x. */
    @Test
    void aDirectionThatMayBeZeroGivesAnythingInItsOwnPixelAlone() {
        for (int face = 0; face < 6; face++) {
            reds(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 1, IntStream.of(10 * face + 10));
        }
        renderer.run("glEnable(GL_TEXTURE_CUBE_MAP)");
        coordinates(7.5f, 0, 0, 1, -8.5f, 0, 0, 1, 7.5f, 0, 0, 1);
        assertEnds(red(6, 1), 10, 10);
        assertEnds(red(7, 1), 0, 255);
        assertEnds(red(8, 1), 20, 20);
    }

    /** Eight operations may each be off by a part in 100,000, which at s = 100 is two texels of 256. */
    @Test
    void aLargeCoordinateIsOffByItsArithmetic() {
        ramp(100.5f, 0, 0, 1, 100.5f, 0, 0, 1, 100.5f, 0, 0, 1);
        assertEnds(red(6, 1), 125, 130);
    }

    /** Texel 0 of two is black. At s = 0.4 the nearest is that, and the weight of the other is 0.3. */
    @Test
    void aLevelOfDetailOnBothSidesOfZeroMayUseEitherFilter() {
        reds(GL_TEXTURE_2D, 0, 2, IntStream.of(0, 255));
        renderer.texture(GL_NEAREST, GL_LINEAR);
        TextureFilter filter = filter();
        filter.begin(0, 1);
        filter.sample(lookups(range(0.4, 0.4), range(0.5, 0.5), range(-1, 1)), 0, 1);
        filter.finish(0, 1);
        assertEnds(filter.color()[0].get(0), 0, 0.3 + 1.0 / 128 + FILTER);
    }
}
