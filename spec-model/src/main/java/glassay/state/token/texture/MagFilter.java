package glassay.state.token.texture;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The magnification filters (ES 1.1 §3.7.8). */
public enum MagFilter implements Token {
    NEAREST(GL_NEAREST),
    LINEAR(GL_LINEAR);

    private final int code;

    MagFilter(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
