package glassay.state.image;

/**
 * The size and resolution of a window-system framebuffer.
 *
 * @param samples 0 without a multisample buffer
 */
public record SurfaceFormat(int width, int height, BitDepths bits, int samples) {
    public static final SurfaceFormat DEFAULT = new SurfaceFormat(64, 64, new BitDepths(8, 8, 8, 8, 16, 8), 0);
}
