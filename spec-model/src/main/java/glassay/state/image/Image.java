package glassay.state.image;

/** A rectangle of colour, depth or stencil values: a texture level, a renderbuffer's store, or a buffer of a surface. */
public final class Image {
    private final Layout layout;
    private final int samples;
    private final int[] values;
    private final boolean configured;
    private BitDepths bits;

    /** Everything on which an implementation may base its choice of resolution. */
    public record Layout(ImageFormat format, int width, int height, int level) {}

    public Image(Layout layout, BitDepths bits, int samples) {
        this(layout, bits, samples, false);
    }

    private Image(Layout layout, BitDepths bits, int samples, boolean configured) {
        long length = (long) layout.width() * layout.height() * samples;
        if (length > Integer.MAX_VALUE) {
            throw new OutOfMemoryError("an image of " + length + " values");
        }
        this.layout = layout;
        this.bits = bits;
        this.samples = samples;
        this.configured = configured;
        this.values = new int[(int) length];
    }

    /** A buffer of a surface, or a texture level that one has lent. It has the config's bits for its own components. */
    public static Image ofConfig(BaseFormat base, SurfaceFormat format, int level) {
        return new Image(
                new Layout(new ImageFormat.Unsized(base), format.width(), format.height(), level),
                BitDepths.of(channel -> base.has(channel) ? format.bits().get(channel) : 0),
                Math.max(1, format.samples()),
                true);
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

    /** Whether a config has fixed its bits. Those of any other image are the implementation's choice. */
    public boolean isConfigured() {
        return configured;
    }

    /** Adopts the resolution that the implementation under test reports. */
    public void setBits(BitDepths reported) {
        bits = reported;
    }
}
