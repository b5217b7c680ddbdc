package glassay.state.image;

import java.util.List;

/**
 * The size and resolution of a window-system framebuffer.
 *
 * @param samples 0 without a multisample buffer
 */
public record SurfaceFormat(int width, int height, BitDepths bits, int samples) {
    public static final SurfaceFormat DEFAULT = new SurfaceFormat(64, 64, new BitDepths(8, 8, 8, 8, 16, 8), 0);

    /** For a context whose pixels nobody needs. */
    public static final SurfaceFormat NO_PIXELS = new SurfaceFormat(0, 0, BitDepths.color(0, 0, 0, 0), 0);

    /** What a script calls each of the {@link #numbers}. */
    public static final List<String> NAMES =
            List.of("width", "height", "red", "green", "blue", "alpha", "depth", "stencil", "samples");

    /** In the order that scripts and agents have them in. */
    public int[] numbers() {
        return new int[] {
            width, height, bits.red(), bits.green(), bits.blue(), bits.alpha(), bits.depth(), bits.stencil(), samples
        };
    }

    /** From its {@link #numbers}. */
    public static SurfaceFormat of(int[] numbers) {
        return new SurfaceFormat(
                numbers[0], numbers[1], BitDepths.of(channel -> numbers[2 + channel.ordinal()]), numbers[8]);
    }
}
