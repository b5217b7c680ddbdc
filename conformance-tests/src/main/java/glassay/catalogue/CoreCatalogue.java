package glassay.catalogue;

import glassay.api.Extension;
import glassay.catalogue.base.ErrorFlagCases;
import glassay.catalogue.base.NameCases;
import glassay.catalogue.base.OverloadCases;
import glassay.catalogue.base.SideEffectCases;
import glassay.catalogue.base.SurvivalCases;
import glassay.catalogue.binding.DrawExceptionCases;
import glassay.catalogue.binding.PointerExceptionCases;
import glassay.catalogue.fragment.ClearCases;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.state.StateSetterCases;
import glassay.catalogue.lighting.LightingCases;
import glassay.catalogue.pixel.ReadCases;
import glassay.catalogue.primitive.DrawCases;
import glassay.catalogue.primitive.DrawTextureCases;
import glassay.catalogue.query.EnableCases;
import glassay.catalogue.query.InitialStateCases;
import glassay.catalogue.query.LimitCases;
import glassay.catalogue.query.QueryCases;
import glassay.catalogue.texture.ImageCases;
import glassay.catalogue.texture.ImageErrorCases;
import glassay.catalogue.texture.TextureObjectCases;
import glassay.catalogue.transform.MatrixCases;
import glassay.catalogue.transform.MatrixPaletteCases;
import glassay.catalogue.vertex.ArrayCases;
import glassay.catalogue.vertex.BufferCases;
import glassay.report.result.Subject;

/** The cases for OpenGL ES 1.1. */
public final class CoreCatalogue {
    private CoreCatalogue() {}

    public static void addTo(Cases cases) {
        InitialStateCases.addTo(cases.under("initial"));
        StateSetterCases.addTo(cases);
        EnableCases.addTo(cases.under("enable"));
        QueryCases.addTo(cases.under("query"));
        LimitCases.addTo(cases.under("limit"));
        ErrorFlagCases.addTo(cases.under("error"));
        ArrayCases.addTo(cases.under("array"));
        NameCases.addTo(cases);
        BufferCases.addTo(cases.under("buffer"));
        MatrixCases.addTo(cases);
        LightingCases.addTo(cases);
        TextureObjectCases.addTo(cases.under("texture"));
        ImageCases.addTo(cases.under("image"));
        ImageErrorCases.addTo(cases.under("image"));
        ClearCases.addTo(cases.under("clear"));
        ReadCases.addTo(cases.under("read"));
        DrawCases.addTo(cases.under("draw"));
        DrawTextureCases.addTo(cases.under("draw-texture").about(Extension.DRAW_TEXTURE));
        MatrixPaletteCases.addTo(cases.under("matrix-palette").about(Extension.MATRIX_PALETTE));
        PointerExceptionCases.addTo(cases.under("binding.pointer").about(Subject.BINDING));
        DrawExceptionCases.addTo(cases.under("binding.draw").about(Subject.BINDING));
        OverloadCases.addTo(cases.under("overload"));
        SideEffectCases.addTo(cases.under("side-effect"));
        SurvivalCases.addTo(cases.under("survival"));
    }
}
