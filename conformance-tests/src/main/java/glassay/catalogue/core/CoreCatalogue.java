package glassay.catalogue.core;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.report.Subject;

/** The cases for OpenGL ES 1.1. */
public final class CoreCatalogue {
    private CoreCatalogue() {}

    public static void addTo(Cases cases) {
        InitialStateCases.addTo(cases.under("initial"));
        SettingCases.addTo(cases);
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
        PointerClauseCases.addTo(cases.under("binding.pointer").about(Subject.BINDING));
        DrawClauseCases.addTo(cases.under("binding.draw").about(Subject.BINDING));
        OverloadCases.addTo(cases.under("overload"));
        SideEffectCases.addTo(cases.under("side-effect"));
        SurvivalCases.addTo(cases.under("survival"));
    }
}
