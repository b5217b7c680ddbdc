package glassay.model.framebuffer;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.attach;
import static glassay.model.InspectedGl.image;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The sets of statuses that EXT_framebuffer_object §4.4.4 allows. */
class CompletenessTest {
    private static final int COLOR = GL_COLOR_ATTACHMENT0_OES;
    private static final int DEPTH = GL_DEPTH_ATTACHMENT_OES;
    private static final String UNUSABLE = "INVALID_FRAMEBUFFER_OPERATION";

    private SteeredGl other;
    private Gles gl;
    private final Runnable status = () -> gl.glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);
    private final Runnable clear = () -> gl.glClear(GL_COLOR_BUFFER_BIT);

    @BeforeEach
    void start() {
        start(InspectedGl.capabilities(InspectedGl.USUAL));
    }

    private void start(DeviceCapabilities capabilities) {
        other = new SteeredGl(capabilities);
        gl = other.gl;
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
        gl.glBindTexture(GL_TEXTURE_2D, 1);
    }

    @Test
    void theSurfaceIsCompleteAndABadTargetGivesZero() {
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
        other.allows(status, "COMPLETE");

        InspectedGl context = new InspectedGl();
        context.refuses(
                GL_INVALID_ENUM,
                () -> assertThat(context.gl.glCheckFramebufferStatusOES(1)).isZero());
    }

    @Test
    void anEmptyFramebufferBreaksThreeRulesAndCannotBeUsed() {
        other.allows(status, "INCOMPLETE_MISSING_ATTACHMENT", "INCOMPLETE_DRAW_BUFFER", "INCOMPLETE_READ_BUFFER");
        other.allows(clear, UNUSABLE);
        other.allows(() -> gl.glDrawArrays(GL_POINTS, 0, 1), UNUSABLE);
        other.allows(() -> gl.glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, ByteBuffer.allocate(1)), UNUSABLE);
        other.allows(() -> gl.glDrawTexiOES(0, 0, 0, 1, 1), UNUSABLE);
        assertThat(other.admits(other.getInteger(GL_RED_BITS), 77)).isTrue();
    }

    @Test
    void withoutColorTheDrawAndReadBufferRulesMayApply() {
        attach(gl, DEPTH, 1, GL_DEPTH_COMPONENT16, 4, 4);
        other.allows(status, "COMPLETE", "UNSUPPORTED", "INCOMPLETE_DRAW_BUFFER", "INCOMPLETE_READ_BUFFER");

        attach(gl, COLOR, 2, GL_RGBA4, 4, 4);
        other.allows(status, "COMPLETE", "UNSUPPORTED");
    }

    @Test
    void anyBrokenRuleMayBeReported() {
        attach(gl, COLOR, 1, GL_RGBA4, 4, 0);
        other.allows(status, "INCOMPLETE_ATTACHMENT", "UNSUPPORTED");
        attach(gl, COLOR, 1, GL_RGBA4, 4, 4);
        attach(gl, DEPTH, 2, GL_DEPTH_COMPONENT16, 4, 2);
        other.allows(status, "INCOMPLETE_DIMENSIONS", "UNSUPPORTED");
        attach(gl, DEPTH, 2, GL_STENCIL_INDEX8_OES, 4, 2);
        other.allows(status, "INCOMPLETE_ATTACHMENT", "INCOMPLETE_DIMENSIONS", "UNSUPPORTED");
        other.allows(() -> gl.glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, ByteBuffer.allocate(4)), UNUSABLE);
        other.allows(() -> gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 1, 1, 0), UNUSABLE);
    }

    @Test
    void onlyUncompressedRgbAndRgbaTexturesTakeColor() {
        gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, COLOR, GL_TEXTURE_2D, 1, 0);
        other.allows(status, "INCOMPLETE_ATTACHMENT");
        for (int format : List.of(GL_ALPHA, GL_LUMINANCE, GL_LUMINANCE_ALPHA, GL_RGB, GL_RGBA)) {
            image(gl, GL_TEXTURE_2D, 0, format, 2, 2);
            other.allows(
                    status,
                    format == GL_RGB || format == GL_RGBA ? "COMPLETE" : "INCOMPLETE_ATTACHMENT",
                    "UNSUPPORTED");
        }
        gl.glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_PALETTE4_RGBA8_OES, 2, 2, 0, 66, ByteBuffer.allocate(66));
        other.allows(status, "INCOMPLETE_ATTACHMENT", "UNSUPPORTED");
    }

    @Test
    void aHigherLevelIsCompleteOnlyWithItsExtension() {
        Runnable levelOne = () -> gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, COLOR, GL_TEXTURE_2D, 1, 1);
        image(gl, GL_TEXTURE_2D, 1, GL_RGB, 2, 2);
        other.takes("accepted", levelOne);
        other.allows(status, "INCOMPLETE_ATTACHMENT", "UNSUPPORTED");

        start(InspectedGl.usualAnd(Extension.FBO_RENDER_MIPMAP));
        image(gl, GL_TEXTURE_2D, 1, GL_RGB, 2, 2);
        other.allows(levelOne, "accepted");
        levelOne.run();
        other.allows(status, "COMPLETE", "UNSUPPORTED");
    }

    @Test
    void formatsCanDifferOnlyWithTwoColorImages() {
        start(InspectedGl.limitedTo(Map.of(Limit.MAX_COLOR_ATTACHMENTS, 2)));
        attach(gl, COLOR, 1, GL_RGBA4, 2, 2);
        attach(gl, COLOR + 1, 2, GL_RGBA4, 2, 2);
        other.allows(status, "COMPLETE", "UNSUPPORTED");

        attach(gl, COLOR + 1, 2, GL_RGB565_OES, 2, 2);
        other.allows(status, "INCOMPLETE_FORMATS", "UNSUPPORTED");
    }

    @Test
    void aChoiceHoldsForThoseFormatsAtAnySize() {
        attach(gl, COLOR, 1, GL_RGB5_A1, 4, 4);
        other.takes("UNSUPPORTED", status);
        attach(gl, COLOR, 2, GL_RGBA4, 4, 4);
        other.takes("COMPLETE", status);

        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 2);
        attach(gl, COLOR, 3, GL_RGB5_A1, 8, 2);
        other.allows(status, "UNSUPPORTED");
        other.allows(clear, "declined " + UNUSABLE);
        attach(gl, COLOR, 3, GL_RGBA4, 8, 2);
        other.allows(status, "COMPLETE");
        other.allows(clear, "accepted");
    }

    @Test
    void usingAFramebufferIsAChoiceToo() {
        attach(gl, COLOR, 1, GL_RGBA4, 4, 4);
        other.allows(clear, "accepted", "declined " + UNUSABLE);

        other.takes("accepted", clear);
        other.allows(status, "COMPLETE");
    }

    @Test
    void aCompleteFramebufferHasTheBitsThatItsImagesReported() {
        attach(gl, COLOR, 1, GL_RGB565_OES, 4, 4);
        other.replies(
                () -> gl.glGetRenderbufferParameterivOES(
                        GL_RENDERBUFFER_OES, GL_RENDERBUFFER_GREEN_SIZE_OES, new int[1], 0),
                8);
        other.takes("COMPLETE", status);

        assertThat(IntStream.rangeClosed(0, 32).filter(bits -> other.admits(other.getInteger(GL_GREEN_BITS), bits)))
                .containsExactly(8);
        assertThat(other.admits(other.getInteger(GL_DEPTH_BITS), 16)).isFalse();
    }

    @Test
    void countingADeletedImageIncompleteIsTolerated() {
        attach(gl, COLOR, 1, GL_RGBA4, 4, 4);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
        gl.glDeleteRenderbuffersOES(1, new int[] {1}, 0);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);

        other.allows(status, "COMPLETE", "UNSUPPORTED", "tolerated INCOMPLETE_ATTACHMENT");
    }

    @Test
    void theLastCombinationLeftMustBeComplete() {
        start(InspectedGl.capabilities(Set.of(Extension.FRAMEBUFFER_OBJECT)));
        List<Runnable> colors = new ArrayList<>();
        for (int format : List.of(GL_RGB565_OES, GL_RGBA4, GL_RGB5_A1)) {
            colors.add(() -> attach(gl, COLOR, 1, format, 2, 2));
        }
        for (int[] pair : new int[][] {
            {GL_RGB, GL_UNSIGNED_BYTE},
            {GL_RGB, GL_UNSIGNED_SHORT_5_6_5},
            {GL_RGBA, GL_UNSIGNED_BYTE},
            {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4},
            {GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1}
        }) {
            colors.add(() -> {
                gl.glTexImage2D(GL_TEXTURE_2D, 0, pair[0], 2, 2, 0, pair[0], pair[1], ByteBuffer.allocate(16));
                gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, COLOR, GL_TEXTURE_2D, 1, 0);
            });
        }
        Consumer<Runnable> refuse = change -> {
            change.run();
            other.takes("UNSUPPORTED", status);
        };
        colors.forEach(refuse);
        refuse.accept(() -> attach(gl, DEPTH, 2, GL_DEPTH_COMPONENT16, 2, 2));
        refuse.accept(() -> gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, COLOR, GL_RENDERBUFFER_OES, 0));
        colors.subList(1, colors.size()).forEach(refuse);

        colors.get(0).run();
        other.allows(status, "COMPLETE");
    }
}
