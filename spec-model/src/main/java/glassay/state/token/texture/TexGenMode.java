package glassay.state.token.texture;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The ways to generate s, t and r (Extension Pack chapter 4). */
public enum TexGenMode implements Token {
    REFLECTION_MAP(GL_REFLECTION_MAP),
    NORMAL_MAP(GL_NORMAL_MAP);

    private final int code;

    TexGenMode(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
