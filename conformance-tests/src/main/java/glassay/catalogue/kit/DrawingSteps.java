package glassay.catalogue.kit;

import static glassay.api.Gles.*;

/**
 * Steps for pictures that every legal implementation draws alike: no dither, components of 0 or 1 only, and rectangles
 * whose edges lie between pixels.
 */
public final class DrawingSteps {
    /** How far in front of the eye everything is drawn, so that it is all seen from nearly one direction. */
    private static final float DISTANCE = 1024;

    /** The corners of the colour cube, opaque and clear. */
    public enum Paint {
        BLACK(0, 0, 0, 1),
        RED(1, 0, 0, 1),
        GREEN(0, 1, 0, 1),
        BLUE(0, 0, 1, 1),
        YELLOW(1, 1, 0, 1),
        MAGENTA(1, 0, 1, 1),
        CYAN(0, 1, 1, 1),
        WHITE(1, 1, 1, 1),
        CLEAR_GREEN(0, 1, 0, 0),
        CLEAR_MAGENTA(1, 0, 1, 0);

        private final int[] rgba;

        Paint(int... rgba) {
            this.rgba = rgba;
        }
    }

    private DrawingSteps() {}

    /** Makes coordinates count pixels, in a square at the origin. */
    public static void view(ScriptBuilder gl, int size) {
        gl.glDisable(GL_DITHER);
        gl.glViewport(0, 0, size, size);
        gl.glMatrixMode(GL_PROJECTION);
        gl.glLoadIdentity();
        gl.glOrthof(0, size, 0, size, DISTANCE / 2, DISTANCE * 2);
        gl.glMatrixMode(GL_MODELVIEW);
        gl.glLoadIdentity();
        gl.glTranslatef(0, 0, -DISTANCE);
    }

    public static void clear(ScriptBuilder gl, Paint paint) {
        gl.glClearColor(paint.rgba[0], paint.rgba[1], paint.rgba[2], paint.rgba[3]);
        gl.glClear(GL_COLOR_BUFFER_BIT);
    }

    /** Draws two triangles. */
    public static void rectangle(ScriptBuilder gl, Paint paint, int x, int y, int width, int height) {
        gl.glColor4f(paint.rgba[0], paint.rgba[1], paint.rgba[2], paint.rgba[3]);
        corners(gl, x, y, width, height);
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    /** Enables a vertex array that holds a rectangle as a strip. */
    public static void corners(ScriptBuilder gl, int x, int y, int width, int height) {
        gl.glVertexPointer(2, GL_FLOAT, 0, ScriptBuilder.direct(new float[] {
            x, y, x + width, y, x, y + height, x + width, y + height
        }));
        gl.glEnableClientState(GL_VERTEX_ARRAY);
    }

    /** Specifies a square RGBA image of one colour. */
    public static void flatImage(ScriptBuilder gl, int target, int level, int size, Paint paint) {
        byte[] texels = new byte[size * size * paint.rgba.length];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = (byte) (paint.rgba[i % paint.rgba.length] * 0xFF);
        }
        gl.glTexImage2D(target, level, GL_RGBA, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, ScriptBuilder.direct(texels));
    }
}
