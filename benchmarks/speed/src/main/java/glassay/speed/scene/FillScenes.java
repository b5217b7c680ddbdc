package glassay.speed.scene;

import static glassay.api.Gles.*;

import glassay.api.Gles;

/** One quad over the whole surface, through more and more of the fragment pipeline. */
final class FillScenes {
    private static final int TEXTURE_SIDE = 256;

    private FillScenes() {}

    static Runnable flat(Gles gl, int side) {
        SceneSetup.square(gl);
        gl.glColor4f(0.9f, 0.5f, 0.2f, 1);
        return SceneSetup.quad(gl);
    }

    /** Every fragment passes the test and writes its depth. */
    static Runnable gouraud(Gles gl, int side) {
        SceneSetup.slope(gl);
        SceneSetup.rainbow(gl);
        gl.glEnable(GL_DEPTH_TEST);
        gl.glDepthFunc(GL_LEQUAL);
        return SceneSetup.quad(gl);
    }

    static Runnable bilinear(Gles gl, int side) {
        SceneSetup.square(gl);
        bilinearUnit(gl, 0);
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        return SceneSetup.quad(gl);
    }

    /** The faces grow with the surface, so that they are minified at every size. The reflections reach five of them. */
    static Runnable cube(Gles gl, int side) {
        SceneSetup.slope(gl);
        SceneSetup.normals(gl, -0.1f, -0.2f, 0.97f, 0.2f, -0.1f, 0.97f, -0.2f, 0.1f, 0.97f, 0.1f, 0.2f, 0.97f);
        SceneSetup.texture(gl, GL_TEXTURE_CUBE_MAP, GL_LINEAR_MIPMAP_LINEAR);
        for (int face = 0; face < 6; face++) {
            for (int level = 0; side >> (level + 1) > 0; level++) {
                int size = side >> (level + 1);
                SceneSetup.image(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, size, SceneSetup.waves(size, face));
            }
        }
        // Reflection is the initial mode.
        gl.glEnable(GL_TEXTURE_GEN_STR);
        return SceneSetup.quad(gl);
    }

    static Runnable combine(Gles gl, int side) {
        SceneSetup.slope(gl);
        SceneSetup.rainbow(gl);
        bilinearUnit(gl, 0);
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
        bilinearUnit(gl, 1);
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_INTERPOLATE);
        gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new float[] {0, 0, 0, 0.4f}, 0);
        gl.glEnable(GL_FOG);
        gl.glFogf(GL_FOG_DENSITY, 0.1f);
        gl.glFogfv(GL_FOG_COLOR, new float[] {0.7f, 0.7f, 0.9f, 1}, 0);
        return SceneSetup.quad(gl);
    }

    /** The texture is turned and repeats. */
    private static void bilinearUnit(Gles gl, int unit) {
        gl.glActiveTexture(GL_TEXTURE0 + unit);
        gl.glClientActiveTexture(GL_TEXTURE0 + unit);
        SceneSetup.texture(gl, GL_TEXTURE_2D, GL_LINEAR);
        SceneSetup.image(gl, GL_TEXTURE_2D, 0, TEXTURE_SIDE, SceneSetup.waves(TEXTURE_SIDE, unit));
        float across = 1.3f + unit / 2f;
        SceneSetup.coordinates(gl, 0, 0, across, 0.2f, -0.2f, across, across - 0.2f, across + 0.2f);
    }
}
