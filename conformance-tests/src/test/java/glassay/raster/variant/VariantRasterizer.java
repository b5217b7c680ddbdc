package glassay.raster.variant;

import glassay.raster.PixelTransfer;
import glassay.raster.Rasterizer;
import glassay.raster.pixel.ColorDepth;
import glassay.raster.pixel.Rgba;
import glassay.raster.scan.VariantScanStages;
import glassay.state.ContextState;
import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Draws and reads as a {@link Variant} does. */
final class VariantRasterizer extends Rasterizer {
    private final Variant variant;

    VariantRasterizer(ContextState state, Variant variant) {
        super(state, new VariantScanStages(variant));
        this.variant = variant;
    }

    @Override
    public void pack(Image source, Box region, PixelFormat format, int alignment, ByteBuffer target) {
        Image read = variant.has(Deviation.TRUNCATED_COLORS) ? truncated(source, region, format.nominalBits()) : source;
        super.pack(read, region, format, alignment, target);
    }

    /** In each component, the highest level of the client's format that is not above the stored one. */
    private static Image truncated(Image source, Box region, BitDepths client) {
        Image.Layout layout = new Image.Layout(PixelFormat.RGBA_8888, source.width(), source.height(), 0);
        Image resolved = new Image(layout, PixelFormat.RGBA_8888.nominalBits(), 1);
        PixelTransfer.copy(source, region, resolved, region.x(), region.y());
        ColorDepth depth = new ColorDepth(source);
        Arrays.setAll(resolved.values(), i -> {
            int color = 0;
            for (int channel = 0; channel < 4; channel++) {
                int bits = client.get(Rgba.CHANNELS.get(channel));
                int from = depth.highestLevel(channel);
                int to = bits > 0 ? (1 << bits) - 1 : 255;
                int level = Rgba.rescale(Rgba.component(resolved.values()[i], channel), 255, from);
                color |= Rgba.rescale(level * to / from, to, 255) << (8 * channel);
            }
            return color;
        });
        return resolved;
    }
}
