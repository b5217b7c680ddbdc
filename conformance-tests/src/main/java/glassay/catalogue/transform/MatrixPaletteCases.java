package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.bytes;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.ScriptBuilder.floats;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.GetterCases;
import glassay.catalogue.kit.state.StateQuery;
import glassay.model.transform.TransformPictureRules;
import glassay.state.Limit;
import java.util.List;
import java.util.function.ToIntFunction;

/** The matrix palette and its extension. No getter gives a palette matrix, so a rectangle that it moves shows it. */
public final class MatrixPaletteCases {
    private MatrixPaletteCases() {}

    public static void addTo(Cases all) {
        Cases cases =
                all.under("matrix-palette").about(Extension.MATRIX_PALETTE).showing(TransformPictureRules.PALETTE);
        cases.add("index.each", gl -> {
            for (int index = last(gl); index >= 0; index--) {
                gl.glCurrentPaletteMatrixOES(index);
                StateQuery.ask(gl, GL_CURRENT_PALETTE_MATRIX_OES);
            }
        });
        Cases errors = cases.under("index.error")
                .before(gl -> gl.glCurrentPaletteMatrixOES(2))
                .between(gl -> StateQuery.ask(gl, GL_CURRENT_PALETTE_MATRIX_OES));
        errors.add("past-last", gl -> gl.glCurrentPaletteMatrixOES(last(gl) + 1));
        errors.add("negative", gl -> gl.glCurrentPaletteMatrixOES(-1));
        cases.add("matrix-mode", gl -> {
            TransformSetters.loadGeneral(gl);
            gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
            gl.glTranslatef(1, 2, 3);
            StateQuery.ask(gl, GL_MATRIX_MODE, GL_MODELVIEW_MATRIX);
        });
        cases.add("load-from-model-view", gl -> {
            gl.beginScene();
            gl.glTranslatef(20, 30, 0);
            gl.glCurrentPaletteMatrixOES(last(gl));
            gl.glLoadPaletteFromModelViewMatrixOES();
            gl.glTranslatef(7, 7, 0);
            drawWith(gl, last(gl));
            drawWith(gl, 0);
            gl.readScene();
        });
        cases.add("matrix-commands", gl -> {
            gl.beginScene();
            gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
            for (int index : List.of(1, 2)) {
                gl.glCurrentPaletteMatrixOES(index);
                gl.glTranslatef(12f * index, 20f * index, 0);
                gl.glScalef(index, 1, 1);
            }
            drawWith(gl, 1);
            drawWith(gl, 2);
            gl.readScene();
        });
        Cases inPaletteMode = cases.before(gl -> gl.glMatrixMode(GL_MATRIX_PALETTE_OES));
        inPaletteMode.add("push-survives", ScriptBuilder::glPushMatrix);
        inPaletteMode.add("pop-survives", ScriptBuilder::glPopMatrix);
        addExtended(all.under("extended-palette").about(Extension.EXTENDED_MATRIX_PALETTE));
    }

    /** The raised limits, as reported and as enforced. */
    private static void addExtended(Cases cases) {
        GetterCases.addLimits(cases, GL_MAX_PALETTE_MATRICES_OES, GL_MAX_VERTEX_UNITS_OES);
        cases.add("matrix.each", gl -> {
            gl.needs(Extension.MATRIX_PALETTE);
            for (int index = 0; index < 32; index++) {
                gl.glCurrentPaletteMatrixOES(index);
                gl.glLoadPaletteFromModelViewMatrixOES();
            }
        });
        cases.add("matrix.last", gl -> gl.glCurrentPaletteMatrixOES(last(gl)));
        cases.add("matrix.past-last", gl -> gl.glCurrentPaletteMatrixOES(last(gl) + 1));
        addUnits(cases, "four", gl -> 4);
        addUnits(cases, "limit", gl -> gl.limit(Limit.MAX_VERTEX_UNITS));
        addUnits(cases, "past-limit", gl -> gl.limit(Limit.MAX_VERTEX_UNITS) + 1);
    }

    private static void addUnits(Cases cases, String name, ToIntFunction<ScriptBuilder> size) {
        Cases weights = cases.under("weights").between(gl -> gl.getIntegers(GL_WEIGHT_ARRAY_SIZE_OES));
        weights.add(name, gl -> gl.glWeightPointerOES(size.applyAsInt(gl), GL_FLOAT, 0, direct(new float[32])));
        Cases indices = cases.under("indices").between(gl -> gl.getIntegers(GL_MATRIX_INDEX_ARRAY_SIZE_OES));
        indices.add(
                name, gl -> gl.glMatrixIndexPointerOES(size.applyAsInt(gl), GL_UNSIGNED_BYTE, 0, direct(new byte[32])));
    }

    private static int last(ScriptBuilder gl) {
        return gl.limit(Limit.MAX_PALETTE_MATRICES) - 1;
    }

    private static void drawWith(ScriptBuilder gl, int matrix) {
        gl.enablePalette();
        gl.glMatrixIndexPointerOES(1, GL_UNSIGNED_BYTE, 0, bytes(matrix, matrix, matrix, matrix));
        gl.glWeightPointerOES(1, GL_FLOAT, 0, floats(1, 1, 1, 1));
        gl.drawBox(1, 2, 10, 7);
    }
}
