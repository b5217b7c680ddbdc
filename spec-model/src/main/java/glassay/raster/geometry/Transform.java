package glassay.raster.geometry;

import glassay.state.value.Matrix;
import java.util.Arrays;

/** A matrix, ready to be applied to many column vectors. */
final class Transform {
    private final double[] columns = new double[16];

    Transform(Matrix matrix) {
        Arrays.setAll(columns, matrix::get);
    }

    /**
     * The transposed inverse of a matrix's upper left 3 x 3, which takes normals to eye coordinates (ES 1.1 §2.10.3).
     * The identity stands in where there is no inverse.
     */
    static Matrix normalMatrix(Matrix matrix) {
        double[] upperLeft = new double[16];
        Arrays.setAll(upperLeft, i -> i < 12 && i % 4 < 3 ? matrix.get(i) : Matrix.IDENTITY.get(i));
        Matrix part = Matrix.exact(upperLeft);
        return (matrix.isInFixedPoint() ? part.inFixedPoint(i -> i < 12 && i % 4 < 3 ? matrix.tolerance(i) : 0) : part)
                .inverse()
                .map(Matrix::transposed)
                .orElse(Matrix.IDENTITY);
    }

    /** For a transform of normals, the factor that GL_RESCALE_NORMAL applies. */
    double rescaling() {
        return 1 / Math.sqrt(columns[8] * columns[8] + columns[9] * columns[9] + columns[10] * columns[10]);
    }

    /** The input and the output may be the same place. */
    void apply(double[] in, int from, double[] out, int to) {
        double x = in[from];
        double y = in[from + 1];
        double z = in[from + 2];
        double w = in[from + 3];
        for (int row = 0; row < 4; row++) {
            out[to + row] = columns[row] * x + columns[4 + row] * y + columns[8 + row] * z + columns[12 + row] * w;
        }
    }
}
