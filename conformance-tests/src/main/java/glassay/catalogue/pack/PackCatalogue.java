package glassay.catalogue.pack;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;

/** The cases for the Extension Pack. */
public final class PackCatalogue {
    private PackCatalogue() {}

    public static void addTo(Cases cases) {
        Cases framebuffers = cases.about(Extension.FRAMEBUFFER_OBJECT);
        NameCases.addTo(framebuffers);
        RenderbufferCases.addTo(framebuffers.under("renderbuffer"));
        AttachmentCases.addTo(framebuffers.under("attachment"));
        AttachmentErrorCases.addTo(framebuffers.under("attachment").under("error"));
        CompletenessCases.addTo(framebuffers.under("completeness"));
        MipmapCases.addTo(framebuffers.under("mipmap"));
        RenderingCases.addTo(framebuffers.under("framebuffer").under("picture"));

        Cases cubeMaps = cases.about(Extension.TEXTURE_CUBE_MAP);
        CubeObjectCases.addTo(cubeMaps.under("cube-map"));
        CubeImageCases.addTo(cubeMaps.under("cube-map").under("image"));
        TexGenCases.addTo(cubeMaps.under("texgen"));

        CrossbarCases.addTo(cases.under("crossbar").about(Extension.TEXTURE_ENV_CROSSBAR));
        MirroredRepeatCases.addTo(cases.under("mirrored-repeat").about(Extension.TEXTURE_MIRRORED_REPEAT));
        BlendCases.addTo(cases);
        StencilWrapCases.addTo(cases.under("stencil-wrap").about(Extension.STENCIL_WRAP));
        ExtendedPaletteCases.addTo(cases.under("extended-palette").about(Extension.EXTENDED_MATRIX_PALETTE));
    }
}
