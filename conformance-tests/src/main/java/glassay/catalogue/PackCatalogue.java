package glassay.catalogue;

import glassay.api.Extension;
import glassay.catalogue.base.PackNameCases;
import glassay.catalogue.fragment.BlendCases;
import glassay.catalogue.fragment.StencilWrapCases;
import glassay.catalogue.framebuffer.AttachmentCases;
import glassay.catalogue.framebuffer.AttachmentErrorCases;
import glassay.catalogue.framebuffer.CompletenessCases;
import glassay.catalogue.framebuffer.RenderbufferCases;
import glassay.catalogue.framebuffer.RenderingCases;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.texture.CrossbarCases;
import glassay.catalogue.texture.MipmapCases;
import glassay.catalogue.texture.MirroredRepeatCases;
import glassay.catalogue.texture.cubemap.CubeImageCases;
import glassay.catalogue.texture.cubemap.CubeObjectCases;
import glassay.catalogue.texture.cubemap.TexGenCases;
import glassay.catalogue.transform.ExtendedPaletteCases;

/** The cases for the Extension Pack. */
public final class PackCatalogue {
    private PackCatalogue() {}

    public static void addTo(Cases cases) {
        Cases framebuffers = cases.about(Extension.FRAMEBUFFER_OBJECT);
        PackNameCases.addTo(framebuffers);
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
