package glassay.judge.envelope;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.state.image.BitDepths;
import java.util.Arrays;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each range must hold the values that the specification names, and little else. */
class ShadingRangesTest {
    private static final int BLACK = 0x000000FF;
    private static final int RED = 0xFF0000FF;

    private final EnvelopeRenderer renderer = EnvelopeRenderer.of(8, EnvelopeRenderer.RGBA8888, 0);
    private final Gles gl = renderer.gl;

    private void assertSpans(int x, double low, double high, int slack) {
        int[] red = renderer.red(x, 4);
        assertThat((double) red[0]).as("the low end").isBetween(low - slack, low);
        assertThat((double) red[1]).as("the high end").isBetween(high, high + slack);
    }

    private void mipmap(int... colors) {
        for (int level = 0; level < colors.length; level++) {
            int side = 1 << (colors.length - 1 - level);
            int[] texels = new int[side * side];
            Arrays.fill(texels, colors[level]);
            EnvelopeRenderer.texels(gl, GL_TEXTURE_2D, level, side, texels);
        }
    }

    private void redRamp(float... positions) {
        gl.glEnableClientState(GL_COLOR_ARRAY);
        gl.glColorPointer(4, GL_FLOAT, 0, EnvelopeRenderer.floats(0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1));
        EnvelopeRenderer.draw(gl, GL_TRIANGLE_STRIP, 4, positions);
        gl.glDisableClientState(GL_COLOR_ARRAY);
    }

    @Test
    void aGradientMovesWithItsVertices() {
        redRamp(0, 0, 0, 1, 8, 0, 0, 1, 0, 8, 0, 1, 8, 8, 0, 1);
        assertSpans(3, 255 * (3.5 - 1 / 16.0) / 8, 255 * (3.5 + 1 / 16.0) / 8, 2);
    }

    @Test
    void perspectiveCorrectionIsOptional() {
        redRamp(0, 0, 0, 1, 24, 0, 0, 3, 0, 8, 0, 1, 24, 24, 0, 3);
        double t = 3.5 / 8;
        assertSpans(3, 255 * (t / 3) / (1 - t + t / 3), 255 * t, 4);
    }

    @Test
    void theCurrentColourIsIndeterminateAfterItsArray() {
        redRamp(0, 0, 0, 1, 8, 0, 0, 1, 0, 8, 0, 1, 8, 8, 0, 1);
        renderer.fill(0);
        assertSpans(3, 0, 255, 0);
    }

    @Test
    void nearestMayTakeEitherTexelAtABoundary() {
        EnvelopeRenderer.texels(gl, GL_TEXTURE_2D, 0, 2, BLACK, RED);
        renderer.texture(GL_NEAREST, GL_NEAREST);
        renderer.fill(1 / 16f, 0.5f, 17 / 16f, 0.5f);
        assertThat(renderer.map()).startsWith("...?###? ");
    }

    @Test
    void linearPeaksAtATexelsCentre() {
        EnvelopeRenderer.texels(gl, GL_TEXTURE_2D, 0, 2, BLACK, RED);
        renderer.texture(GL_LINEAR, GL_LINEAR);
        renderer.fill(1 / 16f, 0.5f, 17 / 16f, 0.5f);
        assertSpans(3, 127.5 - 4, 127.5 + 4, 5);
        assertSpans(5, 255 - 4, 255, 5);
    }

    @Test
    void aOneToOneQuadMayUseLevelOneButNotLevelTwo() {
        mipmap(0x400000FF, 0x800000FF, RED, RED);
        renderer.texture(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        renderer.fill(0, 0, 1, 1);
        assertSpans(3, 0x40, 0x80, 0);
    }

    @Test
    void withOneConstantCoordinateTheLevelIsExact() {
        mipmap(BLACK, 0x400000FF, 0x800000FF, RED);
        renderer.texture(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        renderer.fill(0, 0.5f, 4, 0.5f);
        assertSpans(3, 0x80, 0x80, 0);
        renderer.texture(GL_NEAREST_MIPMAP_LINEAR, GL_NEAREST);
        renderer.fill(0, 0.5f, (float) Math.sqrt(8), 0.5f);
        assertSpans(3, 0x60, 0x60, 12);
    }

    @Test
    void aMixOfTwoEqualLevelsIsExact() {
        mipmap(0x400000FF, 0x400000FF, 0x400000FF, RED);
        renderer.texture(GL_NEAREST_MIPMAP_LINEAR, GL_NEAREST);
        renderer.fill(0, 0.5f, (float) Math.sqrt(8), 0.5f);
        assertSpans(3, 0x40, 0x40, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aQOfZeroAtAnyVertexLeavesTheTextureOpen(int vertex) {
        mipmap(0x400000FF);
        renderer.texture(GL_NEAREST, GL_NEAREST);
        float[] coordinates = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};
        coordinates[4 * vertex + 3] = 0;
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glTexCoordPointer(4, GL_FLOAT, 0, EnvelopeRenderer.floats(coordinates));
        EnvelopeRenderer.draw(gl, GL_TRIANGLES, 2, 0, 8, 8, 8, 4, 0);
        assertSpans(3, 0, 0xFF, 0);
    }

    /** ES 1.1 §2.1.1. An implementation that saturates them would find another level. */
    @Test
    void coordinatesThatNeedNotBeRepresentableAreFree() {
        mipmap(BLACK, BLACK, BLACK, 0x800000FF);
        renderer.texture(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        renderer.fill(-1024, -1024, 1024, 1024);
        assertSpans(3, 0x80, 0x80, 0);
        for (float beyond : new float[] {1025, -1025, 1e30f, Float.NaN}) {
            renderer.fill(0, beyond, 1024, 0);
            assertSpans(3, 0, 0xFF, 0);
        }
    }

    @Test
    void aTieBetweenCubeFacesIsFree() {
        for (int face = 0; face < 6; face++) {
            EnvelopeRenderer.texels(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 1, (40 * face + 10) << 24 | 0xFF);
        }
        gl.glEnable(GL_TEXTURE_CUBE_MAP);
        gl.glMultiTexCoord4f(GL_TEXTURE0, -1, 1, 0.5f, 1);
        renderer.fill(0);
        assertSpans(3, 50, 90, 0);
        gl.glMultiTexCoord4f(GL_TEXTURE0, -1, 1.1f, 0.5f, 1);
        renderer.fill(0);
        assertSpans(3, 90, 90, 0);
    }

    @Test
    void aCombinerIsScaledAndThenClamped() {
        EnvelopeRenderer.texels(gl, GL_TEXTURE_2D, 0, 1, 0x990000FF);
        gl.glEnable(GL_TEXTURE_2D);
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_SUBTRACT);
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_RGB_SCALE, 2);
        gl.glColor4f(0.4f, 0, 0, 1);
        renderer.fill(0);
        assertSpans(3, 102, 102, 3);
        gl.glColor4f(0, 0, 0, 1);
        renderer.fill(0);
        assertSpans(3, 255, 255, 0);
    }

    @Test
    void fogMayUseZOrTheDistanceOfTheVertices() {
        gl.glEnable(GL_FOG);
        gl.glFogx(GL_FOG_MODE, GL_LINEAR);
        gl.glFogf(GL_FOG_END, 12);
        gl.glMatrixMode(GL_PROJECTION);
        gl.glLoadIdentity();
        gl.glOrthof(-4, 4, -4, 4, 1, 10);
        // Each corner is 6 from the eye, at z = -2.
        EnvelopeRenderer.draw(gl, GL_TRIANGLE_STRIP, 3, -4, -4, -2, 4, -4, -2, -4, 4, -2, 4, 4, -2);
        assertSpans(3, 255 * 6 / 12.0, 255 * 10 / 12.0, 3);
    }

    /** ES 1.1 §3.2.1. Red rises by 32 steps from one column to the next, and is 112 at the centre of column 3. */
    @Test
    void aMultisampleBufferMayGetItsDataOffCentreWhileMultisamplingIsOff() {
        IntFunction<int[]> red = samples -> {
            EnvelopeRenderer ramp = EnvelopeRenderer.of(8, EnvelopeRenderer.RGBA8888, samples);
            ramp.gl.glDisable(GL_MULTISAMPLE);
            ramp.gl.glEnableClientState(GL_COLOR_ARRAY);
            ramp.gl.glColorPointer(
                    4, GL_FLOAT, 0, EnvelopeRenderer.floats(0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1));
            ramp.fill(0);
            return ramp.red(3, 1);
        };

        assertThat(red.apply(4)[0]).isLessThanOrEqualTo(96);
        assertThat(red.apply(4)[1]).isGreaterThanOrEqualTo(128);
        assertThat(red.apply(0)[0]).isGreaterThan(104);
    }

    /** ES 1.1 §3.5.2. With 16.16 arithmetic the unit is 2^-16, and 100 of them bridge a gap of 0.001 but not of 0.02. */
    @Test
    void theUnitOfPolygonOffsetMayBeAsCoarseAsArithmetic() {
        DoubleFunction<int[]> red = gap -> {
            EnvelopeRenderer deep = EnvelopeRenderer.of(8, new BitDepths(8, 8, 8, 8, 24, 8), 0);
            deep.gl.glClearDepthf((float) (0.5 - gap));
            deep.clear(0, 1);
            deep.gl.glEnable(GL_DEPTH_TEST);
            deep.gl.glEnable(GL_POLYGON_OFFSET_FILL);
            deep.gl.glPolygonOffset(0, -100);
            deep.fill(0);
            return deep.red(3, 1);
        };

        assertThat(red.apply(0.001)).containsExactly(0, 255);
        assertThat(red.apply(0.02)).containsExactly(0, 0);
    }
}
