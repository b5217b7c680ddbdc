package glassay.catalogue;

import glassay.harness.Case;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.model.pixel.Reads;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.model.vertex.VertexPictureRules;
import glassay.report.result.CaseIds;
import glassay.rule.Rule;
import java.util.List;
import java.util.Map;

/** The feature that each picture without tiles is about. The judge alone knows only which kind of command drew it. */
final class PictureFeatures {
    /** By the start of a case's id. The longest one counts. */
    static final Map<String, Rule> RULES = Map.ofEntries(
            Map.entry("binding.glReadPixels", Reads.PIXELS),
            Map.entry("blend-equation-separate", FragmentPictureRules.SEPARATE_EQUATIONS),
            Map.entry("blend-func-separate", FragmentPictureRules.SEPARATE_FACTORS),
            Map.entry("blend-subtract", FragmentPictureRules.SUBTRACTION),
            Map.entry("buffer.contents", VertexPictureRules.ARRAYS),
            Map.entry("clear.picture", FragmentPictureRules.CLEAR),
            Map.entry("dispute.blend-clamp", FragmentPictureRules.BLEND_CLAMP),
            Map.entry("dispute.crossbar-unused-source", TexturePictureRules.CROSSBAR_UNUSED),
            Map.entry("dispute.cube-face-formula", CubeMapPictureRules.CUBE_FORMULA),
            Map.entry("dispute.cube-face-tie", CubeMapPictureRules.CUBE_FORMULA),
            Map.entry("dispute.cube-incomplete-fallback", CubeMapPictureRules.CUBE_PRIORITY),
            Map.entry("dispute.draw-elements-offset", VertexPictureRules.ARRAYS),
            Map.entry("dispute.incr-wrap-typo", FragmentPictureRules.STENCIL_WRAP),
            Map.entry("dispute.mipmap-after-render", TexturePictureRules.GENERATED_LEVELS),
            Map.entry("dispute.mipmap-subject", TexturePictureRules.GENERATED_LEVELS),
            Map.entry("dispute.reverse-subtract-factors", FragmentPictureRules.SUBTRACTION),
            Map.entry("draw.array", VertexPictureRules.ARRAYS),
            Map.entry("draw.elements", VertexPictureRules.ARRAYS),
            Map.entry("framebuffer.picture", FramebufferPictureRules.COLOR_TARGET),
            Map.entry("image.compressed", TexturePictureRules.PALETTED_TEXTURE),
            Map.entry("image.copy", TexturePictureRules.TEXTURE_UPDATE),
            Map.entry("image.form.compressed", TexturePictureRules.PALETTED_TEXTURE),
            Map.entry("image.form.specify", TexturePictureRules.TEXTURE_IMAGE),
            Map.entry("image.form.sub", TexturePictureRules.TEXTURE_UPDATE),
            Map.entry("image.specify", TexturePictureRules.TEXTURE_IMAGE),
            Map.entry("image.sub", TexturePictureRules.TEXTURE_UPDATE),
            Map.entry("matrix-palette", TransformPictureRules.PALETTE),
            Map.entry("overload.glReadPixels", Reads.PIXELS),
            Map.entry("read", Reads.PIXELS),
            Map.entry("stencil-wrap", FragmentPictureRules.STENCIL_WRAP),
            Map.entry("texgen.picture.normal-map", CubeMapPictureRules.NORMAL_MAP),
            Map.entry("texgen.picture.reflection-map", CubeMapPictureRules.REFLECTION_MAP),
            Map.entry("texture.object", TexturePictureRules.TEXTURE_IMAGE));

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
                        plain.needs(),
                        List.of(rule),
                        plain.isPicture(),
                        plain.procedure()))
                .orElse(plain);
    }
}
