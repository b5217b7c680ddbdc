package glassay.catalogue.framebuffer;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.FramebufferSteps.COLOR;
import static glassay.catalogue.kit.ScriptBuilder.floats;
import static glassay.catalogue.kit.TextureSteps.FACES;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.state.image.Channel;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;

/** Pictures that show where rendering goes while a framebuffer object is bound. */
public final class RenderingCases {
    private static final int SIZE = 16;

    private RenderingCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("framebuffer.picture")
                .about(Extension.FRAMEBUFFER_OBJECT)
                .showing(FramebufferPictureRules.COLOR_TARGET);
        cases.add("bits-of-a-copied-texture", gl -> {
            int texture = gl.newTexture(GL_TEXTURE_2D);
            gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 4, 4, 0);
            gl.newFramebuffer();
            gl.attachTexture(GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, texture);
            gl.checkStatus();
            gl.getIntegers(GL_RED_BITS, GL_GREEN_BITS, GL_BLUE_BITS);
        });
        cases.add("stencil-reference", gl -> {
            gl.glStencilFunc(GL_EQUAL, 300, 0x0F);
            gl.getIntegers(GL_STENCIL_REF);
            gl.newFramebuffer();
            gl.attachNew(GL_COLOR_ATTACHMENT0_OES, RenderbufferFormat.RGBA4, 4, 4);
            gl.checkStatus();
            gl.getIntegers(GL_STENCIL_REF);
            gl.bindFramebuffer(0);
            gl.getIntegers(GL_STENCIL_REF);
        });
        for (RenderbufferFormat format : RenderbufferFormat.values()) {
            if (format.base().isColor()) {
                cases.about(format.extension()).add("renderbuffer." + TokenNames.slug(format.code()), gl -> {
                    gl.newFramebuffer();
                    gl.attachNew(COLOR, format, SIZE, SIZE);
                    // Spare alpha bits, where the format has none, are legal and would show.
                    paint(gl, format.base().has(Channel.ALPHA) ? Colors.transparent(Colors.GREEN) : Colors.GREEN);
                    read(gl);
                });
            }
        }
        cases.add("surface-untouched", gl -> {
            gl.beginDistantScene(SIZE);
            gl.clear(Colors.YELLOW);
            int framebuffer = gl.newFramebuffer();
            gl.attachNew(COLOR, RenderbufferFormat.RGB565, SIZE, SIZE);
            paint(gl, Colors.GREEN);
            gl.bindFramebuffer(0);
            read(gl);
            gl.clear(Colors.CYAN);
            gl.bindFramebuffer(framebuffer);
            read(gl);
        });
        cases.add("texture", RenderingCases::texture);
        cases.add("cube-face", gl -> {
            gl.newFramebuffer();
            int cube = gl.newCubeMap(SIZE);
            gl.attachTexture(COLOR, GL_TEXTURE_CUBE_MAP_NEGATIVE_Y, cube);
            paint(gl, Colors.transparent(Colors.GREEN));
            for (int face : FACES) {
                gl.attachTexture(COLOR, face, cube);
                gl.checkStatus();
                read(gl);
            }
        });
    }

    /** Renders to a texture, and then shows it on the surface with one texel to each pixel. */
    private static void texture(ScriptBuilder gl) {
        gl.newFramebuffer();
        gl.attachNew(COLOR, PixelFormat.RGBA_8888, SIZE, SIZE);
        paint(gl, Colors.transparent(Colors.GREEN));
        read(gl);
        gl.bindFramebuffer(0);
        gl.clear(Colors.BLACK);
        gl.glEnable(GL_TEXTURE_2D);
        gl.glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, floats(0, 0, 1, 0, 0, 1, 1, 1));
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.drawBox(Colors.WHITE, 0, 0, SIZE, SIZE);
        read(gl);
    }

    /** A picture without symmetry, so that a flipped one differs. */
    private static void paint(ScriptBuilder gl, int background) {
        gl.checkStatus();
        gl.beginDistantScene(SIZE);
        gl.clear(background);
        gl.drawBox(Colors.RED, 1, 2, 9, 4);
        gl.drawBox(Colors.BLUE, 7, 4, 6, 11);
    }

    private static void read(ScriptBuilder gl) {
        gl.readPixels(0, 0, SIZE, SIZE);
    }
}
