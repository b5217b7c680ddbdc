package glassay.raster.pixel;

import glassay.state.image.BaseFormat;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.PixelFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** Converts between pixels in client memory and {@link Rgba} colours (ES 1.1 tables 3.3 to 3.6). */
public final class ClientPixels {
    private ClientPixels() {}

    /** Reads {@code count} adjacent pixels. */
    public static void read(ByteBuffer memory, int offset, PixelFormat format, int[] colors, int count) {
        read(memory, offset, format, colors, 0, count);
    }

    /** The same, into the colours from {@code first} on. */
    public static void read(ByteBuffer memory, int offset, PixelFormat format, int[] colors, int first, int count) {
        if (format == PixelFormat.RGBA_8888) {
            words(memory, offset, count).get(colors, first, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            colors[first + i] = read(memory, offset + i * format.bytesPerPixel(), format);
        }
    }

    /** Writes {@code count} adjacent pixels, from the colour {@code first} on. */
    public static void write(ByteBuffer memory, int offset, PixelFormat format, int[] colors, int first, int count) {
        if (format == PixelFormat.RGBA_8888) {
            words(memory, offset, count).put(colors, first, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            write(memory, offset + i * format.bytesPerPixel(), format, colors[first + i]);
        }
    }

    /** What is left of a colour in a base format: luminance is red (ES 1.1 table 3.8). */
    public static int inBaseFormat(int color, BaseFormat base) {
        int rgb = switch (base) {
            case ALPHA -> 0;
            case LUMINANCE, LUMINANCE_ALPHA -> (color & 0xFF) * 0x010101;
            default -> color & ~Rgba.OPAQUE;
        };
        return rgb | (base.has(Channel.ALPHA) ? color & Rgba.OPAQUE : Rgba.OPAQUE);
    }

    private static IntBuffer words(ByteBuffer memory, int offset, int count) {
        return memory.slice(offset, 4 * count).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }

    private static int read(ByteBuffer memory, int at, PixelFormat format) {
        int first = memory.get(at) & 0xFF;
        return switch (format) {
            case ALPHA_8 -> Rgba.of(0, 0, 0, first);
            case LUMINANCE_8 -> Rgba.of(first, first, first, 255);
            case LUMINANCE_ALPHA_88 -> Rgba.of(first, first, first, memory.get(at + 1) & 0xFF);
            case RGB_888 -> Rgba.of(first, memory.get(at + 1) & 0xFF, memory.get(at + 2) & 0xFF, 255);
            default -> fromShort(memory.getChar(at), format.nominalBits());
        };
    }

    private static void write(ByteBuffer memory, int at, PixelFormat format, int color) {
        byte alpha = (byte) (color >>> 24);
        switch (format) {
            case ALPHA_8 -> memory.put(at, alpha);
            case LUMINANCE_8 -> memory.put(at, (byte) color);
            case LUMINANCE_ALPHA_88 -> memory.put(at, (byte) color).put(at + 1, alpha);
            case RGB_888 ->
                memory.put(at, (byte) color).put(at + 1, (byte) (color >> 8)).put(at + 2, (byte) (color >> 16));
            default -> memory.putChar(at, toShort(color, format.nominalBits()));
        }
    }

    private static int fromShort(int packed, BitDepths bits) {
        int blueAt = bits.alpha();
        int greenAt = blueAt + bits.blue();
        return Rgba.of(
                field(packed >> (greenAt + bits.green()), bits.red()),
                field(packed >> greenAt, bits.green()),
                field(packed >> blueAt, bits.blue()),
                bits.alpha() == 0 ? 255 : field(packed, bits.alpha()));
    }

    private static int field(int packed, int bits) {
        int max = (1 << bits) - 1;
        return Rgba.rescale(packed & max, max, 255);
    }

    private static char toShort(int color, BitDepths bits) {
        int packed = 0;
        for (int channel = 0; channel < 4; channel++) {
            int size = bits.get(Rgba.CHANNELS.get(channel));
            packed = packed << size | Rgba.rescale(Rgba.component(color, channel), 255, (1 << size) - 1);
        }
        return (char) packed;
    }
}
