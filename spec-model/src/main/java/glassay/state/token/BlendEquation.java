package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The blend equations (OES_blend_subtract). */
public enum BlendEquation implements Token {
    ADD(GL_FUNC_ADD),
    SUBTRACT(GL_FUNC_SUBTRACT),
    REVERSE_SUBTRACT(GL_FUNC_REVERSE_SUBTRACT);

    private final int code;

    BlendEquation(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
