package glassay.model.base;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.floats;
import static glassay.model.InspectedGl.integers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassay.api.Gles;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import java.nio.IntBuffer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;

/** ES 1.1 §6.1.2, and table 2.7 on the way in. */
class ConversionsTest {
    private static final int MAX = Integer.MAX_VALUE;
    private static final int MIN = Integer.MIN_VALUE;

    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;

    @Test
    void aFlagIsOneAndAnIntegerIsScaledButATokenIsNot() {
        gl.glViewport(-3, 0, 2, 4000);

        assertThat(context.integers(GL_DITHER)).containsExactly(1);
        assertThat(context.fixed(GL_DITHER)).containsExactly(0x10000);
        assertThat(context.fixed(GL_VIEWPORT)).containsExactly(-0x30000, 0, 0x20000, 4000 << 16);
        assertThat(context.fixed(GL_DEPTH_FUNC)).containsExactly(0x0201);
        assertThat(context.floats(GL_DEPTH_FUNC)).containsExactly(513);
    }

    @Test
    void onlyZeroIsFalse() {
        boolean[] flags = {true, false, false, true};
        gl.glColor4f(0, 1e-20f, -3, -0f);
        gl.glGetBooleanv(GL_CURRENT_COLOR, flags, 0);

        assertThat(flags).containsExactly(false, true, true, false);
        assertThat(integers(out -> gl.glGetBooleanv(GL_SCISSOR_BOX, IntBuffer.wrap(out))))
                .containsExactly(0, 0, 1, 1);
    }

    @Test
    void aRealIsRoundedAndWhatDoesNotFitGivesTheNearestValue() {
        gl.glMultiTexCoord4f(GL_TEXTURE0, 2.75f, -2.25f, 1e20f, -40000);

        assertThat(context.integers(GL_CURRENT_TEXTURE_COORDS)).containsExactly(3, -2, MAX, -40000);
        assertThat(context.fixed(GL_CURRENT_TEXTURE_COORDS)).containsExactly(0x2C000, -0x24000, MAX, MIN);
    }

    @Test
    void colorsNormalsAndDepthsSpanTheIntegers() {
        gl.glNormal3f(-1, 0.5f, 1);

        assertThat(context.integers(GL_CURRENT_NORMAL)).containsExactly(MIN, 0x3FFFFFFF, MAX);
        assertThat(context.integers(GL_DEPTH_RANGE)).containsExactly(0, MAX);
        assertThat(context.integers(GL_DEPTH_CLEAR_VALUE)).containsExactly(MAX);
        assertThat(context.integers(GL_SAMPLE_COVERAGE_VALUE)).containsExactly(1);
    }

    @Test
    void integerComponentsComeInAsFractions() {
        gl.glColor4ub((byte) 0, (byte) 51, (byte) 204, (byte) 255);
        gl.glTexEnviv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new int[] {MAX, 1 << 30, 1 << 29, MIN}, 0);

        assertThat(context.floats(GL_CURRENT_COLOR)).containsExactly(0, 0.2f, 0.8f, 1);
        assertThat(floats(out -> gl.glGetTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, out, 0)))
                .containsExactly(1, 0.5f, 0.25f, 0);
    }

    @Property(seed = "239", tries = 200)
    void fixedPointThatAFloatCanHoldComesBackUnchanged(@ForAll @IntRange(min = -0xFFFFFF, max = 0xFFFFFF) int word) {
        gl.glFogx(GL_FOG_START, word);

        assertThat(context.fixed(GL_FOG_START)).containsExactly(word);
        assertThat(context.floats(GL_FOG_START)).containsExactly(Math.scalb((float) word, -16));
    }

    @Property(seed = "239", tries = 200)
    void eachGetterGivesTheNearestNumberOfItsType(@ForAll @FloatRange(min = -1, max = 1) @Scale(6) float value) {
        gl.glNormal3f(value, 0, 0);
        gl.glFogf(GL_FOG_END, 1000 * value);

        assertThat((2.0 * context.integers(GL_CURRENT_NORMAL)[0] + 1) / 4294967295.0)
                .isCloseTo(value, within(0x1.001p-32));
        assertThat(context.fixed(GL_CURRENT_NORMAL)[0] / 65536.0).isCloseTo(value, within(0x1p-17));
        assertThat((double) context.integers(GL_FOG_END)[0]).isCloseTo(1000 * value, within(0.5));
    }

    @Test
    void anImplementationMayLoseOnlyWhatTheTextLetsItLose() {
        SteeredGl other = new SteeredGl();
        other.gl.glLineWidth(2.5f);
        other.gl.glClearColor(0.3f, 0, 0, 1);

        assertThat(other.admits(other.getInteger(GL_LINE_WIDTH), 2)).isTrue();
        assertThat(other.admits(other.getInteger(GL_LINE_WIDTH), 3)).isTrue();
        assertThat(other.admits(other.getInteger(GL_LINE_WIDTH), 4)).isFalse();
        assertThat(other.admitsFloats(other.getFloat(GL_LINE_WIDTH), 2.50002)).isTrue();
        assertThat(other.admitsFloats(other.getFloat(GL_LINE_WIDTH), 2.501)).isFalse();
        assertThat(other.admitsFloats(other.getFloat(GL_COLOR_CLEAR_VALUE), 77 / 255.0, 0, 0, 1))
                .isTrue();
        assertThat(other.admitsFloats(other.getFloat(GL_COLOR_CLEAR_VALUE), 78 / 255.0, 0, 0, 1))
                .isFalse();
        assertThat(other.admits(other.getInteger(GL_STENCIL_WRITEMASK), 0xFF)).isTrue();
        assertThat(other.admits(other.getInteger(GL_STENCIL_WRITEMASK), 0x7F)).isFalse();
    }
}
