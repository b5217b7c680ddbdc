package glassay.catalogue;

import glassay.api.Extension;
import glassay.catalogue.fragment.BlendPictures;
import glassay.catalogue.fragment.StencilActionPictures;
import glassay.catalogue.framebuffer.OneBitAlphaChecks;
import glassay.catalogue.framebuffer.RenderTargetPictures;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.texture.CrossbarPictures;
import glassay.catalogue.texture.MipmapPictures;
import glassay.catalogue.texture.WrapPictures;
import glassay.catalogue.texture.cubemap.CubeImagePictures;
import glassay.catalogue.texture.cubemap.CubeLookupPictures;
import glassay.catalogue.texture.cubemap.TexGenPictures;
import glassay.catalogue.transform.SkinningPictures;

/** The picture cases of the Extension Pack. */
final class PackPictures {
    private PackPictures() {}

    static void addTo(Cases cases) {
        BlendPictures.addTo(cases);
        StencilActionPictures.addTo(cases);
        WrapPictures.addTo(cases.under("mirrored-repeat").about(Extension.TEXTURE_MIRRORED_REPEAT));
        CrossbarPictures.addTo(cases.under("crossbar").about(Extension.TEXTURE_ENV_CROSSBAR));
        SkinningPictures.addTo(cases.under("extended-palette").about(Extension.EXTENDED_MATRIX_PALETTE));

        Cases cubeMaps = cases.about(Extension.TEXTURE_CUBE_MAP);
        CubeLookupPictures.addTo(cubeMaps.under("cube-map"));
        CubeImagePictures.addTo(cubeMaps.under("cube-map"));
        TexGenPictures.addTo(cubeMaps.under("texgen"));

        Cases framebuffers = cases.about(Extension.FRAMEBUFFER_OBJECT);
        RenderTargetPictures.addTo(framebuffers.under("framebuffer"));
        OneBitAlphaChecks.addTo(framebuffers.under("framebuffer"));
        MipmapPictures.addTo(framebuffers.under("generate-mipmap"));
    }
}
