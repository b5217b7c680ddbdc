package glassay.golden;

import static glassay.golden.SampleFiles.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ImageFilesTest {
    private static final String TOP_THEN_BOTTOM = "(200, 100, 50, 255) (1, 2, 3, 255)";
    private static final String WITH_ALPHA = "(200, 100, 50, 64) (1, 2, 3, 0)";
    private static final String GREYS = "(128, 128, 128, 255) (1, 1, 1, 255)";

    @TempDir
    Path folder;

    /** Each file is one pixel wide and two high. */
    static Stream<Arguments> readable() throws IOException {
        return Stream.of(
                Arguments.of(
                        "PNG with gamma", png(1, 2, 8, 2, "00c86432 00010203", "gAMA000186a0"), TOP_THEN_BOTTOM, false),
                Arguments.of("PNG RGBA", png(1, 2, 8, 6, "00c8643240 0001020300"), WITH_ALPHA, true),
                Arguments.of("PNG 16-bit", png(1, 2, 16, 6, "00c8c8646432324040 000081020203030080"), WITH_ALPHA, true),
                Arguments.of("PNG grey", png(1, 2, 8, 0, "0080 0001"), GREYS, false),
                Arguments.of("PNG 16-bit grey", png(1, 2, 16, 0, "008080 000101"), GREYS, false),
                Arguments.of(
                        "PNG 2-bit grey",
                        png(1, 2, 2, 0, "0040 0080"),
                        "(85, 85, 85, 255) (170, 170, 170, 255)",
                        false),
                Arguments.of(
                        "PNG grey and alpha",
                        png(1, 2, 8, 4, "008040 000100"),
                        "(128, 128, 128, 64) (1, 1, 1, 0)",
                        true),
                Arguments.of(
                        "PNG palette", png(1, 2, 1, 3, "0080 0000", "PLTE010203c86432", "tRNS0040"), WITH_ALPHA, true),
                Arguments.of(
                        "PNG colour key",
                        png(1, 2, 8, 2, "00c86432 00010203", "tRNS000100020003"),
                        "(200, 100, 50, 255) (1, 2, 3, 0)",
                        true),
                Arguments.of("BMP", bmp(1, 2, 24, 0, "", "03020100 3264c800"), TOP_THEN_BOTTOM, false),
                Arguments.of("BMP top down", bmp(1, -2, 32, 0, "", "3264c800 03020100"), TOP_THEN_BOTTOM, false),
                Arguments.of(
                        "BMP palette",
                        bmp(1, 2, 8, 0, "03020100 3264c800", "00000000 01000000"),
                        TOP_THEN_BOTTOM,
                        false),
                Arguments.of(
                        "BMP 565",
                        bmp(1, 2, 16, 3, "00f80000 e0070000 1f000000", "21080000 10840000"),
                        "(132, 130, 132, 255) (8, 4, 8, 255)",
                        false),
                Arguments.of("TGA", tga(2, 1, 2, 24, 0, "030201 3264c8"), TOP_THEN_BOTTOM, false),
                Arguments.of("TGA top down with alpha", tga(2, 1, 2, 32, 0x28, "3264c840 03020100"), WITH_ALPHA, true),
                Arguments.of("TGA run-length", tga(10, 1, 2, 24, 0, "80030201 803264c8"), TOP_THEN_BOTTOM, false),
                Arguments.of("TGA grey", tga(3, 1, 2, 8, 0, "01 80"), GREYS, false),
                Arguments.of("PPM", ppm("P6\n# 7 7 7\n1 2\n255\n", "c86432 010203"), TOP_THEN_BOTTOM, false),
                Arguments.of(
                        "PPM with CRLF", ppm("P6\r\n# 7\r\n1 2\r\n255\r\n", "c86432 010203"), TOP_THEN_BOTTOM, false),
                Arguments.of("PPM with CR", ppm("P6\r1 2\r255\r", "c86432 010203"), TOP_THEN_BOTTOM, false),
                Arguments.of(
                        "PPM with CR before a sample of 10",
                        ppm("P6 1 2 255\r", "0a6432 010203"),
                        "(10, 100, 50, 255) (1, 2, 3, 255)",
                        false),
                Arguments.of(
                        "PPM with CRLF before a sample of 10",
                        ppm("P6 1 2 255\r\n", "0a6432 010203"),
                        "(10, 100, 50, 255) (1, 2, 3, 255)",
                        false),
                Arguments.of("PPM on one line", ppm("P6 1 2 255 ", "c86432 010203"), TOP_THEN_BOTTOM, false),
                Arguments.of(
                        "PPM with a last line feed", ppm("P6 1 2 255\n", "c86432 010203 0a"), TOP_THEN_BOTTOM, false),
                Arguments.of(
                        "PPM of two images",
                        ppm("P6 1 2 255\n", "c86432 010203 503620312031203235350a000000"),
                        TOP_THEN_BOTTOM,
                        false),
                Arguments.of("PGM with CRLF", ppm("P5\r\n1 2\r\n65535\r\n", "8080 0101"), GREYS, false),
                Arguments.of(
                        "PPM as text with CRLF",
                        ppm("P3\r\n1 2\r\n255\r\n200 100 50\r\n1 2 3\r\n", ""),
                        TOP_THEN_BOTTOM,
                        false),
                Arguments.of("PPM as text", ppm("P3 1 2 255 200 100 50 1 2 3\n", ""), TOP_THEN_BOTTOM, false),
                Arguments.of("PPM 16-bit", ppm("P6 1 2 65535\n", "c8c864643232 010102020303"), TOP_THEN_BOTTOM, false),
                Arguments.of(
                        "PPM 4-bit",
                        ppm("P6 1 2 15\n", "0f0800 010203"),
                        "(255, 136, 0, 255) (17, 34, 51, 255)",
                        false),
                Arguments.of("PPM 10-bit", ppm("P6 1 2 1023\n", "0322019100c9 00040008000c"), TOP_THEN_BOTTOM, false),
                Arguments.of("PGM", ppm("P5 1 2 255\n", "80 01"), GREYS, false),
                Arguments.of("PGM 4-bit", ppm("P5 1 2 15\n", "05 0a"), "(85, 85, 85, 255) (170, 170, 170, 255)", false),
                Arguments.of("TIFF", tiff(1, 2, 8, 3, 2, 0, "c86432 010203"), TOP_THEN_BOTTOM, false),
                Arguments.of("TIFF with alpha", tiff(1, 2, 8, 4, 2, 2, "c8643240 01020300"), WITH_ALPHA, true),
                Arguments.of(
                        "TIFF with associated alpha", tiff(1, 2, 8, 4, 2, 1, "c8643240 01020300"), WITH_ALPHA, true),
                Arguments.of(
                        "TIFF 16-bit", tiff(1, 2, 16, 3, 2, 0, "c8c864643232 010102020303"), TOP_THEN_BOTTOM, false),
                Arguments.of("TIFF grey", tiff(1, 2, 8, 1, 1, 0, "80 01"), GREYS, false),
                Arguments.of("TIFF with white as zero", tiff(1, 2, 8, 1, 0, 0, "7f fe"), GREYS, false));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("readable")
    void samplesAreReadRaw(String name, byte[] bytes, String colors, boolean hasAlpha) throws IOException {
        Capture capture = ImageFiles.readColor(Files.write(folder.resolve("frame"), bytes));

        Plane plane = capture.plane();
        assertThat(plane.kind().describe(plane.at(0, 1)) + " " + plane.kind().describe(plane.at(0, 0)))
                .as(name)
                .isEqualTo(colors);
        assertThat(capture.hasAlpha()).as(name).isEqualTo(hasAlpha);
    }

    static Stream<Arguments> refused() throws IOException {
        return Stream.of(
                Arguments.of(new byte[0], "is not a PNG, BMP, TGA, PPM or TIFF image"),
                Arguments.of(
                        ppm("Some text that is longer than any header.", ""),
                        "is not a PNG, BMP, TGA, PPM or TIFF image"),
                Arguments.of(png(30000, 30000, 8, 6, "00"), "claims 30000 x 30000 pixels"),
                Arguments.of(bmp(65536, 65536, 24, 0, "", "00"), "claims 65536 x 65536 pixels"),
                Arguments.of(tga(2, 30000, 30000, 24, 0, "00"), "claims 30000 x 30000 pixels"),
                Arguments.of(ppm("P6 30000 30000 255\n", "00"), "claims 30000 x 30000 pixels"),
                Arguments.of(tiff(30000, 30000, 8, 1, 1, 0, "00"), "claims 30000 x 30000 pixels"),
                Arguments.of(png(9, 9, 8, 6, "00"), "PNG file"),
                Arguments.of(bmp(9, 9, 24, 0, "", "00"), "BMP file"),
                Arguments.of(tga(2, 9, 9, 24, 0, "00"), "TGA file"),
                Arguments.of(ppm("P6 9 9 255\n", "00"), "PPM file"),
                Arguments.of(ppm("P3 9 9 255\n1 2 3\n", ""), "PPM file"),
                Arguments.of(tiff(99, 99, 8, 1, 1, 0, "00"), "TIFF file"),
                // Written in text mode, so that the sample 10 became two bytes.
                Arguments.of(ppm("P6\r\n1 1\r\n255\r\n", "c8 0d0a 32"), "write the file in binary mode"),
                Arguments.of(ppm("P6 1 1 255\n\n", "c86432"), "has 4 bytes after its header, where its pixels take 3"),
                Arguments.of(ppm("P6 1 1 255 \n", "c86420"), "unclear which they are"),
                Arguments.of(ppm("P6 1 1 255 # top\n", "c86432"), "unclear which they are"),
                Arguments.of(
                        ppm("P6 2 1 255\n", "c86432ff 010203ff"),
                        "has 8 bytes after its header, where its pixels take 6"),
                Arguments.of(ppm("P6 1 1 200\n", "c86432"), "has the maximum value 200"),
                Arguments.of(tiff(1, 1, 8, 4, 5, 0, "01020304"), "does not hold RGB or grey samples"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("refused")
    void aBadFileIsRefusedWithItsCause(byte[] bytes, String cause) throws IOException {
        Path file = Files.write(folder.resolve("frame.png"), bytes);

        assertThatThrownBy(() -> ImageFiles.readColor(file))
                .isInstanceOf(ImageFileException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(cause);
    }

    @Test
    void aPathThatIsNoFileIsRefused() {
        assertThatThrownBy(() -> ImageFiles.readColor(folder.resolve("absent.png")))
                .hasMessageEndingWith("absent.png: no such file");
        assertThatThrownBy(() -> ImageFiles.readColor(folder)).hasMessageEndingWith("is not a plain file");
        assertThatThrownBy(() -> ImageFiles.write(new Plane(Plane.Kind.COLOR, 1, 1, new int[1]), folder))
                .hasMessageContaining("cannot be written");
    }

    @ParameterizedTest
    @CsvSource({"COLOR, 32", "DEPTH, 32", "DEPTH, 24", "DEPTH, 16", "STENCIL, 8", "STENCIL, 1"})
    void everyBitSurvivesAFile(Plane.Kind kind, int bits) {
        int[] values = new Random(bits)
                .ints(37 * 23)
                .map(value -> value >>> (32 - bits))
                .toArray();
        Path file = folder.resolve("new folder").resolve("plane");

        ImageFiles.write(new Plane(kind, 37, 23, values), file);

        Plane read = ImageFiles.read(file, kind);
        assertThat(read.width()).isEqualTo(37);
        assertThat(read.values()).isEqualTo(values);
    }

    @Test
    void depthsAreReadUnsignedAndBottomUp() throws IOException {
        Path file = Files.write(folder.resolve("depth.tif"), tiff(1, 2, 32, 1, 1, 0, "fedcba98 00000001"));

        assertThat(ImageFiles.read(file, Plane.Kind.DEPTH).values()).containsExactly(1, 0xfedcba98);
    }

    @Test
    void coloursAreNotDepths() throws IOException {
        Path file = Files.write(folder.resolve("depth.tif"), tiff(1, 1, 8, 3, 2, 0, "010203"));

        assertThatThrownBy(() -> ImageFiles.read(file, Plane.Kind.DEPTH))
                .hasMessageContaining("one unsigned integer for each pixel");
    }
}
