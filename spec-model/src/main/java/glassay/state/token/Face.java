package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The sides of a polygon (ES 1.1 §3.5.1). */
public enum Face implements Token {
    FRONT(GL_FRONT),
    BACK(GL_BACK),
    FRONT_AND_BACK(GL_FRONT_AND_BACK);

    private final int code;

    Face(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
