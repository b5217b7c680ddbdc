package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The blend functions (ES 1.1 table 4.1). */
public enum BlendFactor implements Token {
    ZERO(GL_ZERO),
    ONE(GL_ONE),
    SRC_COLOR(GL_SRC_COLOR),
    ONE_MINUS_SRC_COLOR(GL_ONE_MINUS_SRC_COLOR),
    DST_COLOR(GL_DST_COLOR),
    ONE_MINUS_DST_COLOR(GL_ONE_MINUS_DST_COLOR),
    SRC_ALPHA(GL_SRC_ALPHA),
    ONE_MINUS_SRC_ALPHA(GL_ONE_MINUS_SRC_ALPHA),
    DST_ALPHA(GL_DST_ALPHA),
    ONE_MINUS_DST_ALPHA(GL_ONE_MINUS_DST_ALPHA),
    SRC_ALPHA_SATURATE(GL_SRC_ALPHA_SATURATE);

    private final int code;

    BlendFactor(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
