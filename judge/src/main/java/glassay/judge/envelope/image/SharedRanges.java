package glassay.judge.envelope.image;

import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/** What the envelopes of several contexts have in common, so that ranges go with an image from one to the next. */
public final class SharedRanges {
    /** The ranges of an image go when nothing else holds it. */
    public final Map<Image, RangeImage> ranges = new WeakHashMap<>();

    public final PendingWrites pending = new PendingWrites();

    /** Whether the implementation has reported other bits for some image than the reference has drawn it with. */
    public boolean otherBits;

    /** The bits of each context's surfaces. */
    public final Set<BitDepths> surfaces = new HashSet<>();

    /** Makes the contents of an image undefined. */
    public void forget(Image image) {
        pending.abandon(image);
        ranges.remove(image);
    }
}
