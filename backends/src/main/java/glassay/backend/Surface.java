package glassay.backend;

import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;

/**
 * The size and the least bit depths of a surface.
 *
 * @param samples 0 without multisampling
 */
public record Surface(
        int width,
        int height,
        int redBits,
        int greenBits,
        int blueBits,
        int alphaBits,
        int depthBits,
        int stencilBits,
        int samples) {
    public static Surface of(SurfaceFormat format) {
        BitDepths bits = format.bits();
        return new Surface(
                format.width(),
                format.height(),
                bits.red(),
                bits.green(),
                bits.blue(),
                bits.alpha(),
                bits.depth(),
                bits.stencil(),
                format.samples());
    }

    public SurfaceFormat format() {
        return new SurfaceFormat(
                width, height, new BitDepths(redBits, greenBits, blueBits, alphaBits, depthBits, stencilBits), samples);
    }
}
