package glassay.raster;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.raster.pixel.Rgba;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PixelTransferTest {
    private static final Box PIXEL = new Box(0, 0, 1, 1);

    @ParameterizedTest
    @CsvSource({
        "RGB_565,   0xF800, 255,   0,   0, 255",
        "RGB_565,   0x0430,   0, 134, 132, 255",
        "RGBA_4444, 0x1234,  17,  34,  51,  68",
        "RGBA_5551, 0x07C1,   0, 255,   0, 255",
        "RGBA_5551, 0x0020,   0,   0, 132,   0"
    })
    void packedTypesHoldRedInTheHighBits(PixelFormat format, int packed, int red, int green, int blue, int alpha) {
        Image image = Scene.image(format, 1, 1, 0);
        PixelTransfer.unpack(Scene.memory(2).putChar(0, (char) packed), format, 1, image, PIXEL);
        ByteBuffer back = Scene.memory(2);
        PixelTransfer.pack(image, PIXEL, format, 1, back);

        assertThat(Scene.read(image)).containsExactly(red, green, blue, alpha);
        assertThat((int) back.getChar(0)).isEqualTo(packed);
    }

    @Test
    void byteFormatsExpandAsSourceColours() {
        assertThat(Scene.read(Scene.upload(PixelFormat.ALPHA_8, 1, 0, 9))).containsExactly(0, 0, 0, 9);
        assertThat(Scene.read(Scene.upload(PixelFormat.LUMINANCE_8, 1, 0, 9))).containsExactly(9, 9, 9, 255);
        assertThat(Scene.read(Scene.upload(PixelFormat.LUMINANCE_ALPHA_88, 1, 0, 9, 7)))
                .containsExactly(9, 9, 9, 7);
    }

    @Test
    void unpackSkipsRowPaddingAndFillsOnlyItsRegion() {
        Image image = Scene.image(PixelFormat.RGB_888, 2, 2, 0);
        PixelTransfer.unpack(Scene.bytes(1, 2, 3, 99, 4, 5, 6), PixelFormat.RGB_888, 4, image, new Box(1, 0, 1, 2));

        assertThat(Scene.read(image)).containsExactly(0, 0, 0, 255, 1, 2, 3, 255, 0, 0, 0, 255, 4, 5, 6, 255);
    }

    /** Two cores share an image of this size, if there are two. */
    @ParameterizedTest
    @CsvSource({"RGBA_8888", "RGB_888"})
    void aLargeImageComesBackAsItWasGiven(PixelFormat format) {
        Box whole = new Box(0, 0, 1024, 1025);
        byte[] given = new byte[(int) format.byteSize(whole.width(), whole.height(), 4)];
        new Random(1).nextBytes(given);
        Image image = Scene.image(format, whole.width(), whole.height(), 0);
        ByteBuffer back = ByteBuffer.allocate(given.length);

        PixelTransfer.unpack(ByteBuffer.wrap(given), format, 4, image, whole);
        PixelTransfer.pack(image, whole, format, 4, back);

        assertThat(Arrays.mismatch(back.array(), given)).isEqualTo(-1);
    }

    @Test
    void unpackRoundsToTheImagesOwnResolution() {
        Image image = Scene.image(PixelFormat.RGBA_4444, 1, 1, 0);
        PixelTransfer.unpack(Scene.bytes(8, 9, 250, 128), PixelFormat.RGBA_8888, 1, image, PIXEL);

        assertThat(Scene.read(image)).containsExactly(0, 17, 255, 136);
    }

    @Test
    void packLeavesPaddingAndOutsidePixelsAlone() {
        Image image = Scene.upload(PixelFormat.RGB_888, 1, 0, 1, 2, 3, 4, 5, 6);
        ByteBuffer memory = Scene.bytes(9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9);
        PixelTransfer.pack(image, new Box(-1, 0, 2, 2), PixelFormat.RGB_888, 4, memory);
        PixelTransfer.pack(image, new Box(Integer.MAX_VALUE, 0, 2, 2), PixelFormat.RGB_888, 4, memory);
        PixelTransfer.pack(image, new Box(0, Integer.MIN_VALUE, 2, 2), PixelFormat.RGB_888, 4, memory);

        assertThat(Scene.unsigned(memory)).containsExactly(9, 9, 9, 1, 2, 3, 9, 9, 9, 9, 9, 4, 5, 6);
    }

    @Test
    void copyTakesLuminanceFromRedAndSkipsWhatIsOutside() {
        Image source = Scene.upload(PixelFormat.RGBA_8888, 1, 0, 10, 20, 30, 40);
        Image target = Scene.upload(PixelFormat.LUMINANCE_ALPHA_88, 2, 0, 1, 2, 3, 4);
        PixelTransfer.copy(source, new Box(-1, 0, 2, 1), target, 0, 0);

        assertThat(Scene.read(target)).containsExactly(1, 1, 1, 2, 10, 10, 10, 40);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1, 1, 2", "1, 0, 2, 3, 3"})
    void copyWithinOneImageReadsBeforeItWrites(int fromY, int toY, int bottom, int middle, int top) {
        Image image = Scene.upload(PixelFormat.LUMINANCE_8, 1, 0, 1, 2, 3);
        PixelTransfer.copy(image, new Box(0, fromY, 1, 2), image, 0, toY);

        assertThat(Scene.read(image))
                .isEqualTo(Scene.read(Scene.upload(PixelFormat.LUMINANCE_8, 1, 0, bottom, middle, top)));
    }

    @Test
    void decodeTakesTheHighNibbleFirstAndFindsLaterLevels() {
        ByteBuffer data = Scene.memory(16 * 3 + 2);
        for (int entry = 0; entry < 16; entry++) {
            data.put(3 * entry, (byte) (10 * entry));
        }
        data.put(48, (byte) 0x1F).put(49, (byte) 0x30);
        Image base = Scene.image(PixelFormat.RGB_888, 2, 1, 0);
        Image next = Scene.image(PixelFormat.RGB_888, 1, 1, 1);
        PixelTransfer.decode(data, PalettedFormat.PALETTE4_RGB8, 2, 1, base);
        PixelTransfer.decode(data, PalettedFormat.PALETTE4_RGB8, 2, 1, next);

        assertThat(Scene.read(base)).containsExactly(10, 0, 0, 255, 150, 0, 0, 255);
        assertThat(Scene.read(next)).containsExactly(30, 0, 0, 255);
    }

    @Test
    void decodeReadsEightBitIndicesUnsigned() {
        ByteBuffer data = Scene.memory(513).putChar(2 * 200, (char) 0xF00F).put(512, (byte) 200);
        Image image = Scene.image(PixelFormat.RGBA_4444, 1, 1, 0);
        PixelTransfer.decode(data, PalettedFormat.PALETTE8_RGBA4, 1, 1, image);

        assertThat(Scene.read(image)).containsExactly(255, 0, 0, 255);
    }

    @Test
    void mipmapsAverageTheTexelsThatTheyOverlap() {
        assertThat(reduced(2, 1, 0, 10, 255, 1)).containsExactly(67, 67, 67, 255);
        assertThat(reduced(1, 1, 10, 21)).containsExactly(16, 16, 16, 255);
        assertThat(reduced(5, 2, 0, 30, 60, 90, 120)).containsExactly(30, 30, 30, 255, 90, 90, 90, 255);
    }

    /** Large enough for two cores, and with an odd number of rows to share. */
    @Test
    void aLargeMipmapHasTheMeanOfEachFourTexels() {
        Image base = Scene.image(PixelFormat.RGBA_8888, 512, 514, 0);
        int[] texels = base.values();
        Random random = new Random(1);
        Arrays.setAll(texels, unused -> random.nextInt());
        Image next = Scene.image(PixelFormat.RGBA_8888, 256, 257, 1);
        Mipmaps.reduce(base, next);

        assertThat(next.values())
                .isEqualTo(IntStream.range(0, 256 * 257)
                        .map(i -> i / 256 * 1024 + i % 256 * 2)
                        .map(at -> Rgba.mean(
                                new int[] {texels[at], texels[at + 1], texels[at + 512], texels[at + 513]}, 4))
                        .toArray());
    }

    private static int[] reduced(int width, int nextWidth, int... luminances) {
        Image next = Scene.image(PixelFormat.LUMINANCE_8, nextWidth, 1, 1);
        Mipmaps.reduce(Scene.upload(PixelFormat.LUMINANCE_8, width, 0, luminances), next);
        return Scene.read(next);
    }
}
