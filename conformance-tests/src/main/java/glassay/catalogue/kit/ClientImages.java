package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.ElementType;
import glassay.raster.pixel.Rgba;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The bytes of images in client memory. */
public final class ClientImages {
    static final int INITIAL_ALIGNMENT = 4;

    private ClientImages() {}

    static byte[] blank(PixelFormat format, int width, int height) {
        return new byte[(int) format.byteSize(width, height, INITIAL_ALIGNMENT)];
    }

    /** Rows of colours, each padded with zeros to an alignment. */
    public static byte[] rows(PixelFormat format, int width, int alignment, int... colors) {
        int rowBytes = (int) format.rowBytes(width, alignment);
        byte[] bytes = new byte[rowBytes * colors.length / width];
        ByteBuffer memory = ElementType.memory(bytes);
        for (int i = 0; i < colors.length; i++) {
            put(memory.position(i / width * rowBytes + i % width * format.bytesPerPixel()), format, colors[i]);
        }
        return bytes;
    }

    /** A colour whose components are all 0 or 1, which every resolution holds exactly. Sixteen in a row all differ. */
    static int color(int index) {
        int bits = (7 * index + 3 + index / 16) % 16;
        return IntStream.range(0, 4)
                .map(i -> (bits >> i & 1) * (0xFF000000 >>> (Byte.SIZE * i)))
                .sum();
    }

    /** An image of such colours, with guards in the padding of its rows, and none after the last. */
    public static byte[] pattern(PixelFormat format, int width, int height, int alignment, int seed) {
        byte[] bytes = CallForm.guards((int) format.byteSize(width, height, alignment));
        ByteBuffer memory = ElementType.memory(bytes);
        for (int i = 0; i < width * height; i++) {
            memory.position((int) (i / width * format.rowBytes(width, alignment)) + i % width * format.bytesPerPixel());
            if (format.type() == GL_UNSIGNED_BYTE) {
                memory.put(Colors.rgbaBytes(color(seed + i)), 0, format.bytesPerPixel());
            } else {
                put(memory, format, color(seed + i));
            }
        }
        return bytes;
    }

    /** A palette of such colours, and the given number of levels. */
    public static byte[] paletted(PalettedFormat format, int width, int height, int levels) {
        byte[] palette = pattern(format.entry(), 1 << format.indexBits(), 1, 1, 0);
        byte[] bytes = Arrays.copyOf(palette, (int) format.byteSize(width, height, levels));
        for (int i = palette.length; i < bytes.length; i++) {
            bytes[i] = (byte) (0x1B + 0x35 * (i - palette.length));
        }
        return bytes;
    }

    /** A palette with the colour of each entry, and then the index of each texel until the levels' bytes are full. */
    public static byte[] paletted(
            PalettedFormat format, int width, int height, int levels, IntUnaryOperator color, IntUnaryOperator index) {
        int bits = format.indexBits();
        byte[] palette = rows(
                format.entry(),
                1 << bits,
                1,
                IntStream.range(0, 1 << bits).map(color).toArray());
        byte[] bytes = Arrays.copyOf(palette, (int) format.byteSize(width, height, levels));
        for (int bit = 0; palette.length + bit / Byte.SIZE < bytes.length; bit += bits) {
            bytes[palette.length + bit / Byte.SIZE] |=
                    (byte) (index.applyAsInt(bit / bits) << (Byte.SIZE - bits - bit % Byte.SIZE));
        }
        return bytes;
    }

    /** Packs a colour as tables 3.4 to 3.7 of ES 1.1 say, without the model's code for them. Luminance is its red. */
    private static void put(ByteBuffer data, PixelFormat format, int color) {
        boolean luminance = format == PixelFormat.LUMINANCE_8 || format == PixelFormat.LUMINANCE_ALPHA_88;
        int word = 0;
        for (int channel = 0; channel < 4; channel++) {
            int bits = format.nominalBits().get(Rgba.CHANNELS.get(channel));
            int value = Rgba.component(Integer.reverseBytes(color), channel);
            if (format.type() != GL_UNSIGNED_BYTE) {
                word = word << bits | value >> (Byte.SIZE - bits);
            } else if (bits > 0 && !(luminance && (channel == 1 || channel == 2))) {
                data.put((byte) value);
            }
        }
        if (format.type() != GL_UNSIGNED_BYTE) {
            data.putShort((short) word);
        }
    }
}
