package glassay.judge.restoration;

import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP;

import glassay.api.Token;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.token.MatrixMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Follows the calls of a script that choose which unit, matrix or texture the later ones mean. */
final class Selectors {
    private static final Argument DEFAULT_TEXTURE = new Argument.Scalar(0);

    private final DeviceCapabilities capabilities;

    /** By unit and target. */
    private final Map<List<Integer>, Argument> textures = new HashMap<>();

    int unit = GL_TEXTURE0;
    int clientUnit = GL_TEXTURE0;
    int matrixMode = GL_MODELVIEW;
    int paletteMatrix;

    Selectors(DeviceCapabilities capabilities) {
        this.capabilities = capabilities;
    }

    void follow(Call call) {
        switch (call.command().orElseThrow()) {
            case ACTIVE_TEXTURE -> unit = capabilities.textureUnit(call.word(0)).isPresent() ? call.word(0) : unit;
            case CLIENT_ACTIVE_TEXTURE ->
                clientUnit = capabilities.textureUnit(call.word(0)).isPresent() ? call.word(0) : clientUnit;
            case MATRIX_MODE ->
                matrixMode = Token.decode(MatrixMode.class, call.word(0))
                        .filter(mode -> capabilities.meets(mode.extension()))
                        .map(MatrixMode::code)
                        .orElse(matrixMode);
            case CURRENT_PALETTE_MATRIX ->
                paletteMatrix = call.word(0) >= 0 && call.word(0) < capabilities.limit(Limit.MAX_PALETTE_MATRICES)
                        ? call.word(0)
                        : paletteMatrix;
            case BIND_TEXTURE ->
                textures.put(List.of(unit, call.word(0)), call.arguments().get(1));
            case DELETE_TEXTURES ->
                call.memories().values().forEach(memory -> {
                    textures.values().removeAll(memory.names().values());
                    memory.runs().forEach(run -> textures.values().removeIf(new Argument.Scalar(run.word())::equals));
                });
            default -> {}
        }
    }

    /** Whether the target that a call names first stands for a default texture, which no call deletes. */
    boolean meansDefaultTexture(Call call) {
        int target = call.word(0) == GL_TEXTURE_2D ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP;
        return textures.getOrDefault(List.of(unit, target), DEFAULT_TEXTURE).equals(DEFAULT_TEXTURE);
    }

    /** The token that enables an array, and its unit. */
    List<Integer> array(int token) {
        return List.of(token, token == GL_TEXTURE_COORD_ARRAY ? clientUnit : GL_TEXTURE0);
    }
}
