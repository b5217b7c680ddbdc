package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The fog equations (ES 1.1 §3.8). */
public enum FogMode implements Token {
    EXP(GL_EXP),
    EXP2(GL_EXP2),
    LINEAR(GL_LINEAR);

    private final int code;

    FogMode(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
