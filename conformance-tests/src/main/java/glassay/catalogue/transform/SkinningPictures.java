package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.transform.TransformPictureRules;
import glassay.state.Limit;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** Skinning at the limits of the extended palette. Each matrix moves a small square to a place of its own in the tile. */
public final class SkinningPictures {
    private static final int MATRICES = 32;
    private static final int UNITS = 4;

    /** The largest index that a byte holds. */
    private static final int LAST_INDEX = 255;

    /** The palette of OES_matrix_palette alone. */
    private static final int FEWER_MATRICES = 9;

    private static final int SIDE = 16;
    private static final float PIXEL = 2f / SIDE;
    private static final int CORNERS = 4;

    private SkinningPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.extended-palette").about(Extension.EXTENDED_MATRIX_PALETTE);
        // The units take turns to have all the weight.
        cases.addPicture("matrices", TransformPictureRules.SKINNING, grid -> {
            setUp(grid);
            for (int index = 0; index < MATRICES; index++) {
                int unit = index % UNITS;
                int mistaken = index < FEWER_MATRICES ? index + 1 : index % FEWER_MATRICES;
                grid.tile("matrix " + index + " in unit " + unit, alone(unit, index))
                        .fault("matrix " + mistaken + " is used", alone(unit, mistaken));
            }
            int last = Math.min(LAST_INDEX, grid.limit(Limit.MAX_PALETTE_MATRICES) - 1);
            Drawing load = (gl, box) -> {
                gl.glMatrixMode(GL_MODELVIEW);
                gl.glTranslatef(13 * PIXEL, 13 * PIXEL, 0);
                gl.glCurrentPaletteMatrixOES(last);
                gl.glLoadPaletteFromModelViewMatrixOES();
                gl.glTranslatef(-5 * PIXEL, 0, 0);
            };
            grid.variantsOf(alone(UNITS - 1, last))
                    .tile("the last matrix, loaded from the model-view matrix", load)
                    .fault("the matrix is not loaded", NO_CALLS);
        });

        // The fourth matrix leads far from the other three.
        cases.addPicture("units", TransformPictureRules.SKINNING, grid -> {
            setUp(grid);
            int[] indices = {24, 9, 16, 31};
            for (float[] weights : List.of(
                    new float[] {0.25f, 0.25f, 0.25f, 0.25f},
                    new float[] {0.125f, 0.25f, 0.125f, 0.5f},
                    new float[] {0, 0.5f, 0.25f, 0.25f},
                    new float[] {0.25f, 0, 0, 0.75f})) {
                int[] three = Arrays.copyOf(indices, UNITS - 1);
                grid.tile("weights " + Arrays.toString(weights), skinned(corner -> indices, weights))
                        .fault(
                                "the fourth unit is dropped",
                                skinned(corner -> three, Arrays.copyOf(weights, three.length)))
                        .fault("only the fourth unit counts", alone(UNITS - 1, indices[UNITS - 1]));
            }
            float[] fourth = {0, 0, 0, 1};
            int[] byCorner = {9, 14, 24, 31};
            grid.tile("a matrix for each vertex", skinned(corner -> new int[] {0, 0, 0, byCorner[corner]}, fourth))
                    .fault("the first vertex's matrix is used for all", alone(UNITS - 1, byCorner[0]));
        });

        // The light shines along z, at a normal that one matrix turns from y to z. That matrix has all the weight,
        // because the extension gives two formulas for a blend of normals.
        cases.addPicture("normals", TransformPictureRules.SKINNING, grid -> {
            setUp(grid);
            int shear = 30;
            grid.setUp(gl -> {
                gl.glCurrentPaletteMatrixOES(shear);
                // Adds -z to y, which leaves the square where it is. The inverse transpose adds the normal's y to its
                // z.
                gl.glMultMatrixf(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, -1, 1, 0, 0, 0, 0, 1}, 0);
                gl.glNormal3f(0, 1, 0);
                gl.glEnable(GL_LIGHTING);
                gl.glEnable(GL_LIGHT0);
            });
            for (int unit = 0; unit < UNITS; unit++) {
                grid.variantsOf(alone(unit, shear))
                        .tile("unit " + unit, NO_CALLS)
                        .fault("the normal is not transformed", (gl, box) -> gl.glNormal3f(0, 1, -1));
            }
        });
    }

    private static Drawing alone(int unit, int index) {
        int[] indices = {1, 2, 3, 4};
        float[] weights = new float[UNITS];
        indices[unit] = index;
        weights[unit] = 1;
        return skinned(corner -> indices, weights);
    }

    /** Draws a square of two pixels a side, which is in the lower left corner until it is moved. */
    private static Drawing skinned(IntFunction<int[]> indices, float[] weights) {
        ByteBuffer allIndices = ByteBuffer.allocate(CORNERS * weights.length);
        FloatBuffer allWeights = FloatBuffer.allocate(CORNERS * weights.length);
        for (int corner = 0; corner < CORNERS; corner++) {
            Arrays.stream(indices.apply(corner)).forEach(index -> allIndices.put((byte) index));
            allWeights.put(weights);
        }
        float far = 2 * PIXEL - 1;
        return (gl, box) -> {
            gl.glMatrixIndexPointerOES(weights.length, GL_UNSIGNED_BYTE, 0, direct(allIndices.array()));
            gl.glWeightPointerOES(weights.length, GL_FLOAT, 0, direct(allWeights.array()));
            gl.rectangle(-1, -1, far, far);
        };
    }

    private static void setUp(TileGrid grid) {
        grid.tileSize(SIDE);
        grid.setUp(gl -> {
            gl.needs(Extension.MATRIX_PALETTE);
            gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
            for (int index = 0; index < MATRICES; index++) {
                int column = index % 8;
                int row = index / 8;
                gl.glCurrentPaletteMatrixOES(index);
                gl.glTranslatef(2 * column * PIXEL, 4 * row * PIXEL, 0);
            }
            gl.enablePalette();
        });
    }
}
