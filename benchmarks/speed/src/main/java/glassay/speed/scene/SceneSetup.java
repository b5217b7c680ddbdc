package glassay.speed.scene;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The arrays, textures and views that scenes share. */
final class SceneSetup {
    private SceneSetup() {}

    static ByteBuffer bytes(int count) {
        return ByteBuffer.allocateDirect(count).order(ByteOrder.nativeOrder());
    }

    /** Puts numbers in a new buffer object, and leaves it bound for the pointer that follows. */
    static void store(Gles gl, float... values) {
        ByteBuffer data = bytes(Float.BYTES * values.length);
        data.asFloatBuffer().put(values);
        store(gl, GL_ARRAY_BUFFER, data);
    }

    static void store(Gles gl, int target, ByteBuffer data) {
        int[] name = new int[1];
        gl.glGenBuffers(1, name, 0);
        gl.glBindBuffer(target, name[0]);
        gl.glBufferData(target, data.remaining(), data, GL_STATIC_DRAW);
    }

    static void positions(Gles gl, int size, float... values) {
        store(gl, values);
        gl.glVertexPointer(size, GL_FLOAT, 0, 0);
    }

    static void normals(Gles gl, float... values) {
        store(gl, values);
        gl.glNormalPointer(GL_FLOAT, 0, 0);
        gl.glEnableClientState(GL_NORMAL_ARRAY);
    }

    static void colors(Gles gl, float... values) {
        store(gl, values);
        gl.glColorPointer(4, GL_FLOAT, 0, 0);
        gl.glEnableClientState(GL_COLOR_ARRAY);
    }

    static void coordinates(Gles gl, float... values) {
        store(gl, values);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, 0);
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    }

    /** A strip that covers the surface and faces the viewer. */
    static void square(Gles gl) {
        positions(gl, 2, -1, -1, 1, -1, -1, 1, 1, 1);
    }

    /** A strip that covers the surface under perspective, from 2 away at the bottom to 4 at the top. */
    static void slope(Gles gl) {
        gl.glMatrixMode(GL_PROJECTION);
        gl.glFrustumf(-1, 1, -1, 1, 1, 10);
        gl.glMatrixMode(GL_MODELVIEW);
        positions(gl, 3, -2, -2, -2, 2, -2, -2, -4, 4, -4, 4, 4, -4);
    }

    /** The indices of two triangles for each cell of a grid, whose vertices lie row by row. */
    static ByteBuffer grid(int columns, int rows) {
        ByteBuffer indices = bytes(Short.BYTES * 6 * columns * rows);
        for (int cell = 0; cell < columns * rows; cell++) {
            int corner = cell + cell / columns;
            for (int offset : new int[] {0, 1, columns + 1, columns + 1, 1, columns + 2}) {
                indices.putShort((short) (corner + offset));
            }
        }
        return indices.flip();
    }

    static void rainbow(Gles gl) {
        colors(gl, 1, 0.2f, 0.1f, 1, 0.1f, 1, 0.3f, 0.8f, 0.2f, 0.4f, 1, 0.9f, 0.9f, 0.9f, 0.6f, 0.7f);
    }

    static Runnable quad(Gles gl) {
        return () -> gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    /** Enables and binds a new texture, and gives its name. */
    static int texture(Gles gl, int target, int minifying) {
        int[] name = new int[1];
        gl.glGenTextures(1, name, 0);
        gl.glBindTexture(target, name[0]);
        gl.glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minifying);
        gl.glEnable(target);
        return name[0];
    }

    static void image(Gles gl, int target, int level, int side, ByteBuffer texels) {
        gl.glTexImage2D(target, level, GL_RGBA, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    }

    /** Texels that all differ from their neighbours, but smoothly, so that every legal filter gives much the same. */
    static ByteBuffer waves(int side, int phase) {
        ByteBuffer texels = bytes(4 * side * side);
        byte[] wave = new byte[2 * side];
        for (int channel = 0; channel < 4; channel++) {
            for (int i = 0; i < wave.length; i++) {
                wave[i] = (byte) (150 + 100 * Math.sin(2 * Math.PI * (i + 0.5) / side + phase + 2 * channel));
            }
            for (int i = 0; i < side * side; i++) {
                int x = i % side;
                int y = i / side;
                texels.put(4 * i + channel, wave[channel == 0 ? x : channel == 1 ? y : x + y]);
            }
        }
        return texels;
    }
}
