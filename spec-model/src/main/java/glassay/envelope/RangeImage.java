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

    int components() {
        return stride / 2;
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

    /** Reads the components of a pixel. */
    void load(int x, int y, Range[] into) {
        double[] row = row(y);
        for (int i = 0; i < stride; i += 2) {
            into[i / 2].set(row[stride * x + i], row[stride * x + i + 1]);
        }
    }

    /** The reverse of {@link #load}. */
    void store(int x, int y, Range[] from) {
        put(ownedRow(y), x, from);
    }

    /** Reads the components of the pixels of a batch. */
    void load(Batch batch, Ranges[] into) {
        for (int from = 0, to; from < batch.count; from = to) {
            to = batch.endOfRow(from);
            double[] row = row(batch.rows[from]);
            for (int component = 0; component < into.length; component++) {
                Ranges ranges = into[component];
                for (int i = from; i < to; i++) {
                    int at = stride * batch.columns[i] + 2 * component;
                    ranges.put(i, new Range().set(row[at], row[at + 1]));
                }
            }
        }
    }

    /** The reverse, which gives all pixels of a run the ranges of the first. */
    void store(Batch batch, Ranges[] components) {
        for (int from = 0, to; from < batch.count; from = to) {
            to = batch.endOfRow(from);
            double[] row = ownedRow(batch.rows[from]);
            for (int component = 0; component < components.length; component++) {
                Ranges ranges = components[component];
                for (int i = from; i < to; i++) {
                    put(row, batch.columns[i], component, ranges.get(i));
                }
            }
            for (int i = from; i < to; i++) {
                repeat(row, batch.columns[i], batch.lengths[i]);
            }
        }
    }

    /** Gives every pixel the same ranges. */
    void fill(Range[] pixel) {
        double[] row = new double[stride * width()];
        if (width() > 0) {
            put(row, 0, pixel);
            repeat(row, 0, width());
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
            for (int x = region.left(), end; x < region.right(); x = end) {
                end = endOfRun(x, region.right(), y);
                load(x, y, pixel);
                change.accept(pixel);
                store(x, y, pixel);
                repeat(rows[y], x, end - x);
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
            put(row, x, pixel);
        }
        return row;
    }

    private double[] ownedRow(int y) {
        double[] row = row(y);
        if (!owned[y]) {
            rows[y] = row.clone();
            owned[y] = true;
        }
        return rows[y];
    }

    private void put(double[] row, int x, Range[] pixel) {
        for (int component = 0; component < stride / 2; component++) {
            put(row, x, component, pixel[component]);
        }
    }

    /** A missing alpha is 1, and a missing colour is 0. */
    private void put(double[] row, int x, int component, Range range) {
        boolean alpha = component == Rgba.ALPHA;
        boolean missing = alpha ? lacksAlpha : lacksColor;
        double standIn = alpha ? 1 : 0;
        row[stride * x + 2 * component] = missing ? standIn : range.low;
        row[stride * x + 2 * component + 1] = missing ? standIn : range.high;
    }

    /** Copies a pixel to those on its right, until there are so many. */
    private void repeat(double[] row, int x, int length) {
        for (int done = 1; done < length; done *= 2) {
            System.arraycopy(row, stride * x, row, stride * (x + done), stride * Math.min(done, length - done));
        }
    }
}
