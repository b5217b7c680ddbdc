package glassay.judge.envelope.fragment;

import static glassay.judge.envelope.Ends.ARITHMETIC;
import static glassay.judge.envelope.Ends.SNAP;
import static glassay.judge.envelope.Ends.STEP;
import static glassay.judge.envelope.Ends.assertEnds;
import static glassay.judge.envelope.Ends.range;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.envelope.EnvelopeRenderer;
import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.primitive.DepthRanges;
import glassay.judge.envelope.primitive.Footprint;
import glassay.judge.envelope.primitive.LinearAttribute;
import glassay.judge.envelope.primitive.UndefinedAttributes;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.token.PrimitiveMode;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Both ends of a fragment's colour and depth, from the formulas of ES 1.1 and the allowances. */
class FragmentDataTest {
    /** Less than this is lost or gained when a colour is rounded to 9 bits or more. */
    private static final double HALF_STEP = 0.5 / 511;

    private static final double DEPTH_STEP = 1.0 / 65535;

    private final EnvelopeRenderer renderer = EnvelopeRenderer.of(16, EnvelopeRenderer.RGBA8888, 0);

    /** At (4.5, 6.5) the weights of the second and the third vertex are 4.5 / 16 and 6.5 / 16. */
    private List<Range> fragment(float... z) {
        return renderer.fragment(triangle(z), 4, 6, Possibility.MUST);
    }

    private Footprint triangle(float... z) {
        return renderer.footprints(PrimitiveMode.TRIANGLES, 3, 0, 0, z[0], 16, 0, z[1], 0, 16, z[2])
                .get(0);
    }

    @Test
    void aLinearDatumIsOffByItsSlopesTimesTheReachAndByArithmetic() {
        LinearAttribute plane = LinearAttribute.of(triangle(0, 0, 0), 1, 33, -47, 0);
        double spread = 5 * SNAP + 47 * ARITHMETIC;
        assertEnds(plane.at(2, 1), 2 - spread, 2 + spread);
        assertEnds(plane.times(-1).at(2, 1), -2 - spread, -2 + spread);
        assertEnds(plane.near(2, 1, 2), 2 - spread - 10, 2 + spread + 10);
    }

    @ParameterizedTest
    @CsvSource({"1e300, 0, 0, 0", "0, 1e300, 0, 0", "0, 0, -1e300, 0", "0, 0, 0, 1e300", "NaN, 0, 0, 0"})
    void aDatumThatCouldOverflowIsAnything(double value, double slopeX, double slopeY, double spread) {
        assertEnds(
                new LinearAttribute(value, slopeX, slopeY, spread).at(1, 1),
                Double.NEGATIVE_INFINITY,
                Double.POSITIVE_INFINITY);
    }

    @Test
    void aColourThatNothingChangesIsExact() {
        renderer.run("glColor4f(0.25f, 0.5f, 0, 1)");
        assertEnds(fragment(0, 0, 0).get(0), 0.25, 0.25);
        assertEnds(fragment(0, 0, 0).get(1), 0.5, 0.5);
    }

    /** §2.12.8. A quarter is 63.75 steps, and a half 127.5. */
    @Test
    void aGradientHasTheWorstConversionOfItsVertices() {
        renderer.run(
                "glEnableClientState(GL_COLOR_ARRAY); glColorPointer(4, GL_FLOAT, 0, direct(new float[] {0, 0, 0, 1, 0.25f, 0, 0, 1, 0.5f, 0, 0, 1}))");
        double ideal = (0.25 * 4.5 + 0.5 * 6.5) / 16;
        double spread = 0.75 / 16 * SNAP + 0.5 * ARITHMETIC;
        assertEnds(fragment(0, 0, 0).get(0), ideal - spread - 0.75 * STEP, ideal + spread + 0.5 * STEP);
    }

    @Test
    void lightingMayBeAStepOffInAllButAlpha() {
        renderer.run("""
    glEnable(GL_LIGHTING)
    glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT, new float[] {0, 0, 0, 1}, 0)
    glMaterialfv(GL_FRONT_AND_BACK, GL_DIFFUSE, new float[] {0, 0, 0, 0.5f}, 0)
    glMaterialfv(GL_FRONT_AND_BACK, GL_EMISSION, new float[] {0.25f, 1, 0, 1}, 0)
    """);
        List<Range> color = fragment(0, 0, 0);
        assertEnds(color.get(0), 0.25 - STEP, 0.25 + STEP);
        assertEnds(color.get(1), 1 - STEP, 1);
        assertEnds(color.get(3), 0.5, 0.5);
    }

    @Test
    void coverageAndFadingMultiplyAlpha() {
        renderer.run("glColor4f(1, 1, 1, 0.5f)");
        Footprint smooth = triangle(0, 0, 0);
        smooth.smooth = true;
        assertEnds(renderer.fragment(smooth, 4, 6, Possibility.MUST).get(3), 0.5, 0.5);
        assertEnds(renderer.fragment(smooth, 4, 6, Possibility.MAY).get(3), 0, 0.5);
        Footprint faded = triangle(0, 0, 0);
        faded.fade.set(0.25, 0.5);
        assertEnds(renderer.fragment(faded, 4, 6, Possibility.MAY).get(3), 127 * STEP / 4, 128 * STEP / 2);
    }

    /** §2.8. Each draw with an array leaves the current value open, which matters only where it is used. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "COLOR | glFlush() | true",
                "COLOR | glEnableClientState(GL_COLOR_ARRAY) | false",
                "COLOR | glEnable(GL_LIGHTING) | false",
                "COLOR | glEnable(GL_COLOR_MATERIAL); glEnable(GL_LIGHTING) | true",
                "NORMAL | glFlush() | false",
                "NORMAL | glEnable(GL_LIGHTING) | true",
                "NORMAL | glEnable(GL_LIGHTING); glEnableClientState(GL_NORMAL_ARRAY) | false"
            })
    void anIndeterminateValueMakesTheColourAnything(String array, String calls, boolean anything) {
        renderer.run("""
    glColorPointer(4, GL_FLOAT, 0, direct(new float[16]))
    glNormalPointer(GL_FLOAT, 0, direct(new float[12]))
    glEnableClientState(GL_%s_ARRAY)
    """, array).fill(0);
        Range red = renderer.run("glDisableClientState(GL_%s_ARRAY); %s", array, calls)
                .fragment(triangle(0, 0, 0), 4, 6, Possibility.MUST)
                .get(0);
        assertThat(red.low == 0 && red.high == 1).isEqualTo(anything);
        assertThat(UndefinedAttributes.ofRectangle(renderer.clientState()).anyColor())
                .isEqualTo(array.equals("COLOR"));
    }

    /** The depths of the vertices are 0.5, 0.25 and 0.375. */
    @Test
    void depthMayBeAStepOffAndItsOffsetHaveEitherSlopeAndAnyUnit() {
        renderer.run("glEnable(GL_DEPTH_TEST); glPolygonOffset(2, 100)");
        double ideal = 0.5 - (0.25 * 4.5 + 0.125 * 6.5) / 16;
        double spread = 0.375 / 16 * SNAP + ARITHMETIC + DEPTH_STEP;
        assertEnds(fragment(0, 50, 25).get(4), ideal - spread, ideal + spread);
        renderer.run("glEnable(GL_POLYGON_OFFSET_FILL)");
        Range stretch = triangle(0, 50, 25).stretch;
        assertEnds(
                fragment(0, 50, 25).get(4),
                ideal - spread + 2 * 0.25 / 16 * stretch.low + 100 / 65536.0,
                ideal + spread + 2 * Math.hypot(0.25, 0.125) / 16 * stretch.high + 100 * ARITHMETIC);
    }

    @Test
    void theUnitOfAShallowDepthBufferIsOneToFourSteps() {
        renderer.run("glEnable(GL_POLYGON_OFFSET_FILL); glPolygonOffset(5, 3); glDepthRangef(0.5f, 0.5f)");
        Ranges depth = new Ranges(1);
        new DepthRanges(renderer.clientState(), new ComponentBits(8, true))
                .prepare(triangle(0, 0, 0))
                .at(0, 0, depth, 0);
        assertEnds(depth.get(0), 0.5 + 3 / 256.0, 0.5 + 12 * STEP);
    }

    /** The depths of the vertices are 0.5, 0.25 and 0, or 1, 0.75 and 0.5. */
    @Test
    void anOffsetThatLeavesTheDepthRangeMayBeClampedAtTheVertices() {
        renderer.run("glEnable(GL_DEPTH_TEST); glEnable(GL_POLYGON_OFFSET_FILL); glPolygonOffset(0, -100)");
        assertEnds(fragment(0, 50, 99.9f).get(4), 0, 0.5 - 100 / 65536.0);
        renderer.run("glPolygonOffset(0, 100)");
        assertEnds(fragment(-99.9f, -50, 0).get(4), 0.5 + 100 / 65536.0, 1);
    }

    /** §3.8. The point is at (3, 4, -12), which is 13 from the eye. */
    @ParameterizedTest
    @ValueSource(strings = {"LINEAR", "EXP", "EXP2"})
    void fogLiesBetweenThatOfZAndThatOfTheDistance(String mode) {
        renderer.run("""
    glEnable(GL_FOG); glFogf(GL_FOG_MODE, GL_%s)
    glFogf(GL_FOG_START, 4); glFogf(GL_FOG_END, 20); glFogf(GL_FOG_DENSITY, 0.0625f)
    glFogfv(GL_FOG_COLOR, new float[] {0.25f, 1, 0.5f, 0}, 0)
    glColor4f(1, 0, 1, 0.2f)
    """, mode);
        DoubleUnaryOperator factor =
                c -> mode.equals("LINEAR") ? (20 - c) / 16 : Math.exp(-Math.pow(c / 16, mode.equals("EXP") ? 1 : 2));
        Range f = range(factor.applyAsDouble(13 * (1 + ARITHMETIC)), factor.applyAsDouble(12 * (1 - ARITHMETIC)))
                .widen(STEP);
        List<Range> color = renderer.fragment(
                renderer.footprints(PrimitiveMode.POINTS, 3, 3, 4, -12).get(0), 3, 4, Possibility.MUST);
        assertEnds(color.get(0), 0.25 + 0.75 * f.low - STEP, 0.25 + 0.75 * f.high + STEP);
        assertEnds(color.get(1), 1 - f.high - STEP, 1 - f.low + STEP);
        assertEnds(color.get(2), 0.5 + 0.5 * f.low - STEP, 0.5 + 0.5 * f.high + STEP);
        assertEnds(color.get(3), 0.2 - HALF_STEP, 0.2 + HALF_STEP);
    }

    /** The fragment is beyond the end of the fog, and one vertex before its start. */
    @Test
    void fogMayBeInterpolatedFromTheVerticesEvenIfTheyAreClipped() {
        renderer.run(
                "glEnable(GL_FOG); glFogf(GL_FOG_MODE, GL_LINEAR); glFogf(GL_FOG_START, 10); glFogf(GL_FOG_END, 20)");
        assertEnds(fragment(0, -90, -90).get(0), 0, 5.0 / 16 + SNAP / 8 + ARITHMETIC + 2 * STEP);
        Footprint piece = renderer.footprints(PrimitiveMode.TRIANGLES, 3, 4, 4, -90, 8, 4, -90, -8, 4.5f, 0)
                .get(0);
        assertEnds(renderer.fragment(piece, 4, 4, Possibility.MUST).get(0), 0, 1);
    }

    @Test
    void fogIsAnythingWithoutALengthOrForAVertexWhoseEyeWIsNotOne() {
        renderer.run("glEnable(GL_FOG); glFogf(GL_FOG_MODE, GL_LINEAR); glFogf(GL_FOG_END, 2)");
        assertEnds(fragment(-50, -50, -50).get(0), 0, 2 * STEP);
        assertEnds(
                renderer.fragment(
                                renderer.footprints(PrimitiveMode.POINTS, 4, 6, 8, -24, 2)
                                        .get(0),
                                3,
                                4,
                                Possibility.MUST)
                        .get(0),
                0,
                1);
        renderer.run("glFogf(GL_FOG_START, 2)");
        assertEnds(fragment(-50, -50, -50).get(0), 0, 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "glFlush() | 50 | true",
                "glEnable(GL_DEPTH_TEST) | 0 | true",
                "glEnable(GL_DEPTH_TEST) | 50 | false",
                "glEnable(GL_FOG) | 0 | false"
            })
    void aPrimitiveIsUniformIfNothingThatIsUsedVariesOverIt(String calls, float z, boolean uniform) {
        FragmentShader shader = new FragmentShader(
                renderer.run(calls).clientState(),
                renderer.contents,
                List.of(),
                new UndefinedAttributes(false, false, Set.of()),
                new ScratchBuffers());
        assertThat(shader.prepare(triangle(0, z, 0)).isUniform()).isEqualTo(uniform);
    }

    /** §2.8 and §2.12.3. The material that tracked a colour array keeps its indeterminate value. */
    @ParameterizedTest
    @CsvSource({"GL_AMBIENT, true", "GL_DIFFUSE, true", "GL_AMBIENT_AND_DIFFUSE, false"})
    void aLitColourIsAnythingUntilBothTrackedPropertiesAreSetAgain(String property, boolean anything) {
        renderer.run(
                        "glEnable(GL_LIGHTING); glEnable(GL_COLOR_MATERIAL); glEnableClientState(GL_COLOR_ARRAY); glColorPointer(4, GL_FLOAT, 0, direct(new float[16]))")
                .fill(0);
        renderer.run("glDisable(GL_COLOR_MATERIAL); glMaterialfv(GL_FRONT_AND_BACK, %s, new float[4], 0)", property);
        assertThat(UndefinedAttributes.ofArrays(renderer.clientState(), List.of())
                        .anyColor())
                .isEqualTo(anything);
    }

    /** The unit has a 2D texture and a cube map. Generation leaves q open, which only the cube map ignores. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "TEXTURE_COORD | glFlush() | true",
                        "TEXTURE_COORD | glEnableClientState(GL_TEXTURE_COORD_ARRAY) | false",
                        "NORMAL | glFlush() | false",
                "VERTEX | glEnable(GL_TEXTURE_GEN_STR) | true",
                        "VERTEX | glEnable(GL_TEXTURE_GEN_STR); glEnable(GL_TEXTURE_CUBE_MAP) | false",
                        "NORMAL | glEnable(GL_TEXTURE_GEN_STR); glEnable(GL_TEXTURE_CUBE_MAP) | true"
            })
    void coordinatesAreAnythingIfTheyComeFromAnIndeterminateValue(String array, String calls, boolean anything) {
        IntStream.concat(
                        IntStream.of(GL_TEXTURE_2D),
                        IntStream.range(0, 6).map(face -> GL_TEXTURE_CUBE_MAP_POSITIVE_X + face))
                .forEach(target -> EnvelopeRenderer.texels(renderer.gl, target, 0, 1, 0));
        renderer.run(
                        "glEnable(GL_TEXTURE_2D); glTexCoordPointer(2, GL_FLOAT, 0, direct(new float[8])); glNormalPointer(GL_FLOAT, 0, direct(new float[12])); glEnableClientState(GL_%s_ARRAY)",
                        array)
                .fill(0);
        ContextState state = renderer.run("glDisableClientState(GL_%s_ARRAY); %s", array, calls)
                .clientState();
        assertThat(UndefinedAttributes.ofArrays(state, ActiveUnit.all(state)).anyCoordinates())
                .hasSize(anything ? 1 : 0);
    }
}
