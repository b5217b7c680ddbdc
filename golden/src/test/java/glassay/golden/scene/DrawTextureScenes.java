package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;

import glassay.api.Gles;
import java.util.List;

/** Texture rectangles in window coordinates. */
final class DrawTextureScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("draw-texture.crops", DrawTextureScenes::crops),
            Scene.of("draw-texture.depth", DrawTextureScenes::depth));

    private DrawTextureScenes() {}

    private static void crop(Gles gl, int... rectangle) {
        gl.glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, rectangle, 0);
    }

    /** The letter whole, mirrored, its upper left quarter, and four times over. Matrices have no say. */
    private static void crops(Gles gl) {
        newTexture(gl, 8, Pictures::letter);
        gl.glRotatef(45, 0, 0, 1);
        crop(gl, 0, 0, 8, 8);
        gl.glDrawTexiOES(4, 68, 0, 56, 56);
        crop(gl, 8, 0, -8, 8);
        gl.glDrawTexsOES((short) 68, (short) 68, (short) 0, (short) 56, (short) 56);
        crop(gl, 0, 4, 4, 4);
        gl.glDrawTexxOES(fixed(4), fixed(4), 0, fixed(56), fixed(56));
        crop(gl, 0, 0, 16, 16);
        gl.glDrawTexfOES(72.25f, 8.25f, 0, 48, 48);
    }

    /** Tinted letters at z of -1, 0.3, 0.6 and 2, drawn near to far: each lies under the one before. */
    private static void depth(Gles gl) {
        newTexture(gl, 8, Pictures::letter);
        crop(gl, 0, 0, 8, 8);
        gl.glEnable(GL_DEPTH_TEST);
        gl.glDepthFunc(GL_LEQUAL);
        for (int i = 0; i < 4; i++) {
            color(gl, hue(i));
            gl.glDrawTexfvOES(new float[] {30 * i - 8, 30 * i - 8, new float[] {-1, 0.3f, 0.6f, 2}[i], 56, 56}, 0);
        }
    }
}
