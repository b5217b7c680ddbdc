package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Sketch.*;
import static glassay.golden.scene.Solids.*;

import glassay.api.Gles;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Skinning. Each scene draws, beside or under the skinned shape, the same shape made without the palette. */
final class PaletteScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("palette.all-matrices", PaletteScenes::allMatrices),
            Scene.of("palette.four-units", PaletteScenes::fourUnits),
            Scene.of("palette.normals", PaletteScenes::normals));

    private PaletteScenes() {}

    private static void skin(Gles gl, int units, int[] indices, int type, float[] weights) {
        gl.glMatrixIndexPointerOES(units, GL_UNSIGNED_BYTE, 0, bytes(indices));
        gl.glWeightPointerOES(units, type, 0, array(type, weights));
        gl.glEnableClientState(GL_MATRIX_INDEX_ARRAY_OES);
        gl.glEnableClientState(GL_WEIGHT_ARRAY_OES);
        gl.glEnable(GL_MATRIX_PALETTE_OES);
    }

    private static void keepModelView(Gles gl, int index) {
        gl.glCurrentPaletteMatrixOES(index);
        gl.glLoadPaletteFromModelViewMatrixOES();
        gl.glLoadIdentity();
    }

    /** A spiral of 32 white tiles, each with a coloured tile in its middle that one palette matrix has put there. */
    private static void allMatrices(Gles gl) {
        for (int i = 0; i < 32; i++) {
            gl.glTranslatef(64, 64, 0);
            gl.glRotatef(22.5f * i, 0, 0, 1);
            gl.glTranslatef(26 + i, 0, 0);
            rect(gl, -5, -5, 5, 5);
            keepModelView(gl, i);
        }
        for (int i = 0; i < 32; i++) {
            skin(gl, 1, new int[] {i, i, i, i}, GL_FLOAT, new float[] {1, 1, 1, 1});
            color(gl, hue(i));
            rect(gl, -3.5f, -3.5f, 3.5f, 3.5f);
        }
    }

    /** A lattice of white points, each with a red one in its middle that is a blend of the four corners' matrices. */
    private static void fourUnits(Gles gl) {
        int[] corners = {31, 0, 17, 9};
        gl.glPointSize(9);
        for (int i = 0; i < 81; i++) {
            draw(gl, GL_POINTS, 2, 8.5f + i % 9 * 14, 8.5f + i / 9 * 14);
        }
        gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
        for (int i = 0; i < 4; i++) {
            gl.glCurrentPaletteMatrixOES(corners[i]);
            gl.glTranslatef(i % 2 * 112, i / 2 * 112, 0);
        }
        gl.glPointSize(5);
        color(gl, RED);
        for (int i = 0; i < 81; i++) {
            float u = i % 9 / 8f;
            float v = i / 9 / 8f;
            skin(gl, 4, corners, GL_FIXED, new float[] {(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v});
            draw(gl, GL_POINTS, 2, 8.5f, 8.5f);
        }
    }

    /** Two equal lit lenses: one by the model-view matrix, one by two palette matrices that lie either side of it. */
    private static void normals(Gles gl) {
        lightUp(gl);
        gl.glEnable(GL_NORMALIZE);
        color(gl, 0x40C0C0FF);
        cells(gl, 1, 2, i -> {
            for (int unit = 0; unit < 2 * i; unit++) {
                gl.glTranslatef(unit - 0.5f, 0, 0);
                squash(gl);
                keepModelView(gl, 20 + unit);
            }
            if (i == 0) {
                squash(gl);
            } else {
                float[] halves = new float[2 * 121];
                Arrays.fill(halves, 0.5f);
                skin(
                        gl,
                        2,
                        IntStream.range(0, halves.length).map(at -> 20 + at % 2).toArray(),
                        GL_FLOAT,
                        halves);
            }
            ball(gl, 0.95);
        });
    }

    private static void squash(Gles gl) {
        gl.glRotatef(60, 0, 0, 1);
        gl.glScalef(1, 0.5f, 1);
    }
}
