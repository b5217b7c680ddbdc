package glassay.catalogue;

import glassay.catalogue.kit.Cases;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.model.vertex.VertexPictureRules;
import glassay.report.result.Subject;
import glassay.rule.Rule;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.script.rewrite.FixedPointForm;
import glassay.state.image.SurfaceFormat;
import java.util.Map;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL;

/** The disputes' scripts as cases. Only the judge decides: what a script expects is the outcome that the reference gives. */
final class DisputeCases {
    /** It asks whether Khronos's number works, so the implementation's own must not take its place. */
    private static final String UNTRANSLATED = "cube-face-values";

    /** Its fixed-point form would settle nothing. */
    private static final String ABOUT_FLOATS = "enum-through-f";

    /** The rule that a wrong picture is blamed on, for each dispute that draws one. */
    static final Map<String, Rule> FEATURES = Map.of(
            "blend-clamp",
            FragmentPictureRules.BLEND_CLAMP,
            "crossbar-unused-source",
            TexturePictureRules.CROSSBAR_UNUSED,
            "cube-face-formula",
            CubeMapPictureRules.CUBE_FORMULA,
            "cube-face-tie",
            CubeMapPictureRules.CUBE_FORMULA,
            "cube-incomplete-fallback",
            CubeMapPictureRules.CUBE_PRIORITY,
            "draw-elements-offset",
            VertexPictureRules.ARRAYS,
            "incr-wrap-typo",
            FragmentPictureRules.STENCIL_WRAP,
            "mipmap-after-render",
            TexturePictureRules.GENERATED_LEVELS,
            "mipmap-subject",
            TexturePictureRules.GENERATED_LEVELS,
            "reverse-subtract-factors",
            FragmentPictureRules.SUBTRACTION);

    private DisputeCases() {}

    static void addTo(Cases cases) {
        for (Dispute dispute : Disputes.all()) {
            dispute.scope()
                    .ifPresent(scope -> cases.put(new Case(
                            dispute.caseId().orElseThrow(),
                            subject(scope),
                            scope.extensions(),
                            Stream.ofNullable(FEATURES.get(dispute.id())).toList(),
                            false,
                            device -> procedure(dispute, device))));
        }
    }

    private static Subject subject(Dispute.Scope scope) {
        return scope.layer()
                .map(layer -> switch (layer) {
                    case BINDING -> Subject.BINDING;
                    case ENGINE -> Subject.CORE;
                    case EGL -> Subject.EGL;
                })
                .orElseGet(() -> Subject.of(scope.extensions().get(0)));
    }

    private static Procedure procedure(Dispute dispute, Capabilities device) {
        Script parsed = ScriptParser.parse(
                        dispute.id() + ".gls", dispute.script().orElseThrow())
                .script();
        Script script = parsed.surface().equals(SurfaceFormat.DEFAULT)
                ? new Script(device.surface(), parsed.errors(), parsed.calls())
                : parsed;
        boolean converts = device.gl().isCommonLite() && !dispute.id().equals(ABOUT_FLOATS);
        return Procedure.of(
                converts ? FixedPointForm.of(script, device.gl()) : script,
                dispute.id().equals(UNTRANSLATED) ? Procedure.Mode.UNTRANSLATED : Procedure.Mode.WHOLE);
    }
}
