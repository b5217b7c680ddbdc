package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.token.texture.ImageTarget;
import java.nio.Buffer;
import java.util.List;

/** Steps that make textures, and that find out which images a texture has. */
public final class TextureSteps {
    public static final List<Integer> FACES =
            ImageTarget.FACES.stream().map(ImageTarget::code).toList();

    private static final int INITIAL_ALIGNMENT = 4;

    private TextureSteps() {}

    /** Binds a new texture that needs no mipmaps. */
    public static int bindNew(ScriptBuilder gl, int target) {
        int name = gl.genTexture();
        gl.glBindTexture(target, name);
        gl.glTexParameterf(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl.glTexParameterf(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl.glTexParameterf(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl.glTexParameterf(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return name;
    }

    /** Binds a new 2D texture with one level. */
    public static int texture(ScriptBuilder gl, PixelFormat format, int width, int height) {
        int name = bindNew(gl, GL_TEXTURE_2D);
        image(gl, GL_TEXTURE_2D, 0, format, width, height);
        return name;
    }

    /** Binds a new cube map with one level of six RGBA faces. */
    public static int cube(ScriptBuilder gl, int size) {
        gl.needs(Extension.TEXTURE_CUBE_MAP);
        int name = bindNew(gl, GL_TEXTURE_CUBE_MAP);
        FACES.forEach(face -> image(gl, face, 0, PixelFormat.RGBA_8888, size, size));
        return name;
    }

    /** Specifies an image of zeros. */
    public static void image(ScriptBuilder gl, int target, int level, PixelFormat format, int width, int height) {
        int base = format.base().code();
        gl.glTexImage2D(target, level, base, width, height, 0, base, format.type(), zeros(format, width, height));
    }

    public static void subImage(ScriptBuilder gl, int target, int level, PixelFormat format, int width, int height) {
        gl.glTexSubImage2D(
                target, level, 0, 0, width, height, format.base().code(), format.type(), zeros(format, width, height));
    }

    /** Specifies a paletted level 0 of zeros. */
    public static void paletted(ScriptBuilder gl, int target, PalettedFormat format, int width, int height) {
        int size = (int) format.byteSize(width, height, 1);
        gl.glCompressedTexImage2D(
                target, 0, format.code(), width, height, 0, size, ScriptBuilder.direct(new byte[size]));
    }

    /** ES 1.1 has no query for the size of a level, but a sub-image must fit it: this one must, and no larger one. */
    public static void measure(ScriptBuilder gl, int target, int level, PixelFormat format, int width, int height) {
        subImage(gl, target, level, format, width, height);
        subImage(gl, target, level, format, width + 1, height);
        subImage(gl, target, level, format, width, height + 1);
    }

    private static Buffer zeros(PixelFormat format, int width, int height) {
        return ScriptBuilder.direct(new byte[(int) format.byteSize(width, height, INITIAL_ALIGNMENT)]);
    }
}
