package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;

import glassay.api.Gles;
import java.util.List;

/** Line segments. */
final class LineScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("lines.thin", gl -> star(gl, 48, 1)),
            Scene.of("lines.wide", gl -> star(gl, 18, 7)),
            Scene.of("lines.smooth", LineScenes::smooth),
            Scene.of("lines.modes", LineScenes::modes),
            Scene.of("lines.textured", LineScenes::texturedLines));

    private LineScenes() {}

    /** Spokes, white at the hub, whose widths go round from 1 to {@code widest}. Aliased ends are cut along an axis. */
    static void star(Gles gl, int count, int widest) {
        for (int i = 0; i < count; i++) {
            float[] ends = spoke(i, count, 18, 59);
            gl.glLineWidth(1 + i % widest);
            ramp(gl, () -> draw(gl, GL_LINES, 2, ends), WHITE, hue(i));
        }
    }

    /** Spokes with soft sides and square ends. */
    private static void smooth(Gles gl) {
        gl.glEnable(GL_LINE_SMOOTH);
        blendByAlpha(gl);
        star(gl, 20, 5);
    }

    /** Lines, a strip and a loop through five vertices. Below they are flat, each in the colour of its second end. */
    private static void modes(Gles gl) {
        cells(gl, 3, 2, i -> {
            int mode = new int[] {GL_LINES, GL_LINE_STRIP, GL_LINE_LOOP}[i % 3];
            gl.glShadeModel(i < 3 ? GL_SMOOTH : GL_FLAT);
            ramp(
                    gl,
                    () -> draw(gl, mode, 2, -0.62f, -0.87f, 0.62f, -0.87f, 0.92f, 0.3f, 0.02f, 0.91f, -0.92f, 0.3f),
                    hue(0),
                    hue(1),
                    hue(2),
                    hue(3),
                    hue(4));
        });
    }

    /** Dashed rails that recede to the right: the dashes shorten and pass from red through the mipmap's hues. */
    private static void texturedLines(Gles gl) {
        newTexture(gl, GL_TEXTURE_2D);
        levels(gl, GL_TEXTURE_2D, 16);
        filters(gl, GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        perspective(gl, 9);
        gl.glEnable(GL_DEPTH_TEST);
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, floats(0, 0.2f, 9, 0.2f));
        for (int i = 0; i < 5; i++) {
            gl.glLineWidth(1 + i);
            draw(gl, GL_LINES, 3, -0.7f, 0.3f * i - 0.61f, -1.5f, 2.3f, 0.5f * i - 1.01f, -5);
        }
    }
}
