package glassay.model.pixel;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** ES 1.1 §3.6.1 and §4.3.1. */
class ReadsTest {
    private final SteeredGl other = new SteeredGl();

    @Test
    void badArgumentsAreRefusedAndNothingIsWritten() {
        InspectedGl context = new InspectedGl();
        Gles gl = context.gl;
        for (int alignment : List.of(0, 3, 16, Integer.MIN_VALUE)) {
            context.refuses(GL_INVALID_VALUE, () -> gl.glPixelStorei(GL_UNPACK_ALIGNMENT, alignment));
        }
        context.refuses(GL_INVALID_ENUM, () -> gl.glPixelStorei(GL_DITHER, 1));
        context.refusesQuery(
                GL_INVALID_VALUE, out -> gl.glReadPixels(0, 0, 1, -1, GL_RGBA, GL_UNSIGNED_BYTE, IntBuffer.wrap(out)));
        context.refusesQuery(
                GL_INVALID_ENUM, out -> gl.glReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, IntBuffer.wrap(out)));
        context.refusesQuery(
                GL_INVALID_OPERATION,
                out -> gl.glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_SHORT_5_6_5, IntBuffer.wrap(out)));
    }

    @Test
    void theImplementationNamesASecondFormatAndKeepsToIt() {
        assertThat(other.admits(other.getInteger(GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES), GL_DEPTH_COMPONENT))
                .isFalse();
        other.replies(other.getInteger(GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES), GL_RGBA);
        other.replies(other.getInteger(GL_IMPLEMENTATION_COLOR_READ_TYPE_OES), GL_UNSIGNED_SHORT_4_4_4_4);

        assertThat(other.admits(other.getInteger(GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES), GL_RGB))
                .isFalse();
        other.allows(read(GL_RGBA, GL_UNSIGNED_BYTE), "accepted");
        other.allows(read(GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4), "accepted");
        other.allows(read(GL_RGB, GL_UNSIGNED_SHORT_5_6_5), "INVALID_OPERATION", "INVALID_ENUM");
    }

    @Test
    void readingWithoutAColorImageMayBeRefused() {
        other.gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
        InspectedGl.attach(other.gl, GL_DEPTH_ATTACHMENT_OES, 1, GL_DEPTH_COMPONENT16, 2, 2);
        other.gl.glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);

        other.allows(read(GL_RGBA, GL_UNSIGNED_BYTE), "INVALID_OPERATION", "accepted");
        other.allows(
                () -> other.gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 1, 1, 0),
                "INVALID_OPERATION",
                "accepted");
    }

    @Test
    void anUnknownFormatOrTypeMayGiveEitherError() {
        other.allows(read(GL_RGBA, GL_BYTE), "INVALID_ENUM", "INVALID_OPERATION");
        other.allows(read(GL_DITHER, GL_UNSIGNED_BYTE), "INVALID_ENUM", "INVALID_OPERATION");
    }

    private Runnable read(int format, int type) {
        return () -> other.gl.glReadPixels(0, 0, 1, 1, format, type, ByteBuffer.allocate(4));
    }
}
