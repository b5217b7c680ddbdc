package glassay.raster;

import glassay.raster.fragment.Scratch;
import glassay.raster.geometry.Geometry;
import glassay.raster.geometry.PrimitiveSink;
import glassay.raster.scan.SharedScan;
import glassay.raster.scan.TextureRectangle;
import glassay.raster.table.ActiveUnit;
import glassay.raster.variant.Variant;
import glassay.state.ContextState;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.token.PrimitiveMode;
import glassay.state.value.Box;
import glassay.state.variable.StateVector;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;

/** Draws to a context's draw target. Every argument must be valid, and every enabled array long enough. */
public final class Rasterizer implements Renderer {
    private final ContextState state;
    private final Variant variant;
    private final Scratch scratch = new Scratch();

    public Rasterizer(ContextState state) {
        this(state, Variant.REFERENCE);
    }

    public Rasterizer(ContextState state, Variant variant) {
        this.state = state;
        this.variant = variant;
    }

    @Override
    public void clear(boolean color, boolean depth, boolean stencil) {
        Clearing clearing = new Clearing(state, variant);
        if (color) {
            clearing.color();
        }
        if (depth) {
            clearing.depth();
        }
        if (stencil) {
            clearing.stencil();
        }
    }

    @Override
    public void drawArrays(PrimitiveMode mode, int first, int count) {
        draw(mode, (units, sink) -> Geometry.drawArrays(state, units, mode, first, count, sink));
    }

    @Override
    public void drawElements(PrimitiveMode mode, int[] indices) {
        draw(mode, (units, sink) -> Geometry.drawElements(state, units, mode, indices, sink));
    }

    @Override
    public void drawTexture(float x, float y, float z, float width, float height) {
        new TextureRectangle(x, y, z, width, height).draw(state, variant, scratch);
    }

    @Override
    public void pack(Image source, Box region, PixelFormat format, int alignment, ByteBuffer target) {
        PixelTransfer.pack(source, region, format, alignment, target, variant);
    }

    private void draw(PrimitiveMode mode, BiConsumer<List<StateVector>, PrimitiveSink> geometry) {
        List<ActiveUnit> units = ActiveUnit.all(state);
        List<StateVector> states = units.stream().map(ActiveUnit::state).toList();
        new SharedScan(state, variant, units, mode, sink -> geometry.accept(states, sink)).draw(scratch);
    }
}
