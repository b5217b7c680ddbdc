package glassay.judge.envelope.texture;

import glassay.judge.envelope.range.Extent;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;

/** Where and how some consecutive places of a batch sample one face of a texture. */
final class Lookups {
    final Ranges s;
    final Ranges t;

    /** The levels of detail, if the filters depend on them. */
    final Ranges lambda;

    int face;
    Extent extent = Extent.WHOLE;

    Lookups(ScratchBuffers scratch) {
        s = scratch.ranges();
        t = scratch.ranges();
        lambda = scratch.ranges();
    }
}
