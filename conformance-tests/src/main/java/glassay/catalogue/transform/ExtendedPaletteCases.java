package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.state.GetterCases;
import glassay.state.Limit;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** The raised limits of the extended matrix palette, as reported and as enforced. */
public final class ExtendedPaletteCases {
    private static final int MATRICES = 32;
    private static final int UNITS = 4;

    private ExtendedPaletteCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("extended-palette").about(Extension.EXTENDED_MATRIX_PALETTE);
        GetterCases.addLimits(cases, GL_MAX_PALETTE_MATRICES_OES, GL_MAX_VERTEX_UNITS_OES);

        cases.add("matrix.each", gl -> {
            gl.needs(Extension.MATRIX_PALETTE);
            for (int index = 0; index < MATRICES; index++) {
                gl.glCurrentPaletteMatrixOES(index);
                gl.glLoadPaletteFromModelViewMatrixOES();
            }
        });
        cases.add("matrix.last", gl -> gl.glCurrentPaletteMatrixOES(gl.limit(Limit.MAX_PALETTE_MATRICES) - 1));
        cases.add("matrix.past-last", gl -> gl.glCurrentPaletteMatrixOES(gl.limit(Limit.MAX_PALETTE_MATRICES)));
        Map<String, IntUnaryOperator> sizes =
                Map.of("four", limit -> UNITS, "limit", limit -> limit, "past-limit", limit -> limit + 1);
        sizes.forEach((name, size) -> {
            cases.add(
                    "weights." + name,
                    gl -> gl.between(
                            unused -> gl.getIntegers(GL_WEIGHT_ARRAY_SIZE_OES),
                            () -> gl.glWeightPointerOES(
                                    size.applyAsInt(gl.limit(Limit.MAX_VERTEX_UNITS)),
                                    GL_FLOAT,
                                    0,
                                    direct(new float[MATRICES]))));
            cases.add(
                    "indices." + name,
                    gl -> gl.between(
                            unused -> gl.getIntegers(GL_MATRIX_INDEX_ARRAY_SIZE_OES),
                            () -> gl.glMatrixIndexPointerOES(
                                    size.applyAsInt(gl.limit(Limit.MAX_VERTEX_UNITS)),
                                    GL_UNSIGNED_BYTE,
                                    0,
                                    direct(new byte[MATRICES]))));
        });
    }
}
