package glassay.raster.scan;

import glassay.raster.fragment.Fragments;
import glassay.raster.fragment.Sample;
import glassay.raster.pixel.Bounds;
import glassay.state.ContextState;
import glassay.state.image.RenderTarget;

/** What every kind of primitive in a draw is scanned onto. */
final class Canvas {
    final RenderTarget target;
    final Bounds bounds;
    final Sample[] samples;
    final boolean multisampling;
    final Fragments fragments;

    Canvas(ContextState state, RenderTarget target, Fragments fragments) {
        this.target = target;
        this.fragments = fragments;
        bounds = Bounds.drawable(state, target);
        samples = Sample.drawable(state, target).toArray(Sample[]::new);
        multisampling = Sample.isMultisampling(state, target);
    }
}
