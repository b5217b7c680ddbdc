package glassay.state.token.texture;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The minification filters (ES 1.1 §3.7.7). */
public enum MinFilter implements Token {
    NEAREST(GL_NEAREST),
    LINEAR(GL_LINEAR),
    NEAREST_MIPMAP_NEAREST(GL_NEAREST_MIPMAP_NEAREST),
    LINEAR_MIPMAP_NEAREST(GL_LINEAR_MIPMAP_NEAREST),
    NEAREST_MIPMAP_LINEAR(GL_NEAREST_MIPMAP_LINEAR),
    LINEAR_MIPMAP_LINEAR(GL_LINEAR_MIPMAP_LINEAR);

    private final int code;

    MinFilter(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
