package glassay.catalogue;

import glassay.catalogue.base.ErrorFlagCases;
import glassay.catalogue.base.InvarianceChecks;
import glassay.catalogue.base.NameCases;
import glassay.catalogue.base.OverloadCases;
import glassay.catalogue.base.SideEffectCases;
import glassay.catalogue.base.SurvivalCases;
import glassay.catalogue.binding.DataCases;
import glassay.catalogue.binding.DeclarationCases;
import glassay.catalogue.binding.DrawExceptionCases;
import glassay.catalogue.binding.GuardCases;
import glassay.catalogue.binding.PointerExceptionCases;
import glassay.catalogue.binding.TokenCases;
import glassay.catalogue.binding.ValueCases;
import glassay.catalogue.egl.ConfigCases;
import glassay.catalogue.egl.ContextCases;
import glassay.catalogue.egl.DisplayCases;
import glassay.catalogue.egl.ExceptionCases;
import glassay.catalogue.egl.PostingCases;
import glassay.catalogue.egl.RenderToTextureCases;
import glassay.catalogue.egl.SharingCases;
import glassay.catalogue.egl.SurfaceCases;
import glassay.catalogue.egl.ThreadCases;
import glassay.catalogue.fragment.BlendCases;
import glassay.catalogue.fragment.BlendPictures;
import glassay.catalogue.fragment.ClearCases;
import glassay.catalogue.fragment.FogPictures;
import glassay.catalogue.fragment.FragmentSetters;
import glassay.catalogue.fragment.FragmentTestPictures;
import glassay.catalogue.fragment.OverlapPictures;
import glassay.catalogue.fragment.StencilActionPictures;
import glassay.catalogue.fragment.StencilWrapCases;
import glassay.catalogue.fragment.WritePictures;
import glassay.catalogue.framebuffer.AttachmentCases;
import glassay.catalogue.framebuffer.AttachmentErrorCases;
import glassay.catalogue.framebuffer.CompletenessCases;
import glassay.catalogue.framebuffer.OneBitAlphaChecks;
import glassay.catalogue.framebuffer.RenderTargetPictures;
import glassay.catalogue.framebuffer.RenderbufferCases;
import glassay.catalogue.framebuffer.RenderingCases;
import glassay.catalogue.generated.GeneratedCases;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.lighting.LightingCases;
import glassay.catalogue.lighting.LightingPictures;
import glassay.catalogue.pixel.ReadCases;
import glassay.catalogue.primitive.DrawCases;
import glassay.catalogue.primitive.DrawTextureCases;
import glassay.catalogue.primitive.DrawTexturePictures;
import glassay.catalogue.primitive.LineChecks;
import glassay.catalogue.primitive.LinePictures;
import glassay.catalogue.primitive.MultisamplePictures;
import glassay.catalogue.primitive.PointPictures;
import glassay.catalogue.primitive.PrimitiveSetters;
import glassay.catalogue.primitive.SeamChecks;
import glassay.catalogue.primitive.TrianglePictures;
import glassay.catalogue.query.EnableCases;
import glassay.catalogue.query.InitialStateCases;
import glassay.catalogue.query.LimitCases;
import glassay.catalogue.query.QueryCases;
import glassay.catalogue.texture.CombinerPictures;
import glassay.catalogue.texture.CrossbarCases;
import glassay.catalogue.texture.CrossbarPictures;
import glassay.catalogue.texture.EnvironmentPictures;
import glassay.catalogue.texture.ImageCases;
import glassay.catalogue.texture.ImageErrorCases;
import glassay.catalogue.texture.ImagePictures;
import glassay.catalogue.texture.MipmapCases;
import glassay.catalogue.texture.MipmapPictures;
import glassay.catalogue.texture.MirroredRepeatCases;
import glassay.catalogue.texture.SamplingPictures;
import glassay.catalogue.texture.TextureObjectCases;
import glassay.catalogue.texture.TextureSetters;
import glassay.catalogue.texture.WrapPictures;
import glassay.catalogue.texture.cubemap.CubeImageCases;
import glassay.catalogue.texture.cubemap.CubeImagePictures;
import glassay.catalogue.texture.cubemap.CubeLookupPictures;
import glassay.catalogue.texture.cubemap.CubeObjectCases;
import glassay.catalogue.texture.cubemap.TexGenCases;
import glassay.catalogue.texture.cubemap.TexGenPictures;
import glassay.catalogue.transform.ClippingPictures;
import glassay.catalogue.transform.MatrixCases;
import glassay.catalogue.transform.MatrixPaletteCases;
import glassay.catalogue.transform.SkinningPictures;
import glassay.catalogue.transform.TransformPictures;
import glassay.catalogue.transform.TransformSetters;
import glassay.catalogue.vertex.ArrayCases;
import glassay.catalogue.vertex.ArrayPictures;
import glassay.catalogue.vertex.ArrayTypeCases;
import glassay.catalogue.vertex.BufferCases;
import glassay.harness.Case;
import java.util.List;

/** Every case, in the order of their ids. */
public final class Catalogue {
    private Catalogue() {}

    public static List<Case> all() {
        return all(GeneratedCases.DEFAULT_SEED);
    }

    /** The seed decides what the generated cases do, and changes no id. */
    public static List<Case> all(long seed) {
        Cases cases = new Cases();
        addFixedCases(cases);
        GeneratedCases.of(seed).forEach(cases::put);
        return cases.toList();
    }

    /** Each class of cases gives them their whole ids. The classes stand here by chapter, and their order has no effect. */
    static void addFixedCases(Cases cases) {
        ErrorFlagCases.addTo(cases);
        InvarianceChecks.addTo(cases);
        NameCases.addTo(cases);
        OverloadCases.addTo(cases);

        SideEffectCases.addTo(cases);
        SurvivalCases.addTo(cases);
        ArrayCases.addTo(cases);
        ArrayPictures.addTo(cases);
        ArrayTypeCases.addTo(cases);
        BufferCases.addTo(cases);
        ClippingPictures.addTo(cases);

        MatrixCases.addTo(cases);
        MatrixPaletteCases.addTo(cases);
        SkinningPictures.addTo(cases);
        TransformPictures.addTo(cases);
        TransformSetters.addTo(cases);
        LightingCases.addTo(cases);
        LightingPictures.addTo(cases);
        DrawCases.addTo(cases);
        DrawTextureCases.addTo(cases);
        DrawTexturePictures.addTo(cases);
        LineChecks.addTo(cases);
        LinePictures.addTo(cases);
        MultisamplePictures.addTo(cases);
        PointPictures.addTo(cases);
        PrimitiveSetters.addTo(cases);
        SeamChecks.addTo(cases);
        TrianglePictures.addTo(cases);
        ReadCases.addTo(cases);
        CombinerPictures.addTo(cases);
        CrossbarCases.addTo(cases);
        CrossbarPictures.addTo(cases);
        EnvironmentPictures.addTo(cases);
        ImageCases.addTo(cases);
        ImageErrorCases.addTo(cases);
        ImagePictures.addTo(cases);
        MipmapCases.addTo(cases);
        MipmapPictures.addTo(cases);
        MirroredRepeatCases.addTo(cases);
        SamplingPictures.addTo(cases);
        TextureObjectCases.addTo(cases);
        TextureSetters.addTo(cases);
        WrapPictures.addTo(cases);
        CubeImageCases.addTo(cases);
        CubeImagePictures.addTo(cases);
        CubeLookupPictures.addTo(cases);
        CubeObjectCases.addTo(cases);
        TexGenCases.addTo(cases);
        TexGenPictures.addTo(cases);
        BlendCases.addTo(cases);
        BlendPictures.addTo(cases);
        ClearCases.addTo(cases);
        FogPictures.addTo(cases);
        FragmentSetters.addTo(cases);
        FragmentTestPictures.addTo(cases);
        OverlapPictures.addTo(cases);
        StencilActionPictures.addTo(cases);
        StencilWrapCases.addTo(cases);
        WritePictures.addTo(cases);
        AttachmentCases.addTo(cases);
        AttachmentErrorCases.addTo(cases);
        CompletenessCases.addTo(cases);
        OneBitAlphaChecks.addTo(cases);
        RenderTargetPictures.addTo(cases);
        RenderbufferCases.addTo(cases);
        RenderingCases.addTo(cases);
        EnableCases.addTo(cases);
        InitialStateCases.addTo(cases);
        LimitCases.addTo(cases);
        QueryCases.addTo(cases);
        DataCases.addTo(cases);
        DeclarationCases.addTo(cases);
        DrawExceptionCases.addTo(cases);
        GuardCases.addTo(cases);
        PointerExceptionCases.addTo(cases);
        TokenCases.addTo(cases);
        ValueCases.addTo(cases);

        DisplayCases.addTo(cases);
        ExceptionCases.addTo(cases);
        ConfigCases.addTo(cases);
        SurfaceCases.addTo(cases);
        RenderToTextureCases.addTo(cases);
        ContextCases.addTo(cases);
        SharingCases.addTo(cases);
        ThreadCases.addTo(cases);
        PostingCases.addTo(cases);
        DisputeCases.addTo(cases);
    }
}
