package glassay.backend.reference;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.backend.Surface;
import glassay.binding.Binding;
import glassay.egl.ReferenceEgl;
import glassay.engine.Engine;
import glassay.model.ReferenceEngine;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The reference implementation, with all of its extensions or any subset of them. */
public final class ReferenceBackend implements Backend {
    /** The system property that names the extensions, separated by commas, or {@code none}. Without it, all. */
    public static final String EXTENSIONS_PROPERTY = "glassay.reference-extensions";

    private final Function<SurfaceFormat, Engine> engines;
    private final ReferenceEgl egl;

    public ReferenceBackend() {
        this(Optional.ofNullable(System.getProperty(EXTENSIONS_PROPERTY))
                .map(ReferenceBackend::parse)
                .orElse(Extension.IMPLEMENTED));
    }

    public ReferenceBackend(Set<Extension> extensions) {
        this(extensions, surface -> new ReferenceEngine(DeviceCapabilities.reference(extensions, surface)));
    }

    /** With any engine in the contexts that {@link #open} gives. */
    public ReferenceBackend(Set<Extension> extensions, Function<SurfaceFormat, Engine> engines) {
        this.engines = engines;
        this.egl = new ReferenceEgl(extensions);
    }

    @Override
    public Context open(Surface surface) {
        return Context.of(Binding.over(engines.apply(surface.format())), () -> {});
    }

    @Override
    public Optional<Object> egl() {
        return Optional.of(egl);
    }

    private static Set<Extension> parse(String names) {
        return Pattern.compile("[,\\s]+")
                .splitAsStream(names)
                .filter(name -> !name.isEmpty() && !name.equals("none"))
                .map(ReferenceBackend::extension)
                .collect(Collectors.toSet());
    }

    private static Extension extension(String name) {
        String slug = TokenNames.slug(name).replaceFirst("^(gl-)?oes-", "");
        return Extension.IMPLEMENTED.stream()
                .filter(extension -> extension.slug().equals(slug))
                .findFirst()
                .orElseThrow(() -> new BackendException("The reference has no extension '" + name
                        + "'. Choose from: none, "
                        + Extension.IMPLEMENTED.stream().map(Extension::glName).collect(Collectors.joining(", "))
                        + "."));
    }
}
