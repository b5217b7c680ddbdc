package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;
import static glassay.golden.scene.Solids.*;

import glassay.api.Gles;
import java.util.List;

/** Framebuffer objects. A scene about a renderbuffer ends with it bound, so its own values are what is stored. */
final class TargetScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("targets.rgb565", gl -> colorBuffer(gl, GL_RGB565_OES)),
            Scene.of("targets.rgba4", gl -> colorBuffer(gl, GL_RGBA4)),
            Scene.of("targets.rgb5-a1", gl -> colorBuffer(gl, GL_RGB5_A1)),
            Scene.of("targets.rgb8", gl -> colorBuffer(gl, GL_RGB8)),
            Scene.of("targets.rgba8", gl -> colorBuffer(gl, GL_RGBA8)),
            Scene.of("targets.depth16", gl -> depthBuffer(gl, GL_DEPTH_COMPONENT16)),
            Scene.of("targets.depth24", gl -> depthBuffer(gl, GL_DEPTH_COMPONENT24)),
            Scene.of("targets.depth32", gl -> depthBuffer(gl, GL_DEPTH_COMPONENT32)),
            Scene.of("targets.stencil1", gl -> stencilBuffer(gl, GL_STENCIL_INDEX1_OES)),
            Scene.of("targets.stencil4", gl -> stencilBuffer(gl, GL_STENCIL_INDEX4_OES)),
            Scene.of("targets.stencil8", gl -> stencilBuffer(gl, GL_STENCIL_INDEX8_OES)),
            Scene.of("targets.textures", TargetScenes::textures),
            Scene.of("targets.cube-faces", TargetScenes::cubeFaces));

    private TargetScenes() {}

    private static void attach(Gles gl, int point, int format) {
        int[] name = new int[1];
        gl.glGenRenderbuffersOES(1, name, 0);
        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, name[0]);
        gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, format, SIDE, SIDE);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
        gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, point, GL_RENDERBUFFER_OES, name[0]);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    /** Ramps of red, green, blue and alpha, in as many steps as the format has. */
    private static void colorBuffer(Gles gl, int format) {
        attach(gl, GL_COLOR_ATTACHMENT0_OES, format);
        cells(gl, 1, 4, i -> {
            int from = i < 3 ? BLACK : 0xFFA00000;
            int to = from | 0xFF000000 >>> 8 * i;
            ramp(gl, () -> fill(gl), from, to, from, to);
        });
    }

    /**
     * A cube, and three green patches that lie before red ones by 2^-14, 2^-20 and 2^-28 of the range. 16 bits tell
     * the first pair apart, 24 the second too, and 32 all three.
     */
    private static void depthBuffer(Gles gl, int format) {
        attach(gl, GL_COLOR_ATTACHMENT0_OES, GL_RGB8);
        attach(gl, GL_DEPTH_ATTACHMENT_OES, format);
        gl.glEnable(GL_DEPTH_TEST);
        for (int i = 0; i < 6; i++) {
            float depth = 0x1p-10f + (i % 2 == 0 ? new float[] {0x1p-14f, 0x1p-20f, 0x1p-28f}[i / 2] : 0);
            gl.glDepthRangef(depth, depth);
            color(gl, i % 2 == 0 ? RED : GREEN);
            rect(gl, 4 + i / 2 * 42, 4, 40 + i / 2 * 42, 20);
        }
        gl.glDepthRangef(0, 1);
        perspective(gl, 8);
        gl.glTranslatef(0, 0.4f, -4.8f);
        gl.glRotatef(40, 1, -1, 0);
        cube(gl);
    }

    /**
     * A staircase counts up to 20 from left to right, saturating above and wrapping below, and the value picks the hue.
     * One bit stops at yellow or alternates; four stop at 15 or start again at 16; eight make the halves alike.
     */
    private static void stencilBuffer(Gles gl, int format) {
        attach(gl, GL_COLOR_ATTACHMENT0_OES, GL_RGB8);
        attach(gl, GL_STENCIL_ATTACHMENT_OES, format);
        gl.glEnable(GL_STENCIL_TEST);
        for (int i = 0; i < 40; i++) {
            gl.glStencilOp(GL_KEEP, GL_KEEP, i < 20 ? GL_INCR : GL_INCR_WRAP);
            rect(gl, 6 + i % 20 * 6, i < 20 ? 66 : 4, SIDE, i < 20 ? 124 : 62);
        }
        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        // Downwards, because a reference beyond the buffer's range is clamped to its largest value.
        for (int value = 20; value >= 0; value--) {
            gl.glStencilFunc(GL_EQUAL, value, 0xFF);
            color(gl, hue(value));
            rect(gl, 0, 0, SIDE, SIDE);
        }
    }

    /** Paints a black letter on a ground into a 32 x 32 image, and goes back to the surface. */
    private static void paint(Gles gl, int target, int texture, int ground) {
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
        gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, target, texture, 0);
        gl.glViewport(0, 0, 32, 32);
        ramp(gl, () -> fill(gl), ground, ground, ground, WHITE);
        color(gl, BLACK);
        rect(gl, -0.75f, -0.75f, -0.25f, 0.75f);
        rect(gl, -0.75f, 0.5f, 0.75f, 0.75f);
        rect(gl, -0.75f, -0.25f, 0.25f, 0);
        color(gl, WHITE);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
    }

    /** Upright letters drawn into RGB, RGBA, 565, 4444 and 5551 textures, and the last minified by new mipmaps. */
    private static void textures(Gles gl) {
        int[] names = new int[6];
        cells(gl, 3, 2, i -> {
            int[] kind = TextureImageScenes.COLOR_TYPES[i % 5];
            names[i] = newTexture(gl, GL_TEXTURE_2D);
            gl.glTexImage2D(GL_TEXTURE_2D, 0, kind[0], 32, 32, 0, kind[0], kind[1], direct(4 * 32 * 32));
            gl.glDisable(GL_TEXTURE_2D);
            paint(gl, GL_TEXTURE_2D, names[i], hue(i));
        });
        gl.glGenerateMipmapOES(GL_TEXTURE_2D);
        filters(gl, GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
        gl.glEnable(GL_TEXTURE_2D);
        cells(gl, 3, 2, i -> {
            gl.glBindTexture(GL_TEXTURE_2D, names[i]);
            textured(gl, 1, 0, i == 5 ? 3 : 1);
        });
    }

    /** Upright letters drawn into the six faces, in their hues. */
    private static void cubeFaces(Gles gl) {
        int name = newTexture(gl, GL_TEXTURE_CUBE_MAP);
        gl.glDisable(GL_TEXTURE_CUBE_MAP);
        for (int face = 0; face < 6; face++) {
            upload(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 32, (x, y) -> GREY);
        }
        cells(gl, 3, 2, face -> paint(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, name, hue(face)));
        gl.glEnable(GL_TEXTURE_CUBE_MAP);
        CubeMapScenes.showFaces(gl);
    }
}
