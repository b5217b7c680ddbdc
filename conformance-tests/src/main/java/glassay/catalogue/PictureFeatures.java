package glassay.catalogue;

import glassay.harness.Case;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.picture.LastWrites;
import glassay.model.pixel.CorePictureRules;
import glassay.model.pixel.PackPictureRules;
import glassay.model.pixel.Reads;
import glassay.model.pixel.SceneRules;
import glassay.report.result.CaseIds;
import glassay.rule.Rule;
import java.util.HashMap;
import java.util.Map;

/** The feature that each picture without tiles is about. The judge alone knows only which kind of command drew it. */
final class PictureFeatures {
    /** By the start of a case's id. The longest one counts. */
    static final Map<String, Rule> RULES = Map.ofEntries(
            Map.entry("binding.glReadPixels", Reads.PIXELS),
            Map.entry("blend-equation-separate", PackPictureRules.SEPARATE_EQUATIONS),
            Map.entry("blend-func-separate", PackPictureRules.SEPARATE_FACTORS),
            Map.entry("blend-subtract", PackPictureRules.SUBTRACTION),
            Map.entry("buffer.contents", CorePictureRules.ARRAYS),
            Map.entry("clear.picture", CorePictureRules.CLEAR),
            Map.entry("dispute.blend-clamp", PackPictureRules.BLEND_CLAMP),
            Map.entry("dispute.crossbar-unused-source", PackPictureRules.CROSSBAR_UNUSED),
            Map.entry("dispute.cube-face-formula", PackPictureRules.CUBE_FORMULA),
            Map.entry("dispute.cube-face-tie", PackPictureRules.CUBE_FORMULA),
            Map.entry("dispute.cube-incomplete-fallback", PackPictureRules.CUBE_PRIORITY),
            Map.entry("dispute.draw-elements-offset", CorePictureRules.ARRAYS),
            Map.entry("dispute.incr-wrap-typo", PackPictureRules.STENCIL_WRAP),
            Map.entry("dispute.mipmap-after-render", PackPictureRules.GENERATED_LEVELS),
            Map.entry("dispute.mipmap-subject", PackPictureRules.GENERATED_LEVELS),
            Map.entry("dispute.reverse-subtract-factors", PackPictureRules.SUBTRACTION),
            Map.entry("draw.array", CorePictureRules.ARRAYS),
            Map.entry("draw.elements", CorePictureRules.ARRAYS),
            Map.entry("framebuffer.picture", PackPictureRules.COLOR_TARGET),
            Map.entry("image.compressed", CorePictureRules.PALETTED_TEXTURE),
            Map.entry("image.copy", CorePictureRules.TEXTURE_UPDATE),
            Map.entry("image.form.compressed", CorePictureRules.PALETTED_TEXTURE),
            Map.entry("image.form.specify", CorePictureRules.TEXTURE_IMAGE),
            Map.entry("image.form.sub", CorePictureRules.TEXTURE_UPDATE),
            Map.entry("image.specify", CorePictureRules.TEXTURE_IMAGE),
            Map.entry("image.sub", CorePictureRules.TEXTURE_UPDATE),
            Map.entry("matrix-palette", SceneRules.PALETTE),
            Map.entry("overload.glReadPixels", Reads.PIXELS),
            Map.entry("read", Reads.PIXELS),
            Map.entry("stencil-wrap", PackPictureRules.STENCIL_WRAP),
            Map.entry("texgen.picture.normal-map", PackPictureRules.NORMAL_MAP),
            Map.entry("texgen.picture.reflection-map", PackPictureRules.REFLECTION_MAP),
            Map.entry("texture.object", CorePictureRules.TEXTURE_IMAGE));

    private PictureFeatures() {}

    /** The case, with its wrong pictures put down to its feature. */
    static Case named(Case plain) {
        return CaseIds.prefixes(plain.id()).stream()
                .filter(RULES::containsKey)
                .findFirst()
                .map(RULES::get)
                .map(rule -> new Case(
                        plain.id(),
                        plain.subject(),
                        plain.isPicture(),
                        plain.body().andThen(trial -> named(trial, rule))))
                .orElse(plain);
    }

    private static Execution named(Execution trial, Rule feature) {
        Map<Finding, Execution.Origin> origins = new HashMap<>(trial.origins());
        Judgement judgement = trial.judgement().rewording(finding -> {
            if (!finding.isWrongPicture() || !LastWrites.isGeneral(finding.rule())) {
                return finding;
            }
            // A reduction knows no case, and must look for the judge's own finding.
            trial.script()
                    .ifPresent(script -> origins.put(finding.under(feature), new Execution.Origin(script, finding)));
            return finding.under(feature);
        });
        return trial.with(judgement).tracedTo(origins);
    }
}
