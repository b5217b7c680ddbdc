package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Sketch.*;

import glassay.api.Gles;
import java.util.stream.IntStream;

/** Surfaces with normals, and the ground. Front faces are counter-clockwise. */
final class Solids {
    private Solids() {}

    /** Gives the position and the normal, six numbers, for u and v from 0 to 1. */
    interface Patch {
        double[] at(double u, double v);
    }

    /** Turns on a white light that shines from the upper right, and lets the current colour be the material. */
    static void lightUp(Gles gl) {
        gl.glLightfv(GL_LIGHT0, GL_POSITION, new float[] {1, 1, 2, 0}, 0);
        gl.glEnable(GL_LIGHTING);
        gl.glEnable(GL_LIGHT0);
        gl.glEnable(GL_COLOR_MATERIAL);
    }

    /** The half of a sphere that faces positive z, with unit normals. */
    static void ball(Gles gl, double radius) {
        mesh(gl, 10, (u, v) -> {
            double ring = StrictMath.sin(v * StrictMath.PI);
            double x = -StrictMath.cos(u * StrictMath.PI) * ring;
            double y = -StrictMath.cos(v * StrictMath.PI);
            double z = StrictMath.sin(u * StrictMath.PI) * ring;
            return new double[] {radius * x, radius * y, radius * z, x, y, z};
        });
    }

    /** The square from -1 to 1, facing positive z, in {@code steps} by {@code steps} pieces. */
    static void sheet(Gles gl, int steps) {
        mesh(gl, steps, (u, v) -> new double[] {2 * u - 1, 2 * v - 1, 0, 0, 0, 1});
    }

    /** The cube from -1 to 1. Its faces +x, -x, +y, -y, +z and -z take the six hues. */
    static void cube(Gles gl) {
        int[][] turns = {{90, 0}, {-90, 0}, {-90, 1}, {90, 1}, {0, 0}, {180, 0}};
        for (int face = 0; face < 6; face++) {
            gl.glPushMatrix();
            gl.glRotatef(turns[face][0], turns[face][1], 1 - turns[face][1], 0);
            gl.glTranslatef(0, 0, 1);
            color(gl, hue(face));
            sheet(gl, 1);
            gl.glPopMatrix();
        }
    }

    /** A road that runs from the bottom of the view towards its top, with texture coordinates up to {@code repeats}. */
    static void ground(Gles gl, float repeats) {
        perspective(gl, 20);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, floats(0, 0, repeats / 2, 0, 0, repeats, repeats / 2, repeats));
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        draw(gl, GL_TRIANGLE_STRIP, 3, -1.5f, -0.7f, -1.3f, 1.5f, -0.7f, -1.3f, -1.5f, 4, -9, 1.5f, 4, -9);
        gl.glDisableClientState(GL_TEXTURE_COORD_ARRAY);
    }

    static void mesh(Gles gl, int steps, Patch patch) {
        int side = steps + 1;
        float[] data = new float[6 * side * side];
        for (int vertex = 0; vertex < side * side; vertex++) {
            double[] values = patch.at(vertex % side / (double) steps, vertex / side / (double) steps);
            for (int i = 0; i < 6; i++) {
                data[6 * vertex + i] = (float) values[i];
            }
        }
        int[] indices = IntStream.range(0, steps * steps)
                .map(piece -> piece / steps * side + piece % steps)
                .flatMap(at -> IntStream.of(at, at + 1, at + side, at + side, at + 1, at + side + 1))
                .toArray();
        gl.glVertexPointer(3, GL_FLOAT, 24, floats(data));
        gl.glNormalPointer(GL_FLOAT, 24, floats(data).position(3));
        gl.glEnableClientState(GL_NORMAL_ARRAY);
        gl.glDrawElements(GL_TRIANGLES, indices.length, GL_UNSIGNED_SHORT, shorts(indices));
        gl.glDisableClientState(GL_NORMAL_ARRAY);
    }
}
