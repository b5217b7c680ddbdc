package glassay.raster.variant;

import glassay.api.Extension;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.Limit;
import glassay.state.image.SurfaceFormat;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A legal rasterizer: the reference, but for some liberties. Variants show that the envelope raises no false alarm. */
public record Variant(Set<Deviation> liberties) {
    public static final Variant REFERENCE = of();

    public Variant {
        if (liberties.contains(Deviation.LOWEST_LEVEL_OF_DETAIL)
                && liberties.contains(Deviation.HIGHEST_LEVEL_OF_DETAIL)) {
            throw new IllegalArgumentException(
                    "A variant cannot take both the lowest and the highest level of detail.");
        }
        liberties = Set.copyOf(liberties);
    }

    public static Variant of(Deviation... liberties) {
        return new Variant(Set.copyOf(List.of(liberties)));
    }

    public boolean takes(Deviation liberty) {
        return liberties.contains(liberty);
    }

    /** What this variant says of itself, and what it chooses. */
    public DeviceCapabilities profile(Set<Extension> extensions, SurfaceFormat surface) {
        DeviceCapabilities reference = DeviceCapabilities.reference(extensions, surface);
        Map<Limit, List<Float>> limits = new EnumMap<>(reference.limits());
        if (takes(Deviation.FOUR_SUBPIXEL_BITS)) {
            limits.put(Limit.SUBPIXEL_BITS, List.of(4f));
        }
        ImplementationChoices choices = new ImplementationChoices(Map.of(), !takes(Deviation.UNFADED_POINTS), false);
        return new DeviceCapabilities(
                        reference.vendor(),
                        reference.renderer(),
                        reference.version(),
                        reference.advertised(),
                        limits,
                        reference.constants(),
                        surface)
                .withChoices(takes(Deviation.FOUR_BIT_TEXTURES) ? choices.withTexturesOf(4) : choices);
    }
}
