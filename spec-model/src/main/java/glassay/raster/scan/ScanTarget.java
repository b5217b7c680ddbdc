package glassay.raster.scan;

import glassay.raster.fragment.Fragments;
import glassay.raster.fragment.Sample;
import glassay.raster.fragment.Scratch;
import glassay.raster.pixel.Bounds;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.image.RenderTarget;
import java.util.List;

/** What every kind of primitive in a draw is scanned onto. */
final class ScanTarget {

    final RenderTarget buffers;
    final Bounds bounds;
    final Sample[] samples;
    final boolean multisampling;
    final Fragments fragments;
    final RegionScan regions;

    /** With {@code partial}, a fragment's coverage scales its alpha. */
    ScanTarget(ContextState state, ScanStages stages, List<ActiveUnit> units, boolean partial, Scratch scratch) {
        buffers = state.drawTarget();
        fragments = new Fragments(state, stages.fragment, buffers, units, partial, scratch);
        bounds = Bounds.drawable(state, buffers);
        samples = Sample.drawable(state, buffers).toArray(Sample[]::new);
        multisampling = Sample.isMultisampling(state, buffers);
        regions = stages.regions(fragments, bounds, samples);
    }
}
