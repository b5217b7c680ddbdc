package glassay.catalogue.kit;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.state.image.PixelFormat;
import glassay.state.image.SurfaceFormat;
import glassay.state.token.ComponentType;
import glassay.state.value.Box;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** The part of {@link ScriptBuilder} that clears, draws and reads. */
public interface DrawingSteps extends CommandSteps {
    int ALL_BUFFERS = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;

    /** Confines drawing and clearing to a box, which clip coordinates from -1 to 1 then fill. */
    default void enter(Box box) {
        glViewport(box.x(), box.y(), box.width(), box.height());
        glScissor(box.x(), box.y(), box.width(), box.height());
    }

    /** Makes the whole surface the viewport. */
    default void viewSurface() {
        SurfaceFormat surface = capabilities().surface();
        glViewport(0, 0, surface.width(), surface.height());
    }

    default void resetMatrix(int mode) {
        glMatrixMode(mode);
        glLoadIdentity();
    }

    /** Makes x and y count the pixels of a square viewport. */
    default void countPixels(int side) {
        resetMatrix(GL_PROJECTION);
        glOrthof(0, side, 0, side, -1, 1);
        glMatrixMode(GL_MODELVIEW);
    }

    default void color(int color) {
        float[] rgba = Colors.components(color);
        glColor4f(rgba[0], rgba[1], rgba[2], rgba[3]);
    }

    /** Enables blending. */
    default void blend(int sourceFactor, int destinationFactor) {
        glEnable(GL_BLEND);
        glBlendFunc(sourceFactor, destinationFactor);
    }

    default void linearFog(float start, float end) {
        glFogf(GL_FOG_MODE, GL_LINEAR);
        glFogf(GL_FOG_START, start);
        glFogf(GL_FOG_END, end);
    }

    /** Enables the matrix palette and its two arrays. */
    default void enablePalette() {
        glEnable(GL_MATRIX_PALETTE_OES);
        glEnableClientState(GL_MATRIX_INDEX_ARRAY_OES);
        glEnableClientState(GL_WEIGHT_ARRAY_OES);
    }

    /** Makes the call only on a surface where it has an effect. */
    default void disableMultisampling() {
        if (samples() > 0) {
            glDisable(GL_MULTISAMPLE);
        }
    }

    default void clear(int color) {
        float[] rgba = Colors.components(color);
        glClearColor(rgba[0], rgba[1], rgba[2], rgba[3]);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    /** Clears with dithering off, and leaves it off. It may drop a step, which would only widen the envelope. */
    default void clearExactly(int color) {
        glDisable(GL_DITHER);
        clear(color);
    }

    default void clearDepth(float depth) {
        glClearDepthf(depth);
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    default void clearStencil(int value) {
        glClearStencil(value);
        glClear(GL_STENCIL_BUFFER_BIT);
    }

    /** Enables a vertex array with some number of coordinates to each vertex. */
    default void positions(int size, float... coordinates) {
        glEnableClientState(GL_VERTEX_ARRAY);
        glVertexPointer(size, GL_FLOAT, 0, direct(coordinates));
    }

    /** Enables an array of texture coordinates on the client-active unit. */
    default void texCoords(int size, float... coordinates) {
        glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        glTexCoordPointer(size, GL_FLOAT, 0, direct(coordinates));
    }

    default void draw(int mode, int size, float... coordinates) {
        positions(size, coordinates);
        glDrawArrays(mode, 0, coordinates.length / size);
    }

    /** Draws by indices that are in a buffer, or at an offset that is given as an {@code Integer}. */
    default void drawElements(int mode, int count, ComponentType type, Object indices) {
        if (indices instanceof Buffer buffer) {
            glDrawElements(mode, count, type.code(), buffer);
        } else {
            glDrawElements(mode, count, type.code(), (Integer) indices);
        }
    }

    /** Draws a strip at z = 0: lower left, lower right, upper left, upper right. */
    default void rectangle(float left, float bottom, float right, float top) {
        draw(GL_TRIANGLE_STRIP, 2, left, bottom, right, bottom, left, top, right, top);
    }

    /** Draws the square from -1 to 1. */
    default void fill() {
        rectangle(-1, -1, 1, 1);
    }

    default void fill(int color) {
        color(color);
        fill();
    }

    /** Draws that square with the client-active unit's texture coordinates running from (s0, t0) to (s1, t1). */
    default void fill(float s0, float t0, float s1, float t1) {
        texCoords(2, s0, t0, s1, t0, s0, t1, s1, t1);
        fill();
        glDisableClientState(GL_TEXTURE_COORD_ARRAY);
    }

    /** Draws that square where the stencil buffer holds a value, and leaves the stencil test off. */
    default void fillWhereStencilIs(int value, int color) {
        glStencilFunc(GL_EQUAL, value, -1);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        with(GL_STENCIL_TEST, () -> fill(color));
    }

    /** Draws that square with a z that runs from left to right. */
    default void slope(float left, float right) {
        draw(GL_TRIANGLE_STRIP, 3, -1, -1, left, 1, -1, right, -1, 1, left, 1, 1, right);
    }

    /** Draws with a colour for each vertex, and leaves white current. */
    default void withColors(Runnable draw, int... colors) {
        FloatBuffer all = FloatBuffer.allocate(4 * colors.length);
        Arrays.stream(colors).forEach(color -> all.put(Colors.components(color)));
        glColorPointer(4, GL_FLOAT, 0, direct(all.array()));
        withArray(GL_COLOR_ARRAY, draw);
        color(Colors.WHITE);
    }

    /** Reads a rectangle as RGBA bytes, which must lie in the envelope. */
    default void readPixels(int x, int y, int width, int height) {
        byte[] room = CallForm.guards(width * height * PixelFormat.RGBA_8888.bytesPerPixel());
        glReadPixels(x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, direct(room));
    }
}
