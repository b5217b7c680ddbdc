package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;
import static glassay.golden.scene.Solids.*;

import glassay.api.Gles;
import java.util.List;

/** What is cut away or culled. */
final class ClippingScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("clipping.view-volume", ClippingScenes::viewVolume),
            Scene.of("clipping.user-planes", ClippingScenes::userPlanes),
            Scene.of("clipping.lines-and-points", ClippingScenes::linesAndPoints),
            Scene.of("clipping.attributes", ClippingScenes::attributes),
            Scene.of("clipping.culling", ClippingScenes::culling));

    private ClippingScenes() {}

    /** Ramps cut by the four sides; by near and far; with a corner behind the eye; and flat, in the last colour. */
    private static void viewVolume(Gles gl) {
        cells(gl, 2, 2, i -> {
            Runnable triangle = () -> draw(gl, GL_TRIANGLES, 2, -1.6f, -1.3f, 1.7f, -0.6f, -0.2f, 1.8f);
            if (i == 1) {
                triangle = () -> draw(gl, GL_TRIANGLES, 3, -1, -1, -2, 1, -1, 2, 0, 1, 0);
            } else if (i == 2) {
                perspective(gl, 9);
                triangle = () -> draw(gl, GL_TRIANGLES, 3, -2, 0, -5, 2, 0, -5, 0, -0.5f, 1);
            }
            gl.glShadeModel(i == 3 ? GL_FLAT : GL_SMOOTH);
            ramp(gl, triangle, RED, GREEN, BLUE);
        });
    }

    private static void hexagon(Gles gl, float radius) {
        gl.glPushMatrix();
        for (int i = 0; i < 6; i++) {
            gl.glClipPlanef(GL_CLIP_PLANE0 + i, new float[] {-1, 0, 0, radius}, 0);
            gl.glEnable(GL_CLIP_PLANE0 + i);
            gl.glRotatef(60, 0, 0, 1);
        }
        gl.glPopMatrix();
    }

    /** A square cut to a regular hexagon by six planes, each placed by the model-view matrix. */
    private static void userPlanes(Gles gl) {
        cells(gl, 1, 1, i -> {
            hexagon(gl, 0.8f);
            ramp(gl, () -> fill(gl), RED, GREEN, BLUE, WHITE);
        });
    }

    /** Spokes and a lattice of points within a hexagon. Points at the rim are whole or absent. */
    private static void linesAndPoints(Gles gl) {
        gl.glTranslatef(64, 64, 0);
        hexagon(gl, 50);
        gl.glLoadIdentity();
        for (int i = 0; i < 12; i++) {
            float[] ends = i % 2 == 0 ? spoke(i, 12, 8, 200) : spoke(i, 12, 200, 8);
            ramp(gl, () -> draw(gl, GL_LINES, 2, ends), YELLOW, RED);
        }
        gl.glPointSize(5);
        color(gl, BLUE);
        for (int i = 0; i < 100; i++) {
            draw(gl, GL_POINTS, 2, 5.5f + i % 10 * 13, 5.5f + i / 10 * 13);
        }
    }

    /** A lit, textured, fogged road, whole and then in two parts on either side of a plane. No seam may show. */
    private static void attributes(Gles gl) {
        lightUp(gl);
        gl.glLightfv(GL_LIGHT0, GL_POSITION, new float[] {1, 1, 1, 1}, 0);
        newTexture(gl, 8, Pictures::letter);
        filters(gl, GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
        gl.glEnable(GL_FOG);
        gl.glFogf(GL_FOG_DENSITY, 0.15f);
        gl.glFogfv(GL_FOG_COLOR, new float[] {0.3f, 0.8f, 1, 1}, 0);
        color(gl, 0xD0D0D0FF);
        cells(gl, 2, 1, i -> {
            for (int side = 1; side >= 1 - 2 * i; side -= 2) {
                gl.glClipPlanex(GL_CLIP_PLANE0, new int[] {fixed(side), 0, fixed(0.2f * side), fixed(0.5f * side)}, 0);
                if (i == 1) {
                    gl.glEnable(GL_CLIP_PLANE0);
                }
                ground(gl, 6);
            }
        });
    }

    /**
     * Green is counter-clockwise and red clockwise. Across: back, front and both culled. Down: the front is
     * counter-clockwise, then clockwise. A white line, never culled, runs under each.
     */
    private static void culling(Gles gl) {
        gl.glEnable(GL_CULL_FACE);
        cells(gl, 3, 2, i -> {
            gl.glCullFace(new int[] {GL_BACK, GL_FRONT, GL_FRONT_AND_BACK}[i % 3]);
            gl.glFrontFace(i < 3 ? GL_CCW : GL_CW);
            color(gl, GREEN);
            draw(gl, GL_TRIANGLES, 2, -1, -0.7f, 0, -0.7f, -0.5f, 1);
            color(gl, RED);
            draw(gl, GL_TRIANGLES, 2, 1, -0.7f, 0, -0.7f, 0.5f, 1);
            color(gl, WHITE);
            draw(gl, GL_LINES, 2, -0.9f, -0.9f, 0.9f, -0.9f);
        });
    }
}
