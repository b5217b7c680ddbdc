package glassay.golden;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Image files put together byte by byte from the formats' definitions, so that no encoder vouches for its decoder. */
final class SampleFiles {
    private SampleFiles() {}

    static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    static byte[] ppm(String header, String samples) {
        return hex(HexFormat.of().formatHex(header.getBytes(StandardCharsets.US_ASCII)) + samples);
    }

    /** Each of {@code rows} starts with its filter byte. A chunk is its four letters, then its data in hexadecimal. */
    static byte[] png(int width, int height, int bits, int colorType, String rows, String... chunks)
            throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(packed)) {
            deflater.write(hex(rows));
        }
        return hex("89504e470d0a1a0a"
                + chunk("IHDR%08x%08x%02x%02x000000".formatted(width, height, bits, colorType))
                + Arrays.stream(chunks).map(SampleFiles::chunk).collect(Collectors.joining())
                + chunk("IDAT" + HexFormat.of().formatHex(packed.toByteArray()))
                + chunk("IEND"));
    }

    private static String chunk(String text) {
        byte[] body = ppm(text.substring(0, 4), text.substring(4));
        CRC32 check = new CRC32();
        check.update(body);
        return "%08x%s%08x".formatted(body.length - 4, HexFormat.of().formatHex(body), check.getValue());
    }

    /** {@code table} is the palette, or the masks if there is {@code compression}. */
    static byte[] bmp(int width, int height, int bits, int compression, String table, String rows) {
        int start = 54 + hex(table).length;
        int length = start + hex(rows).length;
        ByteBuffer file = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(hex("424d")).putInt(length).putInt(0).putInt(start);
        file.putInt(40)
                .putInt(width)
                .putInt(height)
                .putShort((short) 1)
                .putShort((short) bits)
                .putInt(compression);
        file.putInt(hex(rows).length)
                .putLong(0)
                .putInt(compression == 0 ? hex(table).length / 4 : 0)
                .putInt(0);
        return file.put(hex(table + rows)).array();
    }

    /** Padded, because the decoder looks for a footer in the 26 bytes after the header at the earliest. */
    static byte[] tga(int type, int width, int height, int bits, int descriptor, String pixels) {
        return hex("0000%02x 0000000000 00000000 %04x%04x %02x%02x %s"
                .formatted(
                        type,
                        Short.reverseBytes((short) width),
                        Short.reverseBytes((short) height),
                        bits,
                        descriptor,
                        pixels + "00".repeat(26)));
    }

    /** One big-endian strip. Four samples of RGB have the alpha that {@code extra} says: 1 associated, 2 not. */
    static byte[] tiff(int width, int height, int bits, int samples, int photometric, int extra, String strip) {
        int length = hex(strip).length;
        int directory = 8 + length + length % 2;
        int sizes = directory + 2 + (extra > 0 ? 9 : 8) * 12 + 4;
        return hex("4d4d002a%08x".formatted(directory) + strip + "00".repeat(length % 2)
                + "%04x".formatted(extra > 0 ? 9 : 8)
                + field(256, width) + field(257, height)
                + (samples == 1 ? field(258, bits) : "0102 0003 %08x %08x".formatted(samples, sizes))
                + field(262, photometric) + field(273, 8) + field(277, samples) + field(278, height)
                + field(279, length)
                + (extra > 0 ? field(338, extra) : "")
                + "00000000" + "%04x".formatted(bits).repeat(samples));
    }

    private static String field(int tag, int value) {
        return "%04x 0003 00000001 %04x 0000".formatted(tag, value);
    }
}
