package glassay.golden;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.stream.ImageInputStream;

/**
 * Finds where the pixels of a PPM file start. The format puts one white-space character before them, and the decoder
 * takes any further one for a sample, which shifts the whole picture.
 */
final class PpmFile {
    private static final int HEADER_BYTES = 4096;
    private static final String GAP = "(?:\\s|#[^\\r\\n]*+)++";
    private static final Pattern HEADER =
            Pattern.compile("P([2356])" + GAP + "(\\d{1,9})" + GAP + "(\\d{1,9})" + GAP + "(\\d{1,9})([\\s#])");

    /** What may follow an image's pixels: white space, and another image. */
    private static final Pattern TAIL = Pattern.compile("(?s)\\s*+(P[1-7]\\s.*)?");

    private PpmFile() {}

    /** The first image, with a header that holds nothing but its numbers. */
    static byte[] tidied(Path file, ImageInputStream input) throws IOException {
        String start = text(input, 0);
        Matcher header = HEADER.matcher(start);
        if (!header.lookingAt()) {
            throw new ImageFileException(
                    file, "does not start with P2, P3, P5 or P6, a width, a height and a maximum value");
        }
        int kind = Integer.parseInt(header.group(1));
        int width = Integer.parseInt(header.group(2));
        int height = Integer.parseInt(header.group(3));
        int maximum = Integer.parseInt(header.group(4));
        DecodedImage.checkSize(file, width, height);
        // The decoder scales samples as signed numbers, which garbles those above half of a byte's or a short's range.
        if (Integer.bitCount(maximum + 1) != 1) {
            throw new ImageFileException(
                    file, "has the maximum value " + maximum + "; only 2^n - 1, such as 255, is supported");
        }

        long first = header.start(5);
        long length = input.length() - first;
        if (kind >= 5) {
            long needed = (long) width * height * (kind == 6 ? 3 : 1) * (maximum > 255 ? 2 : 1);
            first += separator(file, input, first, needed);
            length = Math.min(needed, input.length() - first);
        }
        byte[] numbers =
                ("P" + kind + "\n" + width + " " + height + "\n" + maximum + "\n").getBytes(StandardCharsets.US_ASCII);
        byte[] tidied = Arrays.copyOf(numbers, Math.toIntExact(numbers.length + length));
        input.seek(first);
        input.readFully(tidied, numbers.length, (int) length);
        return tidied;
    }

    /** How many bytes lie between the maximum value and binary pixels. Only the file's length tells CRLF from CR and a sample of 10. */
    private static int separator(Path file, ImageInputStream input, long start, long needed) throws IOException {
        String gap = text(input, start);
        long spare = input.length() - start - 1 - needed;
        if (gap.startsWith("\r\n") && spare == 1) {
            return 2;
        }
        String tail = spare > 0 ? text(input, start + 1 + needed) : "";
        boolean mayStartLater = gap.matches("(?s)(#|\\s\\s).*") && tail.isBlank();
        if (spare > 0 && (mayStartLater || !TAIL.matcher(tail).matches())) {
            throw new ImageFileException(
                    file,
                    "has " + (needed + spare) + " bytes after its header, where its pixels take " + needed
                            + ", so it is unclear which they are. End the header with one line feed, and write the file in binary mode");
        }
        return 1;
    }

    private static String text(ImageInputStream input, long position) throws IOException {
        byte[] bytes = new byte[(int) Math.min(HEADER_BYTES, input.length() - position)];
        input.seek(position);
        input.readFully(bytes);
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}
