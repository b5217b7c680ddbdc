package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.api.Token;
import java.util.Optional;

/** Which matrix the matrix commands change (ES 1.1 §2.10.2). */
public enum MatrixMode implements Token {
    MODELVIEW(GL_MODELVIEW),
    PROJECTION(GL_PROJECTION),
    TEXTURE(GL_TEXTURE),
    PALETTE(GL_MATRIX_PALETTE_OES);

    private final int code;

    MatrixMode(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public Optional<Extension> extension() {
        return this == PALETTE ? Optional.of(Extension.MATRIX_PALETTE) : Optional.empty();
    }
}
