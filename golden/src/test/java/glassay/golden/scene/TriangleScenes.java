package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Sketch.*;

import glassay.api.Gles;
import java.util.List;
import java.util.stream.IntStream;

/** Triangles. */
final class TriangleScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("triangles.modes", TriangleScenes::modes),
            Scene.of("triangles.shared-edges", TriangleScenes::sharedEdges),
            Scene.of("triangles.fill-rule", TriangleScenes::fillRule),
            Scene.of("triangles.polygon-offset", TriangleScenes::polygonOffset),
            Scene.of("triangles.long-fan", TriangleScenes::longFan));

    private TriangleScenes() {}

    /** Triangles, a strip and a fan, none culled. Below they are flat: green and magenta, then green to magenta. */
    private static void modes(Gles gl) {
        float[] zigzag = {-1, -1, 1, -0.6f, -1, -0.2f, 1, 0.2f, -1, 0.6f, 1, 1};
        float[][] shapes = {
            {-1, -1, 1, -0.6f, -1, -0.2f, 1, 0.2f, 1, 1, -1, 0.6f},
            zigzag,
            {0, -1, 1, -0.5f, 1, 0.5f, 0, 1, -1, 0.5f, -1, -0.5f}
        };
        gl.glEnable(GL_CULL_FACE);
        cells(gl, 3, 2, i -> {
            int mode = new int[] {GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN}[i % 3];
            gl.glShadeModel(i < 3 ? GL_SMOOTH : GL_FLAT);
            ramp(
                    gl,
                    () -> draw(gl, mode, 2, shapes[i % 3]),
                    IntStream.range(0, 6).map(Sketch::hue).toArray());
        });
    }

    /** A disc of 90 slivers, added up. It is one even grey: a crack would be dark and a double hit bright. */
    private static void sharedEdges(Gles gl) {
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_ONE, GL_ONE);
        color(gl, 0x606060FF);
        for (int i = 0; i < 90; i++) {
            float[] from = spoke(i, 90, 0, 60);
            float[] to = spoke((i + 1) % 90, 90, 0, 60);
            draw(gl, GL_TRIANGLES, 2, 50.5f, 70.5f, from[2], from[3], to[2], to[3]);
        }
    }

    /** Squares whose edges run through pixel centres, on white: a white rim is left only at the top and the right. */
    private static void fillRule(Gles gl) {
        for (int i = 0; i < 16; i++) {
            int x = 6 + i % 4 * 32;
            int y = 6 + i / 4 * 32;
            color(gl, WHITE);
            rect(gl, x, y, x + 6 + i, y + 6 + i);
            color(gl, hue(i));
            rect(gl, x + 0.5f, y + 0.5f, x + 5.5f + i, y + 5.5f + i);
        }
    }

    /**
     * Green drawn over red in one sloping plane. It wins at the left, pulled forward by units and then by the factor,
     * and loses at the right, pushed back.
     */
    private static void polygonOffset(Gles gl) {
        gl.glEnable(GL_DEPTH_TEST);
        cells(gl, 2, 2, i -> {
            gl.glRotatef(30, 1, 1, 0);
            gl.glDisable(GL_POLYGON_OFFSET_FILL);
            color(gl, RED);
            rect(gl, -0.8f, -0.8f, 0.8f, 0.8f);
            gl.glEnable(GL_POLYGON_OFFSET_FILL);
            int sign = i % 2 * 2 - 1;
            gl.glPolygonOffset(i / 2 * sign, i < 2 ? 20000 * sign : 0);
            color(gl, GREEN);
            draw(gl, GL_TRIANGLES, 2, -0.6f, -0.6f, 0.6f, -0.6f, 0, 0.6f);
        });
    }

    /** A wheel of 600 triangles in one call, white at the hub, with the six hues round its rim. */
    private static void longFan(Gles gl) {
        float[] corners = new float[2 * 602];
        for (int i = 0; i < 602; i++) {
            System.arraycopy(spoke(i % 600, 600, 0, 60), i == 0 ? 0 : 2, corners, 2 * i, 2);
        }
        ramp(
                gl,
                () -> draw(gl, GL_TRIANGLE_FAN, 2, corners),
                IntStream.range(0, 602).map(i -> i == 0 ? WHITE : hue(i / 100)).toArray());
    }
}
