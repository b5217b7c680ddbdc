package glassay.judge.envelope;

import glassay.judge.envelope.fragment.ClearRanges;
import glassay.judge.envelope.image.ImageBits;
import glassay.judge.envelope.image.PixelTransferRanges;
import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.image.SharedRanges;
import glassay.judge.envelope.primitive.FootprintCollector;
import glassay.judge.envelope.primitive.UndefinedAttributes;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.Rasterizer;
import glassay.raster.Renderer;
import glassay.raster.geometry.FixedPointError;
import glassay.raster.geometry.Geometry;
import glassay.raster.geometry.PrimitiveSink;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.PixelLimits;
import glassay.raster.scan.TextureRectangle;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.token.PrimitiveMode;
import glassay.state.value.Box;
import glassay.state.variable.StateVector;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Draws what the reference draws, and keeps beside each image the ranges that any legal implementation stays in. */
public final class Envelope implements Renderer {
    private final ContextState state;
    private final Rasterizer reference;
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
        shared.surfaces.add(state.capabilities().surface().bits());
        contents = new RangeImages(new ImageBits(state.capabilities(), shared.surfaces, reported), shared.ranges);
        transfers = new PixelTransferRanges(contents);
    }

    // The ranges always go first, because they may still have to read an upload that the reference will overwrite.

    @Override
    public void clear(boolean color, boolean depth, boolean stencil) {
        new ClearRanges(state, contents).clear(color, depth, stencil);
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
        new DrawRanges(state, contents, units, UndefinedAttributes.ofRectangle(state), scratch).run(footprints.all());
        reference.drawTexture(x, y, z, width, height);
    }

    @Override
    public void unpack(ByteBuffer source, PixelFormat format, int alignment, Image target, Box region) {
        transfers.unpack(source, format, alignment, target, region);
        reference.unpack(source, format, alignment, target, region);
    }

    @Override
    public void decode(ByteBuffer data, PalettedFormat format, int baseWidth, int baseHeight, Image target) {
        transfers.decode(data, format, baseWidth, baseHeight, target);
        reference.decode(data, format, baseWidth, baseHeight, target);
    }

    @Override
    public void copy(Image source, Box from, Image target, int x, int y) {
        transfers.copy(source, from, target, x, y);
        reference.copy(source, from, target, x, y);
    }

    @Override
    public void reduce(Image source, Image target) {
        transfers.reduce(source, target);
        reference.reduce(source, target);
    }

    @Override
    public Optional<PixelLimits> limits(Image source, Bounds pixels, PixelFormat format) {
        return Optional.of(
                transfers.read(source, pixels, format, state.capabilities().reformatting()));
    }

    private void draw(Supplier<int[]> indices, BiConsumer<List<StateVector>, PrimitiveSink> geometry) {
        List<ActiveUnit> units = ActiveUnit.all(state);
        List<StateVector> states = units.stream().map(ActiveUnit::state).toList();
        FootprintCollector footprints =
                new FootprintCollector(state, units, FixedPointError.of(state, states, indices));
        geometry.accept(states, footprints);
        new DrawRanges(state, contents, units, UndefinedAttributes.ofArrays(state, units), scratch)
                .run(footprints.all());
    }
}
