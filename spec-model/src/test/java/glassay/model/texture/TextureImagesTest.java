package glassay.model.texture;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.cube;
import static glassay.model.InspectedGl.image;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import glassay.state.DeviceCapabilities;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** ES 1.1 §3.7.1 to §3.7.4 and §3.7.7, cube faces and manual mipmaps. */
class TextureImagesTest {
    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;
    private final ByteBuffer data = ByteBuffer.allocate(2048);

    @Test
    void aBadImageLeavesTheOldOne() {
        image(gl, GL_TEXTURE_2D, 0, GL_RGB, 4, 4);
        context.refuses(GL_INVALID_ENUM, () -> image(gl, GL_TEXTURE_CUBE_MAP, 0, GL_RGB, 2, 2));
        context.refuses(GL_INVALID_VALUE, () -> image(gl, GL_TEXTURE_CUBE_MAP_NEGATIVE_X, 0, GL_RGB, 2, 4));
        context.refuses(GL_INVALID_VALUE, () -> image(gl, GL_TEXTURE_2D, -1, GL_RGB, 2, 2));
        context.refuses(GL_INVALID_VALUE, () -> image(gl, GL_TEXTURE_2D, 0, GL_RGB, 2, 3));
        context.refuses(GL_INVALID_VALUE, () -> image(gl, GL_TEXTURE_2D, 0, GL_RGB, Integer.MIN_VALUE, 0));
        context.refuses(
                GL_INVALID_VALUE,
                () -> gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 1, GL_RGB, GL_UNSIGNED_BYTE, data));
        context.refuses(
                GL_INVALID_VALUE, () -> gl.glTexImage2D(GL_TEXTURE_2D, 0, 3, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, data));
        context.refuses(
                GL_INVALID_ENUM, () -> gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_FLOAT, data));
        context.refuses(
                GL_INVALID_OPERATION,
                () -> gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, data));
        context.refuses(
                GL_INVALID_OPERATION,
                () -> gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_UNSIGNED_SHORT_4_4_4_4, data));
        context.accepts(() -> image(gl, GL_TEXTURE_2D, 0, GL_RGB, 0, 8));
    }

    @Test
    void aSubImageLiesWithinAnImageOfItsFormat() {
        image(gl, GL_TEXTURE_2D, 0, GL_RGB, 4, 2);
        context.accepts(() -> gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 4, 2, 0, 0, GL_RGB, GL_UNSIGNED_BYTE, data));
        context.refuses(
                GL_INVALID_OPERATION,
                () -> gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, data));
        context.refuses(GL_INVALID_OPERATION, () -> gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 1, 0, 0, 0, 0, 1, 1));
        context.refuses(GL_INVALID_VALUE, () -> gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 3, 0, 0, 0, 2, 1));
        context.refuses(GL_INVALID_VALUE, () -> gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, -1, 0, 0, 1, 1));
        context.refuses(
                GL_INVALID_VALUE, () -> gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, Integer.MAX_VALUE, 0, 0, 1, 1));
    }

    @Test
    void aCopyCannotAddAlpha() {
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
        InspectedGl.attach(gl, GL_COLOR_ATTACHMENT0_OES, 1, GL_RGB565_OES, 2, 2);
        IntFunction<Runnable> copy = format -> () -> gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, format, 0, 0, 2, 2, 0);

        IntStream.of(GL_LUMINANCE, GL_RGB).mapToObj(copy).forEach(context::accepts);
        IntStream.of(GL_ALPHA, GL_LUMINANCE_ALPHA, GL_RGBA)
                .mapToObj(copy)
                .forEach(call -> context.refuses(GL_INVALID_OPERATION, call));
    }

    @Test
    void palettedDataHasAnExactSizeAndNoSubImages() {
        int size = 16 * 3 + 4 + 1 + 1;
        context.accepts(() -> gl.glCompressedTexImage2D(GL_TEXTURE_2D, -2, GL_PALETTE4_RGB8_OES, 4, 2, 0, size, data));
        context.refuses(
                GL_INVALID_VALUE,
                () -> gl.glCompressedTexImage2D(GL_TEXTURE_2D, -2, GL_PALETTE4_RGB8_OES, 4, 2, 0, size - 1, data));
        context.refuses(
                GL_INVALID_VALUE,
                () -> gl.glCompressedTexImage2D(GL_TEXTURE_2D, -1, GL_PALETTE4_RGB8_OES, 4, 2, 0, size, data));
        context.refuses(
                GL_INVALID_VALUE,
                () -> gl.glCompressedTexImage2D(GL_TEXTURE_2D, 1, GL_PALETTE4_RGB8_OES, 4, 2, 0, 52, data));
        context.refuses(GL_INVALID_ENUM, () -> gl.glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 4, 2, 0, 24, data));
        context.refuses(
                GL_INVALID_OPERATION,
                () -> gl.glCompressedTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 4, 2, GL_PALETTE4_RGB8_OES, 52, data));
        context.refuses(
                GL_INVALID_OPERATION,
                () -> gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGB, GL_UNSIGNED_BYTE, data));
    }

    @Test
    void generationMakesEveryLevelOfTheActiveUnitsTexture() {
        gl.glActiveTexture(GL_TEXTURE1);
        gl.glBindTexture(GL_TEXTURE_2D, 1);
        image(gl, GL_TEXTURE_2D, 0, GL_ALPHA, 8, 2);
        context.refuses(GL_INVALID_ENUM, () -> gl.glGenerateMipmapOES(GL_TEXTURE_CUBE_MAP_POSITIVE_X));
        gl.glGenerateMipmapOES(GL_TEXTURE_2D);

        assertLevels(gl, GL_TEXTURE_2D, "8x2", "4x1", "2x1", "1x1");
    }

    @Test
    void automaticGenerationWaitsForAChangeToLevelZero() {
        image(gl, GL_TEXTURE_2D, 0, GL_RGB, 2, 4);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
        image(gl, GL_TEXTURE_2D, 1, GL_RGB, 8, 8);
        assertLevels(gl, GL_TEXTURE_2D, "2x4", "8x8");

        gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 1, 1);
        assertLevels(gl, GL_TEXTURE_2D, "2x4", "1x2", "1x1");
    }

    @Test
    void otherSizesThanPowersOfTwoAreHalvedDownwardsWithTheirExtension() {
        Gles npot = new InspectedGl(InspectedGl.usualAnd(Extension.TEXTURE_NPOT)).gl;
        image(npot, GL_TEXTURE_2D, 0, GL_RGBA, 7, 3);
        npot.glGenerateMipmapOES(GL_TEXTURE_2D);

        assertLevels(npot, GL_TEXTURE_2D, "7x3", "3x1", "1x1");
    }

    @Test
    void aCubeMapNeedsSixFacesOfOneSizeAndFormat() {
        Runnable generate = () -> gl.glGenerateMipmapOES(GL_TEXTURE_CUBE_MAP);
        for (int face = 0; face < 6; face++) {
            context.refuses(GL_INVALID_OPERATION, generate);
            image(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGB, 2, 2);
        }
        context.accepts(generate);
        assertLevels(gl, GL_TEXTURE_CUBE_MAP_NEGATIVE_Z, "2x2", "1x1");

        image(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_Y, 0, GL_RGB, 4, 4);
        context.refuses(GL_INVALID_OPERATION, generate);
        image(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_Y, 0, GL_RGBA, 2, 2);
        context.refuses(GL_INVALID_OPERATION, generate);
        cube(gl, GL_RGB, 0);
        context.refuses(GL_INVALID_OPERATION, generate);
    }

    @Test
    void generationFromMissingCompressedOrMixedImagesIsOpen() {
        SteeredGl other = new SteeredGl();
        other.allows(() -> other.gl.glGenerateMipmapOES(GL_TEXTURE_2D), "accepted", "INVALID_OPERATION");
        other.gl.glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_PALETTE8_RGBA4_OES, 2, 2, 0, 512 + 4, data);
        other.allows(() -> other.gl.glGenerateMipmapOES(GL_TEXTURE_2D), "INVALID_OPERATION", "accepted");

        cube(other.gl, GL_RGB, 2);
        other.allows(() -> other.gl.glGenerateMipmapOES(GL_TEXTURE_CUBE_MAP), "accepted");
        other.gl.glTexImage2D(
                GL_TEXTURE_CUBE_MAP_POSITIVE_Z, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, data);
        other.allows(() -> other.gl.glGenerateMipmapOES(GL_TEXTURE_CUBE_MAP), "accepted", "INVALID_OPERATION");
    }

    @Test
    void aFaceIsAlsoKnownByTheNumberThatTheImplementationDeclares() {
        DeviceCapabilities usual = InspectedGl.capabilities(InspectedGl.USUAL);
        Gles sun = new InspectedGl(new DeviceCapabilities(
                        "",
                        "",
                        "",
                        usual.advertised(),
                        usual.limits(),
                        Map.of("GL11ExtensionPack.GL_TEXTURE_CUBE_MAP_NEGATIVE_X", 0x207E),
                        usual.surface()))
                .gl;
        image(sun, 0x207E, 0, GL_RGB, 2, 2);

        assertLevels(sun, 0x8516, "2x2");
        context.refuses(GL_INVALID_ENUM, () -> image(gl, 0x207E, 0, GL_RGB, 2, 2));
    }

    /** ES has no query for a level's size, but the errors of empty sub-images give it away. */
    private static void assertLevels(Gles gl, int target, String... sizes) {
        assertThat(gl.glGetError()).isEqualTo(GL_NO_ERROR);
        assertThat(IntStream.range(0, 6)
                        .takeWhile(level -> fits(gl, target, level, 0, 0))
                        .mapToObj(level -> extent(x -> fits(gl, target, level, x, 0)) + "x"
                                + extent(y -> fits(gl, target, level, 0, y))))
                .containsExactly(sizes);
    }

    private static long extent(IntPredicate fits) {
        return IntStream.range(1, 20).takeWhile(fits).count();
    }

    private static boolean fits(Gles gl, int target, int level, int x, int y) {
        gl.glCopyTexSubImage2D(target, level, x, y, 0, 0, 0, 0);
        return gl.glGetError() == GL_NO_ERROR;
    }
}
