package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The functions of the alpha, stencil and depth tests (ES 1.1 §4.1.4). */
public enum Comparison implements Token {
    NEVER(GL_NEVER),
    LESS(GL_LESS),
    EQUAL(GL_EQUAL),
    LEQUAL(GL_LEQUAL),
    GREATER(GL_GREATER),
    NOTEQUAL(GL_NOTEQUAL),
    GEQUAL(GL_GEQUAL),
    ALWAYS(GL_ALWAYS);

    private final int code;

    Comparison(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
