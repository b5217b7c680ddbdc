package glassay.judge.declaration;

import glassay.api.ApiDeclarations;
import glassay.judge.finding.Judgement;
import glassay.rule.Document;
import glassay.rule.Rule;

/** Judges the constants that an implementation's own copy of {@code EGL10} and {@code EGL11} declares. */
public final class EglDeclarations {
    static final Rule VALUES = Rule.required(
            "egl.declaration.constants",
            "EGL10 and EGL11 declare the constants of Sun's flavour or of Android's, each with its Khronos value.",
            Document.JSR_EGL
                    .section("EGL10 and EGL11")
                    .inferred(
                            "The declarations are Sun's; Android's differ, and are accepted because programs are written against them."));

    private EglDeclarations() {}

    /** Judges the implementation's copy of one of our interfaces. */
    public static Judgement constants(ApiDeclarations api, Class<?> type) {
        return Declarations.constants(api, type, VALUES);
    }
}
