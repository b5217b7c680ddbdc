package glassay.envelope;

import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.Rgba;
import glassay.state.image.BaseFormat;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The legal contents of an image: a low and a high end for each component of each pixel, which hold for all its samples.
 * Colours and depths run from 0 to 1. Rows are shared or left unbuilt until they are used, so a huge image costs little.
 */
final class RangeImage {
    /** The highest stencil value that is told from others. */
    static final int ANY_STENCIL = Integer.MAX_VALUE;

    /** Stands for a row that holds what was uploaded, which is still in the reference's image. */
    private static final double[] UPLOADED = {};

    private final Image image;
    private final Precisions precisions;
    private final int stride;
    private final boolean lacksColor;
    private final boolean lacksAlpha;

    private final double[][] rows;

    private final boolean[] owned;

    /** An image whose contents are undefined. */
    RangeImage(Image image, Precisions precisions) {
        this.image = image;
        this.precisions = precisions;
        BaseFormat base = image.format().base();
        stride = base.isColor() ? 8 : 2;
        lacksColor = base == BaseFormat.ALPHA;
        lacksAlpha = base.isColor() && !base.has(Channel.ALPHA);
        rows = new double[image.height()][];
        owned = new boolean[image.height()];
        Range[] anything = Range.several(stride / 2);
        for (Range range : anything) {
            range.set(0, base == BaseFormat.STENCIL ? ANY_STENCIL : 1);
        }
        fill(anything);
    }

    int width() {
        return image.width();
    }

    int height() {
        return image.height();
    }

    /** A row to read. Component c of pixel x has its low end at {@code 8 * x + 2 * c} and its high end next. */
    double[] row(int y) {
        double[] row = rows[y];
        if (row == UPLOADED) {
            row = uploaded(y);
            rows[y] = row;
            owned[y] = true;
        }
        return row;
    }

    /** Reads the components of a pixel into ranges from {@code first} on. */
    void load(int x, int y, Range[] into, int first) {
        double[] row = row(y);
        for (int i = 0; i < stride; i += 2) {
            into[first + i / 2].set(row[stride * x + i], row[stride * x + i + 1]);
        }
    }

    /** The reverse of {@link #load}. */
    void store(int x, int y, Range[] from, int first) {
        double[] row = row(y);
        if (!owned[y]) {
            row = row.clone();
            rows[y] = row;
            owned[y] = true;
        }
        put(row, x, from, first);
    }

    /** Gives every pixel the same ranges. */
    void fill(Range[] pixel) {
        double[] row = new double[stride * width()];
        for (int x = 0; x < width(); x++) {
            put(row, x, pixel, 0);
        }
        Arrays.fill(rows, row);
        Arrays.fill(owned, false);
    }

    /** Changes each pixel of a region in a way that depends on its ranges alone. */
    void update(Bounds region, Consumer<Range[]> change) {
        Range[] pixel = Range.several(stride / 2);
        double[] before = UPLOADED;
        for (int y = region.bottom(); y < region.top(); y++) {
            if (row(y) == before) {
                rows[y] = rows[y - 1];
                owned[y - 1] = false;
                continue;
            }
            before = row(y);
            for (int x = region.left(); x < region.right(); x++) {
                load(x, y, pixel, 0);
                change.accept(pixel);
                store(x, y, pixel, 0);
            }
        }
    }

    /** Notes that a whole row is about to be uploaded in the image's own format. */
    void followUpload(int y) {
        rows[y] = UPLOADED;
    }

    /** The first column after {@code x}, up to a limit, whose pixel has other ranges than that one. */
    int endOfRun(int x, int limit, int y) {
        double[] row = row(y);
        int differs = Arrays.mismatch(row, stride * x, stride * (limit - 1), row, stride * (x + 1), stride * limit);
        return differs < 0 ? limit : x + 1 + differs / stride;
    }

    /** Whether all pixels have the same ranges. */
    boolean isFlat() {
        double[] first = row(0);
        return Arrays.equals(first, 0, first.length - stride, first, stride, first.length)
                && IntStream.range(1, height())
                        .allMatch(y -> Arrays.equals(first, rows[y] == UPLOADED ? uploaded(y) : rows[y]));
    }

    /** The range of each component over the whole image. */
    Range[] hull() {
        Range[] hull = Range.several(stride / 2);
        Arrays.stream(hull).forEach(Range::empty);
        for (int y = 0; y < height(); y++) {
            double[] row = rows[y] == UPLOADED ? uploaded(y) : row(y);
            for (int i = 0; i < row.length; i += 2) {
                hull[i % stride / 2].include(row[i], row[i + 1]);
            }
        }
        return hull;
    }

    /** The ranges of a colour that the client gave with some resolution, and that was widened to bytes. */
    static void given(int color, BitDepths bits, Range[] into) {
        for (int channel = 0; channel < 4; channel++) {
            boolean narrow = bits.get(Rgba.CHANNELS.get(channel)) < Byte.SIZE;
            into[channel]
                    .set(Rgba.component(color, channel) / 255.0)
                    .loosen(narrow ? Allowance.WIDENING_ERROR.value() : 0)
                    .clamp();
        }
    }

    private double[] uploaded(int y) {
        double[] row = new double[stride * width()];
        Range[] pixel = Range.several(4);
        BitDepths nominal = image.format().nominalBits();
        Precision[] stored = precisions.ofColor(image);
        for (int x = 0; x < width(); x++) {
            given(image.values()[y * width() + x], nominal, pixel);
            for (int channel = 0; channel < 4; channel++) {
                int bits = stored[channel].bits();
                if (stored[channel].known() && bits != Byte.SIZE && bits != nominal.get(Rgba.CHANNELS.get(channel))) {
                    stored[channel].store(pixel[channel], false);
                }
            }
            put(row, x, pixel, 0);
        }
        return row;
    }

    private void put(double[] row, int x, Range[] from, int first) {
        for (int i = 0; i < stride; i += 2) {
            row[stride * x + i] = from[first + i / 2].low;
            row[stride * x + i + 1] = from[first + i / 2].high;
        }
        if (lacksAlpha) {
            row[stride * x + 2 * Rgba.ALPHA] = 1;
            row[stride * x + 2 * Rgba.ALPHA + 1] = 1;
        }
        if (lacksColor) {
            Arrays.fill(row, stride * x, stride * x + 2 * Rgba.ALPHA, 0);
        }
    }
}
