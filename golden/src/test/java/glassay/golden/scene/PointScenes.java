package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;

import glassay.api.Gles;
import java.util.List;

/** Points and sprites. */
final class PointScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("points.sizes", PointScenes::sizes),
            Scene.of("points.smooth", PointScenes::smooth),
            Scene.of("points.attenuation", PointScenes::attenuation),
            Scene.of("points.size-array", PointScenes::sizeArray),
            Scene.of("points.sprites", PointScenes::sprites));

    private PointScenes() {}

    /** 36 squares that grow in reading order from size 1 by 0.4, off the pixel centres. */
    static void sizes(Gles gl) {
        for (int i = 0; i < 36; i++) {
            color(gl, hue(i / 6));
            gl.glPointSize(1 + 0.4f * i);
            draw(gl, GL_POINTS, 2, 11.3f + i % 6 * 21.1f, 116.3f - i / 6 * 21.1f);
        }
    }

    /** The same points as discs with soft rims. */
    private static void smooth(Gles gl) {
        gl.glEnable(GL_POINT_SMOOTH);
        blendByAlpha(gl);
        sizes(gl);
    }

    /** Points that recede to the right: a constant, linear and quadratic term, and the last held between 6 and 12. */
    private static void attenuation(Gles gl) {
        float[][] terms = {{4, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 1}};
        perspective(gl, 20);
        gl.glPointSize(18);
        for (int row = 0; row < 4; row++) {
            color(gl, hue(row));
            gl.glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, terms[row], 0);
            gl.glPointParameterf(GL_POINT_SIZE_MIN, row == 3 ? 6 : 0);
            gl.glPointParameterx(GL_POINT_SIZE_MAX, fixed(row == 3 ? 12 : 64));
            for (int i = 0; i < 6; i++) {
                float distance = 1.1f + i;
                draw(gl, GL_POINTS, 3, (0.16f * i - 0.4f) * distance, (0.37f - 0.245f * row) * distance, -distance);
            }
        }
    }

    /** Three equal rows of growing squares: sizes as floats, in fixed point, and from a buffer object. */
    private static void sizeArray(Gles gl) {
        float[] sizes = {3, 7, 11, 17, 25};
        gl.glVertexPointer(2, GL_FLOAT, 0, floats(8.5f, 0, 24.5f, 0, 44.5f, 0, 70.5f, 0, 104.5f, 0));
        gl.glEnableClientState(GL_POINT_SIZE_ARRAY_OES);
        gl.glTranslatef(0, 144.5f, 0);
        for (int row = 0; row < 3; row++) {
            if (row < 2) {
                int type = row == 0 ? GL_FLOAT : GL_FIXED;
                gl.glPointSizePointerOES(type, 0, array(type, sizes));
            } else {
                gl.glBindBuffer(GL_ARRAY_BUFFER, 1);
                gl.glBufferData(GL_ARRAY_BUFFER, 20, floats(sizes), GL_STATIC_DRAW);
                gl.glPointSizePointerOES(GL_FLOAT, 0, 0);
            }
            gl.glTranslatef(0, -40, 0);
            color(gl, hue(row));
            gl.glDrawArrays(GL_POINTS, 0, 5);
        }
    }

    /**
     * Above, letters of three sizes, upside down because t runs downwards. Below, without replacement, one texel. At
     * the bottom, a mipmap's red level 0 at every size, since a sprite's scale factor is 1 (ES 1.1 §3.7.7).
     */
    private static void sprites(Gles gl) {
        gl.glEnable(GL_POINT_SPRITE_OES);
        newTexture(gl, 8, Pictures::letter);
        gl.glMultiTexCoord4f(GL_TEXTURE0, 0.9f, 0.4f, 0, 1);
        for (int i = 0; i < 9; i++) {
            if (i == 6) {
                levels(gl, GL_TEXTURE_2D, 32);
                filters(gl, GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
            }
            gl.glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, i / 3 == 1 ? GL_FALSE : GL_TRUE);
            gl.glPointSize(32 >> i % 3);
            draw(gl, GL_POINTS, 2, 24 + i % 3 * 42, 106 - i / 3 * 42);
        }
    }
}
