package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** What a hint can ask for (ES 1.1 §5.2). */
public enum HintMode implements Token {
    FASTEST(GL_FASTEST),
    NICEST(GL_NICEST),
    DONT_CARE(GL_DONT_CARE);

    private final int code;

    HintMode(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
