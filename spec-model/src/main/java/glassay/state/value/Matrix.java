package glassay.state.value;

import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;

/**
 * A 4 x 4 matrix of floats. Each element carries its tolerance: how far a legal implementation's element may lie from it,
 * given the operations that made it.
 */
public final class Matrix {
    /** The relative error of one floating-point operation (ES 1.1 §2.1.1). */
    public static final double PRECISION = 1e-5;

    public static final Matrix IDENTITY = exact(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

    /** Each term of a product is stored, multiplied, and takes part in up to three additions. */
    private static final double PRODUCT_PRECISION = 5 * PRECISION;

    private final float[] elements = new float[16];
    private final double[] tolerance;

    private Matrix(double[] elements, double[] tolerance) {
        for (int i = 0; i < 16; i++) {
            this.elements[i] = (float) elements[i];
        }
        this.tolerance = tolerance;
    }

    /** A matrix given element by element, column by column. */
    public static Matrix exact(double... columnMajor) {
        return new Matrix(columnMajor, new double[16]);
    }

    /** A matrix whose elements an implementation computes, each to within its tolerance. */
    public static Matrix computed(double[] columnMajor, double[] tolerance) {
        return new Matrix(columnMajor, tolerance.clone());
    }

    public float get(int row, int column) {
        return elements[4 * column + row];
    }

    /** The element at an index in column-major order. */
    public float get(int index) {
        return elements[index];
    }

    public double tolerance(int index) {
        return tolerance[index];
    }

    public Matrix times(Matrix right) {
        double[] product = new double[16];
        double[] productTolerance = new double[16];
        for (int i = 0; i < 16; i++) {
            for (int k = 0; k < 4; k++) {
                int l = 4 * k + i % 4;
                int r = 4 * (i / 4) + k;
                double term = (double) elements[l] * right.elements[r];
                product[i] += term;
                productTolerance[i] += PRODUCT_PRECISION * Math.abs(term)
                        + Math.abs(elements[l]) * right.tolerance[r]
                        + tolerance[l] * (Math.abs(right.elements[r]) + right.tolerance[r]);
            }
        }
        return new Matrix(product, productTolerance);
    }

    /** This matrix times a column vector. */
    public EyeVector times(Vec4 vector) {
        Matrix product =
                times(exact(vector.x(), vector.y(), vector.z(), vector.w(), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
        return new EyeVector(
                new Vec4(product.get(0), product.get(1), product.get(2), product.get(3)),
                Arrays.stream(product.tolerance, 0, 4).max().orElseThrow());
    }

    public Matrix transposed() {
        double[] transposed = new double[16];
        double[] transposedTolerance = new double[16];
        for (int i = 0; i < 16; i++) {
            transposed[i] = get(i / 4, i % 4);
            transposedTolerance[i] = tolerance[4 * (i % 4) + i / 4];
        }
        return new Matrix(transposed, transposedTolerance);
    }

    /** The inverse, unless the matrix is singular. No method is prescribed, so its tolerance grows with the condition. */
    public Optional<Matrix> inverse() {
        double[][] rows = new double[4][4];
        for (int i = 0; i < 16; i++) {
            rows[i % 4][i / 4] = elements[i];
        }
        DecompositionSolver solver =
                new LUDecomposition(MatrixUtils.createRealMatrix(rows), Double.MIN_NORMAL).getSolver();
        if (!solver.isNonSingular()) {
            return Optional.empty();
        }
        double[][] inverseRows = solver.getInverse().getData();
        double[] inverse = new double[16];
        Arrays.setAll(inverse, i -> inverseRows[i % 4][i / 4]);
        // To first order, an error E in M moves the inverse by inv(M) E inv(M).
        Matrix exactInverse = exact(inverse);
        return Optional.of(new Matrix(inverse, exactInverse.times(this).times(exactInverse).tolerance));
    }
}
