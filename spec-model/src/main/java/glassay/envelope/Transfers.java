package glassay.envelope;

import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.ClientPixels;
import glassay.raster.pixel.PixelLimits;
import glassay.raster.pixel.Rgba;
import glassay.state.image.BaseFormat;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Carries ranges through uploads, copies, mipmap generation and reads (ES 1.1 §3.7.1, §3.7.2, §3.7.7 and §4.3.1). */
final class Transfers {
    private final Contents contents;
    private final Range[] pixel = Range.several(4);

    Transfers(Contents contents) {
        this.contents = contents;
    }

    void unpack(ByteBuffer source, PixelFormat format, int alignment, Image target, Box region) {
        RangeImage ranges = contents.of(target);
        if (format == target.format()
                && region.width() == target.width()
                && target.bits().equals(format.nominalBits())) {
            IntStream.range(region.y(), region.y() + region.height()).forEach(ranges::followUpload);
            return;
        }
        Precision[] bits = contents.precisions.ofColor(target);
        int[] colors = new int[region.width()];
        for (int y = 0; y < region.height() && colors.length > 0; y++) {
            ClientPixels.read(
                    source, (int) (y * format.rowBytes(colors.length, alignment)), format, colors, colors.length);
            for (int x = 0; x < colors.length; x++) {
                RangeImage.given(colors[x], format.nominalBits(), pixel);
                store(ranges, bits, region.x() + x, region.y() + y);
            }
        }
    }

    /** Texels from outside the source are undefined, and no text defines a copy within one image. */
    void copy(Image source, Box from, Image target, int toX, int toY) {
        Bounds inside = Bounds.within(from, source.width(), source.height());
        RangeImage origin = contents.of(source);
        RangeImage ranges = contents.of(target);
        Precision[] bits = contents.precisions.ofColor(target);
        for (int y = 0; y < from.height(); y++) {
            for (int x = 0; x < from.width(); x++) {
                long sourceX = (long) from.x() + x;
                long sourceY = (long) from.y() + y;
                if (!source.equals(target)
                        && sourceX >= inside.left()
                        && sourceX < inside.right()
                        && sourceY >= inside.bottom()
                        && sourceY < inside.top()) {
                    origin.load((int) sourceX, (int) sourceY, pixel);
                } else {
                    Arrays.stream(pixel).forEach(range -> range.set(0, 1));
                }
                if (isLuminance(target.format().base())) {
                    pixel[1].set(pixel[0]);
                    pixel[2].set(pixel[0]);
                }
                store(ranges, bits, toX + x, toY + y);
            }
        }
    }

    /** Any filter is legal, so only a flat image says anything about the next level. */
    void reduce(Image source, Image target) {
        RangeImage larger = contents.of(source);
        if (larger.isFlat()) {
            larger.load(0, 0, pixel);
            contents.of(target).fill(pixel);
        }
    }

    /** The rounding to the client's format is open, so each component may go to the level on either side. */
    PixelLimits read(Image source, Bounds pixels, PixelFormat format) {
        RangeImage ranges = contents.of(source);
        int[] low = new int[pixels.width() * (pixels.top() - pixels.bottom())];
        int[] high = new int[low.length];
        Precision[] bits = Rgba.CHANNELS.stream()
                .map(channel -> new Precision(Math.max(1, format.nominalBits().get(channel)), true))
                .toArray(Precision[]::new);
        for (int i = 0; i < low.length; i++) {
            ranges.load(pixels.left() + i % pixels.width(), pixels.bottom() + i / pixels.width(), pixel);
            for (int channel = 0; channel < 4; channel++) {
                int max = (int) bits[channel].max();
                low[i] |= Rgba.rescale((int) bits[channel].floor(pixel[channel].low), max, 255) << (8 * channel);
                high[i] |= Rgba.rescale((int) bits[channel].ceiling(pixel[channel].high), max, 255) << (8 * channel);
            }
            low[i] = ClientPixels.inBaseFormat(low[i], format.base());
            high[i] = ClientPixels.inBaseFormat(high[i], format.base());
        }
        return new PixelLimits(low, high, (int) Allowance.BINDING_STEPS.value());
    }

    private void store(RangeImage ranges, Precision[] bits, int x, int y) {
        for (int channel = 0; channel < 4; channel++) {
            bits[channel].store(pixel[channel], false);
        }
        ranges.store(x, y, pixel);
    }

    private static boolean isLuminance(BaseFormat base) {
        return base == BaseFormat.LUMINANCE || base == BaseFormat.LUMINANCE_ALPHA;
    }
}
