package glassay.model.query;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.direct;
import static glassay.model.InspectedGl.image;
import static glassay.model.InspectedGl.limitedTo;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.engine.Reply;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import glassay.outcome.Legality;
import glassay.state.Limit;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    @ParameterizedTest
    @CsvSource({
        "MAX_LIGHTS, 8",
        "MAX_CLIP_PLANES, 1",
        "MAX_MODELVIEW_STACK_DEPTH, 16",
        "MAX_PROJECTION_STACK_DEPTH, 2",
        "MAX_TEXTURE_STACK_DEPTH, 2",
        "SUBPIXEL_BITS, 4",
        "MAX_TEXTURE_SIZE, 64",
        "MAX_TEXTURE_UNITS, 2",
        "MAX_VIEWPORT_DIMS, 64",
        "NUM_COMPRESSED_TEXTURE_FORMATS, 10",
        "MAX_CUBE_MAP_TEXTURE_SIZE, 64",
        "MAX_RENDERBUFFER_SIZE, 1",
        "MAX_COLOR_ATTACHMENTS, 1",
        "MAX_PALETTE_MATRICES, 32",
        "MAX_VERTEX_UNITS, 4"
    })
    void aLimitIsAtLeastItsMinimum(Limit limit, int minimum) {
        assertThat(claiming(limit, minimum)).contains(Legality.LEGAL);
        assertThat(claiming(limit, minimum - 1)).isNotEqualTo(Optional.of(Legality.LEGAL));
    }

    @Test
    void smallCubeFacesAreToleratedDownToKhronossMinimum() {
        assertThat(claiming(Limit.MAX_CUBE_MAP_TEXTURE_SIZE, 16)).contains(Legality.TOLERATED);
        assertThat(claiming(Limit.MAX_CUBE_MAP_TEXTURE_SIZE, 8)).isEmpty();
    }

    @Test
    void thereAreAtMost32TextureUnits() {
        assertThat(claiming(Limit.MAX_TEXTURE_UNITS, 32)).contains(Legality.LEGAL);
        assertThat(claiming(Limit.MAX_TEXTURE_UNITS, 33)).isEmpty();
    }

    @Test
    void theQueryForColorAttachmentsMayBeWithdrawn() {
        SteeredGl other = new SteeredGl();
        other.allows(other.getInteger(GL_MAX_COLOR_ATTACHMENTS_OES), "1", "INVALID_ENUM");
    }

    @Test
    void commandsKeepToTheLimitsThatAreClaimed() {
        InspectedGl context = new InspectedGl(limitedTo(Map.of(
                Limit.MAX_TEXTURE_UNITS,
                2,
                Limit.MAX_CLIP_PLANES,
                1,
                Limit.MAX_LIGHTS,
                9,
                Limit.MAX_TEXTURE_SIZE,
                64,
                Limit.MAX_CUBE_MAP_TEXTURE_SIZE,
                16,
                Limit.MAX_RENDERBUFFER_SIZE,
                5,
                Limit.MAX_PALETTE_MATRICES,
                40,
                Limit.MAX_VERTEX_UNITS,
                5,
                Limit.MAX_VIEWPORT_DIMS,
                100,
                Limit.MAX_COLOR_ATTACHMENTS,
                2)));
        Gles gl = context.gl;
        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);

        endsAt(context, GL_TEXTURE1, GL_INVALID_ENUM, gl::glActiveTexture);
        endsAt(context, GL_TEXTURE1, GL_INVALID_ENUM, gl::glClientActiveTexture);
        endsAt(context, GL_CLIP_PLANE0, GL_INVALID_ENUM, gl::glEnable);
        endsAt(context, GL_LIGHT0 + 8, GL_INVALID_ENUM, gl::glEnable);
        endsAt(
                context,
                GL_COLOR_ATTACHMENT1_OES,
                GL_INVALID_ENUM,
                point -> gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, point, GL_RENDERBUFFER_OES, 1));
        endsAt(context, 6, GL_INVALID_VALUE, log -> image(gl, GL_TEXTURE_2D, 0, GL_RGB, 1, 1 << log));
        endsAt(context, 6, GL_INVALID_VALUE, level -> image(gl, GL_TEXTURE_2D, level, GL_RGB, 1, 1));
        endsAt(
                context,
                4,
                GL_INVALID_VALUE,
                log -> image(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_Y, 0, GL_RGB, 1 << log, 1 << log));
        endsAt(
                context,
                5,
                GL_INVALID_VALUE,
                size -> gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, 1, size));
        endsAt(context, 39, GL_INVALID_VALUE, gl::glCurrentPaletteMatrixOES);
        endsAt(context, 5, GL_INVALID_VALUE, size -> gl.glWeightPointerOES(size, GL_FIXED, 0, direct(4)));
        gl.glViewport(500, -500, 101, 99);
        assertThat(context.integers(GL_VIEWPORT)).containsExactly(500, -500, 100, 99);
    }

    private static void endsAt(InspectedGl context, int last, int error, IntConsumer call) {
        context.accepts(() -> call.accept(last));
        context.refuses(error, () -> call.accept(last + 1));
    }

    private static Optional<Legality> claiming(Limit limit, int value) {
        SteeredGl other = new SteeredGl(limitedTo(Map.of(limit, value)));
        return other.standing(other.getInteger(limit.pname()), Reply.ofWords(value, value));
    }
}
