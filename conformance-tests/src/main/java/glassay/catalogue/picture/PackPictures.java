package glassay.catalogue.picture;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;

/** The picture cases of the Extension Pack. */
final class PackPictures {
    private PackPictures() {}

    static void addTo(Cases cases) {
        PackBlendPictures.addTo(cases);
        StencilActionPictures.addTo(cases);
        MirrorPictures.addTo(cases.under("mirrored-repeat").about(Extension.TEXTURE_MIRRORED_REPEAT));
        CrossbarPictures.addTo(cases.under("crossbar").about(Extension.TEXTURE_ENV_CROSSBAR));
        SkinningPictures.addTo(cases.under("extended-palette").about(Extension.EXTENDED_MATRIX_PALETTE));

        Cases cubeMaps = cases.about(Extension.TEXTURE_CUBE_MAP);
        CubeLookupPictures.addTo(cubeMaps.under("cube-map"));
        CubeImagePictures.addTo(cubeMaps.under("cube-map"));
        GeneratedCoordinatePictures.addTo(cubeMaps.under("texgen"));

        Cases framebuffers = cases.about(Extension.FRAMEBUFFER_OBJECT);
        RenderTargetPictures.addTo(framebuffers.under("framebuffer"));
        LevelChecks.addTo(framebuffers.under("framebuffer"));
        GeneratedLevelPictures.addTo(framebuffers.under("generate-mipmap"));
    }
}
