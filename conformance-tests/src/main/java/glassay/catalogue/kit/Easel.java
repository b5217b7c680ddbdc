package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.raster.pixel.Rgba;
import glassay.state.image.Channel;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The GL that picture cases draw with. Colours are written as {@code 0xRRGGBBAA}. */
public interface Easel extends ScriptBuilder {
    /** Confines drawing and clearing to a box, which clip coordinates from -1 to 1 then fill. */
    default void enter(Box box) {
        glViewport(box.x(), box.y(), box.width(), box.height());
        glScissor(box.x(), box.y(), box.width(), box.height());
    }

    default void color(int color) {
        glColor4f(component(color, 0), component(color, 1), component(color, 2), component(color, 3));
    }

    /** Clears the colour buffer. */
    default void clear(int color) {
        glClearColor(component(color, 0), component(color, 1), component(color, 2), component(color, 3));
        glClear(GL_COLOR_BUFFER_BIT);
    }

    /** Draws the square from -1 to 1 at z = 0, as a strip: lower left, lower right, upper left, upper right. */
    default void fill() {
        draw(GL_TRIANGLE_STRIP, 2, -1, -1, 1, -1, -1, 1, 1, 1);
    }

    /** Draws that square with the client-active unit's texture coordinates running from (s0, t0) to (s1, t1). */
    default void fill(float s0, float t0, float s1, float t1) {
        glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        glTexCoordPointer(2, GL_FLOAT, 0, ScriptBuilder.direct(new float[] {s0, t0, s1, t0, s0, t1, s1, t1}));
        fill();
        glDisableClientState(GL_TEXTURE_COORD_ARRAY);
    }

    /** Draws vertices of some number of coordinates each. */
    default void draw(int mode, int size, float... positions) {
        glEnableClientState(GL_VERTEX_ARRAY);
        glVertexPointer(size, GL_FLOAT, 0, ScriptBuilder.direct(positions));
        glDrawArrays(mode, 0, positions.length / size);
    }

    /** Specifies a level of the bound texture as RGBA bytes, bottom row first. */
    default void texels(int target, int level, int width, int... colors) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * colors.length);
        bytes.asIntBuffer().put(colors);
        glTexImage2D(
                target,
                level,
                GL_RGBA,
                width,
                colors.length / width,
                0,
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                ScriptBuilder.direct(bytes.array()));
    }

    default void filters(int target, int minifying, int magnifying) {
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minifying);
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, magnifying);
    }

    default void wraps(int target, int s, int t) {
        glTexParameteri(target, GL_TEXTURE_WRAP_S, s);
        glTexParameteri(target, GL_TEXTURE_WRAP_T, t);
    }

    /** Asks for the status and the bit depths of the bound framebuffer object. The envelope is wide until it has seen them. */
    default void inspectFramebuffer() {
        glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);
        getIntegers(Arrays.stream(Channel.values())
                .mapToInt(Channel::framebufferQuery)
                .toArray());
    }

    private static float component(int color, int channel) {
        return Rgba.component(Integer.reverseBytes(color), channel) / 255f;
    }
}
