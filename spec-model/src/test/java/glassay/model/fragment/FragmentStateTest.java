package glassay.model.fragment;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import glassay.state.DeviceCapabilities;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The state of ES 1.1 chapter 4 and of the blend and stencil extensions. */
class FragmentStateTest {
    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;

    @Test
    void eachArgumentGoesToItsOwnVariable() {
        gl.glStencilFunc(GL_GEQUAL, 3, 0x5A);
        gl.glStencilOp(GL_INCR_WRAP, GL_DECR, GL_DECR_WRAP);
        gl.glBlendFuncSeparate(GL_SRC_ALPHA_SATURATE, GL_SRC_COLOR, GL_DST_ALPHA, GL_ONE);
        gl.glBlendEquationSeparate(GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT);
        gl.glColorMask(true, false, false, true);

        assertThat(values(GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK))
                .containsExactly(GL_GEQUAL, 3, 0x5A);
        assertThat(values(GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS))
                .containsExactly(GL_INCR_WRAP, GL_DECR, GL_DECR_WRAP);
        assertThat(values(
                        GL_BLEND_SRC,
                        GL_BLEND_SRC_RGB,
                        GL_BLEND_DST,
                        GL_BLEND_DST_RGB,
                        GL_BLEND_SRC_ALPHA,
                        GL_BLEND_DST_ALPHA))
                .containsExactly(
                        GL_SRC_ALPHA_SATURATE, GL_SRC_ALPHA_SATURATE, GL_SRC_COLOR, GL_SRC_COLOR, GL_DST_ALPHA, GL_ONE);
        assertThat(values(GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA))
                .containsExactly(GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT);
        assertThat(context.integers(GL_COLOR_WRITEMASK)).containsExactly(1, 0, 0, 1);
    }

    @Test
    void thePlainBlendCommandsSetAlphaToo() {
        gl.glBlendFunc(GL_DST_COLOR, GL_SRC_ALPHA);
        gl.glBlendEquation(GL_FUNC_SUBTRACT);

        assertThat(values(GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_ALPHA))
                .containsExactly(GL_DST_COLOR, GL_SRC_ALPHA, GL_FUNC_SUBTRACT);
    }

    @Test
    void clampedArgumentsAreClamped() {
        gl.glClearColor(-1, 0.25f, 2, 1);
        gl.glClearDepthx(-1);
        gl.glAlphaFunc(GL_LESS, 7);
        gl.glSampleCoveragex(-0x8000, true);

        assertThat(context.floats(GL_COLOR_CLEAR_VALUE)).containsExactly(0, 0.25f, 1, 1);
        assertThat(context.floats(GL_DEPTH_CLEAR_VALUE)).containsExactly(0);
        assertThat(context.floats(GL_ALPHA_TEST_REF)).containsExactly(1);
        assertThat(values(GL_SAMPLE_COVERAGE_VALUE, GL_SAMPLE_COVERAGE_INVERT)).containsExactly(0, 1);
    }

    @Test
    void oneBadArgumentVoidsTheGoodOnes() {
        context.refuses(GL_INVALID_VALUE, () -> gl.glScissor(1, 2, 3, -1));
        context.refuses(GL_INVALID_ENUM, () -> gl.glAlphaFunc(GL_ALWAYS + 1, 0.5f));
        context.refuses(GL_INVALID_ENUM, () -> gl.glStencilFunc(GL_NEVER - 1, 1, 1));
        context.refuses(GL_INVALID_ENUM, () -> gl.glStencilOp(GL_ZERO, GL_INCR, GL_ONE));
        context.refuses(GL_INVALID_ENUM, () -> gl.glDepthFunc(GL_KEEP));
        context.refuses(GL_INVALID_ENUM, () -> gl.glLogicOp(GL_SET + 1));
        context.refuses(GL_INVALID_ENUM, () -> gl.glBlendFunc(GL_ZERO, GL_SRC_ALPHA_SATURATE));
        context.refuses(GL_INVALID_ENUM, () -> gl.glBlendFunc(GL_CONSTANT_COLOR, GL_ONE));
        context.refuses(GL_INVALID_ENUM, () -> gl.glBlendFuncSeparate(GL_ZERO, GL_ONE, GL_ZERO, GL_SRC_ALPHA_SATURATE));
        context.refuses(GL_INVALID_ENUM, () -> gl.glBlendEquation(GL_MIN));
        context.refuses(GL_INVALID_ENUM, () -> gl.glBlendEquationSeparate(GL_FUNC_SUBTRACT, GL_MAX));
    }

    @Test
    void aFactorFromTheColorThatItWeightsIsDisputed() {
        SteeredGl core = new SteeredGl(InspectedGl.capabilities(Set.of()));
        core.allows(() -> core.gl.glBlendFunc(GL_SRC_COLOR, GL_ZERO), "INVALID_ENUM", "tolerated accepted");
        core.allows(() -> core.gl.glBlendFunc(GL_DST_COLOR, GL_SRC_COLOR), "accepted");

        SteeredGl pack = new SteeredGl();
        pack.allows(() -> pack.gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_DST_COLOR), "accepted", "INVALID_ENUM");
        pack.allows(
                () -> pack.gl.glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ONE, GL_DST_COLOR),
                "accepted",
                "tolerated INVALID_ENUM");
    }

    /** OES_blend_subtract and OES_blend_equation_separate each list the number under New Tokens. */
    @Test
    void eitherExtensionBringsTheQueryOfTheEquation() {
        DeviceCapabilities core = InspectedGl.capabilities(Set.of());
        for (Extension alone : Set.of(Extension.BLEND_SUBTRACT, Extension.BLEND_EQUATION_SEPARATE)) {
            InspectedGl one = new InspectedGl(new DeviceCapabilities(
                    "", "", core.version(), Set.of(alone.glName()), core.limits(), Map.of(), core.surface()));
            assertThat(one.integers(GL_BLEND_EQUATION_RGB)).as(alone.glName()).containsExactly(GL_FUNC_ADD);
            one.throwsOnly(
                    IllegalArgumentException.class, () -> one.gl.glGetIntegerv(GL_BLEND_EQUATION_RGB, new int[0], 0));
        }
        InspectedGl neither = new InspectedGl(core);
        neither.refusesQuery(GL_INVALID_ENUM, out -> neither.gl.glGetIntegerv(GL_BLEND_EQUATION_RGB, out, 0));
    }

    private IntStream values(int... pnames) {
        return Arrays.stream(pnames).map(pname -> context.integers(pname)[0]);
    }
}
