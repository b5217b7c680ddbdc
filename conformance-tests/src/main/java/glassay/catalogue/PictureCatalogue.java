package glassay.catalogue;

import glassay.api.Extension;
import glassay.catalogue.fragment.BlendEquationPictures;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.texture.TexturePictures;
import glassay.catalogue.texture.cubemap.TexGenModePictures;
import glassay.model.pixel.PictureRules;

/** The picture cases of every area. */
public final class PictureCatalogue {
    private PictureCatalogue() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        CorePictures.addTo(cases);
        PackPictures.addTo(cases);
        cases.about(Extension.TEXTURE_CUBE_MAP)
                .addPicture("texgen.modes", PictureRules.TEXGEN, TexGenModePictures::modes);
        cases.about(Extension.BLEND_SUBTRACT)
                .addPicture("blend.equations", PictureRules.BLEND_EQUATION, BlendEquationPictures::equations);
        cases.addPicture("texture.wrap", PictureRules.WRAP, TexturePictures::wrapModes);
        cases.about(Extension.FRAMEBUFFER_OBJECT)
                .addPicture("framebuffer.render-to-texture", PictureRules.RENDER_TO_TEXTURE, TexturePictures::rendered);
    }
}
