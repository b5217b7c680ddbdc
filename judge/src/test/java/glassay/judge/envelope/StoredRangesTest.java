package glassay.judge.envelope;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import org.junit.jupiter.api.Test;

/** The per-fragment operations, and what becomes of ranges once they are in an image. */
class StoredRangesTest {
    private final EnvelopeRenderer renderer = EnvelopeRenderer.of(4, EnvelopeRenderer.RGBA8888, 0);
    private final Gles gl = renderer.gl;

    private int[] red() {
        return renderer.red(1, 1);
    }

    private void attachTexture(int... texels) {
        gl.glBindTexture(GL_TEXTURE_2D, 1);
        EnvelopeRenderer.texels(gl, GL_TEXTURE_2D, 0, 2, texels);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
        gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, 1, 0);
        gl.glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);
        EnvelopeRenderer.queryBits(gl);
    }

    @Test
    void aSurfaceIsUndefinedUntilItIsCleared() {
        gl.glEnable(GL_SCISSOR_TEST);
        gl.glScissor(1, 1, 2, 2);
        renderer.clear(1, 1);
        assertThat(renderer.map()).isEqualTo("???? ?##? ?##? ????");
    }

    @Test
    void aColourGoesToTheLevelOnEitherSide() {
        renderer.clear(0.5f, 1);
        assertThat(red()).containsExactly(127, 128);
        renderer.clear(0.2f, 1);
        assertThat(red()).containsExactly(51, 51);
        EnvelopeRenderer narrow = EnvelopeRenderer.of(4, EnvelopeRenderer.RGB565, 0);
        narrow.clear(0.5f, 1);
        // Levels 15 and 16 of 31 are 123.4 and 131.6.
        assertThat(narrow.red(1, 1)).containsExactly(123, 132);
        // This is 0.999 of level 1, and truncation gives level 0.
        narrow.clear(33 / 1024f, 1);
        assertThat(narrow.red(1, 1)).containsExactly(0, 9);
    }

    @Test
    void ditheringMayDropAnExactColourByOneLevel() {
        gl.glEnable(GL_DITHER);
        renderer.clear(1, 1);
        assertThat(red()).containsExactly(254, 255);
        renderer.clear(0, 1);
        assertThat(red()).containsExactly(0, 0);
    }

    @Test
    void withoutAlphaBitsTheSourceAlphaMayHaveTwo() {
        EnvelopeRenderer narrow = EnvelopeRenderer.of(4, EnvelopeRenderer.RGB565, 0);
        narrow.clear(0, 1);
        narrow.gl.glEnable(GL_BLEND);
        narrow.gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        narrow.gl.glColor4f(1, 1, 1, 0.5f);
        narrow.fill(0);
        // A third and two thirds lie just above level 10 and just below level 21.
        assertThat(narrow.red(1, 1)).containsExactly(82, 173);
    }

    @Test
    void blendingSubtractsWithinAStep() {
        renderer.clear(0.8f, 1);
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_ONE, GL_ONE);
        gl.glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
        gl.glColor4f(0.2f, 0, 0, 1);
        renderer.fill(0);
        assertThat(red()).containsExactly(152, 154);
    }

    @Test
    void aLogicalOperationIsExact() {
        renderer.clear(0xCC / 255f, 1);
        gl.glEnable(GL_COLOR_LOGIC_OP);
        gl.glLogicOp(GL_XOR);
        gl.glColor4f(0xAA / 255f, 0, 0, 1);
        renderer.fill(0);
        assertThat(red()).containsExactly(0x66, 0x66);
    }

    @Test
    void aDepthTestTooCloseToCallKeepsBothOutcomes() {
        gl.glClearDepthf(0.5f);
        renderer.clear(0, 1);
        gl.glEnable(GL_DEPTH_TEST);
        renderer.fill(-1);
        assertThat(red()).containsExactly(0, 0);
        renderer.fill(0);
        assertThat(red()).containsExactly(0, 255);
        renderer.fill(1);
        assertThat(red()).containsExactly(255, 255);
    }

    @Test
    void anEmptyDepthRangeGivesAnExactDepth() {
        gl.glClearDepthf(0.3f);
        renderer.clear(0, 1);
        gl.glEnable(GL_DEPTH_TEST);
        gl.glDepthFunc(GL_EQUAL);
        gl.glDepthRangef(0.3f, 0.3f);
        renderer.fill(7);
        assertThat(red()).containsExactly(255, 255);
    }

    @Test
    void polygonOffsetDecidesATieOnceItIsLargeEnough() {
        gl.glClearDepthf(0.5f);
        renderer.clear(0, 1);
        gl.glEnable(GL_DEPTH_TEST);
        gl.glEnable(GL_POLYGON_OFFSET_FILL);
        gl.glPolygonOffset(0, 16);
        renderer.fill(0);
        assertThat(red()).containsExactly(0, 0);
        gl.glPolygonOffset(0, -16);
        renderer.fill(0);
        assertThat(red()).containsExactly(255, 255);
    }

    @Test
    void theAlphaTestIsUndecidedWithinAStepOfItsReference() {
        renderer.clear(0, 1);
        gl.glEnable(GL_ALPHA_TEST);
        gl.glAlphaFunc(GL_GREATER, 0.5f);
        for (float[] alphaAndRed : new float[][] {{0.5f, 0, 0}, {0.501f, 0, 255}, {0.505f, 255, 255}}) {
            gl.glColor4f(1, 1, 1, alphaAndRed[0]);
            renderer.fill(0);
            assertThat(red()).containsExactly((int) alphaAndRed[1], (int) alphaAndRed[2]);
        }
    }

    @Test
    void doubtAboutCoverageStaysInTheStencilBuffer() {
        gl.glClearStencil(255);
        renderer.clear(0, 1);
        gl.glEnable(GL_STENCIL_TEST);
        gl.glStencilFunc(GL_NEVER, 0, -1);
        gl.glStencilOp(GL_INCR_WRAP, GL_KEEP, GL_KEEP);
        EnvelopeRenderer.draw(gl, GL_TRIANGLES, 2, 0, 0, 4, 0, 0, 4);
        gl.glStencilFunc(GL_EQUAL, 0, -1);
        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        renderer.fill(0);
        assertThat(renderer.map()).isEqualTo("?... #?.. ##?. ###?");
    }

    @Test
    void aRenderbufferIsLooseUntilItsBitsAreSeen() {
        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1);
        gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, 4, 4);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
        gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_RENDERBUFFER_OES, 1);
        gl.glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);
        assertThat(red()).containsExactly(0, 255);
        renderer.clear(0.4f, 1);
        assertThat(red()).containsExactly(102 - 17, 102 + 17);
        EnvelopeRenderer.queryBits(gl);
        renderer.clear(0.4f, 1);
        assertThat(red()).containsExactly(102, 102);
    }

    @Test
    void rangesFlowThroughARenderedTexture() {
        attachTexture(0, 0, 0, 0);
        EnvelopeRenderer.draw(gl, GL_TRIANGLES, 2, 0, 0, 2, 0, 0, 2);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
        renderer.texture(GL_NEAREST, GL_NEAREST);
        renderer.fill(0, 0, 1, 1);
        assertThat(renderer.map()).isEqualTo("??.. ??.. ##?? ##??");
    }

    @Test
    void aFeedbackLoopIsUndefined() {
        attachTexture(0, 0, 0, 0);
        renderer.texture(GL_NEAREST, GL_NEAREST);
        renderer.fill(0, 0, 1, 1);
        assertThat(red()).containsExactly(0, 255);
    }

    @Test
    void aCopyFromOutsideTheFramebufferIsUndefined() {
        renderer.clear(1, 1);
        gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 0, 4, 4, 0);
        renderer.texture(GL_NEAREST, GL_NEAREST);
        renderer.fill(0, 0, 1, 1);
        assertThat(renderer.map()).isEqualTo("##?? ##?? ##?? ##??");
    }

    @Test
    void onlyAFlatImageHasDefinedMipmaps() {
        renderer.texture(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
        int grey = 0x505050FF;
        EnvelopeRenderer.texels(gl, GL_TEXTURE_2D, 0, 2, grey, grey, grey, grey);
        renderer.fill(0, 0, 16, 16);
        assertThat(red()).containsExactly(0x50, 0x50);
        EnvelopeRenderer.texels(gl, GL_TEXTURE_2D, 0, 2, grey, grey, grey, 0);
        renderer.fill(0, 0, 16, 16);
        assertThat(red()).containsExactly(0, 255);
    }
}
