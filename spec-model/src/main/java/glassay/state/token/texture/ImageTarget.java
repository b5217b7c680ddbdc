package glassay.state.token.texture;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.api.Token;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** One chain of mipmap levels in a texture: its 2D image, or a face of a cube. */
public enum ImageTarget implements Token {
    TEXTURE_2D(GL_TEXTURE_2D),
    POSITIVE_X(GL_TEXTURE_CUBE_MAP_POSITIVE_X),
    NEGATIVE_X(GL_TEXTURE_CUBE_MAP_NEGATIVE_X),
    POSITIVE_Y(GL_TEXTURE_CUBE_MAP_POSITIVE_Y),
    NEGATIVE_Y(GL_TEXTURE_CUBE_MAP_NEGATIVE_Y),
    POSITIVE_Z(GL_TEXTURE_CUBE_MAP_POSITIVE_Z),
    NEGATIVE_Z(GL_TEXTURE_CUBE_MAP_NEGATIVE_Z);

    public static final List<ImageTarget> FACES = List.copyOf(EnumSet.range(POSITIVE_X, NEGATIVE_Z));

    private final int code;

    ImageTarget(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    public TextureKind kind() {
        return this == TEXTURE_2D ? TextureKind.TEXTURE_2D : TextureKind.CUBE_MAP;
    }

    @Override
    public Optional<Extension> extension() {
        return kind().extension();
    }
}
