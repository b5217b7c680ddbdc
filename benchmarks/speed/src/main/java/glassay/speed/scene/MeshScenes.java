package glassay.speed.scene;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;

/** A rippled sheet of 100,000 indexed triangles, under one light with a highlight, with the depth test. */
final class MeshScenes {
    private static final int COLUMNS = 250;
    private static final int ROWS = 200;
    private static final int VERTICES = (COLUMNS + 1) * (ROWS + 1);
    private static final int BONES = 8;

    private MeshScenes() {}

    static Runnable lit(Gles gl, int side) {
        float[] positions = new float[3 * VERTICES];
        float[] normals = new float[3 * VERTICES];
        for (int i = 0; i < VERTICES; i++) {
            int row = i / (COLUMNS + 1);
            double x = 2.0 * (i % (COLUMNS + 1)) / COLUMNS - 1;
            double y = 2.0 * row / ROWS - 1;
            double[] position = {x, y, 0.08 * Math.sin(7 * x) * Math.sin(5 * y)};
            double[] normal = {-0.56 * Math.cos(7 * x) * Math.sin(5 * y), -0.4 * Math.sin(7 * x) * Math.cos(5 * y), 1};
            double length = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + 1);
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * i + axis] = (float) position[axis];
                normals[3 * i + axis] = (float) (normal[axis] / length);
            }
        }
        SceneSetup.positions(gl, 3, positions);
        SceneSetup.normals(gl, normals);
        SceneSetup.store(gl, GL_ELEMENT_ARRAY_BUFFER, SceneSetup.grid(COLUMNS, ROWS));

        gl.glEnable(GL_LIGHTING);
        gl.glEnable(GL_LIGHT0);
        gl.glLightfv(GL_LIGHT0, GL_POSITION, new float[] {0.4f, 0.5f, 1, 0}, 0);
        gl.glMaterialfv(GL_FRONT_AND_BACK, GL_DIFFUSE, new float[] {0.9f, 0.6f, 0.3f, 1}, 0);
        gl.glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, new float[] {0.5f, 0.5f, 0.5f, 1}, 0);
        gl.glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 20);
        gl.glEnable(GL_DEPTH_TEST);
        gl.glMatrixMode(GL_PROJECTION);
        gl.glFrustumf(-0.4f, 0.4f, -0.4f, 0.4f, 1, 10);
        gl.glMatrixMode(GL_MODELVIEW);
        gl.glTranslatef(0, 0, -3);
        gl.glRotatef(-20, 1, 0.3f, 0);
        return () -> {
            gl.glClear(GL_DEPTH_BUFFER_BIT);
            gl.glDrawElements(GL_TRIANGLES, 6 * COLUMNS * ROWS, GL_UNSIGNED_SHORT, 0);
        };
    }

    /** Each vertex hangs between two of eight matrices, which twist the sheet. */
    static Runnable skinned(Gles gl, int side) {
        Runnable frame = lit(gl, side);
        ByteBuffer bones = SceneSetup.bytes(2 * VERTICES);
        float[] weights = new float[2 * VERTICES];
        for (int i = 0; i < VERTICES; i++) {
            float along = (BONES - 1f) * (i % (COLUMNS + 1)) / (COLUMNS + 1);
            bones.put((byte) along).put((byte) (along + 1));
            weights[2 * i] = 1 - along % 1;
            weights[2 * i + 1] = along % 1;
        }
        SceneSetup.store(gl, GL_ARRAY_BUFFER, bones.flip());
        gl.glMatrixIndexPointerOES(2, GL_UNSIGNED_BYTE, 0, 0);
        SceneSetup.store(gl, weights);
        gl.glWeightPointerOES(2, GL_FLOAT, 0, 0);
        gl.glEnableClientState(GL_MATRIX_INDEX_ARRAY_OES);
        gl.glEnableClientState(GL_WEIGHT_ARRAY_OES);
        gl.glEnable(GL_MATRIX_PALETTE_OES);
        gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
        for (int bone = 0; bone < BONES; bone++) {
            gl.glCurrentPaletteMatrixOES(bone);
            gl.glLoadPaletteFromModelViewMatrixOES();
            gl.glRotatef(3f * bone, 1, 0, 0);
        }
        return frame;
    }
}
