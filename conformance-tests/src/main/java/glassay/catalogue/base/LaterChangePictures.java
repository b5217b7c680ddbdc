package glassay.catalogue.base;

import static glassay.catalogue.kit.Colors.BLACK;
import static glassay.catalogue.kit.Colors.BLUE;
import static glassay.catalogue.kit.Colors.GREEN;
import static glassay.catalogue.kit.Colors.RED;
import static glassay.catalogue.kit.Colors.WHITE;
import static glassay.catalogue.kit.Colors.components;
import static glassay.catalogue.kit.Colors.rgbaBytes;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.TileGrid.clearedTo;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_EMISSION;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT_AND_BACK;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHTING;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT_MODEL_AMBIENT;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_DYNAMIC_DRAW;
import static javax.microedition.khronos.opengles.GL11.GL_ELEMENT_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_STATIC_DRAW;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.vertex.VertexPictureRules;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.function.Consumer;

/** A draw uses what objects and client memory hold when it is made, and any other command what they held at its call. */
public final class LaterChangePictures {
    private static final int CORNERS = 4;
    private static final Drawing LEFT = (gl, box) -> gl.rectangle(-1, -1, 0, 1);
    private static final Drawing RIGHT = (gl, box) -> gl.rectangle(0, -1, 1, 1);

    private static final Drawing ALL_GREEN = clearedTo(GREEN);
    private static final Drawing ALL_RED = clearedTo(RED);

    private LaterChangePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.later-changes");
        cases.addPicture("objects", VertexPictureRules.CALL_TIME, LaterChangePictures::objects);
        cases.addPicture("arrays", VertexPictureRules.CALL_TIME, LaterChangePictures::arrays);
        cases.addPicture("arguments", VertexPictureRules.CALL_TIME, LaterChangePictures::arguments);
    }

    /** An object changes between the draws of the two halves, and is deleted after them. */
    private static void objects(TileGrid grid) {
        grid.tile("a sub-image", (gl, box) -> {
                    int texture = gl.newTexture(GL_TEXTURE_2D);
                    gl.color(WHITE);
                    gl.useTexture(1, RED);
                    LEFT.draw(gl, box);
                    gl.glTexSubImage2D(
                            GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(rgbaBytes(GREEN)));
                    RIGHT.draw(gl, box);
                    gl.glDeleteTextures(1, new int[] {texture}, 0);
                    gl.glDisable(GL_TEXTURE_2D);
                })
                .same(
                        "part of a buffer object",
                        storedColors(gl -> gl.glBufferSubData(GL_ARRAY_BUFFER, 0, 4 * CORNERS, direct(colors(GREEN)))))
                .same(
                        "a new store",
                        storedColors(gl ->
                                gl.glBufferData(GL_ARRAY_BUFFER, 4 * CORNERS, direct(colors(GREEN)), GL_DYNAMIC_DRAW)))
                .same("stored indices", (gl, box) -> {
                    int buffer = gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, new byte[] {0, 1, 2, 3});
                    byHalves(
                            gl,
                            () -> gl.glDrawElements(GL_TRIANGLE_STRIP, CORNERS, GL_UNSIGNED_BYTE, 0),
                            () -> gl.glBufferSubData(
                                    GL_ELEMENT_ARRAY_BUFFER, 0, CORNERS, ScriptBuilder.bytes(2, 3, 4, 5)));
                    gl.glDeleteBuffers(1, new int[] {buffer}, 0);
                })
                .fault("the change reaches the first draw", ALL_GREEN)
                .fault("it misses the second", ALL_RED)
                .notBlank();
    }

    private static Drawing storedColors(Consumer<ScriptBuilder> change) {
        return (gl, box) -> {
            int buffer = gl.newBuffer(GL_ARRAY_BUFFER, colors(RED));
            gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, 0);
            gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
            gl.withArray(GL_COLOR_ARRAY, () -> {
                LEFT.draw(gl, box);
                gl.glBindBuffer(GL_ARRAY_BUFFER, buffer);
                change.accept(gl);
                gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
                RIGHT.draw(gl, box);
            });
            gl.glDeleteBuffers(1, new int[] {buffer}, 0);
        };
    }

    /** No pointer is given again after its memory has changed. */
    private static void arrays(TileGrid grid) {
        grid.tile("colours", (gl, box) -> {
                    ByteBuffer colors = live(gl, colors(BLUE));
                    gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, colors);
                    gl.withArray(GL_COLOR_ARRAY, () -> {
                        colors.put(0, colors(RED));
                        LEFT.draw(gl, box);
                        colors.put(0, colors(GREEN));
                        RIGHT.draw(gl, box);
                        colors.put(0, colors(BLUE));
                    });
                })
                .same("indices", (gl, box) -> {
                    ByteBuffer indices = live(gl, new byte[] {0, 1, 2, 3});
                    byHalves(
                            gl,
                            () -> gl.glDrawElements(GL_TRIANGLE_STRIP, CORNERS, GL_UNSIGNED_BYTE, indices),
                            () -> indices.put(0, new byte[] {2, 3, 4, 5}));
                })
                .same("colours that were off for a draw", (gl, box) -> {
                    gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, direct(colors(GREEN)));
                    gl.withArray(GL_COLOR_ARRAY, gl::fill);
                    gl.fill(RED);
                    gl.withArray(GL_COLOR_ARRAY, () -> RIGHT.draw(gl, box));
                })
                .fault("the change reaches the first draw", ALL_GREEN)
                .fault("it misses the second", ALL_RED)
                .fault("the pointer call took a copy", clearedTo(BLUE));
    }

    /** The memory turns red between the call that takes it and the draw. */
    private static void arguments(TileGrid grid) {
        grid.variantsAfter((gl, box) -> gl.color(WHITE))
                .tile("texels", (gl, box) -> {
                    ByteBuffer texel = live(gl, rgbaBytes(GREEN));
                    gl.newTexture(GL_TEXTURE_2D);
                    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texel);
                    texel.put(0, rgbaBytes(RED));
                    gl.with(GL_TEXTURE_2D, gl::fill);
                })
                .same("the data of a buffer object", (gl, box) -> {
                    ByteBuffer colors = live(gl, colors(GREEN));
                    gl.glBindBuffer(GL_ARRAY_BUFFER, gl.genBuffer());
                    gl.glBufferData(GL_ARRAY_BUFFER, 4 * CORNERS, colors, GL_STATIC_DRAW);
                    colors.put(0, colors(RED));
                    gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, 0);
                    gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
                    gl.withArray(GL_COLOR_ARRAY, gl::fill);
                })
                .same("a material", (gl, box) -> {
                    FloatBuffer emission = gl.live((FloatBuffer) direct(components(GREEN)));
                    gl.glLightModelfv(GL_LIGHT_MODEL_AMBIENT, components(BLACK), 0);
                    gl.glMaterialfv(GL_FRONT_AND_BACK, GL_EMISSION, emission);
                    emission.put(0, components(RED));
                    gl.with(GL_LIGHTING, gl::fill);
                })
                .fault("the memory is read at the draw", ALL_RED);
    }

    /** Draws twice by the same call. Vertices 0 to 3 are the left half, and 2 to 5 the right. */
    private static void byHalves(ScriptBuilder gl, Runnable draw, Runnable change) {
        gl.positions(2, -1, -1, -1, 1, 0, -1, 0, 1, 1, -1, 1, 1);
        gl.color(RED);
        draw.run();
        change.run();
        gl.color(GREEN);
        draw.run();
    }

    private static ByteBuffer live(ScriptBuilder gl, byte[] contents) {
        return gl.live((ByteBuffer) direct(contents));
    }

    private static byte[] colors(int color) {
        return rgbaBytes(color, color, color, color);
    }
}
