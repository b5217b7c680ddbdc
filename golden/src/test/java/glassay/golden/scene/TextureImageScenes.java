package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** The ways in which texels get into a texture. */
final class TextureImageScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("images.formats", TextureImageScenes::formats),
            Scene.of("images.pixel-store", TextureImageScenes::pixelStore),
            Scene.of("images.paletted", TextureImageScenes::paletted),
            Scene.of("images.copies", TextureImageScenes::copies).withAlpha(),
            Scene.of("images.read-565", TextureImageScenes::readBack).on565(),
            Scene.of("images.incomplete", TextureImageScenes::incomplete));

    static final int[] BASE_FORMATS = {GL_ALPHA, GL_LUMINANCE, GL_LUMINANCE_ALPHA, GL_RGB, GL_RGBA};

    /** The formats and types of palette entries, in the order of the paletted formats' tokens. */
    static final int[][] COLOR_TYPES = {
        {GL_RGB, GL_UNSIGNED_BYTE},
        {GL_RGBA, GL_UNSIGNED_BYTE},
        {GL_RGB, GL_UNSIGNED_SHORT_5_6_5},
        {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4},
        {GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1}
    };

    private TextureImageScenes() {}

    static void letterIn(Gles gl, int format, int type) {
        gl.glTexImage2D(
                GL_TEXTURE_2D, 0, format, 8, 8, 0, format, type, texels(8, 8, format, type, 4, Pictures::letter));
    }

    /** The letter, blended: alpha, luminance, both; RGB, RGBA, 565; 4444, 5551, and 5551 with a green sub-image. */
    private static void formats(Gles gl) {
        blendByAlpha(gl);
        newTexture(gl, GL_TEXTURE_2D);
        cells(gl, 3, 3, i -> {
            if (i < 3) {
                letterIn(gl, BASE_FORMATS[i], GL_UNSIGNED_BYTE);
            } else if (i < 8) {
                letterIn(gl, COLOR_TYPES[i - 3][0], COLOR_TYPES[i - 3][1]);
            } else {
                int type = GL_UNSIGNED_SHORT_5_5_5_1;
                gl.glTexSubImage2D(
                        GL_TEXTURE_2D, 0, 4, 1, 3, 2, GL_RGBA, type, texels(3, 2, GL_RGBA, type, 4, (x, y) -> GREEN));
            }
            textured(gl);
        });
    }

    /** Eight equal letters on blue, as sub-images 7 wide, at alignments 1 to 8: unpacked above, read back from the corner below. */
    private static void pixelStore(Gles gl) {
        newTexture(gl, GL_TEXTURE_2D);
        IntBinaryOperator blue = (x, y) -> BLUE;
        cells(gl, 4, 2, i -> {
            int alignment = 1 << i % 4;
            int format = i < 4 ? GL_RGB : GL_RGBA;
            gl.glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
            gl.glPixelStorei(GL_PACK_ALIGNMENT, alignment);
            gl.glTexImage2D(
                    GL_TEXTURE_2D,
                    0,
                    format,
                    8,
                    8,
                    0,
                    format,
                    GL_UNSIGNED_BYTE,
                    texels(8, 8, format, GL_UNSIGNED_BYTE, 1, blue));
            ByteBuffer data = texels(7, 7, format, GL_UNSIGNED_BYTE, alignment, Pictures::letter);
            gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 7, 7, format, GL_UNSIGNED_BYTE, data);
            if (i >= 4) {
                gl.glViewport(0, 0, 8, 8);
                textured(gl);
                ByteBuffer read = direct(data.remaining());
                gl.glReadPixels(0, 0, 7, 7, format, GL_UNSIGNED_BYTE, read);
                upload(gl, GL_TEXTURE_2D, 0, 8, blue);
                gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 7, 7, format, GL_UNSIGNED_BYTE, read);
                gl.glViewport(i % 4 * 32 + 4, 8, 24, 56);
            }
            textured(gl);
        });
    }

    /** Yellow letters on blue, dimmer where there is alpha: five formats with 4-bit indices, then 8-bit. Under each row its level 1, in green. */
    private static void paletted(Gles gl) {
        blendByAlpha(gl);
        newTexture(gl, GL_TEXTURE_2D);
        filters(gl, GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        cells(gl, 5, 4, i -> {
            int bits = i < 10 ? 4 : 8;
            int last = (1 << bits) - 1;
            int[] entry = COLOR_TYPES[i % 5];
            ByteBuffer data = direct(1200)
                    .put(texels(
                            last + 1,
                            1,
                            entry[0],
                            entry[1],
                            1,
                            (x, y) -> x == last ? YELLOW : x == 1 ? 0x4060FF70 : GREEN));
            int[] indices = IntStream.range(0, 64 + 16 + 4 + 1)
                    .map(at -> at >= 64 ? 2 : inLetter(at % 8, at / 8) ? last : 1)
                    .toArray();
            for (int at = 0; at < indices.length; at += 8 / bits) {
                data.put((byte) (bits == 8 ? indices[at] : indices[at] << 4 | indices[Math.min(at + 1, 84)]));
            }
            gl.glCompressedTexImage2D(
                    GL_TEXTURE_2D,
                    -3,
                    GL_PALETTE4_RGB8_OES + i / 10 * 5 + i % 5,
                    8,
                    8,
                    0,
                    data.position(),
                    data.flip());
            textured(gl, 1, 0, i / 5 % 2 == 0 ? 1 : 4);
        });
    }

    /** The letter, then copies of it in the five base formats, blended. Below, its foot is copied into the last, three times. */
    private static void copies(Gles gl) {
        newTexture(gl, 8, Pictures::letter);
        cells(gl, 3, 3, i -> {
            if (i == 0) {
                gl.glViewport(5, 91, 32, 32);
            } else if (i <= 5) {
                gl.glEnable(GL_BLEND);
                gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
                gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, BASE_FORMATS[i - 1], 5, 91, 32, 32, 0);
            } else {
                gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 16, 8 * (i - 6), 5, 91, 16, 8);
            }
            textured(gl);
        });
    }

    /** A ramp at the left, and at the right the same, read in the implementation's own format and drawn again. */
    private static void readBack(Gles gl) {
        ramp(gl, () -> rect(gl, 0, 0, 64, 128), RED, GREEN, BLUE, WHITE);
        int[] choice = new int[2];
        gl.glGetIntegerv(GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES, choice, 0);
        gl.glGetIntegerv(GL_IMPLEMENTATION_COLOR_READ_TYPE_OES, choice, 1);
        ByteBuffer read = direct(4 * 64 * 128);
        gl.glReadPixels(0, 0, 64, 128, choice[0], choice[1], read);
        newTexture(gl, GL_TEXTURE_2D);
        gl.glTexImage2D(GL_TEXTURE_2D, 0, choice[0], 64, 128, 0, choice[0], choice[1], read);
        color(gl, WHITE);
        gl.glTranslatef(96, 64, 0);
        gl.glScalef(32, 64, 1);
        textured(gl);
    }

    /** Plain green, since texturing is off: no image, missing levels, a level of the wrong size. Mended, a chequer. */
    private static void incomplete(Gles gl) {
        newTexture(gl, GL_TEXTURE_2D);
        filters(gl, GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        env(gl, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        color(gl, GREEN);
        cells(gl, 2, 2, i -> {
            if (i >= 2) {
                levels(gl, GL_TEXTURE_2D, 8);
            }
            if (i == 1 || i == 2) {
                upload(gl, GL_TEXTURE_2D, i - 1, 8, Pictures::letter);
            }
            textured(gl);
        });
    }
}
