package glassay.model.pixel;

import glassay.api.ClientMemory;
import glassay.api.ElementType;
import glassay.engine.Reply;
import glassay.outcome.Answer;
import glassay.raster.Renderer;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.ClientPixels;
import glassay.raster.pixel.PixelLimits;
import glassay.raster.pixel.Rgba;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of a read, each of which must lie within its limits. Pixels outside the framebuffer are undefined, and the
 * padding of rows stays as it was. The limits are found only when a reply is judged, and only as far as that needs.
 */
public final class Picture implements Answer {
    private static final String LEGAL = "pixels within their limits";

    private final Read read;
    private final boolean tolerant;

    /** What the strict and the tolerant answer to one call share. */
    private static final class Read {
        final Renderer renderer;
        final Optional<Image> source;
        final Box region;
        final PixelFormat format;
        final long rowBytes;
        final int alignment;
        final ClientMemory before;
        private byte @Nullable [] expected;
        final IdentityHashMap<Reply, Readout> compared = new IdentityHashMap<>(1);
        final IdentityHashMap<Reply, Readout> screened = new IdentityHashMap<>(1);

        Read(
                Renderer renderer,
                Optional<Image> source,
                Box region,
                PixelFormat format,
                int alignment,
                ClientMemory before) {
            this.renderer = renderer;
            this.source = source;
            this.region = region;
            this.format = format;
            rowBytes = format.rowBytes(region.width(), alignment);
            this.alignment = alignment;
            this.before = before;
        }

        byte[] expected() {
            if (expected == null) {
                byte[] bytes = before.copy((int) format.byteSize(region.width(), region.height(), alignment));
                pack(ElementType.memory(bytes));
                expected = bytes;
            }
            return expected;
        }

        void pack(ByteBuffer memory) {
            source.ifPresent(image -> renderer.pack(image, region, format, alignment, memory));
        }

        Readout compare(Reply observed) {
            Box area = area();
            int[] reference = colors(expected(), area);
            PixelLimits limits = source.flatMap(image -> renderer.limits(image, inside(), format))
                    .orElseGet(() -> new PixelLimits(reference, reference, 0));
            return new Readout(
                    area, reference, colors(observed.bytes(), area), limits.low(), limits.high(), limits.tolerance());
        }

        Readout screen(Reply observed) {
            if (!renderer.isWithinItsLimits()) {
                return compared.computeIfAbsent(observed, this::compare);
            }
            Box area = area();
            int[] reference = colors(expected(), area);
            int[] seen = colors(observed.bytes(), area);
            BitSet wanted = Rgba.differences(reference, seen);
            source.ifPresent(image -> renderer.screen(image, inside(), format, seen, wanted));
            wanted.set(0, Math.min(1, seen.length));
            PixelLimits limits = source.flatMap(image -> renderer.limits(image, inside(), format, wanted))
                    .orElseGet(() -> new PixelLimits(reference, reference, 0));
            for (int index = wanted.nextClearBit(0); index < seen.length; index = wanted.nextClearBit(index + 1)) {
                limits.low()[index] = seen[index];
                limits.high()[index] = seen[index];
            }
            return new Readout(area, reference, seen, limits.low(), limits.high(), limits.tolerance());
        }

        Bounds inside() {
            return Bounds.within(
                    region,
                    source.map(Image::width).orElse(0),
                    source.map(Image::height).orElse(0));
        }

        Box area() {
            Bounds inside = inside();
            return new Box(inside.left(), inside.bottom(), inside.width(), inside.top() - inside.bottom());
        }

        int[] colors(byte[] bytes, Box area) {
            int[] colors = new int[area.width() * area.height()];
            int[] row = new int[area.width()];
            for (int y = 0; y < area.height() && row.length > 0; y++) {
                long start = ((long) area.y() + y - region.y()) * rowBytes
                        + ((long) area.x() - region.x()) * format.bytesPerPixel();
                ClientPixels.read(ElementType.memory(bytes), (int) start, format, row, row.length);
                System.arraycopy(row, 0, colors, y * row.length, row.length);
            }
            return colors;
        }

        OptionalInt changedPadding(Reply observed) {
            byte[] bytes = expected();
            long used = (long) region.width() * format.bytesPerPixel();
            return IntStream.range(0, used < rowBytes ? bytes.length : 0)
                    .filter(index -> bytes[index] != observed.bytes()[index] && index % rowBytes >= used)
                    .findFirst();
        }
    }

    Picture(
            Renderer renderer,
            Optional<Image> source,
            Box region,
            PixelFormat format,
            int alignment,
            ClientMemory before) {
        this(new Read(renderer, source, region, format, alignment, before), false);
    }

    private Picture(Read read, boolean tolerant) {
        this.read = read;
        this.tolerant = tolerant;
    }

    /** The same, with the steps that the binding allows beyond the limits. */
    Picture tolerant() {
        return new Picture(read, true);
    }

    /** The pixels of a reply beside their limits. */
    public Readout compare(Reply observed) {
        return read.compared.computeIfAbsent(observed, read::compare);
    }

    /**
     * Enough to tell which pixels of a reply are wrong, and by how much, and quicker. Only the first, and those that are wrong,
     * are sure to have their limits. The others are legal, and may have their own colour for both.
     */
    public Readout screen(Reply observed) {
        Readout whole = read.compared.get(observed);
        return whole != null ? whole : read.screened.computeIfAbsent(observed, read::screen);
    }

    /** Whether a reply has changed nothing but pixels. */
    public boolean keepsPadding(Reply observed) {
        return read.changedPadding(observed).isEmpty();
    }

    /** Whether there are pixels to be seen, and yet no colour at all could fail in any of them. */
    public boolean allowsAnything(Reply observed) {
        int stored = 0;
        for (int channel = 0; channel < 4; channel++) {
            Channel named = Rgba.CHANNELS.get(channel);
            boolean there = read.format.base().has(named)
                    && read.source
                            .filter(image -> image.format().base().has(named))
                            .isPresent();
            stored |= there ? 0xFF << (8 * channel) : 0;
        }
        Readout screened = screen(observed);
        return screened.low().length > 0
                && allowsAnything(screened, 1, stored)
                && allowsAnything(compare(observed), screened.low().length, stored);
    }

    /** Whether the first so many pixels are legal whatever some bits of their colours are. */
    private static boolean allowsAnything(Readout pixels, int count, int varying) {
        return IntStream.range(0, count)
                .allMatch(index -> pixels.excess(index, pixels.low()[index] & ~varying) <= pixels.tolerance()
                        && pixels.excess(index, pixels.low()[index] | varying) <= pixels.tolerance());
    }

    @Override
    public Reply preferred() {
        return Reply.ofBytes(read.expected());
    }

    /** Saves two copies of the pixels where the caller's memory is bytes. */
    @Override
    public Reply give() {
        if (read.before.window() instanceof ByteBuffer bytes && !bytes.isReadOnly()) {
            read.pack(bytes.slice().order(ByteOrder.nativeOrder()));
            return Reply.NONE;
        }
        return preferred();
    }

    @Override
    public boolean admits(Reply observed) {
        Readout pixels = screen(observed);
        return keepsPadding(observed) && pixels.largestExcess() <= (tolerant ? pixels.tolerance() : 0);
    }

    @Override
    public String describe(Reply observed) {
        return text(observed, read.expected(), Readout::allowed);
    }

    @Override
    public String show(Reply observed) {
        return text(observed, observed.bytes(), Readout::seen);
    }

    private String text(Reply observed, byte[] bytes, BiFunction<Readout, Integer, String> pixel) {
        OptionalInt padding = read.changedPadding(observed);
        if (padding.isPresent()) {
            return "byte " + padding.getAsInt() + ", which is padding, as " + bytes[padding.getAsInt()];
        }
        Readout pixels = screen(observed);
        OptionalInt worst = pixels.worst(pixels.within(pixels.area()));
        return worst.isPresent() ? pixel.apply(pixels, worst.getAsInt()) : LEGAL;
    }
}
