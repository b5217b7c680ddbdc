package glassay.catalogue.kit;

import glassay.raster.pixel.Rgba;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Colours, and images made of them. The named ones are corners of the colour cube, which every buffer and texture holds exactly. */
public final class Colors {
    public static final int BLACK = 0x000000FF;
    public static final int RED = 0xFF0000FF;
    public static final int GREEN = 0x00FF00FF;
    public static final int BLUE = 0x0000FFFF;
    public static final int YELLOW = 0xFFFF00FF;
    public static final int MAGENTA = 0xFF00FFFF;
    public static final int CYAN = 0x00FFFFFF;
    public static final int WHITE = 0xFFFFFFFF;

    private static final List<Integer> ALL = List.of(RED, CYAN, GREEN, MAGENTA, BLUE, YELLOW, BLACK, WHITE);

    /** Neighbours differ in every component, and each fits 4 bits. None is near 0, which would hide what it is multiplied by. */
    private static final List<Integer> TINTS =
            List.of(0xFF4444FF, 0x44FF9933, 0x9944FFCC, 0xFFFF4466, 0x44CCFFFF, 0xCC449933, 0x66FF44CC);

    private Colors() {}

    /** One of seven colours that stay distinct when they are modulated or blended, and then repeat. */
    public static int tint(int number) {
        return TINTS.get(Math.floorMod(number, TINTS.size()));
    }

    /** One of eight colours, which then repeat. */
    public static int hue(int number) {
        return ALL.get(Math.floorMod(number, ALL.size()));
    }

    /** The colour with an alpha of 0. */
    public static int transparent(int color) {
        return color & ~0xFF;
    }

    /** The texels of an image, bottom row first, from a function of x and y. */
    public static int[] image(int width, int height, IntBinaryOperator color) {
        return IntStream.range(0, width * height)
                .map(index -> color.applyAsInt(index % width, index / width))
                .toArray();
    }

    /** A square image in which neighbours differ, and which no flip or turn leaves as it was. */
    public static int[] pattern(int size, int first) {
        return image(size, size, (x, y) -> hue(first + x + 3 * y));
    }

    /** Colours as client pixels of GL_RGBA and GL_UNSIGNED_BYTE. */
    public static byte[] rgbaBytes(int... colors) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * colors.length);
        bytes.asIntBuffer().put(colors);
        return bytes.array();
    }

    public static Operand operand(int color) {
        float[] rgba = components(color);
        return Operand.numbers(rgba[0], rgba[1], rgba[2], rgba[3]);
    }

    public static float[] components(int color) {
        float[] components = new float[4];
        for (int channel = 0; channel < components.length; channel++) {
            components[channel] = Rgba.component(Integer.reverseBytes(color), channel) / 255f;
        }
        return components;
    }
}
