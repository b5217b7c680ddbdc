package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** Where a buffer object can be bound (ES 1.1 §2.9). */
public enum BufferTarget implements Token {
    ARRAY(GL_ARRAY_BUFFER),
    ELEMENT_ARRAY(GL_ELEMENT_ARRAY_BUFFER);

    private final int code;

    BufferTarget(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
