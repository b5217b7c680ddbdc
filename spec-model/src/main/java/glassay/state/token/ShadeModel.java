package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** Whether colours vary across a primitive (ES 1.1 §2.12.6). */
public enum ShadeModel implements Token {
    FLAT(GL_FLAT),
    SMOOTH(GL_SMOOTH);

    private final int code;

    ShadeModel(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
