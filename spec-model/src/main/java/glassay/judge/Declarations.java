package glassay.judge;

import static glassay.api.Gles.*;
import static glassay.rule.Document.JSR;

import glassay.api.Signature;
import glassay.api.TokenNames;
import glassay.rule.Rule;
import glassay.state.Profile;
import glassay.state.token.ImageTarget;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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
