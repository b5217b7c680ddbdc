package glassay.state;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT0;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE31;
import static javax.microedition.khronos.opengles.GL11.GL_CLIP_PLANE0;

import glassay.api.ApiDeclarations;
import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.Token;
import glassay.api.TokenNames;
import glassay.api.Version;
import glassay.state.image.SurfaceFormat;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.TextureKind;
import java.util.Arrays;
import java.util.Collection;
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
import javax.microedition.khronos.opengles.GL11;

/**
 * What an implementation says of itself. The model takes it as input, and judges the implementation by its own claims.
 *
 * @param advertised the names in {@code GL_EXTENSIONS}
 * @param unadvertised the extensions whose methods answer although they are not advertised. The model grants them too.
 * @param limits the limits that could be read
 * @param api what its copy of the API declares, and which interfaces its GL implements
 * @param choices what it was seen to choose where there is no query
 * @param reformatting how many 8-bit steps its binding was seen to move a colour by on the way back
 */
public record DeviceCapabilities(
        String vendor,
        String renderer,
        String version,
        Set<String> advertised,
        Set<Extension> unadvertised,
        Map<Limit, List<Float>> limits,
        ApiDeclarations api,
        SurfaceFormat surface,
        ImplementationChoices choices,
        int reformatting) {
    /** The Extension Pack's own spelling of the name of mirrored repeat. */
    public static final String MIRRORED_REPEAT_MISSPELT = "GL_OES_textured_mirrored_repeat";

    /** The extensions that every ES 1.1 implementation advertises (ES 1.1 table C.2). */
    public static final List<String> REQUIRED_EXTENSIONS = List.of(
            "GL_OES_read_format",
            "GL_OES_compressed_paletted_texture",
            "GL_OES_point_size_array",
            "GL_OES_point_sprite");

    /** An implementation that has every method and no extension but those that it advertises. */
    public DeviceCapabilities(
            String vendor,
            String renderer,
            String version,
            Set<String> advertised,
            Map<Limit, List<Float>> limits,
            Map<String, Integer> constants,
            SurfaceFormat surface) {
        this(
                vendor,
                renderer,
                version,
                advertised,
                Set.of(),
                limits,
                ApiDeclarations.of(constants),
                surface,
                ImplementationChoices.REFERENCE,
                0);
    }

    /** The reference with some subset of the extensions, and those that they depend on. */
    public static DeviceCapabilities reference(Set<Extension> extensions, SurfaceFormat surface) {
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
        return new DeviceCapabilities(
                "glassay", "glassay reference", "OpenGL ES-CM 1.1", names, limits, Map.of(), surface);
    }

    /** The names in a {@code GL_EXTENSIONS} string. */
    public static Set<String> parseExtensions(String text) {
        return Pattern.compile("\\s+")
                .splitAsStream(text)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Whether the names of a {@code GL_EXTENSIONS} string announce an extension. */
    public static boolean advertises(Collection<String> names, Extension extension) {
        return names.contains(extension.glName())
                || (extension == Extension.TEXTURE_MIRRORED_REPEAT && names.contains(MIRRORED_REPEAT_MISSPELT));
    }

    /** The same implementation with other limits, or on another surface. */
    public DeviceCapabilities with(Map<Limit, List<Float>> others, SurfaceFormat other) {
        return new DeviceCapabilities(
                vendor, renderer, version, advertised, unadvertised, others, api, other, choices, reformatting);
    }

    public DeviceCapabilities without(Set<Extension> lacking) {
        return new DeviceCapabilities(
                vendor,
                renderer,
                version,
                advertised.stream()
                        .filter(name -> lacking.stream().noneMatch(extension -> advertises(Set.of(name), extension)))
                        .collect(Collectors.toSet()),
                unadvertised.stream()
                        .filter(extension -> !lacking.contains(extension))
                        .collect(Collectors.toSet()),
                limits,
                api,
                surface,
                choices,
                reformatting);
    }

    public DeviceCapabilities withAdvertised(Set<String> names) {
        return new DeviceCapabilities(
                vendor, renderer, version, names, unadvertised, limits, api, surface, choices, reformatting);
    }

    public DeviceCapabilities withReformatting(int steps) {
        return new DeviceCapabilities(
                vendor, renderer, version, advertised, unadvertised, limits, api, surface, choices, steps);
    }

    public DeviceCapabilities withChoices(ImplementationChoices others) {
        return new DeviceCapabilities(
                vendor, renderer, version, advertised, unadvertised, limits, api, surface, others, reformatting);
    }

    /** The values that the implementation's own copy of the API declares, by {@code Type.FIELD}. */
    public Map<String, Integer> constants() {
        return api.constants();
    }

    /** The version that it is held to: ES 1.0 if it says so, or if its GL is no {@code GL11}. */
    public Version esVersion() {
        return version.startsWith("OpenGL ES-CM 1.0")
                        || version.startsWith("OpenGL ES-CL 1.0")
                        || version.startsWith("OpenGL ES 1.0")
                        || !api.isImplemented(GL11.class)
                ? Version.ES10
                : Version.ES11;
    }

    /** Whether it says that it has the Common-Lite profile: no float commands, and fixed-point precision (ES 1.1 appendix C). */
    public boolean isCommonLite() {
        return version.startsWith("OpenGL ES-CL");
    }

    public DeviceCapabilities withVersion(String other) {
        return new DeviceCapabilities(
                vendor, renderer, other, advertised, unadvertised, limits, api, surface, choices, reformatting);
    }

    /** Whether an extension is advertised, or answers all the same. */
    public boolean has(Extension extension) {
        return advertises(advertised, extension) || unadvertised.contains(extension);
    }

    /** Whether a method can be used: its version and its extension promise it, and the GL object has it. */
    public boolean has(EntryPoint entry) {
        return promises(entry) && api.isImplemented(entry.signature());
    }

    /** Whether a method belongs to the implementation's version and profile, or to one of its extensions. */
    public boolean promises(EntryPoint entry) {
        return meets(entry.command().extension())
                && entry.since().compareTo(esVersion()) <= 0
                && !(isCommonLite() && entry.format() == NumberFormat.FLOAT);
    }

    /** The extensions that its version must advertise. ES 1.0 has the first two (its table 7.1). */
    public List<String> requiredExtensions() {
        return esVersion() == Version.ES10 ? REQUIRED_EXTENSIONS.subList(0, 2) : REQUIRED_EXTENSIONS;
    }

    /** Whether the implementation has the extension that something needs, if it needs one. */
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
        return reported != null && reported.get(limit.count() - 1) > 0
                ? reported.get(index)
                : limit.minimum(esVersion());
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
        return constants().getOrDefault("GL11ExtensionPack." + TokenNames.name(target.code()), target.code());
    }
}
