package glassay.state.image;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The compressed formats of ES 1.1 (tables 3.10 and 3.11). */
public enum PalettedFormat implements ImageFormat, Token {
    PALETTE4_RGB8(GL_PALETTE4_RGB8_OES, 4, PixelFormat.RGB_888),
    PALETTE4_RGBA8(GL_PALETTE4_RGBA8_OES, 4, PixelFormat.RGBA_8888),
    PALETTE4_R5_G6_B5(GL_PALETTE4_R5_G6_B5_OES, 4, PixelFormat.RGB_565),
    PALETTE4_RGBA4(GL_PALETTE4_RGBA4_OES, 4, PixelFormat.RGBA_4444),
    PALETTE4_RGB5_A1(GL_PALETTE4_RGB5_A1_OES, 4, PixelFormat.RGBA_5551),
    PALETTE8_RGB8(GL_PALETTE8_RGB8_OES, 8, PixelFormat.RGB_888),
    PALETTE8_RGBA8(GL_PALETTE8_RGBA8_OES, 8, PixelFormat.RGBA_8888),
    PALETTE8_R5_G6_B5(GL_PALETTE8_R5_G6_B5_OES, 8, PixelFormat.RGB_565),
    PALETTE8_RGBA4(GL_PALETTE8_RGBA4_OES, 8, PixelFormat.RGBA_4444),
    PALETTE8_RGB5_A1(GL_PALETTE8_RGB5_A1_OES, 8, PixelFormat.RGBA_5551);

    private final int code;
    private final int indexBits;
    private final PixelFormat entry;

    PalettedFormat(int code, int indexBits, PixelFormat entry) {
        this.code = code;
        this.indexBits = indexBits;
        this.entry = entry;
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public BaseFormat base() {
        return entry.base();
    }

    @Override
    public BitDepths nominalBits() {
        return entry.nominalBits();
    }

    public int indexBits() {
        return indexBits;
    }

    /** The format of the palette's entries. */
    public PixelFormat entry() {
        return entry;
    }

    /** The bytes of the palette and the first {@code levels} levels, which is also where the next level starts. */
    public long byteSize(int width, int height, int levels) {
        long size = (long) entry.bytesPerPixel() << indexBits;
        for (int level = 0; level < levels; level++) {
            long texels = (long) Image.levelSize(width, level) * Image.levelSize(height, level);
            size += indexBits == 4 ? (texels + 1) / 2 : texels;
        }
        return size;
    }
}
