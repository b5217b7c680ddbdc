package glassay.judge.envelope.image;

import glassay.judge.envelope.range.PixelSet;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.PixelTransfer;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.ClientPixels;
import glassay.raster.pixel.PixelLimits;
import glassay.state.image.BaseFormat;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.IntStream;

/** Carries ranges through uploads, copies, mipmap generation and reads (ES 1.1 §3.7.1, §3.7.2, §3.7.7 and §4.3.1). */
public final class PixelTransferRanges {
    private final RangeImages contents;

    public PixelTransferRanges(RangeImages contents) {
        this.contents = contents;
    }

    public void unpack(ByteBuffer source, PixelFormat format, int alignment, Image target, Box region) {
        RangeImage ranges = contents.of(target);
        if (format == target.format()
                && region.width() == target.width()
                && target.bits().equals(format.nominalBits())) {
            IntStream.range(region.y(), region.y() + region.height()).forEach(ranges::followUpload);
            return;
        }
        int[] colors = new int[region.width()];
        Ranges[] pixels = Ranges.several(4, colors.length);
        for (int y = 0; y < region.height() && colors.length > 0; y++) {
            ClientPixels.read(
                    source, (int) (y * format.rowBytes(colors.length, alignment)), format, colors, colors.length);
            ranges.store(
                    region.x(), region.y() + y, ranges.held(colors, 0, colors.length, format.nominalBits(), pixels));
        }
    }

    /** The same for a paletted level. The reference's own image is no guide once it has rounded the texels. */
    public void decode(ByteBuffer data, PalettedFormat format, int baseWidth, int baseHeight, Image target) {
        RangeImage ranges = contents.of(target);
        if (target.bits().equals(format.nominalBits())) {
            IntStream.range(0, target.height()).forEach(ranges::followUpload);
            return;
        }
        Image given = new Image(target.layout(), format.nominalBits(), 1);
        PixelTransfer.decode(data, format, baseWidth, baseHeight, given);
        Ranges[] pixels = Ranges.several(4, given.width());
        for (int y = 0; y < given.height() && given.width() > 0; y++) {
            ranges.store(
                    0, y, ranges.held(given.values(), y * given.width(), given.width(), format.nominalBits(), pixels));
        }
    }

    /** Texels from outside the source are undefined, and no text defines a copy within one image. */
    public void copy(Image source, Box from, Image target, int toX, int toY) {
        Bounds inside = Bounds.within(from, source.width(), source.height());
        RangeImage origin = contents.of(source);
        RangeImage ranges = contents.of(target);
        ComponentBits[] bits = contents.imageBits.ofTexels(target);
        Ranges[] pixels = Ranges.several(4, from.width());
        boolean defined = !source.equals(target) && !inside.isEmpty();
        RangeRow lastCopied = null;
        for (int y = 0; y < from.height() && from.width() > 0; y++) {
            long sourceY = (long) from.y() + y;
            RangeRow copied =
                    defined && sourceY >= inside.bottom() && sourceY < inside.top() ? origin.row((int) sourceY) : null;
            if (y > 0 && from.width() == target.width() && Objects.equals(copied, lastCopied)) {
                ranges.repeatRowBelow(toY + y);
                continue;
            }
            lastCopied = copied;
            Arrays.stream(pixels).forEach(component -> component.fill(from.width(), 0, 1));
            if (copied != null) {
                copied.load(inside.left(), inside.width(), pixels, inside.left() - from.x());
            }
            if (isLuminance(target.format().base())) {
                pixels[1].set(pixels[0]);
                pixels[2].set(pixels[0]);
            }
            store(pixels, bits, ranges, toX, toY + y);
        }
    }

    /** Any filter is legal, so only a flat image says anything about the next level. */
    public void reduce(Image source, Image target) {
        RangeImage larger = contents.of(source);
        if (larger.isFlat()) {
            contents.of(target).fill(larger.pixel(0, 0));
        }
    }

    /**
     * The limits of those pixels of a box that are in a set. The rounding to the client's format is open, so each component
     * may go to the level on either side.
     */
    public PixelLimits read(Image source, Bounds box, PixelSet pixels, PixelFormat format, int tolerance) {
        int count = box.width() * (box.top() - box.bottom());
        PixelLimits limits = new PixelLimits(new int[count], new int[count], tolerance);
        ClientLevels levels = ClientLevels.of(format);
        forEachRun(source, box, pixels, (row, left, right, offset) -> row.read(left, right, levels, limits, offset));
        return limits;
    }

    /** Of those pixels, takes out of the doubtful positions in the box each that may well be read as its RGBA bytes. */
    public void screen(Image source, Bounds box, PixelSet pixels, int[] colors, BitSet doubtful) {
        forEachRun(
                source, box, pixels, (row, left, right, offset) -> row.screen(left, right, colors, doubtful, offset));
    }

    /** Adjacent pixels of a row, whose positions in a box are their columns plus an offset. */
    private interface RunAction {
        void accept(RangeRow row, int left, int right, int offset);
    }

    private void forEachRun(Image source, Bounds box, PixelSet pixels, RunAction action) {
        RangeImage ranges = contents.of(source);
        Bounds region = pixels.limit(box);
        int right = box.right();
        for (int y = region.bottom(); y < region.top(); y++) {
            for (int x = pixels.next(box.left(), right, y), end; x < right; x = pixels.next(end, right, y)) {
                end = pixels.nextAbsent(x, right, y);
                action.accept(ranges.row(y), x, end, (y - box.bottom()) * box.width() - box.left());
            }
        }
    }

    private static void store(Ranges[] pixels, ComponentBits[] bits, RangeImage ranges, int x, int y) {
        for (int channel = 0; channel < 4; channel++) {
            bits[channel].store(pixels[channel], false);
        }
        ranges.store(x, y, pixels);
    }

    private static boolean isLuminance(BaseFormat base) {
        return base == BaseFormat.LUMINANCE || base == BaseFormat.LUMINANCE_ALPHA;
    }
}
