package glassay.state.token.texture;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** What a combiner takes from a source (ES 1.1 tables 3.18 and 3.19). */
public enum CombineOperand implements Token {
    SRC_COLOR(GL_SRC_COLOR),
    ONE_MINUS_SRC_COLOR(GL_ONE_MINUS_SRC_COLOR),
    SRC_ALPHA(GL_SRC_ALPHA),
    ONE_MINUS_SRC_ALPHA(GL_ONE_MINUS_SRC_ALPHA);

    private final int code;

    CombineOperand(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
