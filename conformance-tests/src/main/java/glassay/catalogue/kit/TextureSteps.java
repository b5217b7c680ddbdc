package glassay.catalogue.kit;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Extension;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.token.texture.ImageTarget;
import glassay.state.value.Box;
import java.nio.Buffer;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;

/** The part of {@link ScriptBuilder} that makes textures, and finds out which images a texture has. */
public interface TextureSteps extends CommandSteps {
    /** The targets of a cube map's faces, by Khronos's numbers. */
    List<Integer> FACES = ImageTarget.FACES.stream().map(ImageTarget::code).toList();

    /** The same by the numbers that the implementation declares. */
    default List<Integer> declaredFaces() {
        return ImageTarget.FACES.stream().map(capabilities()::declared).toList();
    }

    /** Makes each texture unit active in turn, and gives its index to some steps. */
    default void onEachUnit(IntConsumer steps) {
        for (int unit = 0; unit < capabilities().textureUnits(); unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            steps.accept(unit);
        }
    }

    /** Makes a unit active, and binds a new 2D texture to it. */
    default void bindOnUnit(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, genTexture());
    }

    /** Binds a new texture that has no image and needs no mipmaps. */
    default int newTexture(int target) {
        int name = genTexture();
        glBindTexture(target, name);
        filterNearest(target);
        glTexParameterf(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameterf(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return name;
    }

    /** Binds a new 2D texture with one level. */
    default int newTexture(PixelFormat format, int width, int height) {
        int name = newTexture(GL_TEXTURE_2D);
        blankImage(GL_TEXTURE_2D, 0, format, width, height);
        return name;
    }

    /** Binds a new 2D texture that has no image, and takes the nearest texel of the nearest level. */
    default int newMipmappedTexture() {
        int name = genTexture();
        glBindTexture(GL_TEXTURE_2D, name);
        filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        return name;
    }

    /** Binds a new cube map with one level of six RGBA faces. */
    default int newCubeMap(int size) {
        needs(Extension.TEXTURE_CUBE_MAP);
        int name = newTexture(GL_TEXTURE_CUBE_MAP);
        FACES.forEach(face -> blankImage(face, 0, PixelFormat.RGBA_8888, size, size));
        return name;
    }

    /** Gives the active unit an image that needs no mipmaps, and enables it. */
    default void useTexture(int width, int... colors) {
        texels(GL_TEXTURE_2D, 0, width, colors);
        filters(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
        glEnable(GL_TEXTURE_2D);
    }

    default void texImage(int target, int level, PixelFormat format, int width, int height, byte[] pixels) {
        int base = format.base().code();
        glTexImage2D(target, level, base, width, height, 0, base, format.type(), direct(pixels));
    }

    default void texSubImage(int target, int level, PixelFormat format, Box part, Buffer pixels) {
        int base = format.base().code();
        glTexSubImage2D(target, level, part.x(), part.y(), part.width(), part.height(), base, format.type(), pixels);
    }

    /** Specifies a level as RGBA bytes, bottom row first. */
    default void texels(int target, int level, int width, int... colors) {
        texImage(target, level, PixelFormat.RGBA_8888, width, colors.length / width, Colors.rgbaBytes(colors));
    }

    /** Specifies a level in one colour. */
    default void flatImage(int target, int level, int width, int height, int color) {
        texels(target, level, width, Colors.image(width, height, (x, y) -> color));
    }

    /** Specifies every level of a square 2D texture, by the colour of each level's columns. */
    default void mipmaps(int size, IntBinaryOperator color) {
        for (int level = 0; size >> level > 0; level++) {
            int width = size >> level;
            int number = level;
            texels(GL_TEXTURE_2D, level, width, Colors.image(width, width, (x, y) -> color.applyAsInt(number, x)));
        }
    }

    default void palettedImage(int target, PalettedFormat format, int width, int height, int levels, byte[] data) {
        glCompressedTexImage2D(target, 1 - levels, format.code(), width, height, 0, data.length, direct(data));
    }

    default void blankImage(int target, int level, PixelFormat format, int width, int height) {
        texImage(target, level, format, width, height, ClientImages.blank(format, width, height));
    }

    default void blankSubImage(int target, int level, PixelFormat format, int width, int height) {
        Buffer pixels = direct(ClientImages.blank(format, width, height));
        texSubImage(target, level, format, new Box(0, 0, width, height), pixels);
    }

    default void blankPalettedImage(int target, PalettedFormat format, int width, int height) {
        palettedImage(target, format, width, height, 1, new byte[(int) format.byteSize(width, height, 1)]);
    }

    /** ES 1.1 has no query for the size of a level, but a sub-image must fit it: this one must, and no larger one. */
    default void probeSize(int target, int level, PixelFormat format, int width, int height) {
        blankSubImage(target, level, format, width, height);
        blankSubImage(target, level, format, width + 1, height);
        blankSubImage(target, level, format, width, height + 1);
    }

    /** Uses only what ES 1.0 has, unlike {@link #filters}. */
    default void filterNearest(int target) {
        glTexParameterf(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameterf(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }

    default void filters(int target, int minifying, int magnifying) {
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minifying);
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, magnifying);
    }

    default void wraps(int target, int s, int t) {
        glTexParameteri(target, GL_TEXTURE_WRAP_S, s);
        glTexParameteri(target, GL_TEXTURE_WRAP_T, t);
    }

    default void cropRectangle(int... rectangle) {
        glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, rectangle, 0);
    }

    default void texEnv(int pname, int value) {
        glTexEnvi(GL_TEXTURE_ENV, pname, value);
    }
}
