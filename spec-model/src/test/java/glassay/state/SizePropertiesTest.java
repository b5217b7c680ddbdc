package glassay.state;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Token;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The sizes of pixel data, against counting them out byte by byte. */
class SizePropertiesTest {
    /** ES 1.1 table 3.4: format, type and bytes for each pixel. */
    private static final int[][] PAIRS = {
        {GL_RGBA, GL_UNSIGNED_BYTE, 4},
        {GL_RGB, GL_UNSIGNED_BYTE, 3},
        {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, 2},
        {GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1, 2},
        {GL_RGB, GL_UNSIGNED_SHORT_5_6_5, 2},
        {GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, 2},
        {GL_LUMINANCE, GL_UNSIGNED_BYTE, 1},
        {GL_ALPHA, GL_UNSIGNED_BYTE, 1}
    };

    /** ES 1.1 table 3.11: the bytes of a palette entry, in the order of the tokens. */
    private static final int[] ENTRY_BYTES = {3, 4, 2, 2, 2};

    @Property(seed = "239", tries = 300)
    void rowsStartAlignedAndTheLastIsNotPadded(
            @ForAll @IntRange(max = 7) int pair,
            @ForAll @IntRange(max = 40) int width,
            @ForAll @IntRange(max = 9) int height,
            @ForAll @IntRange(max = 3) int shift) {
        long end = 0;
        for (int row = 0; row < height; row++) {
            while (end % (1 << shift) != 0) {
                end++;
            }
            end += (long) width * PAIRS[pair][2];
        }
        assertThat(format(pair).byteSize(width, height, 1 << shift)).isEqualTo(end);
    }

    @Property(seed = "239", tries = 300)
    void aHugeSizeNeverWrapsAround(
            @ForAll @IntRange(max = 7) int pair,
            @ForAll @IntRange(min = 1) int width,
            @ForAll @IntRange(min = 1) int height) {
        assertThat(format(pair).byteSize(width, height, 8)).isGreaterThanOrEqualTo((long) width * height);
    }

    @Property(seed = "239", tries = 300)
    void palettedDataIsThePaletteAndEachLevelInWholeBytes(
            @ForAll @IntRange(max = 9) int index,
            @ForAll @IntRange(min = 1, max = 300) int width,
            @ForAll @IntRange(min = 1, max = 300) int height) {
        PalettedFormat format =
                Token.decode(PalettedFormat.class, GL_PALETTE4_RGB8_OES + index).orElseThrow();
        int bits = index < 5 ? 4 : 8;
        long expected = (index < 5 ? 16 : 256) * ENTRY_BYTES[index % 5];
        for (int levels = 1, w = width, h = height; w > 0 || h > 0; levels++, w /= 2, h /= 2) {
            expected += (long) Math.ceil(Math.max(w, 1) * Math.max(h, 1) * bits / 8.0);
            assertThat(format.byteSize(width, height, levels)).isEqualTo(expected);
        }
    }

    private static PixelFormat format(int pair) {
        return PixelFormat.of(PAIRS[pair][0], PAIRS[pair][1]).orElseThrow();
    }
}
