package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.ScriptBuilder.*;
import static glassay.catalogue.kit.TileGrid.*;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.transform.TransformPictureRules;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What OES_matrix_palette says of weights, sizes and enables. Matrix 1 moves a square right, and matrix 2 moves it up. */
public final class PalettePictures {
    private static final int CORNERS = 4;
    private static final int[] BOTH = {1, 2};
    private static final Drawing SQUARE = (gl, box) -> gl.rectangle(-0.25f, -0.25f, 0.25f, 0.25f);

    private PalettePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.palette").about(Extension.MATRIX_PALETTE);
        cases.addPicture("weights", TransformPictureRules.PALETTE, grid -> {
            setUp(grid);
            // The sum of the weights is the vertex's w.
            grid.variantsOf(SQUARE)
                    .tile("1/2 and 1/2", arrays(BOTH, 0.5f, 0.5f))
                    .same("1/4 and 1/4", arrays(BOTH, 0.25f, 0.25f))
                    .same("a third weight without an index", arrays(BOTH, 0.5f, 0.5f, 8))
                    .tile("3/2 and -1/2", arrays(BOTH, 1.5f, -0.5f))
                    .fault("the last weight makes up the sum", arrays(BOTH, 0.25f, 0.75f))
                    .fault("the weights are clamped", arrays(BOTH, 1, 0));
        });

        cases.addPicture("enables", TransformPictureRules.PALETTE, grid -> {
            setUp(grid);
            Drawing restore = (gl, box) -> gl.enablePalette();
            grid.variants(arrays(BOTH, 0.5f, 0.5f), SQUARE.then(restore))
                    .tile("all on", NO_CALLS)
                    .tile("the palette off", (gl, box) -> gl.glDisable(GL_MATRIX_PALETTE_OES))
                    .tile("the weights off", (gl, box) -> gl.glDisableClientState(GL_WEIGHT_ARRAY_OES))
                    .same("the indices off", (gl, box) -> gl.glDisableClientState(GL_MATRIX_INDEX_ARRAY_OES));
        });

        // For turns about one axis and a normal across it, the extension's two formulas differ only in length.
        cases.addPicture("blended-normal", TransformPictureRules.PALETTE, grid -> {
            setUp(grid);
            grid.setUp(gl -> {
                gl.glCurrentPaletteMatrixOES(3);
                gl.glRotatef(90, 0, 0, 1);
                gl.glMatrixMode(GL_MODELVIEW);
                gl.glLightfv(GL_LIGHT0, GL_POSITION, new float[] {0, 1, 0, 0}, 0);
                gl.glNormal3f(1, 0, 0);
                gl.enable(GL_LIGHTING, GL_LIGHT0, GL_NORMALIZE);
            });
            grid.tiles(
                    List.of(0f, 0.25f, 0.5f, 1f),
                    weight -> "a quarter turn with weight " + weight,
                    weight -> arrays(new int[] {0, 3}, 1 - weight, weight)
                            .then((gl, box) -> gl.rectangle(-0.5f, -0.5f, 0.5f, 0.5f)));
        });
    }

    /** Gives every corner the same indices and weights. */
    private static Drawing arrays(int[] indices, float... weights) {
        FloatBuffer allWeights = FloatBuffer.allocate(CORNERS * weights.length);
        IntStream.range(0, CORNERS).forEach(corner -> allWeights.put(weights));
        int[] allIndices = IntStream.range(0, CORNERS)
                .flatMap(corner -> Arrays.stream(indices))
                .toArray();
        return (gl, box) -> {
            gl.glMatrixIndexPointerOES(indices.length, GL_UNSIGNED_BYTE, 0, bytes(allIndices));
            gl.glWeightPointerOES(weights.length, GL_FLOAT, 0, direct(allWeights.array()));
        };
    }

    private static void setUp(TileGrid grid) {
        grid.tileSize(16);
        grid.setUp(gl -> {
            gl.glTranslatef(-0.5f, -0.5f, 0);
            gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
            gl.glCurrentPaletteMatrixOES(1);
            gl.glTranslatef(0.5f, 0, 0);
            gl.glCurrentPaletteMatrixOES(2);
            gl.glTranslatef(0, 0.5f, 0);
            gl.enablePalette();
        });
    }
}
