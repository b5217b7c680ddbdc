package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.ScriptBuilder.floats;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.model.transform.TransformPictureRules;
import glassay.state.Limit;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** OES_matrix_palette. No getter gives a palette matrix, so a rectangle that it alone moves shows it. */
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
        addBadIndex(cases, "past-last", gl -> last(gl) + 1);
        addBadIndex(cases, "negative", gl -> -1);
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
        cases.add("push-survives", gl -> {
            gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
            gl.glPushMatrix();
        });
        cases.add("pop-survives", gl -> {
            gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
            gl.glPopMatrix();
        });
    }

    private static void addBadIndex(Cases cases, String fault, ToIntFunction<ScriptBuilder> index) {
        cases.add("index.error." + fault, gl -> {
            gl.glCurrentPaletteMatrixOES(2);
            gl.between(
                    unused -> StateQuery.ask(gl, GL_CURRENT_PALETTE_MATRIX_OES),
                    () -> gl.glCurrentPaletteMatrixOES(index.applyAsInt(gl)));
        });
    }

    private static int last(ScriptBuilder gl) {
        return gl.limit(Limit.MAX_PALETTE_MATRICES) - 1;
    }

    private static void drawWith(ScriptBuilder gl, int matrix) {
        byte[] indices = new byte[4];
        Arrays.fill(indices, (byte) matrix);
        gl.glEnable(GL_MATRIX_PALETTE_OES);
        gl.glEnableClientState(GL_MATRIX_INDEX_ARRAY_OES);
        gl.glEnableClientState(GL_WEIGHT_ARRAY_OES);
        gl.glMatrixIndexPointerOES(1, GL_UNSIGNED_BYTE, 0, direct(indices));
        gl.glWeightPointerOES(1, GL_FLOAT, 0, floats(1, 1, 1, 1));
        gl.drawBox(1, 2, 10, 7);
    }
}
