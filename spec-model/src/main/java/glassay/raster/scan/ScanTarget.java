package glassay.raster.scan;

import glassay.raster.fragment.Fragments;
import glassay.raster.fragment.Sample;
import glassay.raster.pixel.Bounds;
import glassay.raster.variant.Deviation;
import glassay.raster.variant.Variant;
import glassay.state.ContextState;
import glassay.state.image.RenderTarget;

/** What every kind of primitive in a draw is scanned onto. */
final class ScanTarget {
    final Variant variant;
    final RenderTarget target;
    final Bounds bounds;
    final Sample[] samples;
    final boolean multisampling;
    final Fragments fragments;
    private final boolean coarse;

    ScanTarget(ContextState state, Variant variant, RenderTarget target, Fragments fragments) {
        this.variant = variant;
        coarse = variant.takes(Deviation.FOUR_SUBPIXEL_BITS);
        this.target = target;
        this.fragments = fragments;
        bounds = Bounds.drawable(state, target);
        samples = Sample.drawable(state, target).toArray(Sample[]::new);
        multisampling = Sample.isMultisampling(state, target);
    }

    /** A window coordinate in subpixels. */
    long snap(double coordinate) {
        return coarse ? Subpixels.sixteenthBelow(coordinate) : Subpixels.snap(coordinate);
    }
}
