package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;
import static glassay.golden.scene.Solids.*;

import glassay.api.Gles;
import java.util.List;

/** Wrap modes, filters and mipmaps. */
final class SamplingScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("sampling.wraps-nearest", gl -> wraps(gl, GL_NEAREST)),
            Scene.of("sampling.wraps-linear", gl -> wraps(gl, GL_LINEAR)),
            Scene.of("sampling.minification", SamplingScenes::minification),
            Scene.of("sampling.generated-mipmaps", SamplingScenes::generatedMipmaps),
            Scene.of("sampling.texture-matrix", SamplingScenes::textureMatrix),
            Scene.of("sampling.oblong-mipmap", SamplingScenes::oblongMipmap));

    static final int[] MIN_FILTERS = {
        GL_NEAREST,
        GL_NEAREST_MIPMAP_NEAREST,
        GL_NEAREST_MIPMAP_LINEAR,
        GL_LINEAR,
        GL_LINEAR_MIPMAP_NEAREST,
        GL_LINEAR_MIPMAP_LINEAR
    };

    private SamplingScenes() {}

    /** The letter from -0.75 to 1.75. Repeated, clamped and mirrored: in s across, in t down. */
    private static void wraps(Gles gl, int filter) {
        int[] modes = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
        newTexture(gl, 8, Pictures::letter);
        filters(gl, GL_TEXTURE_2D, filter, filter);
        cells(gl, 3, 3, i -> {
            wrap(gl, GL_TEXTURE_2D, modes[i % 3], modes[i / 3]);
            textured(gl, 1, -0.75f, 1.75f);
        });
    }

    /** A road. Across: level 0 only, bands of levels, blended levels. Nearest texels above, linear below. */
    private static void minification(Gles gl) {
        newTexture(gl, GL_TEXTURE_2D);
        levels(gl, GL_TEXTURE_2D, 16);
        cells(gl, 3, 2, i -> {
            filters(gl, GL_TEXTURE_2D, MIN_FILTERS[i], i < 3 ? GL_NEAREST : GL_LINEAR);
            ground(gl, 7);
        });
    }

    /**
     * Levels 0 to 3 of the letter, ever coarser. Down: made on upload; remade by a green sub-image; not remade by a red
     * one with the parameter off; remade by glGenerateMipmapOES.
     */
    private static void generatedMipmaps(Gles gl) {
        newTexture(gl, GL_TEXTURE_2D);
        filters(gl, GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
        upload(gl, GL_TEXTURE_2D, 0, 32, (x, y) -> letter(x / 4, y / 4));
        cells(gl, 4, 4, i -> {
            if (i == 4 || i == 8) {
                gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, i == 4 ? GL_TRUE : GL_FALSE);
                gl.glTexSubImage2D(
                        GL_TEXTURE_2D,
                        0,
                        16,
                        0,
                        16,
                        16,
                        GL_RGBA,
                        GL_UNSIGNED_BYTE,
                        texels(16, 16, GL_RGBA, GL_UNSIGNED_BYTE, 4, (x, y) -> i == 4 ? GREEN : RED));
            } else if (i == 12) {
                gl.glGenerateMipmapOES(GL_TEXTURE_2D);
            }
            gl.glViewport(i % 4 * 32, 96 - i / 4 * 32, 32, 32);
            textured(gl, 1, 0, 1 << i % 4);
        });
    }

    /** The letter shifted, turned, halved by q, and in false perspective by a q that grows with t. */
    private static void textureMatrix(Gles gl) {
        newTexture(gl, 8, Pictures::letter);
        cells(gl, 2, 2, i -> {
            gl.glMatrixMode(GL_TEXTURE);
            gl.glLoadMatrixf(
                    new float[] {
                        1,
                        0,
                        0,
                        0,
                        0,
                        1,
                        0,
                        i == 3 ? -0.7f : 0,
                        0,
                        0,
                        1,
                        0,
                        i == 0 ? -0.25f : 0,
                        0,
                        0,
                        i == 2 ? 0.5f : 1
                    },
                    0);
            gl.glRotatef(i == 1 ? 30 : 0, 0, 0, 1);
            textured(gl, 1, 0, i == 2 ? 0.875f : 1);
        });
    }

    /** Red, yellow, green and cyan stripes in a 16 x 2 texture, ever denser, until they merge in pairs and then all. */
    private static void oblongMipmap(Gles gl) {
        newTexture(gl, GL_TEXTURE_2D);
        filters(gl, GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        gl.glTexImage2D(
                GL_TEXTURE_2D,
                0,
                GL_RGB,
                16,
                2,
                0,
                GL_RGB,
                GL_UNSIGNED_BYTE,
                texels(16, 2, GL_RGB, GL_UNSIGNED_BYTE, 4, (x, y) -> hue(x / 4)));
        gl.glGenerateMipmapOES(GL_TEXTURE_2D);
        cells(gl, 1, 8, i -> {
            gl.glViewport(0, 113 - 16 * i, SIDE, 14);
            gl.glMatrixMode(GL_TEXTURE);
            gl.glLoadIdentity();
            gl.glScalef(1 << i, 0, 1);
            textured(gl);
        });
    }
}
