package glassay.catalogue.kit;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.WHITE;

import glassay.harness.Case;
import glassay.raster.pixel.Rgba;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** The steps that the core's pictures share. */
public final class Scenery {

    /** 1 in fixed point. */
    public static final int ONE = 1 << 16;

    public static final TileGrid.Drawing FILL = (gl, box) -> gl.fill();

    private Scenery() {}

    public static void need(boolean condition, String otherwise) {
        if (!condition) {
            throw new Case.Unsupported(otherwise);
        }
    }

    public static void needDepth(TileGrid sheet) {
        need(sheet.profile().surface().bits().depth() > 0, "the surface has no depth buffer");
    }

    /** Returns the number of stencil bits. */
    public static int needStencil(TileGrid sheet) {
        int bits = sheet.profile().surface().bits().stencil();
        need(bits > 0, "the surface has no stencil buffer");
        return bits;
    }

    public static float largest(TileGrid sheet, Limit range) {
        return sheet.profile().limit(range, 1);
    }

    public static void clearDepth(Easel gl, float depth) {
        gl.glClearDepthf(depth);
        gl.glClear(GL_DEPTH_BUFFER_BIT);
    }

    public static void clearStencil(Easel gl, int value) {
        gl.glClearStencil(value);
        gl.glClear(GL_STENCIL_BUFFER_BIT);
    }

    public static float[] components(int color) {
        float[] components = new float[4];
        for (int channel = 0; channel < components.length; channel++) {
            components[channel] = Rgba.component(Integer.reverseBytes(color), channel) / 255f;
        }
        return components;
    }

    public static void fill(Easel gl, int color) {
        gl.color(color);
        gl.fill();
    }

    public static void rectangle(Easel gl, float left, float bottom, float right, float top) {
        gl.draw(GL_TRIANGLE_STRIP, 2, left, bottom, right, bottom, left, top, right, top);
    }

    /** Fills the tile with a plane whose z runs from left to right. */
    public static void slope(Easel gl, float left, float right) {
        gl.draw(GL_TRIANGLE_STRIP, 3, -1, -1, left, 1, -1, right, -1, 1, left, 1, 1, right);
    }

    /** Draws with a colour for each vertex, and leaves white current. */
    public static void withColors(Easel gl, Runnable draw, int... colors) {
        FloatBuffer all = FloatBuffer.allocate(4 * colors.length);
        Arrays.stream(colors).forEach(color -> all.put(components(color)));
        gl.glColorPointer(4, GL_FLOAT, 0, ScriptBuilder.direct(all.array()));
        withArray(gl, GL_COLOR_ARRAY, draw);
        gl.color(WHITE);
    }

    public static void withArray(Easel gl, int array, Runnable draw) {
        gl.glEnableClientState(array);
        draw.run();
        gl.glDisableClientState(array);
    }

    public static void with(Easel gl, int capability, Runnable draw) {
        gl.glEnable(capability);
        draw.run();
        gl.glDisable(capability);
    }

    public static void resetMatrix(Easel gl, int mode) {
        gl.glMatrixMode(mode);
        gl.glLoadIdentity();
    }

    /** Makes x and y count the pixels of a square tile. */
    public static void countPixels(Easel gl, int side) {
        resetMatrix(gl, GL_PROJECTION);
        gl.glOrthof(0, side, 0, side, -1, 1);
        gl.glMatrixMode(GL_MODELVIEW);
    }

    public static void countPixels(TileGrid sheet, int side) {
        sheet.tileSize(side);
        sheet.setUp(gl -> countPixels(gl, side));
    }

    /** Gives the active unit an image that needs no mipmaps, and enables it. */
    public static void texture(Easel gl, int width, int... colors) {
        gl.texels(GL_TEXTURE_2D, 0, width, colors);
        gl.filters(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
        gl.glEnable(GL_TEXTURE_2D);
    }

    /** Makes a unit active, and binds a new texture to it. */
    public static void bindOn(Easel gl, int unit) {
        gl.glActiveTexture(GL_TEXTURE0 + unit);
        gl.glBindTexture(GL_TEXTURE_2D, gl.genTexture());
    }

    public static void environment(Easel gl, int pname, int value) {
        gl.glTexEnvi(GL_TEXTURE_ENV, pname, value);
    }

    /** Whether the surface holds alpha as finely as the envelope judges it. */
    public static boolean storesAlpha(DeviceCapabilities profile) {
        return profile.surface().bits().alpha() >= Byte.SIZE;
    }

    /**
     * Draws, and where the surface would lose alpha draws the upper half again, with the last unit showing alpha as grey.
     * Blending could not, because a fragment's alpha may by then have only two bits.
     */
    public static TileGrid.Drawing showingAlpha(TileGrid.Drawing drawing) {
        return (gl, box) -> {
            drawing.draw(gl, box);
            if (!storesAlpha(gl.profile())) {
                int last = gl.profile().textureUnits() - 1;
                bindOn(gl, last);
                texture(gl, 1, WHITE);
                environment(gl, GL_TEXTURE_ENV_MODE, GL_COMBINE);
                environment(gl, GL_COMBINE_RGB, GL_REPLACE);
                environment(gl, GL_SRC0_RGB, GL_PREVIOUS);
                environment(gl, GL_OPERAND0_RGB, GL_SRC_ALPHA);
                gl.glScissor(box.x(), box.y() + box.height() / 2, box.width(), box.height() / 2);
                drawing.draw(gl, box);
                gl.glDisable(GL_TEXTURE_2D);
                gl.glActiveTexture(GL_TEXTURE0);
            }
        };
    }
}
