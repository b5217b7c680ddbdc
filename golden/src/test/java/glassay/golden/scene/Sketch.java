package glassay.golden.scene;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Flat shapes, layout and buffers. Colours are written 0xRRGGBBAA. */
final class Sketch {
    static final int SIDE = 128;
    static final int RED = 0xFF3030FF;
    static final int GREEN = 0x30E030FF;
    static final int BLUE = 0x4060FFFF;
    static final int YELLOW = 0xFFE020FF;
    static final int WHITE = 0xFFFFFFFF;
    static final int GREY = 0x808080FF;
    static final int BLACK = 0x000000FF;

    private Sketch() {}

    /** Where every scene starts: a slate background, no dithering, and coordinates in pixels with z from -1 to 1. */
    static void prepare(Gles gl) {
        gl.glDisable(GL_DITHER);
        gl.glClearColor(0.2f, 0.2f, 4 / 15f, 1);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glViewport(0, 0, SIDE, SIDE);
        project(gl, () -> gl.glOrthof(0, SIDE, 0, SIDE, -1, 1));
    }

    /** Draws into each cell of a table, numbered as text is read. Within a cell x and y run from -1 to 1. */
    static void cells(Gles gl, int columns, int rows, IntConsumer cell) {
        for (int i = 0; i < columns * rows; i++) {
            int width = inner(SIDE / columns);
            int height = inner(SIDE / rows);
            gl.glViewport(
                    i % columns * SIDE / columns + (SIDE / columns - width) / 2,
                    (rows - 1 - i / columns) * SIDE / rows + (SIDE / rows - height) / 2,
                    width,
                    height);
            project(gl, () -> {});
            cell.accept(i);
        }
    }

    /** Leaves a gap, and where there is room a multiple of 8, so that no sample lies on the border of two texels. */
    private static int inner(int pitch) {
        return pitch >= 18 ? (pitch - 2) / 8 * 8 : pitch - 2;
    }

    /** A 53 degree view down the negative z axis, from 1 to {@code far}. */
    static void perspective(Gles gl, float far) {
        project(gl, () -> gl.glFrustumf(-0.5f, 0.5f, -0.5f, 0.5f, 1, far));
    }

    private static void project(Gles gl, Runnable projection) {
        gl.glMatrixMode(GL_PROJECTION);
        gl.glLoadIdentity();
        projection.run();
        gl.glMatrixMode(GL_MODELVIEW);
        gl.glLoadIdentity();
    }

    static void color(Gles gl, int color) {
        gl.glColor4ub((byte) (color >> 24), (byte) (color >> 16), (byte) (color >> 8), (byte) color);
    }

    /** Red, yellow, green, cyan, blue and magenta in turn. */
    static int hue(int index) {
        return new int[] {RED, YELLOW, GREEN, 0x20E0E0FF, BLUE, 0xF040F0FF}[index % 6];
    }

    /** Draws vertices of {@code size} coordinates each. */
    static void draw(Gles gl, int mode, int size, float... coordinates) {
        gl.glVertexPointer(size, GL_FLOAT, 0, floats(coordinates));
        gl.glDrawArrays(mode, 0, coordinates.length / size);
    }

    /** A strip from the lower left: lower right second, upper left third. */
    static void rect(Gles gl, float left, float bottom, float right, float top) {
        draw(gl, GL_TRIANGLE_STRIP, 2, left, bottom, right, bottom, left, top, right, top);
    }

    /** Covers a cell. */
    static void fill(Gles gl) {
        rect(gl, -1, -1, 1, 1);
    }

    /** Runs a drawing with one colour for each vertex. */
    static void ramp(Gles gl, Runnable drawing, int... colors) {
        ByteBuffer array = ByteBuffer.allocateDirect(4 * colors.length);
        array.asIntBuffer().put(colors);
        gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, array.order(ByteOrder.nativeOrder()));
        gl.glEnableClientState(GL_COLOR_ARRAY);
        drawing.run();
        gl.glDisableClientState(GL_COLOR_ARRAY);
    }

    /** The ends of one of {@code count} lines that point away from the middle of the surface. */
    static float[] spoke(int index, int count, float from, float to) {
        float x = (float) StrictMath.cos(2 * StrictMath.PI * index / count);
        float y = (float) StrictMath.sin(2 * StrictMath.PI * index / count);
        return new float[] {64.4f + from * x, 64.3f + from * y, 64.4f + to * x, 64.3f + to * y};
    }

    static int fixed(float value) {
        return StrictMath.round(value * 65536);
    }

    static FloatBuffer floats(float... values) {
        return direct(4 * values.length).asFloatBuffer().put(values).flip();
    }

    static ByteBuffer bytes(int... values) {
        ByteBuffer buffer = direct(values.length);
        Arrays.stream(values).forEach(value -> buffer.put((byte) value));
        return buffer.flip();
    }

    static ShortBuffer shorts(int... values) {
        ShortBuffer buffer = direct(2 * values.length).asShortBuffer();
        Arrays.stream(values).forEach(value -> buffer.put((short) value));
        return buffer.flip();
    }

    /** The same numbers in any of the four signed types of array. */
    static Buffer array(int type, float... values) {
        int[] whole = IntStream.range(0, values.length)
                .map(i -> type == GL_FIXED ? fixed(values[i]) : StrictMath.round(values[i]))
                .toArray();
        return switch (type) {
            case GL_BYTE -> bytes(whole);
            case GL_SHORT -> shorts(whole);
            case GL_FIXED -> direct(4 * whole.length).asIntBuffer().put(whole).flip();
            default -> floats(values);
        };
    }

    static ByteBuffer direct(int length) {
        return ByteBuffer.allocateDirect(length).order(ByteOrder.nativeOrder());
    }
}
