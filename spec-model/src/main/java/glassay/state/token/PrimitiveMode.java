package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The kinds of primitive (ES 1.1 §2.6.1). */
public enum PrimitiveMode implements Token {
    POINTS(GL_POINTS),
    LINES(GL_LINES),
    LINE_LOOP(GL_LINE_LOOP),
    LINE_STRIP(GL_LINE_STRIP),
    TRIANGLES(GL_TRIANGLES),
    TRIANGLE_STRIP(GL_TRIANGLE_STRIP),
    TRIANGLE_FAN(GL_TRIANGLE_FAN);

    private final int code;

    PrimitiveMode(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
