package glassay.state.token.texture;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.api.Token;
import java.util.Optional;

/** The wrap modes (ES 1.1 §3.7.6). */
public enum Wrap implements Token {
    REPEAT(GL_REPEAT),
    CLAMP_TO_EDGE(GL_CLAMP_TO_EDGE),
    MIRRORED_REPEAT(GL_MIRRORED_REPEAT);

    private final int code;

    Wrap(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public Optional<Extension> extension() {
        return this == MIRRORED_REPEAT ? Optional.of(Extension.TEXTURE_MIRRORED_REPEAT) : Optional.empty();
    }
}
