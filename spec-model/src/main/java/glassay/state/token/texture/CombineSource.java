package glassay.state.token.texture;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.api.Token;
import java.util.Optional;

/** Where a combiner argument comes from (ES 1.1 table 3.18, Extension Pack table 2.1). */
public sealed interface CombineSource extends Token {
    /** The sources of ES 1.1. */
    enum Core implements CombineSource {
        TEXTURE(GL_TEXTURE),
        CONSTANT(GL_CONSTANT),
        PRIMARY_COLOR(GL_PRIMARY_COLOR),
        PREVIOUS(GL_PREVIOUS);

        private final int code;

        Core(int code) {
            this.code = code;
        }

        @Override
        public int code() {
            return code;
        }
    }

    /** The texture colour of a given unit. The unit may be one that the implementation lacks. */
    record Unit(int index) implements CombineSource {
        @Override
        public int code() {
            return GL_TEXTURE0 + index;
        }

        @Override
        public Optional<Extension> extension() {
            return Optional.of(Extension.TEXTURE_ENV_CROSSBAR);
        }
    }
}
