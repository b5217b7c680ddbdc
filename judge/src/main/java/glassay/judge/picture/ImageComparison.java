package glassay.judge.picture;

import glassay.judge.envelope.Envelope;
import glassay.judge.envelope.image.SharedRanges;
import glassay.model.framebuffer.Resolutions;
import glassay.outcome.Decisions;
import glassay.raster.Rasterizer;
import glassay.raster.Renderer;
import glassay.state.ContextState;

/** What pictures are held to. */
public enum ImageComparison {
    /** The ranges that the specification allows. */
    ENVELOPE,
    /** The reference's own bits, which no text requires of another implementation. */
    EXACT;

    /** What draws for a judge that starts on this state and learns these decisions. */
    public Renderer renderer(ContextState state, Decisions decisions) {
        return renderer(state, decisions, new SharedRanges());
    }

    Renderer renderer(ContextState state, Decisions decisions, SharedRanges ranges) {
        return this == EXACT
                ? new Rasterizer(state)
                : new Envelope(state, (image, channel) -> Resolutions.reported(decisions, image, channel), ranges);
    }
}
