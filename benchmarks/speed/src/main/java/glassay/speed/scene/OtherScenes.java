package glassay.speed.scene;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.util.Random;

/** Scenes beyond those that have targets. They show whether the speed holds elsewhere. */
final class OtherScenes {
    private static final int PRIMITIVES = 2000;
    private static final int TILES_ACROSS = 16;

    private OtherScenes() {}

    static Runnable sprites(Gles gl, int side) {
        SceneSetup.positions(gl, 2, random(2 * PRIMITIVES, -0.95f, 0.95f));
        SceneSetup.texture(gl, GL_TEXTURE_2D, GL_LINEAR);
        SceneSetup.image(gl, GL_TEXTURE_2D, 0, 32, SceneSetup.waves(32, 0));
        gl.glEnable(GL_POINT_SPRITE_OES);
        gl.glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, GL_TRUE);
        gl.glPointSize(side / 32f);
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        return () -> gl.glDrawArrays(GL_POINTS, 0, PRIMITIVES);
    }

    /** The colours are close, because implementations may put a line on different pixels. */
    static Runnable lines(Gles gl, int side) {
        SceneSetup.positions(gl, 2, random(4 * PRIMITIVES, -1, 1));
        SceneSetup.colors(gl, random(8 * PRIMITIVES, 0.7f, 0.8f));
        return () -> gl.glDrawArrays(GL_LINES, 0, 2 * PRIMITIVES);
    }

    static Runnable tiles(Gles gl, int side) {
        SceneSetup.square(gl);
        SceneSetup.coordinates(gl, 0, 0, 1, 0, 0, 1, 1, 1);
        SceneSetup.texture(gl, GL_TEXTURE_2D, GL_NEAREST);
        SceneSetup.image(gl, GL_TEXTURE_2D, 0, 4, SceneSetup.waves(4, 0));
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        int tile = side / TILES_ACROSS;
        Runnable quad = SceneSetup.quad(gl);
        return () -> {
            for (int row = 0; row < TILES_ACROSS; row++) {
                for (int column = 0; column < TILES_ACROSS; column++) {
                    gl.glViewport(column * tile, row * tile, tile, tile);
                    gl.glColor4f((float) column / TILES_ACROSS, (float) row / TILES_ACROSS, 1, 1);
                    quad.run();
                }
            }
        };
    }

    static Runnable cutOut(Gles gl, int side) {
        SceneSetup.slope(gl);
        SceneSetup.coordinates(gl, 0, 0, 3, 0, 0, 3, 3, 3);
        SceneSetup.texture(gl, GL_TEXTURE_2D, GL_NEAREST);
        SceneSetup.image(gl, GL_TEXTURE_2D, 0, 64, SceneSetup.waves(64, 0));
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl.glEnable(GL_ALPHA_TEST);
        gl.glAlphaFunc(GL_GREATER, 0.4f);
        gl.glEnable(GL_STENCIL_TEST);
        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_INVERT);
        return SceneSetup.quad(gl);
    }

    /** Draws to a renderbuffer, which stays bound. Dithering is on from the start, and an implementation may ignore it. */
    static Runnable dither(Gles gl, int side) {
        int[] names = new int[2];
        gl.glGenRenderbuffersOES(1, names, 0);
        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, names[0]);
        gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGB565_OES, side, side);
        gl.glGenFramebuffersOES(1, names, 1);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, names[1]);
        gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_RENDERBUFFER_OES, names[0]);
        SceneSetup.square(gl);
        SceneSetup.rainbow(gl);
        return SceneSetup.quad(gl);
    }

    static Runnable blit(Gles gl, int side) {
        ByteBuffer rgba = SceneSetup.waves(side, 0);
        ByteBuffer rgb = SceneSetup.bytes(3 * side * side);
        for (int i = 0; i < side * side; i++) {
            rgb.put(3 * i, rgba, 4 * i, 3);
        }
        SceneSetup.texture(gl, GL_TEXTURE_2D, GL_LINEAR);
        gl.glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, new int[] {0, 0, side, side}, 0);
        return () -> {
            gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, side, side, 0, GL_RGB, GL_UNSIGNED_BYTE, rgb);
            gl.glDrawTexiOES(0, 0, 0, side, side);
        };
    }

    private static float[] random(int count, float low, float high) {
        Random random = new Random(count);
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = random.nextFloat(low, high);
        }
        return values;
    }
}
