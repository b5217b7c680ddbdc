package glassay.raster;

import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.ClientPixels;
import glassay.raster.pixel.ColorDepth;
import glassay.raster.pixel.Rgba;
import glassay.raster.pixel.SecondCore;
import glassay.state.image.BaseFormat;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.nio.ByteBuffer;

/** Moves colours between client memory and images. Buffers are in native order and are indexed from 0. */
public final class PixelTransfer {
    /** What it costs to move a pixel, in shaded pixels, if it is copied and if it is converted. */
    private static final double COPYING = 1.0 / 32;

    private static final double CONVERTING = 1.0 / 4;

    private PixelTransfer() {}

    /** Fills a region of an image, which must lie inside it, from client memory (ES 1.1 §3.6.2). */
    public static void unpack(ByteBuffer source, PixelFormat format, int alignment, Image target, Box region) {
        if (region.width() == 0) {
            return;
        }
        long rowBytes = format.rowBytes(region.width(), alignment);
        ColorDepth depth = new ColorDepth(target);
        boolean asGiven = !depth.isNarrow() && format.base() == target.format().base();
        SecondCore.share(cost(region.width(), region.height(), format, asGiven), 0, region.height(), (bottom, top) -> {
            int rows = rowsAtOnce(region.width(), top - bottom, target, format, rowBytes);
            for (int y = bottom; y < top; y += rows) {
                int first = (region.y() + y) * target.width() + region.x();
                ClientPixels.read(source, (int) (y * rowBytes), format, target.values(), first, rows * region.width());
                if (!asGiven) {
                    convert(target.values(), first, rows * region.width(), target, depth);
                }
            }
        });
    }

    /** Writes a region to client memory, apart from row padding and pixels outside the image (ES 1.1 §4.3.1). */
    public static void pack(Image source, Box region, PixelFormat format, int alignment, ByteBuffer target) {

        Bounds inside = Bounds.within(region, source.width(), source.height());
        if (inside.isEmpty()) {
            return;
        }
        long rowBytes = format.rowBytes(region.width(), alignment);
        long indent = ((long) inside.left() - region.x()) * format.bytesPerPixel();
        ColorDepth depth = new ColorDepth(source);

        boolean asStored = source.samples() == 1 && depth.missing() == 0;
        double cost = cost(inside.width(), inside.top() - inside.bottom(), format, asStored);
        SecondCore.share(cost, inside.bottom(), inside.top(), (bottom, top) -> {
            int rows = asStored ? rowsAtOnce(inside.width(), top - bottom, source, format, rowBytes) : 1;
            int[] row = new int[asStored ? 0 : inside.width()];
            for (int y = bottom; y < top; y += rows) {
                int first = y * source.width() + inside.left();
                int offset = (int) (((long) y - region.y()) * rowBytes + indent);
                if (asStored) {
                    ClientPixels.write(target, offset, format, source.values(), first, rows * inside.width());
                    continue;
                }
                resolve(source, depth, first, row);

                ClientPixels.write(target, offset, format, row, 0, row.length);
            }
        });
    }

    /** One pixel as a read gives it, packed as {@link Rgba} says. */
    public static int colorAt(Image source, int x, int y) {
        int[] color = new int[1];
        resolve(source, new ColorDepth(source), y * source.width() + x, color);
        return color[0];
    }

    /**
     * Copies colours into a texture image, which may be the source (ES 1.1 §3.7.2). Texels whose source lies outside
     * keep their values.
     */
    public static void copy(Image source, Box from, Image target, int x, int y) {
        Bounds inside = Bounds.within(from, source.width(), source.height());
        if (inside.isEmpty()) {
            return;
        }
        int width = inside.width();
        int rows = inside.top() - inside.bottom();
        int corner = (y + inside.bottom() - from.y()) * target.width() + x + inside.left() - from.x();
        ColorDepth sourceDepth = new ColorDepth(source);
        ColorDepth targetDepth = new ColorDepth(target);
        int[] colors = new int[width];
        for (int step = 0; step < rows; step++) {
            // Moving up within one image, the top row has to go first.
            int row = y > from.y() ? rows - 1 - step : step;
            resolve(source, sourceDepth, (inside.bottom() + row) * source.width() + inside.left(), colors);
            convert(colors, 0, width, target, targetDepth);
            System.arraycopy(colors, 0, target.values(), corner + row * target.width(), width);
        }
    }

    /** Fills an image with its own level out of a palette and the levels that follow it (ES 1.1 §3.7.4). */
    public static void decode(ByteBuffer data, PalettedFormat format, int baseWidth, int baseHeight, Image target) {
        if (target.isEmpty()) {
            return;
        }
        int[] palette = new int[1 << format.indexBits()];
        ClientPixels.read(data, 0, format.entry(), palette, palette.length);
        convert(palette, 0, palette.length, target, new ColorDepth(target));
        int start = (int) format.byteSize(baseWidth, baseHeight, target.layout().level());
        int[] texels = target.values();
        for (int i = 0; i < texels.length; i++) {
            int index = format.indexBits() == 8
                    ? data.get(start + i) & 0xFF
                    : data.get(start + i / 2) >> (i % 2 == 0 ? 4 : 0) & 0xF;
            texels[i] = palette[index];
        }
    }

    private static double cost(int width, int height, PixelFormat format, boolean unchanged) {
        return (double) width * height * (unchanged && format == PixelFormat.RGBA_8888 ? COPYING : CONVERTING);
    }

    /** Rows that follow one another without a gap, in the image and in memory, move as one. */
    private static int rowsAtOnce(int width, int height, Image image, PixelFormat format, long rowBytes) {
        return width == image.width() && rowBytes == (long) width * format.bytesPerPixel() ? height : 1;
    }

    private static void convert(int[] colors, int first, int count, Image target, ColorDepth depth) {
        BaseFormat base = target.format().base();
        for (int i = first; i < first + count; i++) {
            colors[i] = depth.nearest(ClientPixels.inBaseFormat(colors[i], base));
        }
    }

    /** Reads adjacent pixels. A multisampled pixel is the mean of its samples (ES 1.1 §4.1.10). */
    private static void resolve(Image source, ColorDepth depth, int address, int[] colors) {
        int[] values = source.values();
        if (source.samples() == 1) {
            System.arraycopy(values, address, colors, 0, colors.length);
        } else {
            int[] samples = new int[source.samples()];
            int plane = source.width() * source.height();
            for (int i = 0; i < colors.length; i++) {
                for (int sample = 0; sample < samples.length; sample++) {
                    samples[sample] = values[sample * plane + address + i];
                }
                colors[i] = depth.nearest(Rgba.mean(samples, samples.length));
            }
        }
        int missing = depth.missing();
        for (int i = 0; i < colors.length; i++) {
            colors[i] |= missing;
        }
    }
}
