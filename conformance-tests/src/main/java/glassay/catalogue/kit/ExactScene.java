package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.util.function.Consumer;

/**
 * Steps for pictures that every legal implementation draws alike: no dithering, colour components of 0 and 1 only,
 * rectangles on whole pixels, and texels magnified so far that no sample comes near their edges.
 */
public final class ExactScene {
    public static final int SIZE = SurfaceFormat.DEFAULT.width();
    public static final SurfaceFormat RGB565 = new SurfaceFormat(SIZE, SIZE, new BitDepths(5, 6, 5, 0, 16, 0), 0);

    private static final int TILE = 16;

    private ExactScene() {}

    /** Adds a case on the default surface, and its twin on a 565 one. */
    public static void addOnBoth(Cases cases, String name, Consumer<ScriptBuilder> script) {
        cases.add(name, script);
        cases.on(RGB565).add(name + ".on-565", script);
    }

    /** Clears to a transparent blue, and prepares to draw in opaque yellow, in window coordinates. */
    public static void begin(ScriptBuilder gl) {
        gl.glDisable(GL_DITHER);
        if (gl.profile().surface().samples() > 0) {
            gl.glDisable(GL_MULTISAMPLE);
        }
        gl.glClearColor(0, 0, 1, 0);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        gl.glMatrixMode(GL_PROJECTION);
        gl.glOrthof(0, SIZE, 0, SIZE, -1, 1);
        gl.glMatrixMode(GL_MODELVIEW);
        gl.glShadeModel(GL_FLAT);
        gl.glColor4f(1, 1, 0, 1);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
    }

    public static void beginTextured(ScriptBuilder gl) {
        begin(gl);
        gl.glEnable(GL_TEXTURE_2D);
        gl.glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        filterNearest(gl);
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, ScriptBuilder.direct(corners(0, 0, 1, 1)));
    }

    public static void filterNearest(ScriptBuilder gl) {
        gl.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }

    /** The corners of a rectangle, as a triangle strip. */
    public static float[] corners(float x, float y, float width, float height) {
        return new float[] {x, y, x + width, y, x, y + height, x + width, y + height};
    }

    public static void rectangle(ScriptBuilder gl, int x, int y, int width, int height) {
        DrawingSteps.corners(gl, x, y, width, height);
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    /** Draws one of sixteen squares, each large enough for a texture of 4 x 4. */
    public static void tile(ScriptBuilder gl, int index) {
        rectangle(gl, index % 4 * TILE, index / 4 * TILE, TILE, TILE);
    }

    /** Sets the 4 x 4 pixels at (1, 2) to a pattern without symmetry, by clears alone. */
    public static void paintPattern(ScriptBuilder gl) {
        gl.glEnable(GL_SCISSOR_TEST);
        for (int i = 0; i < 16; i++) {
            int color = ClientImages.color(i);
            gl.glScissor(1 + i % 4, 2 + i / 4, 1, 1);
            gl.glClearColor(color & 1, color >> 1 & 1, color >> 2 & 1, color >> 3 & 1);
            gl.glClear(GL_COLOR_BUFFER_BIT);
        }
        gl.glDisable(GL_SCISSOR_TEST);
    }

    public static void read(ScriptBuilder gl) {
        gl.readPixels(0, 0, SIZE, SIZE);
    }
}
