package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** The steps that witnesses are made of. Colours are written as 0xRRGGBBAA. */
final class Scene {
    static final int RED = 0xFF0000FF;
    static final int GREEN = 0x00FF00FF;
    static final int BLUE = 0x0000FFFF;
    static final int GREY = 0x606060FF;
    static final int WHITE = 0xFFFFFFFF;

    private Scene() {}

    /** The corners of a strip of full height between two abscissas. */
    static ByteBuffer band(float left, float right) {
        return Memory.floats(left, -1, right, -1, left, 1, right, 1);
    }

    static void vertices(Gles gl, int size, ByteBuffer floats) {
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glVertexPointer(size, GL_FLOAT, 0, floats);
    }

    static void strip(Gles gl) {
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    static void fill(Gles gl) {
        vertices(gl, 2, band(-1, 1));
        strip(gl);
    }

    static void left(Gles gl) {
        vertices(gl, 2, band(-1, 0));
        strip(gl);
    }

    static void right(Gles gl) {
        vertices(gl, 2, band(0, 1));
        strip(gl);
    }

    static void color(Gles gl, int color) {
        gl.glColor4ub((byte) (color >> 24), (byte) (color >> 16), (byte) (color >> 8), (byte) color);
    }

    /** Texture coordinates for a band, from 0 to an extent. */
    static void coordinates(Gles gl, float extent) {
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, Memory.floats(0, 0, extent, 0, 0, extent, extent, extent));
    }

    static ByteBuffer plain(int count, int color) {
        return Memory.colors(IntStream.generate(() -> color).limit(count).toArray());
    }

    static void image(Gles gl, int level, int width, int height, ByteBuffer texels) {
        gl.glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    }

    /** Binds and enables an unfiltered texture of one row. */
    static void texture(Gles gl, int name, int... row) {
        gl.glBindTexture(GL_TEXTURE_2D, name);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        image(gl, 0, row.length, 1, Memory.colors(row));
        gl.glEnable(GL_TEXTURE_2D);
    }

    /** Enables a cube map with one texel on each face, in the order of the faces' tokens. */
    static void cube(Gles gl, int... faces) {
        for (int i = 0; i < faces.length; i++) {
            int face = GL_TEXTURE_CUBE_MAP_POSITIVE_X + i;
            gl.glTexImage2D(face, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, Memory.colors(faces[i]));
        }
        gl.glEnable(GL_TEXTURE_CUBE_MAP);
    }

    static void environment(Gles gl, int pname, int value) {
        gl.glTexEnvi(GL_TEXTURE_ENV, pname, value);
    }

    /** Binds a buffer object and gives it data. */
    static void buffer(Gles gl, int target, int name, ByteBuffer data) {
        gl.glBindBuffer(target, name);
        gl.glBufferData(target, data.remaining(), data, GL_DYNAMIC_DRAW);
    }

    /** Makes a blue square texture and attaches it to the bound framebuffer object. */
    static void attach(Gles gl, int texture, int size) {
        gl.glBindTexture(GL_TEXTURE_2D, texture);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        image(gl, 0, size, size, plain(size * size, BLUE));
        gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, texture, 0);
    }

    static void light(Gles gl) {
        gl.glEnable(GL_LIGHTING);
        gl.glEnable(GL_LIGHT0);
    }
}
