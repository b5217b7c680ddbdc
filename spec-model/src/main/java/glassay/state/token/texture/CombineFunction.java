package glassay.state.token.texture;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The combiner functions (ES 1.1 table 3.17). The two dot products are for colour only. */
public enum CombineFunction implements Token {
    REPLACE(GL_REPLACE),
    MODULATE(GL_MODULATE),
    ADD(GL_ADD),
    ADD_SIGNED(GL_ADD_SIGNED),
    INTERPOLATE(GL_INTERPOLATE),
    SUBTRACT(GL_SUBTRACT),
    DOT3_RGB(GL_DOT3_RGB),
    DOT3_RGBA(GL_DOT3_RGBA);

    private final int code;

    CombineFunction(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
