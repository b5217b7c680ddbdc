package glassay.judge;

import glassay.api.Signature;
import glassay.api.TokenNames;
import glassay.rule.Document;
import glassay.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Judges the constants that an implementation's own copy of {@code EGL10} and {@code EGL11} declares. */
public final class EglDeclarations {
    static final Rule VALUES = Rule.required(
            "egl.declaration.constants",
            "EGL10 and EGL11 declare the constants of Sun's flavour or of Android's, each with its Khronos value.",
            Document.JSR_EGL.section("EGL10"));

    private static final Pattern ONLY_SUN =
            Pattern.compile("EGL10\\.EGL_(TRUE|FALSE|PRESERVED_RESOURCES)|EGL11\\.(?!EGL_CONTEXT_LOST).*");
    private static final Pattern ONLY_ANDROID = Pattern.compile(
            "EGL10\\.EGL_(ALPHA_FORMAT|ALPHA_MASK_SIZE|COLORSPACE|COLOR_BUFFER_TYPE|(HORIZONTAL|VERTICAL)_RESOLUTION|LUMINANCE_SIZE"
                    + "|PIXEL_ASPECT_RATIO|RENDERABLE_TYPE|(LUMINANCE|RENDER|RGB|SINGLE)_BUFFER)");

    private EglDeclarations() {}

    /** Judges the implementation's copy of one of our interfaces, given all its constants by {@code Type.FIELD}. */
    public static Judgement judge(Map<String, Integer> declared, Class<?> api) {
        String type = api.getSimpleName();
        if (declared.keySet().stream().noneMatch(name -> name.startsWith(type + "."))) {
            return Judgement.of(Status.UNSUPPORTED, "the implementation's EGL is no " + type);
        }
        boolean android = declared.keySet().stream().anyMatch(ONLY_ANDROID.asMatchPredicate())
                && declared.keySet().stream().noneMatch(ONLY_SUN.asMatchPredicate());
        Predicate<String> optional = (android ? ONLY_SUN : ONLY_ANDROID).asMatchPredicate();
        List<Finding> findings = new ArrayList<>();
        Declarations.of(api).forEach((name, ours) -> {
            Integer theirs = declared.get(name);
            if (theirs == null ? !optional.test(name) : !theirs.equals(ours)) {
                findings.add(new Finding(
                        Finding.Kind.FAILURE,
                        VALUES,
                        0,
                        0,
                        type,
                        name,
                        TokenNames.hex(ours),
                        theirs == null ? "no such field" : TokenNames.hex(theirs)));
            }
        });
        return Judgement.of(findings, Status.PASS, "", Map.of(new Signature(type, List.of()), Set.of(VALUES)));
    }
}
