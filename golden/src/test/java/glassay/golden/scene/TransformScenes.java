package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;
import static glassay.golden.scene.Solids.*;

import glassay.api.Gles;
import java.util.List;

/** Matrices, the viewport and the depth range. */
final class TransformScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("transform.stacks", TransformScenes::stacks),
            Scene.of("transform.forms", TransformScenes::forms),
            Scene.of("transform.depth-range", TransformScenes::depthRange),
            Scene.of("transform.bad-numbers", TransformScenes::badNumbers));

    private TransformScenes() {}

    /** A symmetric tree from the model-view stack. The letter at its foot is upright after two more pushes and pops. */
    private static void stacks(Gles gl) {
        gl.glPushMatrix();
        gl.glTranslatef(64, 24, 0);
        branch(gl, 0);
        gl.glPopMatrix();
        for (int mode : new int[] {GL_PROJECTION, GL_TEXTURE}) {
            gl.glMatrixMode(mode);
            gl.glPushMatrix();
            gl.glRotatef(90, 0, 0, 1);
            gl.glPopMatrix();
        }
        gl.glMatrixMode(GL_MODELVIEW);
        gl.glTranslatef(64, 12, 0);
        gl.glScalef(8, 8, 1);
        color(gl, WHITE);
        newTexture(gl, 8, Pictures::letter);
        textured(gl);
    }

    private static void branch(Gles gl, int depth) {
        color(gl, hue(depth));
        rect(gl, -4, 0, 4, 36);
        for (int side = -1; side <= 1 && depth < 4; side += 2) {
            gl.glPushMatrix();
            gl.glTranslatef(0, 36, 0);
            gl.glRotatef(35 * side, 0, 0, 1);
            gl.glScalef(0.7f, 0.7f, 1);
            branch(gl, depth + 1);
            gl.glPopMatrix();
        }
    }

    /** Four equal cubes: float calls, fixed-point calls, and the matrix read back by matrix_get and by query_matrix. */
    private static void forms(Gles gl) {
        gl.glEnable(GL_DEPTH_TEST);
        gl.glEnable(GL_CULL_FACE);
        cells(gl, 2, 2, i -> {
            if (i == 1) {
                gl.glMatrixMode(GL_PROJECTION);
                gl.glFrustumx(fixed(-0.5f), fixed(0.5f), fixed(-0.5f), fixed(0.5f), fixed(1), fixed(5));
                gl.glMatrixMode(GL_MODELVIEW);
                gl.glTranslatex(0, 0, fixed(-2));
                gl.glRotatex(fixed(40), fixed(1), fixed(-1), 0);
                gl.glScalex(fixed(0.5f), fixed(0.5f), fixed(0.5f));
            } else {
                perspective(gl, 5);
                gl.glTranslatef(0, 0, -2);
                gl.glRotatef(40, 1, -1, 0);
                gl.glScalef(0.5f, 0.5f, 0.5f);
            }
            if (i >= 2) {
                float[] matrix = i == 2 ? matrixAsBits(gl) : queriedMatrix(gl);
                gl.glLoadIdentity();
                gl.glMultMatrixf(matrix, 0);
            }
            cube(gl);
        });
    }

    private static float[] matrixAsBits(Gles gl) {
        int[] bits = new int[16];
        gl.glGetIntegerv(GL_MODELVIEW_MATRIX_FLOAT_AS_INT_BITS_OES, bits, 0);
        float[] matrix = new float[16];
        for (int i = 0; i < 16; i++) {
            matrix[i] = Float.intBitsToFloat(bits[i]);
        }
        return matrix;
    }

    private static float[] queriedMatrix(Gles gl) {
        int[] mantissas = new int[16];
        int[] exponents = new int[16];
        gl.glQueryMatrixxOES(mantissas, 0, exponents, 0);
        float[] matrix = new float[16];
        for (int i = 0; i < 16; i++) {
            matrix[i] = StrictMath.scalb((float) mantissas[i], exponents[i] - 16);
        }
        return matrix;
    }

    /**
     * A green slope, near at the left, against a red wall at depth 0.5. Green is the left half, the right half (range
     * reversed), everything (near half of the range) and the left quarter (0.4 to 0.8).
     */
    private static void depthRange(Gles gl) {
        float[][] ranges = {{0, 1}, {1, 0}, {-3, 0.45f}, {0.4f, 0.8f}};
        gl.glEnable(GL_DEPTH_TEST);
        cells(gl, 1, 4, i -> {
            gl.glDepthRangef(0, 1);
            color(gl, RED);
            fill(gl);
            gl.glDepthRangef(ranges[i][0], ranges[i][1]);
            color(gl, GREEN);
            draw(gl, GL_TRIANGLE_STRIP, 3, -1, -1, -1, 1, -1, 1, -1, 1, -1, 1, 1, 1);
        });
    }

    /**
     * The reference's own choices. Above, nothing: a NaN and an infinite vertex. Below, full cells: a huge triangle,
     * and a lit square under a singular matrix.
     */
    private static void badNumbers(Gles gl) {
        color(gl, GREEN);
        cells(gl, 2, 2, i -> {
            switch (i) {
                case 0 -> draw(gl, GL_TRIANGLES, 2, -1, -1, 1, -1, Float.NaN, 1);
                case 1 -> draw(gl, GL_TRIANGLES, 2, -1, -1, 1, -1, 0, Float.POSITIVE_INFINITY);
                case 2 -> draw(gl, GL_TRIANGLES, 2, -1e6f, -1e6f, 1e6f, -1e6f, 0, 1e6f);
                default -> {
                    lightUp(gl);
                    gl.glScalef(1, 1, 0);
                    sheet(gl, 1);
                }
            }
        });
    }
}
