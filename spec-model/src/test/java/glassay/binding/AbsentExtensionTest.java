package glassay.binding;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.capabilities;
import static glassay.model.InspectedGl.direct;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.model.InspectedGl;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each extension brings its own methods and tokens, and no other extension does. */
class AbsentExtensionTest {
    private final int[] out = new int[16];

    @Test
    void aMethodOfAnAbsentExtensionThrows() {
        method(Extension.TEXTURE_CUBE_MAP, gl -> gl.glTexGenx(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP));
        method(Extension.TEXTURE_CUBE_MAP, gl -> gl.glGetTexGeniv(GL_STR, GL_TEXTURE_GEN_MODE, out, 0));
        method(Extension.BLEND_SUBTRACT, gl -> gl.glBlendEquation(GL_FUNC_SUBTRACT));
        method(Extension.BLEND_FUNC_SEPARATE, gl -> gl.glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ZERO));
        method(Extension.BLEND_EQUATION_SEPARATE, gl -> gl.glBlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_SUBTRACT));
        method(Extension.FRAMEBUFFER_OBJECT, gl -> gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1));
        method(Extension.FRAMEBUFFER_OBJECT, gl -> gl.glIsRenderbufferOES(1));
        method(Extension.FRAMEBUFFER_OBJECT, gl -> gl.glGenerateMipmapOES(GL_TEXTURE_2D));
        method(Extension.MATRIX_PALETTE, gl -> gl.glCurrentPaletteMatrixOES(1));
        method(Extension.MATRIX_PALETTE, gl -> gl.glWeightPointerOES(1, GL_FLOAT, 0, direct(4)));
        method(Extension.DRAW_TEXTURE, gl -> gl.glDrawTexiOES(0, 0, 0, 1, 1));
        method(Extension.QUERY_MATRIX, gl -> gl.glQueryMatrixxOES(out, 0, new int[16], 0));
    }

    @Test
    void aTokenOfAnAbsentExtensionIsAnInvalidEnum() {
        token(Extension.TEXTURE_ENV_CROSSBAR, gl -> gl.glTexEnvx(GL_TEXTURE_ENV, GL_SRC1_ALPHA, GL_TEXTURE1));
        token(
                Extension.TEXTURE_MIRRORED_REPEAT,
                gl -> gl.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_MIRRORED_REPEAT));
        token(Extension.TEXTURE_CUBE_MAP, gl -> gl.glBindTexture(GL_TEXTURE_CUBE_MAP, 1));
        token(Extension.TEXTURE_CUBE_MAP, gl -> gl.glEnable(GL_TEXTURE_GEN_STR));
        token(Extension.TEXTURE_CUBE_MAP, gl -> gl.glIsEnabled(GL_TEXTURE_CUBE_MAP));
        token(
                Extension.TEXTURE_CUBE_MAP,
                gl -> gl.glCopyTexImage2D(GL_TEXTURE_CUBE_MAP_NEGATIVE_Z, 0, GL_RGB, 0, 0, 1, 1, 0));
        token(Extension.TEXTURE_CUBE_MAP, gl -> gl.glGetIntegerv(GL_MAX_CUBE_MAP_TEXTURE_SIZE, out, 0));
        token(Extension.BLEND_FUNC_SEPARATE, gl -> gl.glGetIntegerv(GL_BLEND_SRC_RGB, out, 0));
        token(Extension.BLEND_EQUATION_SEPARATE, gl -> gl.glGetIntegerv(GL_BLEND_EQUATION_ALPHA, out, 0));
        token(Extension.BLEND_SUBTRACT, gl -> gl.glGetIntegerv(GL_BLEND_EQUATION, out, 0));
        token(Extension.STENCIL_WRAP, gl -> gl.glStencilOp(GL_ZERO, GL_ZERO, GL_DECR_WRAP));
        token(Extension.FRAMEBUFFER_OBJECT, gl -> gl.glGetIntegerv(GL_RENDERBUFFER_BINDING_OES, out, 0));
        token(Extension.MATRIX_PALETTE, gl -> gl.glMatrixMode(GL_MATRIX_PALETTE_OES));
        token(Extension.MATRIX_PALETTE, gl -> gl.glEnableClientState(GL_WEIGHT_ARRAY_OES));
        token(Extension.DRAW_TEXTURE, gl -> gl.glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, out, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "RGB8_RGBA8, 0x8051",
        "RGB8_RGBA8, 0x8058",
        "DEPTH24, 0x81A6",
        "DEPTH32, 0x81A7",
        "STENCIL1, 0x8D46",
        "STENCIL4, 0x8D47",
        "STENCIL8, 0x8D48"
    })
    void anOptionalRenderbufferFormatNeedsItsExtension(Extension extension, int format) {
        InspectedGl with = new InspectedGl(capabilities(Set.of(Extension.FRAMEBUFFER_OBJECT, extension)));
        InspectedGl without = without(extension);
        Consumer<Gles> storage = gl -> gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, format, 1, 1);
        List.of(with, without).forEach(context -> context.gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1));

        with.accepts(() -> storage.accept(with.gl));
        without.refuses(GL_INVALID_ENUM, () -> storage.accept(without.gl));
    }

    private static void method(Extension extension, Consumer<Gles> call) {
        InspectedGl context = without(extension);
        context.throwsOnly(UnsupportedOperationException.class, () -> call.accept(context.gl));
        worksWith(extension, call);
    }

    private static void token(Extension extension, Consumer<Gles> call) {
        InspectedGl context = without(extension);
        context.refuses(GL_INVALID_ENUM, () -> call.accept(context.gl));
        worksWith(extension, call);
    }

    private static void worksWith(Extension extension, Consumer<Gles> call) {
        InspectedGl context = new InspectedGl(capabilities(Set.of(extension)));
        context.accepts(() -> call.accept(context.gl));
    }

    /** Everything but the extension and whichever depends on it. */
    private static InspectedGl without(Extension extension) {
        Set<Extension> others = EnumSet.copyOf(InspectedGl.USUAL);
        others.remove(extension);
        others.remove(Extension.EXTENDED_MATRIX_PALETTE);
        if (extension == Extension.BLEND_SUBTRACT) {
            others.remove(Extension.BLEND_EQUATION_SEPARATE);
        }
        return new InspectedGl(capabilities(others));
    }
}
