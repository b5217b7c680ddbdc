package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.api.Token;
import java.util.Optional;

/** What a test does to the stored stencil value (ES 1.1 §4.1.5). */
public enum StencilAction implements Token {
    KEEP(GL_KEEP),
    ZERO(GL_ZERO),
    REPLACE(GL_REPLACE),
    INCR(GL_INCR),
    DECR(GL_DECR),
    INVERT(GL_INVERT),
    INCR_WRAP(GL_INCR_WRAP),
    DECR_WRAP(GL_DECR_WRAP);

    private final int code;

    StencilAction(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public Optional<Extension> extension() {
        return this == INCR_WRAP || this == DECR_WRAP ? Optional.of(Extension.STENCIL_WRAP) : Optional.empty();
    }
}
