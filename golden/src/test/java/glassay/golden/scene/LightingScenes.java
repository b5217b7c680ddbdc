package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Sketch.*;
import static glassay.golden.scene.Solids.*;

import glassay.api.Gles;
import java.util.List;
import java.util.stream.IntStream;

/** The lighting equation, term by term. */
final class LightingScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("lighting.terms", LightingScenes::terms),
            Scene.of("lighting.attenuation-and-spots", LightingScenes::attenuationAndSpots),
            Scene.of("lighting.eight-lights", LightingScenes::eightLights),
            Scene.of("lighting.two-sides", LightingScenes::twoSides),
            Scene.of("lighting.color-material", LightingScenes::colorMaterial),
            Scene.of("lighting.normal-length", LightingScenes::normalLength),
            Scene.of("lighting.clamping", LightingScenes::clamping));

    private LightingScenes() {}

    private static void material(Gles gl, int term, float red, float green, float blue) {
        gl.glMaterialfv(GL_FRONT_AND_BACK, term, new float[] {red, green, blue, 1}, 0);
    }

    /** Flat red emission, flat green ambient, blue diffuse; highlights of shininess 1, 7.5 and 60; then all four. */
    private static void terms(Gles gl) {
        float[] shininess = {0, 0, 0, 1, 7.5f, 60, 0, 7.5f, 60};
        lightUp(gl);
        gl.glDisable(GL_COLOR_MATERIAL);
        gl.glLightfv(GL_LIGHT0, GL_AMBIENT, new float[] {0.3f, 0.3f, 0.3f, 1}, 0);
        cells(gl, 3, 3, i -> {
            float share = i >= 6 ? 0.4f : 0;
            float highlight = i / 3 == 1 ? 1 : share;
            material(gl, GL_EMISSION, i == 0 ? 0.8f : share, 0, 0);
            material(gl, GL_AMBIENT, 0, i == 1 ? 1 : share, 0);
            material(gl, GL_DIFFUSE, 0, 0, i == 2 ? 1 : share);
            material(gl, GL_SPECULAR, highlight, highlight, highlight);
            gl.glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, shininess[i]);
            ball(gl, 1);
        });
    }

    /** Above, pools under constant, linear and quadratic attenuation. Below, a hard, a soft and a slanting spot. */
    private static void attenuationAndSpots(Gles gl) {
        lightUp(gl);
        gl.glLightfv(GL_LIGHT0, GL_POSITION, new float[] {0, 0, 0.8f, 1}, 0);
        color(gl, 0xD0C080FF);
        cells(gl, 3, 2, i -> {
            gl.glLightf(GL_LIGHT0, GL_CONSTANT_ATTENUATION, i == 1 || i == 2 ? 0 : 1);
            gl.glLightf(GL_LIGHT0, GL_LINEAR_ATTENUATION, i == 1 ? 1.25f : 0);
            gl.glLightf(GL_LIGHT0, GL_QUADRATIC_ATTENUATION, i == 2 ? 1.6f : 0);
            gl.glLightf(GL_LIGHT0, GL_SPOT_CUTOFF, new float[] {180, 180, 180, 40, 90, 30}[i]);
            gl.glLightf(GL_LIGHT0, GL_SPOT_EXPONENT, i == 4 ? 6.5f : 0);
            gl.glLightfv(GL_LIGHT0, GL_SPOT_DIRECTION, new float[] {i == 5 ? 1 : 0, i == 5 ? 1 : 0, -3}, 0);
            sheet(gl, 12);
        });
    }

    /** A ring of eight spots, placed by the model-view matrix, in the hues from red at the right anticlockwise. */
    private static void eightLights(Gles gl) {
        gl.glEnable(GL_LIGHTING);
        cells(gl, 1, 1, cell -> {
            for (int i = 0; i < 8; i++) {
                int light = GL_LIGHT0 + i;
                gl.glEnable(light);
                gl.glLightxv(
                        light,
                        GL_DIFFUSE,
                        new int[] {(hue(i) >>> 24) << 8, hue(i) >> 8 & 0xFF00, hue(i) & 0xFF00, 0},
                        0);
                gl.glLightfv(light, GL_POSITION, new float[] {1.3f, 0, 1.2f, 2}, 0);
                gl.glLightx(light, GL_SPOT_CUTOFF, fixed(60));
                gl.glLightx(light, GL_SPOT_EXPONENT, fixed(20));
                gl.glRotatef(45, 0, 0, 1);
            }
            gl.glLoadIdentity();
            sheet(gl, 20);
        });
    }

    /** Balls at the left, bowls (balls from behind) at the right. Only the lower bowl, with two sides, is lit. */
    private static void twoSides(Gles gl) {
        lightUp(gl);
        color(gl, 0xD0A040FF);
        cells(gl, 2, 2, i -> {
            gl.glLightModelf(GL_LIGHT_MODEL_TWO_SIDE, i / 2);
            gl.glRotatef(i % 2 * 180, 0, 1, 0);
            ball(gl, 0.95);
        });
    }

    /** A colour array is followed at the left and ignored at the right, for the last tracked colour. Flat below. */
    private static void colorMaterial(Gles gl) {
        lightUp(gl);
        gl.glLightModelfv(GL_LIGHT_MODEL_AMBIENT, new float[] {0.1f, 0.1f, 0.1f, 1}, 0);
        cells(gl, 2, 2, i -> {
            gl.glShadeModel(i < 2 ? GL_SMOOTH : GL_FLAT);
            gl.glEnable(GL_COLOR_MATERIAL);
            color(gl, hue(3));
            if (i % 2 == 1) {
                gl.glDisable(GL_COLOR_MATERIAL);
            }
            ramp(
                    gl,
                    () -> ball(gl, 0.95),
                    IntStream.range(0, 121).map(vertex -> hue(vertex / 22)).toArray());
        });
    }

    /**
     * Balls scaled by 2, by 0.5 and unevenly, down; as they are, rescaled and normalised, across. The first column is
     * too dark, then too bright. The other two agree, apart from the last row.
     */
    private static void normalLength(Gles gl) {
        float[][] scales = {{2, 2, 2}, {0.5f, 0.5f, 0.5f}, {1, 0.5f, 1}};
        lightUp(gl);
        color(gl, 0x606060FF);
        cells(gl, 3, 3, i -> {
            gl.glDisable(GL_RESCALE_NORMAL);
            gl.glDisable(GL_NORMALIZE);
            if (i % 3 > 0) {
                gl.glEnable(i % 3 == 1 ? GL_RESCALE_NORMAL : GL_NORMALIZE);
            }
            float[] scale = scales[i / 3];
            gl.glScalef(scale[0], scale[1], scale[2]);
            ball(gl, 0.95 / scale[0]);
        });
    }

    /** Two equal ramps. The upper is lit to 3 at its right end, and is clamped there before it is interpolated. */
    private static void clamping(Gles gl) {
        gl.glEnable(GL_COLOR_MATERIAL);
        gl.glEnable(GL_LIGHTING);
        gl.glLightModelfv(GL_LIGHT_MODEL_AMBIENT, new float[] {3, 3, 3, 1}, 0);
        cells(gl, 1, 2, i -> {
            ramp(gl, () -> fill(gl), BLACK, WHITE, BLACK, WHITE);
            gl.glDisable(GL_LIGHTING);
        });
    }
}
