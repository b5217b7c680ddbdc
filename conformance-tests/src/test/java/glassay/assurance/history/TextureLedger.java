package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The sizes and formats that the accepted calls have given to the levels of two-dimensional textures. */
final class TextureLedger {
    /** A level. The type of a paletted one is 0. */
    record Level(int width, int height, int format, int type) {
        Level next() {
            return new Level(Math.max(1, width / 2), Math.max(1, height / 2), format, type);
        }

        int levelsBelow() {
            return 31 - Integer.numberOfLeadingZeros(Math.max(1, Math.max(width, height)));
        }
    }

    private static final Level NONE = new Level(0, 0, 0, 0);
    private static final Set<Integer> OPAQUE_PALETTES =
            Set.of(GL_PALETTE4_RGB8_OES, GL_PALETTE4_R5_G6_B5_OES, GL_PALETTE8_RGB8_OES, GL_PALETTE8_R5_G6_B5_OES);

    private final Readings readings;
    private final Map<Integer, Map<Integer, Level>> textures = new HashMap<>();

    TextureLedger(Readings readings) {
        this.readings = readings;
    }

    void observe(Call call) {
        if (call.is("glDeleteTextures")) {
            call.names().stream().filter(name -> name != 0).forEach(textures::remove);
        } else if (call.arity() > 0 && Objects.equals(call.argument(0), GL_TEXTURE_2D)) {
            switch (call.name()) {
                case "glTexImage2D" ->
                    define(
                            call.integer(1),
                            new Level(call.integer(3), call.integer(4), call.integer(6), call.integer(7)));
                case "glCopyTexImage2D" ->
                    define(
                            call.integer(1),
                            new Level(call.integer(5), call.integer(6), call.integer(2), GL_UNSIGNED_BYTE));
                case "glCompressedTexImage2D" -> {
                    int format = OPAQUE_PALETTES.contains(call.integer(2)) ? GL_RGB : GL_RGBA;
                    define(0, new Level(call.integer(3), call.integer(4), format, 0));
                    derive(-call.integer(1));
                }
                case "glTexSubImage2D", "glCopyTexSubImage2D" -> changed(call.integer(1));
                case "glGenerateMipmapOES" -> derive(Integer.MAX_VALUE);
                default -> {}
            }
        }
    }

    /** A level of a texture. One that was never given has no size. */
    Level level(int texture, int level) {
        return textures.getOrDefault(texture, Map.of()).getOrDefault(level, NONE);
    }

    boolean hasAllMipmaps(int texture) {
        Level expected = level(texture, 0);
        int last = expected.levelsBelow();
        for (int i = 1; i <= last; i++) {
            expected = expected.next();
            Level found = level(texture, i);
            if (found.width() != expected.width()
                    || found.height() != expected.height()
                    || found.format() != expected.format()) {
                return false;
            }
        }
        return level(texture, 0).width() > 0 && level(texture, 0).height() > 0;
    }

    /** Fills a level of the bound texture with zeros, if it has such a level. */
    void blank(int index) {
        Level level = level(readings.boundTexture(), index);
        if (level.type() != 0) {
            int format = level.format();
            ByteBuffer zeros = ByteBuffer.allocate((4 * level.width() + 8) * level.height());
            Gles gl = readings.gl();
            gl.glTexImage2D(
                    GL_TEXTURE_2D, index, format, level.width(), level.height(), 0, format, level.type(), zeros);
        }
    }

    private void define(int index, Level level) {
        levels().put(index, level);
        changed(index);
    }

    private void changed(int index) {
        if (index == 0 && readings.textureParameter(GL_TEXTURE_2D, GL_GENERATE_MIPMAP) != 0) {
            derive(Integer.MAX_VALUE);
        }
    }

    private void derive(int most) {
        Map<Integer, Level> levels = levels();
        int last = Math.min(most, levels.getOrDefault(0, NONE).levelsBelow());
        for (int i = 1; i <= last; i++) {
            levels.put(i, levels.get(i - 1).next());
        }
    }

    private Map<Integer, Level> levels() {
        return textures.computeIfAbsent(readings.boundTexture(), name -> new HashMap<>());
    }
}
