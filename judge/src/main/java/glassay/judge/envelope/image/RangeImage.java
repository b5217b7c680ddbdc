package glassay.judge.envelope.image;

import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.PixelSet;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.Rgba;
import glassay.state.image.BaseFormat;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The legal contents of an image: a low and a high end for each component of each pixel, which hold for all its samples.
 * Colours and depths run from 0 to 1. Rows are shared or left unbuilt until they are used, so a huge image costs little.
 */
public final class RangeImage {
    /** The highest stencil value that is told from others. */
    public static final int ANY_STENCIL = Integer.MAX_VALUE;

    /** Weak, because it is the key that these ranges are kept under. */
    private final WeakReference<Image> image;

    private final int width;
    private final ImageBits imageBits;
    private final int components;
    private final boolean lacksColor;
    private final boolean lacksAlpha;

    /** A row is missing while it holds what was uploaded, which is still in the reference's image. */
    private final @Nullable RangeRow[] rows;

    private final boolean[] owned;
    private int missingRows;

    /** Rows that were written and undone. Their room is used again. */
    private final Deque<RangeRow> spareRows = new ArrayDeque<>();

    /** An image whose contents are undefined. */
    public RangeImage(Image image, ImageBits imageBits) {
        this.image = new WeakReference<>(image);
        width = image.width();
        this.imageBits = imageBits;
        BaseFormat base = image.format().base();
        components = base.isColor() ? 4 : 1;
        lacksColor = base == BaseFormat.ALPHA;
        lacksAlpha = base.isColor() && !base.has(Channel.ALPHA);
        rows = new RangeRow[image.height()];
        owned = new boolean[image.height()];
        Ranges[] anything = Ranges.several(components, 1);
        for (Ranges component : anything) {
            component.fill(1, 0, base == BaseFormat.STENCIL ? ANY_STENCIL : 1);
        }
        fill(anything);
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.length;
    }

    public int components() {
        return components;
    }

    /** A row to read. */
    public RangeRow row(int y) {
        RangeRow row = rows[y];
        if (row == null) {
            row = uploaded(y);
            rows[y] = row;
            owned[y] = true;
            missingRows--;
        }
        return row;
    }

    /** Whether some of its ranges are still to be taken from the reference's image, which must not change before then. */
    public boolean followsUploads() {
        return missingRows > 0;
    }

    /** Whether the image holds nothing but uploaded bytes, each of which is the only legal value. */
    public boolean isExact() {
        if (missingRows < rows.length) {
            return false;
        }
        BitDepths given = image().format().nominalBits();
        for (Channel channel : Rgba.CHANNELS) {
            int nominal = given.get(channel);
            boolean missing = channel == Channel.ALPHA ? lacksAlpha : lacksColor;
            if (!missing && (nominal < Byte.SIZE || converts(imageBits.of(image(), channel), nominal))) {
                return false;
            }
        }
        return true;
    }

    /** The pixels of an image that {@link #isExact}, which are still to be {@linkplain #complete(int) completed}. */
    public int[] uploads() {
        return image().values();
    }

    /** Gives a colour what stands for the components that the image lacks. */
    public int complete(int color) {
        return lacksAlpha ? color | Rgba.OPAQUE : lacksColor ? color & Rgba.OPAQUE : color;
    }

    /** The components of a pixel, as a single place. */
    Ranges[] pixel(int x, int y) {
        Ranges[] pixel = onePlace();
        peek(y).load(x, 1, pixel, 0);
        return pixel;
    }

    /** Reads the components of the places of a batch. */
    public void load(PixelBatch batch, Ranges[] into) {
        for (int run = 0, place = 0; run < batch.runs; place += batch.places[run++]) {
            row(batch.rows[run]).load(batch.columns[run], batch.places[run], into, place);
        }
        for (Ranges component : into) {
            component.resize(batch.count);
        }
    }

    /** The reverse of {@link #load}. */
    public void store(PixelBatch batch, Ranges[] from) {
        complete(from);
        for (int run = 0, place = 0; run < batch.runs; place += batch.places[run++]) {
            if (batch.lengths[run] > 0) {
                ownedRow(batch.rows[run]).store(batch.columns[run], batch.lengths[run], batch.places[run], from, place);
            }
        }
    }

    /** Writes a pixel for each place, rightwards from one. */
    void store(int x, int y, Ranges[] from) {
        ownedRow(y).store(x, from[0].count, from[0].count, complete(from), 0);
    }

    /** Gives every pixel the ranges of the first place. */
    void fill(Ranges[] pixel) {
        RangeRow row = new RangeRow(width(), components);
        if (width() > 0) {
            row.store(0, width(), 1, complete(pixel), 0);
        }
        Arrays.fill(rows, row);
        Arrays.fill(owned, false);
        missingRows = 0;
    }

    /**
     * Changes some pixels of a region, each given as a single place, in a way that depends on its ranges alone.
     *
     * @param replaces whether it does not even depend on those
     */
    public void update(Bounds region, PixelSet pixels, boolean replaces, Consumer<Ranges[]> change) {
        Ranges[] pixel = onePlace();
        RangeRow before = null;
        int right = region.right();
        for (int y = region.bottom(); y < region.top(); y++) {
            if (pixels.equals(PixelSet.ALL) && row(y).equals(before)) {
                repeatRowBelow(y);
                continue;
            }
            before = row(y);
            for (int x = pixels.next(region.left(), right, y), end; x < right; x = pixels.next(end, right, y)) {
                end = pixels.nextAbsent(x, replaces ? right : row(y).endOfRun(x, right), y);
                row(y).load(x, 1, pixel, 0);
                change.accept(pixel);
                ownedRow(y).store(x, end - x, 1, complete(pixel), 0);
            }
        }
    }

    /** Gives what undoes all later writes, which go to copies of the rows. */
    Runnable checkpoint() {
        @Nullable RangeRow[] rowsBefore = rows.clone();
        boolean[] ownedBefore = owned.clone();
        int missingBefore = missingRows;
        Arrays.fill(owned, false);
        return () -> {
            for (int y = 0; y < rows.length; y++) {
                if (owned[y]) {
                    spareRows.push(row(y));
                }
                rows[y] = rowsBefore[y];
                owned[y] = ownedBefore[y];
            }
            missingRows = missingBefore;
        };
    }

    /** The two then share their ranges until either is written. */
    void repeatRowBelow(int y) {
        missingRows -= rows[y] == null ? 1 : 0;
        rows[y] = rows[y - 1];
        owned[y] = false;
        owned[y - 1] = false;
    }

    /** Notes that a whole row is about to be uploaded in the image's own format. */
    public void followUpload(int y) {
        missingRows += rows[y] == null ? 0 : 1;
        rows[y] = null;
    }

    /** Whether all pixels have the same ranges. */
    boolean isFlat() {
        RangeRow first = peek(0);
        return first.endOfRun(0, width()) == width()
                && IntStream.range(1, height()).allMatch(y -> Arrays.equals(first.ends(), peek(y).ends()));
    }

    /** The range of each component over the whole image, as a single place. */
    public Ranges[] hull() {
        Ranges[] hull = onePlace();
        Arrays.stream(hull).forEach(component -> component.empty(1));
        for (int y = 0; y < height(); y++) {
            double[] ends = peek(y).ends();
            for (int i = 0; i < ends.length; i += 2) {
                hull[i / 2 % components].include(0, ends[i], ends[i + 1]);
            }
        }
        return hull;
    }

    /** The ranges that this image holds for colours that the client gave with some resolution, and that were widened to bytes. */
    Ranges[] held(int[] colors, int first, int count, BitDepths given, Ranges[] into) {
        ComponentBits[] stored = imageBits.ofTexels(image());
        for (int channel = 0; channel < 4; channel++) {
            Ranges component = into[channel].resize(count);
            for (int i = 0; i < count; i++) {
                double value = Rgba.component(colors[first + i], channel) / 255.0;
                component.put(i, value, value);
            }
            int bits = given.get(Rgba.CHANNELS.get(channel));
            if (bits < Byte.SIZE) {
                component.loosen(Allowance.WIDENING_ERROR.value());
            }
            if (converts(stored[channel], bits)) {
                stored[channel].store(component, false);
            }
        }
        return into;
    }

    private Image image() {
        return Objects.requireNonNull(image.get());
    }

    private Ranges[] onePlace() {
        Ranges[] pixel = Ranges.several(components, 1);
        for (Ranges component : pixel) {
            component.resize(1);
        }
        return pixel;
    }

    /** A row, which is not kept if it has to be built. */
    private RangeRow peek(int y) {
        RangeRow row = rows[y];
        return row == null ? uploaded(y) : row;
    }

    private RangeRow uploaded(int y) {
        Ranges[] pixels =
                held(uploads(), y * width(), width(), image().format().nominalBits(), Ranges.several(4, width()));
        RangeRow row = new RangeRow(width(), components);
        row.store(0, width(), width(), complete(pixels), 0);
        return row;
    }

    /** Whether an upload may be held with other bits than it was given with, or widened to. */
    private static boolean converts(ComponentBits stored, int given) {
        return stored.bits() != Byte.SIZE && stored.bits() != given;
    }

    private RangeRow ownedRow(int y) {
        RangeRow row = row(y);
        if (!owned[y]) {
            row = (spareRows.isEmpty() ? new RangeRow(width, components) : spareRows.pop()).set(row);
            rows[y] = row;
            owned[y] = true;
        }
        return row;
    }

    /** A missing alpha is 1, and a missing colour is 0. */
    private Ranges[] complete(Ranges[] pixels) {
        if (lacksAlpha) {
            pixels[Rgba.ALPHA].fill(pixels[0].count, 1, 1);
        }
        for (int channel = 0; channel < Rgba.ALPHA && lacksColor; channel++) {
            pixels[channel].fill(pixels[Rgba.ALPHA].count, 0, 0);
        }
        return pixels;
    }
}
