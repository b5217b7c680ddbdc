package glassay.raster.variant;

import glassay.api.Extension;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.engine.Engine;
import glassay.model.ReferenceEngine;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.Limit;
import glassay.state.image.SurfaceFormat;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A legal rasterizer: the reference, but for some deviations. Variants show that the envelope raises no false alarm. */
public record Variant(Set<Deviation> deviations) {
    public static final Variant REFERENCE = of();

    public Variant {
        if (deviations.contains(Deviation.LOWEST_LEVEL_OF_DETAIL)
                && deviations.contains(Deviation.HIGHEST_LEVEL_OF_DETAIL)) {
            throw new IllegalArgumentException(
                    "A variant cannot have both the lowest and the highest level of detail.");
        }
        deviations = Set.copyOf(deviations);
    }

    public static Variant of(Deviation... deviations) {
        return new Variant(Set.copyOf(List.of(deviations)));
    }

    public boolean has(Deviation deviation) {
        return deviations.contains(deviation);
    }

    /** The reference, with this rasterizer in the contexts that it opens. Those made through EGL keep the reference's. */
    public Backend backend(Set<Extension> extensions) {
        return new ReferenceBackend(extensions, surface -> engine(capabilities(extensions, surface)));
    }

    public Engine engine(DeviceCapabilities capabilities) {
        ContextState state = new ContextState(capabilities);
        return new ReferenceEngine(state, new VariantRasterizer(state, this));
    }

    /** What this variant says of itself, and what it chooses. */
    public DeviceCapabilities capabilities(Set<Extension> extensions, SurfaceFormat surface) {
        DeviceCapabilities reference = DeviceCapabilities.reference(extensions, surface);
        Map<Limit, List<Float>> limits = new EnumMap<>(reference.limits());
        if (has(Deviation.FOUR_SUBPIXEL_BITS)) {
            limits.put(Limit.SUBPIXEL_BITS, List.of(4f));
        }
        ImplementationChoices choices = new ImplementationChoices(Map.of(), !has(Deviation.UNFADED_POINTS), false);
        return new DeviceCapabilities(
                        reference.vendor(),
                        reference.renderer(),
                        reference.version(),
                        reference.advertised(),
                        limits,
                        reference.constants(),
                        surface)
                .withChoices(has(Deviation.FOUR_BIT_TEXTURES) ? choices.withTexturesOf(4) : choices);
    }
}
