package glassay.judge.envelope.image;

import glassay.state.image.Image;
import java.util.Map;

/** The ranges of every image. An image that has not been written is undefined. */
public final class RangeImages {
    public final ImageBits imageBits;
    private final Map<Image, RangeImage> ranges;

    public RangeImages(ImageBits imageBits, Map<Image, RangeImage> ranges) {
        this.ranges = ranges;
        this.imageBits = imageBits;
    }

    public RangeImage of(Image image) {
        return ranges.computeIfAbsent(image, unused -> new RangeImage(image, imageBits));
    }
}
