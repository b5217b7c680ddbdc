package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The usage hints of a buffer object (ES 1.1 table 2.5). */
public enum BufferUsage implements Token {
    STATIC_DRAW(GL_STATIC_DRAW),
    DYNAMIC_DRAW(GL_DYNAMIC_DRAW);

    private final int code;

    BufferUsage(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
