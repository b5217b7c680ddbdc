package glassay.state;

import glassay.state.image.BaseFormat;
import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an implementation has chosen where the texts let it choose and give no query.
 *
 * @param textures the resolutions of texture images (ES 1.1 §3.7.1)
 * @param fadesPoints whether a multisampled point below the threshold fades, rather than shrinks (§3.3)
 * @param clampsSprites whether a sprite is no larger than a smooth point can be (§3.3.1)
 */
public record ImplementationChoices(Map<Image.Layout, BitDepths> textures, boolean fadesPoints, boolean clampsSprites) {
    /** The reference keeps every bit of a texel that it is given. */
    public static final ImplementationChoices REFERENCE = new ImplementationChoices(Map.of(), true, false);

    /** What else an implementation may choose about points. */
    public static final List<ImplementationChoices> OTHER_POINTS =
            List.of(new ImplementationChoices(Map.of(), false, false), new ImplementationChoices(Map.of(), true, true));

    /** Textures with the fewest bits that a client's type gives a colour. */
    public static final ImplementationChoices SHALLOW_TEXTURES = REFERENCE.withTexturesOf(4);

    public static final String NEEDS_SHALLOW_TEXTURES =
            "The frame is right only if the device stores textures with as few as 4 bits, which is legal, and which one frame cannot tell from a fault";

    /** An image that is not listed, such as a generated level, is stored like the largest one of its format. */
    public Optional<BitDepths> resolution(Image.Layout layout) {
        if (textures.isEmpty()) {
            return Optional.empty();
        }
        return Optional.ofNullable(textures.get(layout))
                .or(() -> textures.keySet().stream()
                        .filter(listed -> listed.format().equals(layout.format()))
                        .max(Comparator.comparingInt(Image.Layout::width)
                                .thenComparingInt(Image.Layout::height)
                                .thenComparingInt(listed -> -listed.level()))
                        .map(textures::get));
    }

    /** These choices, but with at most so many bits in each component of every texture. */
    public ImplementationChoices withTexturesOf(int bits) {
        Map<Image.Layout, BitDepths> all = Stream.of(
                        Stream.of(PixelFormat.values()),
                        Stream.of(PalettedFormat.values()),
                        Stream.of(BaseFormat.values())
                                .filter(BaseFormat::isColor)
                                .map(ImageFormat.Unsized::new))
                .<ImageFormat>flatMap(formats -> formats)
                .collect(Collectors.toMap(
                        format -> new Image.Layout(format, 1, 1, 0),
                        format -> BitDepths.of(
                                channel -> Math.min(bits, format.nominalBits().get(channel)))));
        return new ImplementationChoices(all, fadesPoints, clampsSprites);
    }
}
