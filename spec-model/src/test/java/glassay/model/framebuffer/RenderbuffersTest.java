package glassay.model.framebuffer;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.integers;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.api.TokenNames;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** EXT_framebuffer_object §4.4.2.1 and table 8.nnn, with the formats of OES_framebuffer_object. */
class RenderbuffersTest {
    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;
    private final SteeredGl other = new SteeredGl();

    @ParameterizedTest
    @CsvSource({
        "GL_RGB565_OES, 5 6 5 0 0 0",
        "GL_RGBA4, 4 4 4 4 0 0",
        "GL_RGB5_A1, 5 5 5 1 0 0",
        "GL_RGB8, 8 8 8 0 0 0",
        "GL_RGBA8, 8 8 8 8 0 0",
        "GL_DEPTH_COMPONENT16, 0 0 0 0 16 0",
        "GL_DEPTH_COMPONENT24, 0 0 0 0 24 0",
        "GL_DEPTH_COMPONENT32, 0 0 0 0 32 0",
        "GL_STENCIL_INDEX1_OES, 0 0 0 0 0 1",
        "GL_STENCIL_INDEX4_OES, 0 0 0 0 0 4",
        "GL_STENCIL_INDEX8_OES, 0 0 0 0 0 8"
    })
    void storageHasItsSizeAndTheBitsThatItsFormatNames(String format, String bits) {
        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1);
        assertThat(description()).isEqualTo("0 0 GL_RGBA 0 0 0 0 0 0");

        gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, TokenNames.code(format).orElseThrow(), 7, 3);
        assertThat(description()).isEqualTo("7 3 " + format + " " + bits);
    }

    private String description() {
        return IntStream.concat(
                        IntStream.rangeClosed(GL_RENDERBUFFER_WIDTH_OES, GL_RENDERBUFFER_INTERNAL_FORMAT_OES),
                        IntStream.rangeClosed(GL_RENDERBUFFER_RED_SIZE_OES, GL_RENDERBUFFER_STENCIL_SIZE_OES))
                .map(pname ->
                        integers(out -> gl.glGetRenderbufferParameterivOES(GL_RENDERBUFFER_OES, pname, out, 0))[0])
                .mapToObj(TokenNames::name)
                .collect(Collectors.joining(" "));
    }

    @Test
    void badStorageLeavesTheOld() {
        context.refuses(GL_INVALID_OPERATION, () -> gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, 1, 1));
        context.refusesQuery(
                GL_INVALID_OPERATION,
                out -> gl.glGetRenderbufferParameterivOES(GL_RENDERBUFFER_OES, GL_RENDERBUFFER_WIDTH_OES, out, 0));
        context.refuses(GL_INVALID_ENUM, () -> gl.glBindRenderbufferOES(GL_FRAMEBUFFER_OES, 1));
        assertThat(gl.glIsRenderbufferOES(1)).isFalse();

        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1);
        gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, 0, 5);
        context.refuses(GL_INVALID_ENUM, () -> gl.glRenderbufferStorageOES(GL_FRAMEBUFFER_OES, GL_RGBA4, 1, 1));
        context.refuses(GL_INVALID_ENUM, () -> gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_LUMINANCE, 1, 1));
        context.refuses(GL_INVALID_VALUE, () -> gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, -1, 1));
        context.refusesQuery(
                GL_INVALID_ENUM,
                out -> gl.glGetRenderbufferParameterivOES(
                        GL_RENDERBUFFER_OES, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES, out, 0));
    }

    @Test
    void whatOtherTextsBackIsTolerated() {
        other.gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1);

        other.allows(parameter(other, GL_RENDERBUFFER_INTERNAL_FORMAT_OES), "RGBA", "tolerated RGBA4");
        for (int unsized : List.of(GL_RGB, GL_RGBA, GL_DEPTH_COMPONENT, GL_STENCIL_INDEX)) {
            other.allows(
                    () -> other.gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, unsized, 1, 1),
                    "INVALID_ENUM",
                    "tolerated accepted");
        }
    }

    @Test
    void theResolutionIsFreeOnceForTheSameArguments() {
        Runnable red = parameter(other, GL_RENDERBUFFER_RED_SIZE_OES);
        Runnable format = parameter(other, GL_RENDERBUFFER_INTERNAL_FORMAT_OES);
        store(other, 1, 4);
        assertThat(other.admits(red, 0)).isFalse();
        assertThat(other.admits(parameter(other, GL_RENDERBUFFER_DEPTH_SIZE_OES), 16))
                .isFalse();
        other.allows(format, "RGBA4", "RGB5_A1", "RGBA8");
        other.replies(red, 8);
        other.takes("RGBA8", format);

        store(other, 2, 4);
        other.allows(format, "RGBA8");
        assertThat(IntStream.rangeClosed(0, 32).filter(bits -> other.admits(red, bits)))
                .containsExactly(8);
        store(other, 2, 5);
        assertThat(other.admits(red, 3)).isTrue();
    }

    @Test
    void requiredInternalFormatsMakeTheNamedBitsAFloor() {
        SteeredGl strict = new SteeredGl(InspectedGl.usualAnd(Extension.REQUIRED_INTERNALFORMAT));
        store(strict, 1, 4);

        assertThat(IntStream.rangeClosed(0, 5)
                        .filter(bits -> strict.admits(parameter(strict, GL_RENDERBUFFER_ALPHA_SIZE_OES), bits)))
                .containsExactly(4, 5);
    }

    private static void store(SteeredGl in, int name, int size) {
        in.gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, name);
        in.gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, size, size);
    }

    private static Runnable parameter(SteeredGl in, int pname) {
        return () -> in.gl.glGetRenderbufferParameterivOES(GL_RENDERBUFFER_OES, pname, new int[1], 0);
    }
}
