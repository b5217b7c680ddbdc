package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.DeviceCapabilities;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.nio.Buffer;
import java.util.function.IntSupplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Gives textures images of random texels. */
public final class RandomTextures {
    public static final Arbitrary<PixelFormat> FORMATS = Arbitraries.of(PixelFormat.class);

    /** Level 0 of a texture. */
    public record Shape(PixelFormat format, int width, int height) {
        public Shape level(int level) {
            return new Shape(format, Image.levelSize(width, level), Image.levelSize(height, level));
        }

        public int levels() {
            return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
        }
    }

    private RandomTextures() {}

    /** Sides between two powers of two. With OES_texture_npot they need not be such powers themselves. */
    public static Shape shape(DeviceCapabilities profile, RandomSource dice, int least, int most) {
        boolean any = profile.has(Extension.TEXTURE_NPOT) && dice.oneIn(4);
        IntSupplier side = () -> any ? dice.between(1 << least, 1 << most) : 1 << dice.between(least, most);
        return new Shape(dice.draw(FORMATS), side.getAsInt(), side.getAsInt());
    }

    /** Noise, with any alignment. */
    public static void image(ScriptBuilder gl, RandomSource dice, int target, int level, Shape shape) {
        specify(gl, target, level, shape, noise(gl, dice, shape));
    }

    /** Noise in a random part of level 0. */
    public static void subImage(ScriptBuilder gl, RandomSource dice, int target, Shape whole) {
        Box part = part(dice, whole);
        gl.glTexSubImage2D(
                target,
                0,
                part.x(),
                part.y(),
                part.width(),
                part.height(),
                whole.format.base().code(),
                whole.format.type(),
                noise(gl, dice, new Shape(whole.format, part.width(), part.height())));
    }

    public static Box part(RandomSource dice, Shape whole) {
        int width = dice.between((whole.width + 2) / 3, whole.width);
        int height = dice.between((whole.height + 2) / 3, whole.height);
        return new Box(dice.between(0, whole.width - width), dice.between(0, whole.height - height), width, height);
    }

    /** Levels that each have a colour of their own and a little noise, so that doubt about a place costs little. */
    public static void chain(ScriptBuilder gl, RandomSource dice, int target, Shape base) {
        for (int level = 0; level < base.levels(); level++) {
            Shape shape = base.level(level);
            int stride = shape.format.bytesPerPixel();
            byte[] tone = SceneValues.bytes(dice, stride);
            byte[] texels = SceneValues.bytes(dice, shape.format.byteSize(shape.width, shape.height, 1));
            for (int i = 0; i < texels.length; i++) {
                // In a packed pixel the low bits of a byte may be the high bits of a component.
                texels[i] =
                        (byte) (tone[i % stride] ^ (texels[i] & (shape.format.type() == GL_UNSIGNED_BYTE ? 0x1F : 0)));
            }
            gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
            specify(gl, target, level, shape, ScriptBuilder.direct(texels));
        }
    }

    private static Buffer noise(ScriptBuilder gl, RandomSource dice, Shape shape) {
        int alignment = dice.pick(1, 2, 4, 8);
        gl.glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
        return ScriptBuilder.direct(
                SceneValues.bytes(dice, shape.format.rowBytes(shape.width, alignment) * shape.height));
    }

    private static void specify(ScriptBuilder gl, int target, int level, Shape shape, Buffer texels) {
        int base = shape.format.base().code();
        gl.glTexImage2D(target, level, base, shape.width, shape.height, 0, base, shape.format.type(), texels);
    }
}
