package glassay.state.token.texture;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The texture functions (ES 1.1 tables 3.15 to 3.17). */
public enum TextureFunction implements Token {
    REPLACE(GL_REPLACE),
    MODULATE(GL_MODULATE),
    DECAL(GL_DECAL),
    BLEND(GL_BLEND),
    ADD(GL_ADD),
    COMBINE(GL_COMBINE);

    private final int code;

    TextureFunction(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
