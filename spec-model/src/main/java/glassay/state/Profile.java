package glassay.state;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.api.Token;
import glassay.api.TokenNames;
import glassay.state.image.SurfaceFormat;
import glassay.state.token.ImageTarget;
import glassay.state.token.TextureKind;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What an implementation says of itself. The model takes it as input, and judges the implementation by its own claims.
 *
 * @param advertised the names in {@code GL_EXTENSIONS}
 * @param limits the limits that could be read
 * @param constants the values that the implementation's own copy of the API declares, by {@code Type.FIELD}
 */
public record Profile(
        String vendor,
        String renderer,
        String version,
        Set<String> advertised,
        Map<Limit, List<Float>> limits,
        Map<String, Integer> constants,
        SurfaceFormat surface) {
    /** The Extension Pack's own spelling of the name of mirrored repeat. */
    public static final String MIRRORED_REPEAT_MISSPELT = "GL_OES_textured_mirrored_repeat";

    /** The extensions that every ES 1.1 implementation advertises (ES 1.1 table C.2). */
    public static final List<String> REQUIRED_EXTENSIONS = List.of(
            "GL_OES_read_format",
            "GL_OES_compressed_paletted_texture",
            "GL_OES_point_size_array",
            "GL_OES_point_sprite");

    /** The reference with some subset of the extensions, and those that they depend on. */
    public static Profile reference(Set<Extension> extensions, SurfaceFormat surface) {
        Set<String> names = new TreeSet<>(REQUIRED_EXTENSIONS);
        extensions.forEach(extension -> names.add(extension.glName()));
        if (extensions.contains(Extension.EXTENDED_MATRIX_PALETTE)) {
            names.add(Extension.MATRIX_PALETTE.glName());
        }
        if (extensions.contains(Extension.BLEND_EQUATION_SEPARATE)) {
            names.add(Extension.BLEND_SUBTRACT.glName());
        }
        Map<Limit, List<Float>> limits = new EnumMap<>(Limit.class);
        for (Limit limit : Limit.values()) {
            if (limit.extension()
                    .map(extension -> names.contains(extension.glName()))
                    .orElse(true)) {
                limits.put(limit, limit.reference());
            }
        }
        return new Profile("glassay", "glassay reference", "OpenGL ES-CM 1.1", names, limits, Map.of(), surface);
    }

    /** The names in a {@code GL_EXTENSIONS} string. */
    public static Set<String> parseExtensions(String text) {
        return Pattern.compile("\\s+")
                .splitAsStream(text)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public boolean has(Extension extension) {
        return advertised.contains(extension.glName())
                || (extension == Extension.TEXTURE_MIRRORED_REPEAT && advertised.contains(MIRRORED_REPEAT_MISSPELT));
    }

    /** Whether the extension that something needs, if it needs one, is advertised. */
    public boolean meets(Optional<Extension> need) {
        return need.isEmpty() || has(need.get());
    }

    public Set<Extension> extensions() {
        return Arrays.stream(Extension.values())
                .filter(this::has)
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Extension.class)));
    }

    /** One value of a limit. Where none could be read, or it is not positive, the least legal one stands in. */
    public float limit(Limit limit, int index) {
        List<Float> reported = limits.get(limit);
        return reported != null && reported.get(limit.count() - 1) > 0 ? reported.get(index) : limit.minimum();
    }

    public int limit(Limit limit) {
        return (int) limit(limit, 0);
    }

    /** The number of texture units that have a token. */
    public int textureUnits() {
        return Math.min(limit(Limit.MAX_TEXTURE_UNITS), GL_TEXTURE31 - GL_TEXTURE0 + 1);
    }

    /** The index of the texture unit that a token names, if there is such a unit. */
    public OptionalInt textureUnit(int token) {
        return index(token, GL_TEXTURE0, textureUnits());
    }

    public OptionalInt light(int token) {
        return index(token, GL_LIGHT0, limit(Limit.MAX_LIGHTS));
    }

    public OptionalInt clipPlane(int token) {
        return index(token, GL_CLIP_PLANE0, limit(Limit.MAX_CLIP_PLANES));
    }

    private static OptionalInt index(int token, int first, int count) {
        return token >= first && token - first < count ? OptionalInt.of(token - first) : OptionalInt.empty();
    }

    /** The target that a token names, by Khronos's number or by the one that the implementation declares. */
    public Optional<ImageTarget> imageTarget(int token) {
        return Token.decode(ImageTarget.class, token)
                .or(() -> ImageTarget.FACES.stream()
                        .filter(face -> declared(face) == token)
                        .findFirst());
    }

    public int maxSize(TextureKind kind) {
        return limit(kind == TextureKind.CUBE_MAP ? Limit.MAX_CUBE_MAP_TEXTURE_SIZE : Limit.MAX_TEXTURE_SIZE);
    }

    /** The number that the implementation declares for a target. Sun's flavour has its own for the cube faces. */
    public int declared(ImageTarget target) {
        return constants.getOrDefault("GL11ExtensionPack." + TokenNames.name(target.code()), target.code());
    }
}
