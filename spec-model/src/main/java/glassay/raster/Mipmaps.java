package glassay.raster;

import glassay.raster.pixel.ColorDepth;
import glassay.raster.pixel.Rgba;
import glassay.raster.pixel.SecondCore;
import glassay.state.image.Image;

/** Derives mipmap levels with a box filter (ES 1.1 §3.7.7). */
public final class Mipmaps {
    private static final int EVEN_BYTES = 0x00FF00FF;

    private Mipmaps() {}

    /** Makes each texel of the next level the mean of the texels that it overlaps: two along an even side, three along an odd one. */
    public static void reduce(Image source, Image target) {
        SecondCore.share(
                target.values().length, 0, target.height(), (bottom, top) -> reduce(source, target, bottom, top));
    }

    private static void reduce(Image source, Image target, int bottom, int top) {
        ColorDepth depth = new ColorDepth(target);
        int width = source.width();
        int across = footprint(width);
        int up = footprint(source.height());
        int[] from = source.values();
        int[] to = target.values();
        int[] box = new int[across * up];
        for (int y = bottom; y < top; y++) {
            for (int x = 0; x < target.width(); x++) {
                int corner = 2 * y * width + 2 * x;
                int mean;
                if (across == 2 && up == 2) {
                    mean = meanOfFour(from[corner], from[corner + 1], from[corner + width], from[corner + width + 1]);
                } else {
                    for (int i = 0; i < box.length; i++) {
                        box[i] = from[corner + i / across * width + i % across];
                    }
                    mean = Rgba.mean(box, box.length);
                }
                to[y * target.width() + x] = depth.nearest(mean);
            }
        }
    }

    private static int footprint(int size) {
        return size == 1 ? 1 : 2 + size % 2;
    }

    /** {@link Rgba#mean} for the usual case, two components at a time. */
    private static int meanOfFour(int a, int b, int c, int d) {
        return evenMeans(a, b, c, d) | evenMeans(a >> 8, b >> 8, c >> 8, d >> 8) << 8;
    }

    private static int evenMeans(int a, int b, int c, int d) {
        return ((a & EVEN_BYTES) + (b & EVEN_BYTES) + (c & EVEN_BYTES) + (d & EVEN_BYTES) + 0x00020002) >> 2
                & EVEN_BYTES;
    }
}
