package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;
import static glassay.golden.scene.Solids.*;

import glassay.api.Gles;
import java.util.List;

/** Every way to hand vertices over. Within a picture the cells must look alike. */
final class ArrayScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("arrays.vertex-types", ArrayScenes::vertexTypes),
            Scene.of("arrays.color-types", ArrayScenes::colorTypes),
            Scene.of("arrays.normal-types", ArrayScenes::normalTypes),
            Scene.of("arrays.texture-coordinate-types", ArrayScenes::textureCoordinateTypes),
            Scene.of("arrays.strides-and-buffers", ArrayScenes::stridesAndBuffers));

    private static final int[] TYPES = {GL_BYTE, GL_SHORT, GL_FIXED, GL_FLOAT};

    private ArrayScenes() {}

    /** Twelve equal arrowheads: byte, short, fixed and float across; 2, 3 and 4 coordinates down. */
    private static void vertexTypes(Gles gl) {
        float[][] shapes = {
            {-1, 0, -4, -4, 4, 1, -3, 4},
            {-1, 0, 1, -4, -4, 1, 4, 1, -1, -3, 4, 0},
            {-2, 0, 0, 2, -12, -12, 0, 3, 4, 1, 0, 1, -15, 20, 0, 5}
        };
        cells(gl, 4, 3, i -> {
            color(gl, hue(i % 4));
            gl.glScalef(0.25f, 0.25f, 0.25f);
            gl.glVertexPointer(2 + i / 4, TYPES[i % 4], 0, array(TYPES[i % 4], shapes[i / 4]));
            gl.glDrawArrays(GL_TRIANGLE_FAN, 0, 4);
        });
    }

    /** Above, one ramp from byte, fixed and float arrays. Below, one orange from the three forms of glColor. */
    private static void colorTypes(Gles gl) {
        float[] colors = {1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 1, 1, 1, 1};
        cells(gl, 3, 2, i -> {
            switch (i) {
                case 0 ->
                    gl.glColorPointer(
                            4,
                            GL_UNSIGNED_BYTE,
                            0,
                            bytes(255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255));
                case 1 -> gl.glColorPointer(4, GL_FIXED, 0, array(GL_FIXED, colors));
                case 2 -> gl.glColorPointer(4, GL_FLOAT, 0, floats(colors));
                case 3 -> color(gl, 0xFF9933FF);
                case 4 -> gl.glColor4x(fixed(1), fixed(0.6f), fixed(0.2f), fixed(1));
                default -> gl.glColor4f(7, 0.6f, 0.2f, 1);
            }
            if (i < 3) {
                gl.glEnableClientState(GL_COLOR_ARRAY);
            }
            fill(gl);
            gl.glDisableClientState(GL_COLOR_ARRAY);
        });
    }

    /** Four equal squares, dark at the lower left and bright at the upper right. Integer normals are scaled to 1. */
    private static void normalTypes(Gles gl) {
        float[] scales = {127, 32767, 1, 1};
        lightUp(gl);
        gl.glEnableClientState(GL_NORMAL_ARRAY);
        color(gl, 0xC0C0C0FF);
        cells(gl, 2, 2, i -> {
            float side = 0.6f * scales[i];
            float up = 0.53f * scales[i];
            gl.glNormalPointer(
                    TYPES[i], 0, array(TYPES[i], -side, -side, up, side, -side, up, -side, side, up, side, side, up));
            fill(gl);
        });
    }

    /** Twelve upright letters: the four types across; 2, 3 and 4 coordinates down. */
    private static void textureCoordinateTypes(Gles gl) {
        float[][] corners = {
            {-1, -1, 0, -1, -1, 0, 0, 0},
            {0, 0, 9, 1, 0, 9, 0, 1, 9, 1, 1, 9},
            {0, 0, 0, 4, 4, 0, 0, 4, 0, 4, 0, 4, 4, 4, 0, 4}
        };
        newTexture(gl, 8, Pictures::letter);
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        cells(gl, 4, 3, i -> {
            gl.glTexCoordPointer(2 + i / 4, TYPES[i % 4], 0, array(TYPES[i % 4], corners[i / 4]));
            fill(gl);
        });
    }

    /**
     * Nine equal ramps from interleaved data. Across: arrays, byte indices, short indices. Down: client memory, buffer
     * objects, and buffer objects in which the red corner has been rewritten to black.
     */
    private static void stridesAndBuffers(Gles gl) {
        float[] data = {
            9, 9, 9, 9, 9, 9, 9, -1, -1, 9, 1, 0, 0, 1, 1, -1, 9, 0, 1, 0, 1, -1, 1, 9, 0, 0, 1, 1, 1, 1, 9, 1, 1, 1, 1
        };
        gl.glEnableClientState(GL_COLOR_ARRAY);
        gl.glVertexPointer(2, GL_FLOAT, 28, floats(data));
        gl.glColorPointer(4, GL_FLOAT, 28, floats(data).position(3));
        cells(gl, 3, 3, i -> {
            if (i == 3) {
                gl.glBindBuffer(GL_ARRAY_BUFFER, 1);
                gl.glBufferData(GL_ARRAY_BUFFER, 4 * data.length, floats(data), GL_DYNAMIC_DRAW);
                gl.glVertexPointer(2, GL_FLOAT, 28, 0);
                gl.glColorPointer(4, GL_FLOAT, 28, 12);
                gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 2);
                gl.glBufferData(GL_ELEMENT_ARRAY_BUFFER, 12, null, GL_STATIC_DRAW);
                gl.glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 0, 4, bytes(1, 2, 3, 4));
                gl.glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 4, 8, shorts(1, 2, 3, 4));
            } else if (i == 6) {
                gl.glBufferSubData(GL_ARRAY_BUFFER, 40, 4, floats(0));
            }
            switch (i) {
                case 1 -> gl.glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_BYTE, bytes(1, 2, 3, 4));
                case 2 -> gl.glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, shorts(1, 2, 3, 4));
                case 4, 7 -> gl.glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_BYTE, 0);
                case 5, 8 -> gl.glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, 4);
                default -> gl.glDrawArrays(GL_TRIANGLE_STRIP, 1, 4);
            }
        });
    }
}
