package glassay.state.token.texture;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.api.Token;
import java.util.Optional;

/** What a texture object is, fixed by its first binding (ES 1.1 §3.7.11). */
public enum TextureKind implements Token {
    TEXTURE_2D(GL_TEXTURE_2D),
    CUBE_MAP(GL_TEXTURE_CUBE_MAP);

    private final int code;

    TextureKind(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public Optional<Extension> extension() {
        return this == CUBE_MAP ? Optional.of(Extension.TEXTURE_CUBE_MAP) : Optional.empty();
    }
}
