package glassay.state.token.texture;

import glassay.api.Extension;
import glassay.state.token.NamedToken;
import java.util.Optional;

/** The wrap modes (ES 1.1 §3.7.6). */
public enum Wrap implements NamedToken {
    REPEAT,
    CLAMP_TO_EDGE,
    MIRRORED_REPEAT;

    @Override
    public Optional<Extension> extension() {
        return this == MIRRORED_REPEAT ? Optional.of(Extension.TEXTURE_MIRRORED_REPEAT) : Optional.empty();
    }
}
