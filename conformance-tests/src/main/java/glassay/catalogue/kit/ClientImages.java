package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.ElementType;
import glassay.state.image.BitDepths;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Client images whose components are all 0 or 1, which every resolution holds exactly. */
public final class ClientImages {
    private static final int DEFAULT_ALIGNMENT = 4;

    private ClientImages() {}

    /** The colour at an index, one bit for each of red, green, blue and alpha. Sixteen in a row all differ. */
    static int color(int index) {
        return (7 * index + 3 + index / 16) % 16;
    }

    /** An image with guards in the padding of its rows, and none after the last. */
    public static byte[] image(PixelFormat format, int width, int height, int alignment, int seed) {
        byte[] bytes = new byte[(int) format.byteSize(width, height, alignment)];
        Arrays.fill(bytes, CallForm.GUARD);
        ByteBuffer memory = ElementType.memory(bytes);
        for (int y = 0; y < height; y++) {
            memory.position((int) (y * format.rowBytes(width, alignment)));
            for (int x = 0; x < width; x++) {
                put(memory, format, color(seed + y * width + x));
            }
        }
        return bytes;
    }

    /** A palette and the given number of levels. */
    public static byte[] paletted(PalettedFormat format, int width, int height, int levels) {
        byte[] palette = image(format.entry(), 1 << format.indexBits(), 1, 1, 0);
        byte[] bytes = Arrays.copyOf(palette, (int) format.byteSize(width, height, levels));
        for (int i = palette.length; i < bytes.length; i++) {
            bytes[i] = (byte) (0x1B + 0x35 * (i - palette.length));
        }
        return bytes;
    }

    /** Specifies level 0, while the unpack alignment has its initial value. */
    public static void upload(ScriptBuilder gl, PixelFormat format, int width, int height, int seed) {
        upload(gl, format, width, height, DEFAULT_ALIGNMENT, seed);
    }

    public static void upload(ScriptBuilder gl, PixelFormat format, int width, int height, int alignment, int seed) {
        int base = format.base().code();
        Buffer pixels = ScriptBuilder.direct(image(format, width, height, alignment, seed));
        gl.glTexImage2D(GL_TEXTURE_2D, 0, base, width, height, 0, base, format.type(), pixels);
    }

    private static void put(ByteBuffer memory, PixelFormat format, int color) {
        if (format.type() == GL_UNSIGNED_BYTE) {
            IntStream.range(0, format.bytesPerPixel()).forEach(i -> memory.put((byte) -(color >> i & 1)));
            return;
        }
        BitDepths bits = format.nominalBits();
        int[] widths = {bits.red(), bits.green(), bits.blue(), bits.alpha()};
        int packed = 0;
        for (int i = 0; i < widths.length; i++) {
            packed = (packed << widths[i]) | ((color >> i & 1) * ((1 << widths[i]) - 1));
        }
        memory.putShort((short) packed);
    }
}
