package glassay.speed.scene;

import static javax.microedition.khronos.opengles.GL10.GL_BLEND;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_MATERIAL;
import static javax.microedition.khronos.opengles.GL10.GL_CULL_FACE;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT0;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHTING;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR_MIPMAP_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_ONE_MINUS_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_PROJECTION;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT;
import static javax.microedition.khronos.opengles.GL11.GL_ELEMENT_ARRAY_BUFFER;

import glassay.api.Gles;
import java.nio.FloatBuffer;

/** A frame as games have it: a clear, a textured floor, a dozen lit meshes, and sprites that are a draw each. */
final class GameScene {
    private static final int AROUND = 30;
    private static final int ACROSS = 12;
    private static final int RING_VERTICES = (AROUND + 1) * (ACROSS + 1);
    private static final int FLOOR = RING_VERTICES;
    private static final int SPRITE = FLOOR + 4;
    private static final int RINGS = 12;
    private static final int SPRITES = 100;
    private static final int TEXTURE_SIDE = 64;

    private GameScene() {}

    static Runnable frame(Gles gl, int side) {
        FloatBuffer positions = FloatBuffer.allocate(3 * (SPRITE + 4));
        FloatBuffer normals = FloatBuffer.allocate(positions.capacity());
        ring(positions, normals);
        positions.put(new float[] {-12, -2, 0, 12, -2, 0, -12, -2, -24, 12, -2, -24});
        positions.put(new float[] {-0.1f, -0.1f, 0, 0.1f, -0.1f, 0, -0.1f, 0.1f, 0, 0.1f, 0.1f, 0});
        SceneSetup.positions(gl, 3, positions.array());
        SceneSetup.normals(gl, normals.array());
        SceneSetup.coordinates(
                gl,
                FloatBuffer.allocate(2 * (SPRITE + 4))
                        .put(2 * FLOOR, new float[] {0, 0, 6, 0, 0, 6, 6, 6, 0, 0, 1, 0, 0, 1, 1, 1})
                        .array());
        SceneSetup.store(gl, GL_ELEMENT_ARRAY_BUFFER, SceneSetup.grid(AROUND, ACROSS));
        SceneSetup.texture(gl, GL_TEXTURE_2D, GL_LINEAR_MIPMAP_NEAREST);
        for (int level = 0; TEXTURE_SIDE >> level > 0; level++) {
            int size = TEXTURE_SIDE >> level;
            SceneSetup.image(gl, GL_TEXTURE_2D, level, size, SceneSetup.waves(size, 0));
        }
        gl.glEnable(GL_LIGHT0);
        gl.glEnable(GL_COLOR_MATERIAL);
        gl.glEnable(GL_CULL_FACE);
        gl.glEnable(GL_DEPTH_TEST);
        gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        gl.glMatrixMode(GL_PROJECTION);
        gl.glFrustumf(-0.5f, 0.5f, -0.5f, 0.5f, 1, 30);
        gl.glMatrixMode(GL_MODELVIEW);
        return () -> {
            gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            gl.glLoadIdentity();
            gl.glColor4f(1, 1, 1, 1);
            gl.glDrawArrays(GL_TRIANGLE_STRIP, FLOOR, 4);
            rings(gl);
            sprites(gl);
        };
    }

    private static void ring(FloatBuffer positions, FloatBuffer normals) {
        for (int i = 0; i < RING_VERTICES; i++) {
            int row = i / (AROUND + 1);
            double u = 2 * Math.PI * (i % (AROUND + 1)) / AROUND;
            double v = 2 * Math.PI * row / ACROSS;
            double[] centre = {Math.cos(u), Math.sin(u), 0};
            double[] normal = {centre[0] * Math.cos(v), centre[1] * Math.cos(v), Math.sin(v)};
            for (int axis = 0; axis < 3; axis++) {
                positions.put((float) (0.7 * centre[axis] + 0.3 * normal[axis]));
                normals.put((float) normal[axis]);
            }
        }
    }

    private static void rings(Gles gl) {
        gl.glDisable(GL_TEXTURE_2D);
        gl.glEnable(GL_LIGHTING);
        for (int i = 0; i < RINGS; i++) {
            int row = i / 4;
            gl.glLoadIdentity();
            gl.glTranslatef(1.7f * (i % 4) - 2.5f, 1.8f * row - 1.2f, -7 - i % 3);
            gl.glRotatef(37f * i, 1, 0.5f, 0);
            gl.glColor4f(0.3f + 0.05f * i, 0.9f - 0.05f * i, 0.5f, 1);
            gl.glDrawElements(GL_TRIANGLES, 6 * AROUND * ACROSS, GL_UNSIGNED_SHORT, 0);
        }
        gl.glDisable(GL_LIGHTING);
        gl.glEnable(GL_TEXTURE_2D);
    }

    private static void sprites(Gles gl) {
        gl.glEnable(GL_BLEND);
        gl.glDepthMask(false);
        for (int i = 0; i < SPRITES; i++) {
            gl.glLoadIdentity();
            gl.glTranslatef((float) (1.7 * Math.sin(2.4 * i)), (float) (1.7 * Math.cos(1.1 * i)), -4);
            gl.glRotatef(11f * i, 0, 0, 1);
            gl.glColor4f(1, 1 - 0.005f * i, 1, 0.9f);
            gl.glDrawArrays(GL_TRIANGLE_STRIP, SPRITE, 4);
        }
        gl.glDepthMask(true);
        gl.glDisable(GL_BLEND);
    }
}
