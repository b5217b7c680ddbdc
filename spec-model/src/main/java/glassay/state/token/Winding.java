package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The orientation of front faces (ES 1.1 §2.12.1). */
public enum Winding implements Token {
    CW(GL_CW),
    CCW(GL_CCW);

    private final int code;

    Winding(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
