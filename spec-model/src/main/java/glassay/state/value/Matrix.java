package glassay.state.value;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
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

    /** The products and sums of a 3 x 3 determinant. */
    private static final int COFACTOR_OPERATIONS = 14;

    private final float[] elements = new float[16];
    private final double[] tolerance;

    private final boolean fixedPoint;

    private Matrix(double[] elements, double[] tolerance, boolean fixedPoint) {
        this.fixedPoint = fixedPoint;
        for (int i = 0; i < 16; i++) {
            this.elements[i] = (float) elements[i];
        }
        this.tolerance = tolerance;
    }

    /** A matrix given element by element, column by column. */
    public static Matrix exact(double... columnMajor) {
        return new Matrix(columnMajor, new double[16], false);
    }

    /** A matrix whose elements an implementation computes, each to within its tolerance. */
    public static Matrix computed(double[] columnMajor, double[] tolerance) {
        return new Matrix(columnMajor, tolerance.clone(), false);
    }

    /** The same matrix, whose products may be worked out in fixed point. {@code error} is added to each element's tolerance. */
    public Matrix inFixedPoint(IntToDoubleFunction error) {
        double[] values = new double[16];
        double[] wider = new double[16];
        Arrays.setAll(values, this::get);
        Arrays.setAll(
                wider,
                i -> Math.abs(values[i]) > FixedPoint.RANGE
                        ? Double.POSITIVE_INFINITY
                        : tolerance[i] + error.applyAsDouble(i));
        return new Matrix(values, wider, true);
    }

    public float get(int row, int column) {
        return elements[4 * column + row];
    }

    /** The element at an index in column-major order. */
    public float get(int index) {
        return elements[index];
    }

    public boolean isInFixedPoint() {
        return fixedPoint;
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
        Matrix result = new Matrix(product, productTolerance, false);
        return fixedPoint || right.fixedPoint ? result.inFixedPoint(i -> fixedPointError(right, i)) : result;
    }

    /** What the multiplications and additions for one element of a product may lose. */
    private double fixedPointError(Matrix right, int index) {
        double error = 0;
        int terms = 0;
        for (int k = 0; k < 4; k++) {
            double l = get(index % 4, k);
            double r = right.get(k, index / 4);
            error += Math.abs(l * r) > FixedPoint.RANGE ? Double.POSITIVE_INFINITY : FixedPoint.productError(l, r);
            terms += l * r == 0 ? 0 : 1;
        }
        return error + Math.max(0, terms - 1) * FixedPoint.ERROR;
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
        return new Matrix(transposed, transposedTolerance, fixedPoint);
    }

    /** The inverse, unless the matrix is singular. No method is prescribed, so its tolerance grows with the condition. */
    public Optional<Matrix> inverse() {
        double[][] rows = new double[4][4];
        for (int i = 0; i < 16; i++) {
            rows[i % 4][i / 4] = elements[i];
        }
        LUDecomposition decomposition = new LUDecomposition(MatrixUtils.createRealMatrix(rows), Double.MIN_NORMAL);
        DecompositionSolver solver = decomposition.getSolver();
        if (!solver.isNonSingular()) {
            return Optional.empty();
        }
        double[][] inverseRows = solver.getInverse().getData();
        double[] inverse = new double[16];
        Arrays.setAll(inverse, i -> inverseRows[i % 4][i / 4]);
        // To first order, an error E in M moves the inverse by inv(M) E inv(M).
        Matrix exactInverse = exact(inverse);
        Matrix result = new Matrix(inverse, exactInverse.times(this).times(exactInverse).tolerance, false);
        if (!fixedPoint) {
            return Optional.of(result);
        }
        // By cofactors, an element is a quotient of two sums of products, and a small determinant magnifies their
        // errors.
        double determinant = Math.abs(decomposition.getDeterminant());
        return Optional.of(result.inFixedPoint(i -> determinant > FixedPoint.RANGE
                ? Double.POSITIVE_INFINITY
                : FixedPoint.ERROR
                        * (1
                                + Math.abs(inverse[i]) * determinant
                                + COFACTOR_OPERATIONS * (1 + Math.abs(inverse[i])) / determinant)));
    }
}
