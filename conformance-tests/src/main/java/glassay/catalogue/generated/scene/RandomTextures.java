package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.SEED;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.bytes;
import static glassay.catalogue.generated.random.RandomValues.composite;
import static glassay.catalogue.generated.random.RandomValues.oneIn;

import glassay.api.Extension;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.DeviceCapabilities;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.nio.Buffer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Gives textures images of random texels. */
public final class RandomTextures {

    /** Level 0 of a texture. */
    public record Shape(PixelFormat format, int width, int height) {
        public Shape level(int level) {
            return new Shape(format, Image.levelSize(width, level), Image.levelSize(height, level));
        }

        public int levels() {
            return Image.log2(Math.max(width, height)) + 1;
        }
    }

    private RandomTextures() {}

    /** Sides between two powers of two. With OES_texture_npot they need not be such powers themselves. */
    public static Arbitrary<Shape> shape(DeviceCapabilities capabilities, int least, int most) {
        Arbitrary<Shape> powers = shape(between(least, most).map(exponent -> 1 << exponent));
        return capabilities.has(Extension.TEXTURE_NPOT)
                ? oneIn(4, shape(between(1 << least, 1 << most)), powers)
                : powers;
    }

    private static Arbitrary<Shape> shape(Arbitrary<Integer> side) {
        return Combinators.combine(Arbitraries.of(PixelFormat.class), side, side)
                .as(Shape::new);
    }

    /** Noise, with any alignment. */
    public static void image(ScriptBuilder gl, RandomSource random, int target, int level, Shape shape) {
        gl.texImage(target, level, shape.format, shape.width, shape.height, noise(gl, random, shape));
    }

    /** Noise in a random part of level 0. */
    public static void subImage(ScriptBuilder gl, RandomSource random, int target, Shape whole) {
        Box part = random.next(part(whole));
        PixelFormat format = whole.format;
        Buffer texels = ScriptBuilder.direct(noise(gl, random, new Shape(format, part.width(), part.height())));
        gl.texSubImage(target, 0, format, part, texels);
    }

    public static Arbitrary<Box> part(Shape whole) {
        return composite(random -> {
            int width = random.next(between((whole.width + 2) / 3, whole.width));
            int height = random.next(between((whole.height + 2) / 3, whole.height));
            int x = random.next(between(0, whole.width - width));
            return new Box(x, random.next(between(0, whole.height - height)), width, height);
        });
    }

    /** Levels that each have a colour of their own and a little noise, so that an uncertain coordinate matters little. */
    public static void chain(ScriptBuilder gl, RandomSource random, int target, Shape base) {
        for (int level = 0; level < base.levels(); level++) {
            Shape shape = base.level(level);
            int stride = shape.format.bytesPerPixel();
            byte[] tone = random.next(bytes(stride, SEED));
            byte[] texels = random.next(bytes(shape.format.byteSize(shape.width, shape.height, 1), SEED));
            for (int i = 0; i < texels.length; i++) {
                // In a packed pixel the low bits of a byte may be the high bits of a component.
                texels[i] =
                        (byte) (tone[i % stride] ^ (texels[i] & (shape.format.type() == GL_UNSIGNED_BYTE ? 0x1F : 0)));
            }
            gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
            gl.texImage(target, level, shape.format, shape.width, shape.height, texels);
        }
    }

    private static byte[] noise(ScriptBuilder gl, RandomSource random, Shape shape) {
        int alignment = random.next(Arbitraries.of(1, 2, 4, 8));
        gl.glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
        return random.next(bytes(shape.format.rowBytes(shape.width, alignment) * shape.height, SEED));
    }
}
