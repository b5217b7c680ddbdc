package glassay.catalogue.framebuffer;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.DrawingSteps.clear;
import static glassay.catalogue.kit.DrawingSteps.rectangle;
import static glassay.catalogue.kit.FramebufferSteps.attachNew;
import static glassay.catalogue.kit.FramebufferSteps.framebuffer;
import static glassay.catalogue.kit.FramebufferSteps.status;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.DrawingSteps;
import glassay.catalogue.kit.DrawingSteps.Paint;
import glassay.catalogue.kit.FramebufferSteps;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TextureSteps;
import glassay.state.image.Channel;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;

/** Pictures that show where rendering goes while a framebuffer object is bound. */
public final class RenderingCases {
    private static final int COLOR = GL_COLOR_ATTACHMENT0_OES;
    private static final int SIZE = 16;

    private RenderingCases() {}

    public static void addTo(Cases cases) {
        cases.add("bits-of-a-copied-texture", gl -> {
            int texture = TextureSteps.bindNew(gl, GL_TEXTURE_2D);
            gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 4, 4, 0);
            FramebufferSteps.framebuffer(gl);
            FramebufferSteps.attachTexture(gl, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, texture);
            FramebufferSteps.status(gl);
            gl.getIntegers(GL_RED_BITS, GL_GREEN_BITS, GL_BLUE_BITS);
        });
        cases.add("stencil-reference", gl -> {
            gl.glStencilFunc(GL_EQUAL, 300, 0x0F);
            gl.getIntegers(GL_STENCIL_REF);
            FramebufferSteps.framebuffer(gl);
            FramebufferSteps.attachNew(gl, GL_COLOR_ATTACHMENT0_OES, RenderbufferFormat.RGBA4, 4, 4);
            FramebufferSteps.status(gl);
            gl.getIntegers(GL_STENCIL_REF);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
            gl.getIntegers(GL_STENCIL_REF);
        });
        for (RenderbufferFormat format : RenderbufferFormat.values()) {
            if (format.base().isColor()) {
                format.extension()
                        .map(cases::about)
                        .orElse(cases)
                        .add("renderbuffer." + TokenNames.slug(format.code()), gl -> {
                            framebuffer(gl);
                            attachNew(gl, COLOR, format, SIZE, SIZE);
                            // Spare alpha bits, where the format has none, are legal and would show.
                            paint(gl, format.base().has(Channel.ALPHA) ? Paint.CLEAR_GREEN : Paint.GREEN);
                            read(gl);
                        });
            }
        }
        cases.add("surface-untouched", gl -> {
            DrawingSteps.view(gl, SIZE);
            clear(gl, Paint.YELLOW);
            int framebuffer = framebuffer(gl);
            attachNew(gl, COLOR, RenderbufferFormat.RGB565, SIZE, SIZE);
            paint(gl, Paint.GREEN);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
            read(gl);
            clear(gl, Paint.CYAN);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, framebuffer);
            read(gl);
        });
        cases.add("texture", RenderingCases::texture);
        cases.add("cube-face", gl -> {
            framebuffer(gl);
            int cube = TextureSteps.cube(gl, SIZE);
            FramebufferSteps.attachTexture(gl, COLOR, GL_TEXTURE_CUBE_MAP_NEGATIVE_Y, cube);
            paint(gl, Paint.CLEAR_GREEN);
            for (int face : TextureSteps.FACES) {
                FramebufferSteps.attachTexture(gl, COLOR, face, cube);
                status(gl);
                read(gl);
            }
        });
    }

    /** Renders to a texture, and then shows it on the surface with one texel to each pixel. */
    private static void texture(ScriptBuilder gl) {
        framebuffer(gl);
        attachNew(gl, COLOR, PixelFormat.RGBA_8888, SIZE, SIZE);
        paint(gl, Paint.CLEAR_GREEN);
        read(gl);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
        clear(gl, Paint.BLACK);
        gl.glEnable(GL_TEXTURE_2D);
        gl.glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, ScriptBuilder.direct(new float[] {0, 0, 1, 0, 0, 1, 1, 1}));
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        rectangle(gl, Paint.WHITE, 0, 0, SIZE, SIZE);
        read(gl);
    }

    /** A picture without symmetry, so that a flipped one differs. */
    private static void paint(ScriptBuilder gl, Paint background) {
        status(gl);
        DrawingSteps.view(gl, SIZE);
        clear(gl, background);
        rectangle(gl, Paint.RED, 1, 2, 9, 4);
        rectangle(gl, Paint.BLUE, 7, 4, 6, 11);
    }

    private static void read(ScriptBuilder gl) {
        gl.readPixels(0, 0, SIZE, SIZE);
    }
}
