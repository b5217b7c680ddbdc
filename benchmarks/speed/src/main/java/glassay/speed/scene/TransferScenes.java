package glassay.speed.scene;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;

/** Scenes that move whole images, each as large as the surface. */
final class TransferScenes {
    private TransferScenes() {}

    /** Shades a texture, generates its levels, and shows it at a third of its size. */
    static Runnable mipmaps(Gles gl, int side) {
        SceneSetup.square(gl);
        SceneSetup.rainbow(gl);
        SceneSetup.coordinates(gl, 0, 0, 1, 0, 0, 1, 1, 1);
        int framebuffer = attachedTexture(gl, side);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        Runnable quad = SceneSetup.quad(gl);
        return () -> {
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, framebuffer);
            gl.glViewport(0, 0, side, side);
            gl.glDisable(GL_TEXTURE_2D);
            quad.run();
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
            gl.glGenerateMipmapOES(GL_TEXTURE_2D);
            gl.glViewport(0, 0, side / 3, side / 3);
            gl.glEnable(GL_TEXTURE_2D);
            quad.run();
        };
    }

    /** Replaces a texture's texels and reads them back through a framebuffer object, which stays bound. */
    static Runnable upload(Gles gl, int side) {
        attachedTexture(gl, side);
        ByteBuffer texels = SceneSetup.waves(side, 0);
        ByteBuffer read = SceneSetup.bytes(texels.capacity());
        return () -> {
            gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, texels);
            gl.glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, read);
        };
    }

    /** Gives the name of the framebuffer object. */
    private static int attachedTexture(Gles gl, int side) {
        int texture = SceneSetup.texture(gl, GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR);
        SceneSetup.image(gl, GL_TEXTURE_2D, 0, side, SceneSetup.bytes(4 * side * side));
        int[] name = new int[1];
        gl.glGenFramebuffersOES(1, name, 0);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, name[0]);
        gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, texture, 0);
        return name[0];
    }
}
