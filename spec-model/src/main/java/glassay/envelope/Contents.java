package glassay.envelope;

import glassay.state.image.Image;
import java.util.Map;

/** The ranges of every image. An image that has not been written is undefined. */
final class Contents {
    final Precisions precisions;
    private final Map<Image, RangeImage> ranges;

    Contents(Precisions precisions, Map<Image, RangeImage> ranges) {
        this.ranges = ranges;
        this.precisions = precisions;
    }

    RangeImage of(Image image) {
        return ranges.computeIfAbsent(image, unused -> new RangeImage(image, precisions));
    }
}
