package glassay.judge.envelope.image;

import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What the envelopes of several contexts have in common, so that ranges go with an image from one to the next. */
public final class SharedRanges {
    public final Map<Image, RangeImage> ranges = new HashMap<>();

    /** The bits of each context's surfaces. */
    public final Set<BitDepths> surfaces = new HashSet<>();

    /** Makes the contents of an image undefined. */
    public void forget(Image image) {
        ranges.remove(image);
    }
}
