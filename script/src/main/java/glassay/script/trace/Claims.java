package glassay.script.trace;

import glassay.api.ApiDeclarations;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.Limit;
import glassay.state.image.SurfaceFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a context has said of itself in a trace. Nothing could be tried on it, so it has no unadvertised extensions. */
record Claims(String vendor, String renderer, String version, String extensions, Map<Limit, List<Float>> limits) {
    DeviceCapabilities on(ApiDeclarations api, SurfaceFormat surface) {
        return new DeviceCapabilities(
                vendor,
                renderer,
                version,
                DeviceCapabilities.parseExtensions(extensions),
                Set.of(),
                limits,
                api,
                surface,
                ImplementationChoices.REFERENCE,
                0);
    }
}
