package glassay.catalogue.kit;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.state.image.PixelFormat;
import glassay.state.image.SurfaceFormat;

/**
 * The part of {@link ScriptBuilder} for pictures without tiles, which every legal implementation draws alike: no
 * dithering, colour components of 0 and 1 only, rectangles on whole pixels, and texels magnified so far that no sample
 * comes near their edges.
 */
public interface SceneSteps extends DrawingSteps, TextureSteps {
    int SCENE_SIZE = SurfaceFormat.DEFAULT.width();

    /** Clears to a transparent blue, and prepares to draw in opaque yellow, in window coordinates. */
    default void beginScene() {
        glDisable(GL_DITHER);
        disableMultisampling();
        clear(Colors.transparent(Colors.BLUE));
        glMatrixMode(GL_PROJECTION);
        glOrthof(0, SCENE_SIZE, 0, SCENE_SIZE, -1, 1);
        glMatrixMode(GL_MODELVIEW);
        glShadeModel(GL_FLAT);
        color(Colors.YELLOW);
        glEnableClientState(GL_VERTEX_ARRAY);
    }

    default void beginTexturedScene() {
        beginScene();
        glEnable(GL_TEXTURE_2D);
        glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        filterNearest(GL_TEXTURE_2D);
        texCoords(2, corners(0, 0, 1, 1));
    }

    /** Makes coordinates count the pixels of a square at the origin, seen from so far that all lie in one direction. */
    default void beginDistantScene(int size) {
        float distance = 1024;
        glDisable(GL_DITHER);
        glViewport(0, 0, size, size);
        resetMatrix(GL_PROJECTION);
        glOrthof(0, size, 0, size, distance / 2, distance * 2);
        resetMatrix(GL_MODELVIEW);
        glTranslatef(0, 0, -distance);
    }

    default void readScene() {
        readPixels(0, 0, SCENE_SIZE, SCENE_SIZE);
    }

    /** The corners of a box, as a triangle strip. */
    static float[] corners(float x, float y, float width, float height) {
        return new float[] {x, y, x + width, y, x, y + height, x + width, y + height};
    }

    /** Enables a vertex array that holds those corners. */
    default void pointAtBox(int x, int y, int width, int height) {
        glVertexPointer(2, GL_FLOAT, 0, direct(corners(x, y, width, height)));
        glEnableClientState(GL_VERTEX_ARRAY);
    }

    default void drawBox(int x, int y, int width, int height) {
        pointAtBox(x, y, width, height);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    default void drawBox(int color, int x, int y, int width, int height) {
        color(color);
        drawBox(x, y, width, height);
    }

    /** Draws one of sixteen squares, each large enough for a texture of 4 x 4. */
    default void drawSquare(int index) {
        int side = 16;
        drawBox(index % 4 * side, index / 4 * side, side, side);
    }

    /** Specifies level 0 of the 2D texture as a pattern of 4 x 4 RGBA texels. */
    default void patternImage(int seed) {
        patternImage(PixelFormat.RGBA_8888, 4, ClientImages.INITIAL_ALIGNMENT, seed);
    }

    /** Specifies it as four rows, which the unpack alignment must match. */
    default void patternImage(PixelFormat format, int width, int alignment, int seed) {
        texImage(GL_TEXTURE_2D, 0, format, width, 4, ClientImages.pattern(format, width, 4, alignment, seed));
    }

    /** Sets the 4 x 4 pixels at (1, 2) to a pattern without symmetry, by clears alone. */
    default void paintPattern() {
        glEnable(GL_SCISSOR_TEST);
        for (int i = 0; i < 16; i++) {
            glScissor(1 + i % 4, 2 + i / 4, 1, 1);
            clear(ClientImages.color(i));
        }
        glDisable(GL_SCISSOR_TEST);
    }
}
