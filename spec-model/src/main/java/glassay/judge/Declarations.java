package glassay.judge;

import static glassay.api.Gles.*;
import static glassay.rule.Document.JSR;

import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.api.Signature;
import glassay.api.TokenNames;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.state.Profile;
import glassay.state.token.ImageTarget;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.microedition.khronos.opengles.GL11ExtensionPack;

/** Judges the constants that an implementation's own copy of the API declares. */
public final class Declarations {
    static final Rule VALUES = Rule.required(
                    "declaration.constants",
                    "Each interface declares every one of its constants by its exact name, with its Khronos value, and GL_STR as -1.",
                    JSR.section("GL11ExtensionPack"))
            .settles("str-value", "withdrawn-constants", "misspelt-names");
    static final Rule FACES = Rule.allowing(
                    "declaration.cube-faces",
                    "The six cube faces have Khronos's numbers or Sun's, and not a mixture.",
                    JSR.section("GL11ExtensionPack"))
            .settles("cube-face-values");

    static final Rule METHODS = Rule.required(
            "declaration.methods",
            "An implementation has every method of its version and of its advertised extensions, but for those that only one flavour of the API declares.",
            JSR.section("GL10, GL11, GL11Ext, GL11ExtensionPack and EGL10"));

    /** The methods that only Sun's flavour has, or only Android's. */
    private static final Pattern ONE_FLAVOUR = Pattern.compile(
            "(glGetTexEnvfv|egl(ReleaseThread|BindTexImage|ReleaseTexImage|SurfaceAttrib|SwapInterval))\\(.*|glPointSizePointerOES\\(int, int, int\\)|glQueryMatrixxOES\\(IntBuffer, IntBuffer\\)");

    /** Sun's number for the positive x face. The others follow in Khronos's order. */
    private static final int SUN_FIRST_FACE = 0x207D;

    /** Only Android's flavour repeats these two in GL10. */
    private static final Set<String> OPTIONAL = Set.of("GL10.GL_POINT_SIZE", "GL10.GL_POINT_FADE_THRESHOLD_SIZE");

    private Declarations() {}

    /** The integer constants of an interface, by {@code Type.FIELD}. They are read now, not inlined by a compiler. */
    public static Map<String, Integer> of(Class<?> api) {
        Map<String, Integer> constants = new TreeMap<>();
        for (Field field : api.getDeclaredFields()) {
            try {
                if (field.getType() == int.class && Modifier.isPublic(field.getModifiers())) {
                    constants.put(api.getSimpleName() + "." + field.getName(), field.getInt(null));
                }
            } catch (IllegalAccessException e) {
                throw new IllegalArgumentException(api + " is not a public interface", e);
            }
        }
        return constants;
    }

    /** The failure, if it is one, of a GL that lacks the method of a call. */
    static Optional<Finding> missing(Profile profile, int step, Call call) {
        Optional<Extension> extension =
                EntryPoint.of(call.signature()).command().extension();
        boolean owed = extension.map(profile::has).orElse(!profile.version().matches(".* 1\\.0( .*)?"));
        return owed ? missing(step, call) : Optional.empty();
    }

    /** The same for a method that is owed whatever the version and the extensions. */
    static Optional<Finding> missing(int step, Call call) {
        return ONE_FLAVOUR.matcher(call.signature().toString()).matches()
                ? Optional.empty()
                : Optional.of(Finding.of(Finding.Kind.FAILURE, METHODS, step, call, "the method", "no such method"));
    }

    /** Judges the implementation's copy of one of our interfaces. */
    public static Judgement judge(Profile profile, Class<?> api) {
        String prefix = api.getSimpleName() + ".";
        if (profile.constants().keySet().stream().noneMatch(name -> name.startsWith(prefix))) {
            return Judgement.of(Status.UNSUPPORTED, "the implementation's GL is no " + api.getSimpleName());
        }
        List<Finding> findings = new ArrayList<>();
        boolean sun = profile.declared(ImageTarget.POSITIVE_X) == SUN_FIRST_FACE;
        of(api).forEach((name, ours) -> {
            boolean face = ImageTarget.FACES.stream().anyMatch(each -> each.code() == ours);
            int expected = face && sun ? ours - GL_TEXTURE_CUBE_MAP_POSITIVE_X + SUN_FIRST_FACE : ours;
            Integer theirs = profile.constants().get(name);
            if (theirs == null ? !OPTIONAL.contains(name) : theirs != expected) {
                findings.add(new Finding(
                        Finding.Kind.FAILURE,
                        face ? FACES : VALUES,
                        0,
                        0,
                        api.getSimpleName(),
                        name,
                        TokenNames.hex(expected),
                        theirs == null ? "no such field" : TokenNames.hex(theirs)));
            } else if (ours == GL_TEXTURE_CUBE_MAP_POSITIVE_X) {
                findings.add(new Finding(
                        Finding.Kind.CHOICE,
                        FACES,
                        0,
                        0,
                        api.getSimpleName(),
                        name,
                        "Khronos's numbers or Sun's",
                        sun ? "Sun's numbers" : "Khronos's numbers"));
            }
        });
        return Judgement.of(
                findings,
                Status.PASS,
                "",
                Map.of(
                        new Signature(api.getSimpleName(), List.of()),
                        api == GL11ExtensionPack.class ? Set.of(VALUES, FACES) : Set.of(VALUES)));
    }
}
