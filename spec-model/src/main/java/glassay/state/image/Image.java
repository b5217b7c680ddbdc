package glassay.state.image;

/** A rectangle of colour, depth or stencil values: a texture level, a renderbuffer's store, or a buffer of a surface. */
public final class Image {
    private final Layout layout;
    private final int samples;
    private final int[] values;
    private BitDepths bits;

    /** Everything on which an implementation may base its choice of resolution. */
    public record Layout(ImageFormat format, int width, int height, int level) {}

    public Image(Layout layout, BitDepths bits, int samples) {
        long length = (long) layout.width() * layout.height() * samples;
        if (length > Integer.MAX_VALUE) {
            throw new OutOfMemoryError("an image of " + length + " values");
        }
        this.layout = layout;
        this.bits = bits;
        this.samples = samples;
        this.values = new int[(int) length];
    }

    /** The width or height of a mipmap level (ES 1.1 §3.7.7). */
    public static int levelSize(int baseSize, int level) {
        return baseSize <= 0 ? 0 : Math.max(1, baseSize >> Math.min(level, Integer.SIZE - 1));
    }

    /** The floor of the base 2 logarithm. */
    public static int log2(int size) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(size);
    }

    public Layout layout() {
        return layout;
    }

    public ImageFormat format() {
        return layout.format();
    }

    public int width() {
        return layout.width();
    }

    public int height() {
        return layout.height();
    }

    public boolean isEmpty() {
        return values.length == 0;
    }

    public boolean isCompressed() {
        return format() instanceof PalettedFormat;
    }

    /** The number of the 1 x 1 level in a mipmap whose base is this image. */
    public int lastLevel() {
        return log2(Math.max(width(), height()));
    }

    /** Values for each pixel: 1, or more in a multisampled surface. */
    public int samples() {
        return samples;
    }

    /** The values themselves, bottom row first. Only the rasterizer gives them a meaning. */
    public int[] values() {
        return values;
    }

    public BitDepths bits() {
        return bits;
    }

    /** Adopts the resolution that the implementation under test reports. */
    public void setBits(BitDepths reported) {
        bits = reported;
    }
}
