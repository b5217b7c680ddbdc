package glassay.catalogue;

import glassay.api.Extension;
import glassay.catalogue.fragment.BlendEquationPictures;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.texture.TexturePictures;
import glassay.catalogue.texture.cubemap.TexGenModePictures;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;

/** The picture cases of every area. */
public final class PictureCatalogue {
    private PictureCatalogue() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        CorePictures.addTo(cases);
        PackPictures.addTo(cases);
        cases.about(Extension.TEXTURE_CUBE_MAP)
                .addPicture("texgen.modes", CubeMapPictureRules.TEXGEN, TexGenModePictures::modes);
        cases.about(Extension.BLEND_SUBTRACT)
                .addPicture("blend.equations", FragmentPictureRules.BLEND_EQUATION, BlendEquationPictures::equations);
        cases.addPicture("texture.wrap", TexturePictureRules.WRAP, TexturePictures::wrapModes);
        cases.about(Extension.FRAMEBUFFER_OBJECT)
                .addPicture(
                        "framebuffer.render-to-texture",
                        FramebufferPictureRules.RENDER_TO_TEXTURE,
                        TexturePictures::rendered);
    }
}
