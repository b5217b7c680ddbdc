package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Sketch.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.util.function.IntBinaryOperator;

/** Textures. A pattern gives the colour, 0xRRGGBBAA, of the texel in a column and a row. */
final class Pictures {
    private static final String[] LETTER = {
        "........", ".##.....", ".##.....", ".####...", ".##.....", ".##.....", ".######.", "........"
    };

    private Pictures() {}

    /** 8 x 8: a white F on a half-transparent ground that gets redder to the right and greener upwards. */
    static int letter(int x, int y) {
        return inLetter(x, y) ? WHITE : (x * 32) << 24 | (y * 24) << 16 | 0x6080;
    }

    static boolean inLetter(int x, int y) {
        return LETTER[y].charAt(x) == '#';
    }

    /** Squares of {@code size} texels, the lower left one in the first colour. */
    static IntBinaryOperator checker(int size, int first, int second) {
        return (x, y) -> (x / size + y / size) % 2 == 0 ? first : second;
    }

    /** Binds and enables a new texture on the active unit, with {@code GL_NEAREST} for both filters. */
    static int newTexture(Gles gl, int target) {
        int[] name = new int[1];
        gl.glGenTextures(1, name, 0);
        gl.glBindTexture(target, name[0]);
        gl.glEnable(target);
        filters(gl, target, GL_NEAREST, GL_NEAREST);
        return name[0];
    }

    /** A new square RGBA texture of one level. */
    static int newTexture(Gles gl, int size, IntBinaryOperator pattern) {
        int name = newTexture(gl, GL_TEXTURE_2D);
        upload(gl, GL_TEXTURE_2D, 0, size, pattern);
        return name;
    }

    static void upload(Gles gl, int target, int level, int size, IntBinaryOperator pattern) {
        gl.glTexImage2D(
                target,
                level,
                GL_RGBA,
                size,
                size,
                0,
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                texels(size, size, GL_RGBA, GL_UNSIGNED_BYTE, 4, pattern));
    }

    /** A whole mipmap of chequers: black with red in level 0, with yellow in level 1, and so on through the hues. */
    static void levels(Gles gl, int target, int size) {
        for (int level = 0; size >> level > 0; level++) {
            upload(gl, target, level, size >> level, checker(Math.max(1, size / 2 >> level), hue(level), BLACK));
        }
    }

    /** Client memory that holds a pattern. Luminance is taken from red, and the padding of rows is 0xAA. */
    static ByteBuffer texels(int width, int height, int format, int type, int alignment, IntBinaryOperator pattern) {
        ByteBuffer data = direct((4 * width + alignment) * height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                put(data, format, type, pattern.applyAsInt(x, y));
            }
            while (data.position() % alignment != 0) {
                data.put((byte) 0xAA);
            }
        }
        return data.flip();
    }

    private static void put(ByteBuffer data, int format, int type, int color) {
        byte red = (byte) (color >> 24);
        switch (type == GL_UNSIGNED_BYTE ? format : type) {
            case GL_UNSIGNED_SHORT_5_6_5 -> data.putShort(packed(color, 5, 6, 5));
            case GL_UNSIGNED_SHORT_4_4_4_4 -> data.putShort(packed(color, 4, 4, 4, 4));
            case GL_UNSIGNED_SHORT_5_5_5_1 -> data.putShort(packed(color, 5, 5, 5, 1));
            case GL_ALPHA -> data.put((byte) color);
            case GL_LUMINANCE -> data.put(red);
            case GL_LUMINANCE_ALPHA -> data.put(red).put((byte) color);
            case GL_RGB -> data.put(red).put((byte) (color >> 16)).put((byte) (color >> 8));
            default ->
                data.put(red).put((byte) (color >> 16)).put((byte) (color >> 8)).put((byte) color);
        }
    }

    private static short packed(int color, int... widths) {
        int packed = 0;
        for (int i = 0; i < widths.length; i++) {
            packed = packed << widths[i] | color << 8 * i >>> 32 - widths[i];
        }
        return (short) packed;
    }

    static void filters(Gles gl, int target, int minify, int magnify) {
        gl.glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minify);
        gl.glTexParameteri(target, GL_TEXTURE_MAG_FILTER, magnify);
    }

    static void wrap(Gles gl, int target, int s, int t) {
        gl.glTexParameteri(target, GL_TEXTURE_WRAP_S, s);
        gl.glTexParameteri(target, GL_TEXTURE_WRAP_T, t);
    }

    /** Sets pairs of a parameter and its value in the active unit's environment. */
    static void env(Gles gl, int... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            gl.glTexEnvi(GL_TEXTURE_ENV, pairs[i], pairs[i + 1]);
        }
    }

    /** Covers a cell, with texture coordinates from 0 to 1 on unit 0. */
    static void textured(Gles gl) {
        textured(gl, 1, 0, 1);
    }

    /** Covers a cell, with texture coordinates that run over the same range on each of the first units. */
    static void textured(Gles gl, int units, float from, float to) {
        for (int unit = 0; unit < units; unit++) {
            gl.glClientActiveTexture(GL_TEXTURE0 + unit);
            gl.glTexCoordPointer(2, GL_FLOAT, 0, floats(from, from, to, from, from, to, to, to));
            gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        }
        fill(gl);
        for (int unit = units - 1; unit >= 0; unit--) {
            gl.glClientActiveTexture(GL_TEXTURE0 + unit);
            gl.glDisableClientState(GL_TEXTURE_COORD_ARRAY);
        }
    }

    static void blendByAlpha(Gles gl) {
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    }
}
