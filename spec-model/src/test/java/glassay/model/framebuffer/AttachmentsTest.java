package glassay.model.framebuffer;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.attach;
import static glassay.model.InspectedGl.image;
import static glassay.model.InspectedGl.integers;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** EXT_framebuffer_object §4.4.2.2, §4.4.2.3 and §6.1.3. */
class AttachmentsTest {
    private static final int TARGET = GL_FRAMEBUFFER_OES;
    private static final int COLOR = GL_COLOR_ATTACHMENT0_OES;
    private static final int TYPE = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES;
    private static final int NAME = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES;
    private static final int LEVEL = GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL_OES;
    private static final int FACE = GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE_OES;

    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;
    private final SteeredGl other = new SteeredGl();

    @BeforeEach
    void bindOneObjectOfEachKind() {
        for (Gles each : List.of(gl, other.gl)) {
            each.glBindFramebufferOES(TARGET, 1);
            each.glBindTexture(GL_TEXTURE_2D, 2);
            each.glBindTexture(GL_TEXTURE_CUBE_MAP, 3);
            each.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 4);
        }
    }

    @Test
    void aPointReportsWhatWasLastAttached() {
        gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_CUBE_MAP_NEGATIVE_Y, 3, 0);
        assertThat(values(COLOR, TYPE, NAME, LEVEL, FACE))
                .containsExactly(GL_TEXTURE, 3, 0, GL_TEXTURE_CUBE_MAP_NEGATIVE_Y);
        gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_2D, 2, 0);
        assertThat(values(COLOR, TYPE, NAME, LEVEL, FACE)).containsExactly(GL_TEXTURE, 2, 0, 0);
        gl.glFramebufferRenderbufferOES(TARGET, COLOR, GL_RENDERBUFFER_OES, 4);
        assertThat(values(COLOR, TYPE, NAME)).containsExactly(GL_RENDERBUFFER_OES, 4);
        context.refusesQuery(
                GL_INVALID_ENUM, out -> gl.glGetFramebufferAttachmentParameterivOES(TARGET, COLOR, LEVEL, out, 0));

        context.accepts(() -> gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_FOG, 0, -9));
        assertThat(values(COLOR, TYPE)).containsExactly(0);
    }

    /** OES_framebuffer_object lists the token, and EXT_framebuffer_object §6.1.3 gives 0 unless the texture is 3D. */
    @Test
    void theZOffsetOfATextureMayBeZero() {
        Runnable query = () -> other.gl.glGetFramebufferAttachmentParameterivOES(TARGET, COLOR, 0x8CD4, new int[1], 0);

        other.gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_2D, 2, 0);
        other.allows(query, "INVALID_ENUM", "0");
        other.gl.glFramebufferRenderbufferOES(TARGET, COLOR, GL_RENDERBUFFER_OES, 4);
        other.allows(query, "INVALID_ENUM");
    }

    @Test
    void aBadAttachmentLeavesTheOld() {
        int unbound = integers(out -> gl.glGenRenderbuffersOES(1, out, 0))[0];
        gl.glFramebufferRenderbufferOES(TARGET, COLOR, GL_RENDERBUFFER_OES, 4);

        context.refuses(GL_INVALID_ENUM, () -> gl.glBindFramebufferOES(GL_RENDERBUFFER_OES, 9));
        context.refuses(
                GL_INVALID_ENUM, () -> gl.glFramebufferTexture2DOES(GL_RENDERBUFFER_OES, COLOR, GL_TEXTURE_2D, 2, 0));
        context.refuses(GL_INVALID_ENUM, () -> gl.glFramebufferTexture2DOES(TARGET, COLOR + 1, GL_TEXTURE_2D, 2, 0));
        context.refuses(GL_INVALID_VALUE, () -> gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_2D, 2, -1));
        context.refuses(GL_INVALID_OPERATION, () -> gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_2D, 3, 0));
        context.refuses(
                GL_INVALID_OPERATION,
                () -> gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_CUBE_MAP_POSITIVE_X, 2, 0));
        context.refuses(GL_INVALID_OPERATION, () -> gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_2D, 4, 0));
        context.refuses(
                GL_INVALID_OPERATION,
                () -> gl.glFramebufferRenderbufferOES(TARGET, COLOR, GL_RENDERBUFFER_OES, unbound));
        gl.glBindFramebufferOES(TARGET, 0);
        context.refuses(
                GL_INVALID_OPERATION, () -> gl.glFramebufferRenderbufferOES(TARGET, COLOR, GL_RENDERBUFFER_OES, 0));
        context.refusesQuery(
                GL_INVALID_OPERATION, out -> gl.glGetFramebufferAttachmentParameterivOES(TARGET, COLOR, TYPE, out, 0));
    }

    @Test
    void deletionDetachesFromEveryPointOfTheBoundFramebuffer() {
        gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_2D, 2, 0);
        gl.glFramebufferRenderbufferOES(TARGET, GL_DEPTH_ATTACHMENT_OES, GL_RENDERBUFFER_OES, 4);
        gl.glFramebufferRenderbufferOES(TARGET, GL_STENCIL_ATTACHMENT_OES, GL_RENDERBUFFER_OES, 4);

        gl.glDeleteRenderbuffersOES(2, new int[] {2, 4}, 0);
        assertThat(values(GL_DEPTH_ATTACHMENT_OES, TYPE)).containsExactly(0);
        assertThat(values(GL_STENCIL_ATTACHMENT_OES, TYPE)).containsExactly(0);
        assertThat(values(COLOR, TYPE)).containsExactly(GL_TEXTURE);
        gl.glDeleteTextures(1, new int[] {2}, 0);
        assertThat(values(COLOR, TYPE)).containsExactly(0);
    }

    @Test
    void anImageOutlivesItsNameInAFramebufferThatWasNotBound() {
        attach(gl, COLOR, 4, GL_RGBA4, 2, 2);
        gl.glClearColor(1, 0, 1, 0);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        gl.glBindFramebufferOES(TARGET, 5);
        gl.glDeleteRenderbuffersOES(1, new int[] {4}, 0);
        assertThat(gl.glIsRenderbufferOES(4)).isFalse();
        attach(gl, COLOR, 4, GL_RGB565_OES, 8, 8);

        gl.glBindFramebufferOES(TARGET, 1);
        gl.glDeleteRenderbuffersOES(1, new int[] {4}, 0);
        assertThat(context.pixel(1, 1)).isEqualTo(0xFF00FF00);
    }

    @Test
    void anAttachmentFollowsItsTextureToANewImage() {
        gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_2D, 2, 0);
        context.refuses(GL_INVALID_FRAMEBUFFER_OPERATION_OES, () -> gl.glClear(GL_COLOR_BUFFER_BIT));

        image(gl, GL_TEXTURE_2D, 0, GL_RGB, 2, 2);
        assertThat(context.pixel(1, 1)).isEqualTo(0x000000FF);
        assertThat(context.integers(GL_ALPHA_BITS)).containsExactly(0);
        assertThat(context.integers(GL_DEPTH_BITS)).containsExactly(0);
    }

    @Test
    void theTextsLeaveSomeErrorsOpen() {
        other.allows(
                () -> other.gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_CUBE_MAP, 3, 0),
                "INVALID_ENUM",
                "INVALID_OPERATION");
        other.allows(
                () -> other.gl.glFramebufferRenderbufferOES(TARGET, COLOR, GL_TEXTURE_2D, 4),
                "INVALID_ENUM",
                "INVALID_OPERATION");
        other.allows(() -> other.gl.glFramebufferRenderbufferOES(TARGET, COLOR, GL_TEXTURE_2D, 0), "accepted");
        other.allows(
                () -> other.gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_2D, 0, 1),
                "accepted",
                "tolerated INVALID_VALUE");
        other.allows(
                () -> other.gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_2D, 2, 12),
                "INVALID_VALUE",
                "accepted");
        other.allows(() -> other.gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_2D, 2, 13), "INVALID_VALUE");
        other.allows(
                () -> other.gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_CUBE_MAP_POSITIVE_X, 3, 12),
                "INVALID_VALUE");
    }

    @Test
    void theTextsLeaveSomeQueriesOpen() {
        IntFunction<Runnable> query =
                pname -> () -> other.gl.glGetFramebufferAttachmentParameterivOES(TARGET, COLOR, pname, new int[1], 0);
        other.allows(query.apply(TYPE), "0");
        other.allows(query.apply(NAME), "INVALID_ENUM", "0");
        other.allows(query.apply(FACE), "INVALID_ENUM", "0", "TEXTURE_CUBE_MAP_POSITIVE_X", "INVALID_OPERATION");
        other.allows(
                query.apply(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL_OES), "INVALID_ENUM", "0", "INVALID_OPERATION");

        other.gl.glFramebufferTexture2DOES(TARGET, COLOR, GL_TEXTURE_2D, 2, 0);
        other.allows(query.apply(FACE), "0", "tolerated TEXTURE_CUBE_MAP_POSITIVE_X");
    }

    @Test
    void aColourPointPastTheCountMayGiveTheErrorOfLaterVersions() {
        IntFunction<Runnable> attach =
                point -> () -> other.gl.glFramebufferRenderbufferOES(TARGET, point, GL_RENDERBUFFER_OES, 0);

        other.allows(attach.apply(GL_COLOR_ATTACHMENT1_OES), "INVALID_ENUM", "tolerated INVALID_OPERATION");
        other.allows(attach.apply(GL_DITHER), "INVALID_ENUM");
    }

    private IntStream values(int point, int... pnames) {
        return Arrays.stream(pnames)
                .map(pname ->
                        integers(out -> gl.glGetFramebufferAttachmentParameterivOES(TARGET, point, pname, out, 0))[0]);
    }
}
