package glassay.state.image;

import static glassay.api.Gles.*;

import java.util.Arrays;
import java.util.Optional;

/** The pairs of format and type in which pixels lie in client memory (ES 1.1 table 3.4). */
public enum PixelFormat implements ImageFormat {
    RGBA_8888(BaseFormat.RGBA, GL_UNSIGNED_BYTE, 4, BitDepths.color(8, 8, 8, 8)),
    RGB_888(BaseFormat.RGB, GL_UNSIGNED_BYTE, 3, BitDepths.color(8, 8, 8, 0)),
    RGBA_4444(BaseFormat.RGBA, GL_UNSIGNED_SHORT_4_4_4_4, 2, BitDepths.color(4, 4, 4, 4)),
    RGBA_5551(BaseFormat.RGBA, GL_UNSIGNED_SHORT_5_5_5_1, 2, BitDepths.color(5, 5, 5, 1)),
    RGB_565(BaseFormat.RGB, GL_UNSIGNED_SHORT_5_6_5, 2, BitDepths.color(5, 6, 5, 0)),
    LUMINANCE_ALPHA_88(BaseFormat.LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, 2, BitDepths.color(8, 8, 8, 8)),
    LUMINANCE_8(BaseFormat.LUMINANCE, GL_UNSIGNED_BYTE, 1, BitDepths.color(8, 8, 8, 0)),
    ALPHA_8(BaseFormat.ALPHA, GL_UNSIGNED_BYTE, 1, BitDepths.color(0, 0, 0, 8));

    private final BaseFormat base;
    private final int type;
    private final int bytesPerPixel;
    private final BitDepths bits;

    PixelFormat(BaseFormat base, int type, int bytesPerPixel, BitDepths bits) {
        this.base = base;
        this.type = type;
        this.bytesPerPixel = bytesPerPixel;
        this.bits = bits;
    }

    public static Optional<PixelFormat> of(int format, int type) {
        return Arrays.stream(values())
                .filter(each -> each.base.code() == format && each.type == type)
                .findFirst();
    }

    public static boolean isType(int type) {
        return Arrays.stream(values()).anyMatch(each -> each.type == type);
    }

    @Override
    public BaseFormat base() {
        return base;
    }

    @Override
    public BitDepths nominalBits() {
        return bits;
    }

    /** The token of the type. */
    public int type() {
        return type;
    }

    public int bytesPerPixel() {
        return bytesPerPixel;
    }

    /** The distance in bytes from one row to the next (ES 1.1 equation 3.11). */
    public long rowBytes(int width, int alignment) {
        return ((long) width * bytesPerPixel + alignment - 1) / alignment * alignment;
    }

    /** The bytes that a rectangle spans, at most {@code Long.MAX_VALUE}. The last row is not padded. */
    public long byteSize(int width, int height, int alignment) {
        if (width <= 0 || height <= 0) {
            return 0;
        }
        long row = rowBytes(width, alignment);
        return row > Long.MAX_VALUE / height ? Long.MAX_VALUE : row * (height - 1) + (long) width * bytesPerPixel;
    }
}
