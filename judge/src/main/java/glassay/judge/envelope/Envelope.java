package glassay.judge.envelope;

import glassay.judge.envelope.fragment.ClearRanges;
import glassay.judge.envelope.image.ImageBits;
import glassay.judge.envelope.image.PendingWrite;
import glassay.judge.envelope.image.PendingWrites;
import glassay.judge.envelope.image.PixelTransferRanges;
import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.image.SharedRanges;
import glassay.judge.envelope.primitive.FootprintCollector;
import glassay.judge.envelope.primitive.UndefinedAttributes;
import glassay.judge.envelope.range.PixelSet;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.Rasterizer;
import glassay.raster.Renderer;
import glassay.raster.fragment.Sample;
import glassay.raster.geometry.FixedPointError;
import glassay.raster.geometry.Geometry;
import glassay.raster.geometry.PrimitiveSink;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.PixelLimits;
import glassay.raster.scan.TextureRectangle;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderTarget;
import glassay.state.token.PrimitiveMode;
import glassay.state.value.Box;
import glassay.state.variable.StateVector;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Draws what the reference draws, and keeps beside each image the ranges that any legal implementation stays in. Those of draws
 * and clears are found when they are asked for.
 */
public final class Envelope implements Renderer {
    /** Inner ranges are found for about so many pixels at a time, whose rows then stay in the second-level cache. */
    private static final int BAND = 1 << 14;

    private final ContextState state;
    private final Rasterizer reference;
    private final SharedRanges shared;
    private final PendingWrites pending;
    private final RangeImages contents;
    private final PixelTransferRanges transfers;
    private final ScratchBuffers scratch = new ScratchBuffers();

    /**
     * Starts on a context that is in its initial state.
     *
     * @param reported the size of a component of a texture or a renderbuffer, once the implementation has told it
     */
    public Envelope(ContextState state, BiFunction<Image, Channel, Optional<Integer>> reported) {
        this(state, reported, new SharedRanges());
    }

    /** The same for one context among several that may use the same images. */
    public Envelope(ContextState state, BiFunction<Image, Channel, Optional<Integer>> reported, SharedRanges shared) {
        this.state = state;
        reference = new Rasterizer(state);
        this.shared = shared;
        pending = shared.pending;
        BitDepths surface = state.capabilities().surface().bits();
        if (!shared.surfaces.contains(surface)) {
            pending.finish();
            shared.surfaces.add(surface);
        }
        contents = new RangeImages(new ImageBits(state.capabilities(), shared.surfaces, reported), shared.ranges);
        transfers = new PixelTransferRanges(contents);
    }

    // The ranges always go first, because they may still have to read an upload that the reference will overwrite.

    @Override
    public void clear(boolean color, boolean depth, boolean stencil) {
        write(new ClearRanges(state, contents).of(color, depth, stencil));
        reference.clear(color, depth, stencil);
    }

    @Override
    public void drawArrays(PrimitiveMode mode, int first, int count) {
        draw(
                () -> IntStream.range(first, first + count).toArray(),
                (units, sink) -> Geometry.drawArrays(state, units, mode, first, count, sink));
        reference.drawArrays(mode, first, count);
    }

    @Override
    public void drawElements(PrimitiveMode mode, int[] indices) {
        draw(() -> indices, (units, sink) -> Geometry.drawElements(state, units, mode, indices, sink));
        reference.drawElements(mode, indices);
    }

    @Override
    public void drawTexture(float x, float y, float z, float width, float height) {
        List<ActiveUnit> units = ActiveUnit.all(state);
        FootprintCollector footprints = new FootprintCollector(state, units);
        footprints.rectangle(new TextureRectangle(x, y, z, width, height));
        draw(units, UndefinedAttributes.ofRectangle(state), footprints);
        reference.drawTexture(x, y, z, width, height);
    }

    @Override
    public void unpack(ByteBuffer source, PixelFormat format, int alignment, Image target, Box region) {
        pending.finish(target);
        transfers.unpack(source, format, alignment, target, region);
        reference.unpack(source, format, alignment, target, region);
    }

    @Override
    public void decode(ByteBuffer data, PalettedFormat format, int baseWidth, int baseHeight, Image target) {
        pending.finish(target);
        transfers.decode(data, format, baseWidth, baseHeight, target);
        reference.decode(data, format, baseWidth, baseHeight, target);
    }

    @Override
    public void copy(Image source, Box from, Image target, int x, int y) {
        pending.finish(source);
        pending.finish(target);
        transfers.copy(source, from, target, x, y);
        reference.copy(source, from, target, x, y);
    }

    @Override
    public void reduce(Image source, Image target) {
        pending.finish(source);
        pending.finish(target);
        transfers.reduce(source, target);
        reference.reduce(source, target);
    }

    @Override
    public Optional<PixelLimits> limits(Image source, Bounds pixels, PixelFormat format) {
        if (!pixels.equals(new Bounds(0, 0, source.width(), source.height()))) {
            BitSet all = new BitSet();
            all.set(0, pixels.width() * (pixels.top() - pixels.bottom()));
            return limits(source, pixels, format, all);
        }
        pending.finish(source);
        return Optional.of(read(source, pixels, PixelSet.ALL, format));
    }

    @Override
    public Optional<PixelLimits> limits(Image source, Bounds pixels, PixelFormat format, BitSet wanted) {
        PixelSet selected = PixelSet.of(source, pixels, wanted);
        pending.finish(source, selected);
        return Optional.of(read(source, pixels, selected, format));
    }

    @Override
    public void screen(Image source, Bounds pixels, PixelFormat format, int[] colors, BitSet doubtful) {
        if (format != PixelFormat.RGBA_8888 || !pending.gainsByInner(source, doubtful.cardinality())) {
            return;
        }
        int rows = 1 + BAND / source.width();
        for (int y = pixels.bottom(); y < pixels.top(); y += rows) {
            Bounds band = new Bounds(pixels.left(), y, pixels.right(), pixels.limitY(y + rows));
            int from = (y - pixels.bottom()) * pixels.width();
            int to = (band.top() - pixels.bottom()) * pixels.width();
            BitSet positions = doubtful.get(from, to);
            if (positions.isEmpty()) {
                continue;
            }
            PixelSet selected = PixelSet.of(source, band, positions);
            pending.withInner(selected, contents, () -> transfers.screen(source, pixels, selected, colors, doubtful));
            // So many would be found twice: the implementation makes other choices, or is wrong.
            if (doubtful.get(from, to).cardinality() > (to - from) / 8) {
                return;
            }
        }
    }

    /** It is not where the implementation claims a finer grid than the reference snaps to, or holds images with other bits. */
    @Override
    public boolean isWithinItsLimits() {
        return state.capabilities().limit(Limit.SUBPIXEL_BITS) <= Sample.SUBPIXEL_BITS && !shared.otherBits;
    }

    @Override
    public void adopt(Image image, Channel channel, int bits) {
        if (!image.isConfigured()) {
            pending.finish();
        }
        shared.otherBits |= image.bits().get(channel) != bits;
        reference.adopt(image, channel, bits);
    }

    private PixelLimits read(Image source, Bounds box, PixelSet pixels, PixelFormat format) {
        return transfers.read(source, box, pixels, format, state.capabilities().reformatting());
    }

    private void draw(Supplier<int[]> indices, BiConsumer<List<StateVector>, PrimitiveSink> geometry) {
        List<ActiveUnit> units = ActiveUnit.all(state);
        List<StateVector> states = ActiveUnit.states(units);
        FootprintCollector footprints =
                new FootprintCollector(state, units, FixedPointError.of(state, states, indices));
        geometry.accept(states, footprints);
        draw(units, UndefinedAttributes.ofArrays(state, units), footprints);
    }

    private void draw(List<ActiveUnit> units, UndefinedAttributes undefined, FootprintCollector footprints) {
        if (!footprints.all().isEmpty()) {
            write(List.of(new DrawRanges(state, contents, units, undefined, footprints.all(), scratch).write()));
        }
    }

    /** Nothing can wait if the target is sampled too, or if the reference is about to draw over an upload. */
    private void write(List<PendingWrite> command) {
        RenderTarget target = state.drawTarget();
        pending.add(target, command);
        target.color()
                .filter(image -> contents.of(image).followsUploads()
                        || command.stream().anyMatch(write -> write.sampled().contains(image)))
                .ifPresent(unused -> pending.finish());
    }
}
