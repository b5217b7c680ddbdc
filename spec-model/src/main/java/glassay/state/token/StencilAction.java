package glassay.state.token;

import glassay.api.Extension;
import java.util.Optional;

/** What a test does to the stored stencil value (ES 1.1 §4.1.5). */
public enum StencilAction implements NamedToken {
    KEEP,
    ZERO,
    REPLACE,
    INCR,
    DECR,
    INVERT,
    INCR_WRAP,
    DECR_WRAP;

    @Override
    public Optional<Extension> extension() {
        return this == INCR_WRAP || this == DECR_WRAP ? Optional.of(Extension.STENCIL_WRAP) : Optional.empty();
    }
}
