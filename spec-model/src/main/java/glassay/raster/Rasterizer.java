package glassay.raster;

import glassay.raster.fragment.FragmentStages;
import glassay.raster.fragment.Scratch;
import glassay.raster.geometry.Geometry;
import glassay.raster.geometry.PrimitiveSink;
import glassay.raster.scan.ScanStages;
import glassay.raster.scan.SharedScan;
import glassay.raster.scan.TextureRectangle;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.token.PrimitiveMode;
import glassay.state.variable.StateVector;
import java.util.List;
import java.util.function.BiConsumer;

/** Draws to a context's draw target. Every argument must be valid, and every enabled array long enough. */
public class Rasterizer implements Renderer {
    private final ContextState state;
    private final ScanStages stages;
    private final Scratch scratch = new Scratch();

    public Rasterizer(ContextState state) {
        this(state, new ScanStages(new FragmentStages()));
    }

    protected Rasterizer(ContextState state, ScanStages stages) {
        this.state = state;
        this.stages = stages;
    }

    @Override
    public void clear(boolean color, boolean depth, boolean stencil) {
        Clearing clearing = new Clearing(state, stages.fragment);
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
        new TextureRectangle(x, y, z, width, height).draw(state, stages, scratch);
    }

    private void draw(PrimitiveMode mode, BiConsumer<List<StateVector>, PrimitiveSink> geometry) {
        List<ActiveUnit> units = ActiveUnit.all(state);
        List<StateVector> states = ActiveUnit.states(units);
        new SharedScan(state, stages, units, mode, sink -> geometry.accept(states, sink)).draw(scratch);
    }
}
