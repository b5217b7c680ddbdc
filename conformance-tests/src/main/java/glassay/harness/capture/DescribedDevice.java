package glassay.harness.capture;

import glassay.api.Extension;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.model.ReferenceEngine;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.SurfaceFormat;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An implementation that cannot be asked about itself. What the user has not said of it is the least that is legal.
 *
 * @param extensions those that it is known to advertise; if empty, just the one that a case is about
 * @param limits those that are known; of a range, the upper end
 */
public record DescribedDevice(DefaultSurface surface, Optional<Set<String>> extensions, Map<Limit, Integer> limits) {
    /** This device, were it to have as much as the reference of whatever the user has not said. */
    DescribedDevice atBest() {
        Map<Limit, Integer> most = new EnumMap<>(Limit.class);
        for (Limit limit : Limit.values()) {
            most.put(
                    limit,
                    limits.getOrDefault(
                            limit, limit.reference().get(limit.count() - 1).intValue()));
        }
        Set<String> all = DeviceCapabilities.reference(EnumSet.allOf(Extension.class), surface.surface())
                .advertised();
        return new DescribedDevice(surface, Optional.of(extensions.orElse(all)), most);
    }

    /** The reference, in the guise of this device. */
    Host host(Case selected) {
        return new LocalHost(new ReferenceBackend(
                capabilities(selected, surface.surface()).extensions(),
                surface -> new ReferenceEngine(capabilities(selected, surface))));
    }

    private DeviceCapabilities capabilities(Case selected, SurfaceFormat surface) {
        Set<Extension> needed = selected.subject().extension().stream().collect(Collectors.toSet());
        Set<String> advertised =
                extensions.orElse(DeviceCapabilities.reference(needed, surface).advertised());
        Map<Limit, List<Float>> values = new EnumMap<>(Limit.class);
        for (Limit limit : Limit.values()) {
            float value = limits.getOrDefault(limit, least(limit, advertised));
            values.put(limit, limit.isRange() ? List.of(1f, value) : Collections.nCopies(limit.count(), value));
        }
        return new DeviceCapabilities("", "", "OpenGL ES-CM 1.1", advertised, values, Map.of(), surface);
    }

    /** A device that shows the surface has a viewport of that size, and is taken to have such renderbuffers too. */
    private int least(Limit limit, Set<String> advertised) {
        boolean extended = advertised.contains(Extension.EXTENDED_MATRIX_PALETTE.glName());
        return switch (limit) {
            case MAX_VIEWPORT_DIMS -> limit.reference().get(0).intValue();
            case MAX_RENDERBUFFER_SIZE -> surface.surface().width();
            default -> limit.minimum(extended);
        };
    }
}
