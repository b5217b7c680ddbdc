package glassay.model.transform;

import static glassay.state.value.Matrix.PRECISION;

import glassay.engine.Values;
import glassay.state.value.FixedPoint;
import glassay.state.value.Matrix;
import glassay.state.value.Vec4;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The matrices that the transformation commands build (ES 1.1 §2.10.2). */
public final class Transforms {
    /** Normalising the axis, a sine or cosine, and the products and sums of one element. */
    private static final int ROTATION_OPERATIONS = 12;

    /** A sum, a difference, a product and a quotient. */
    private static final int PROJECTION_OPERATIONS = 4;

    private Transforms() {}

    static Matrix of(Values elements) {
        return Matrix.exact(IntStream.range(0, 16).mapToDouble(elements::number).toArray());
    }

    public static Matrix translation(Vec4 by) {
        return Matrix.exact(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, by.x(), by.y(), by.z(), 1);
    }

    public static Matrix scaling(Vec4 by) {
        return Matrix.exact(by.x(), 0, 0, 0, 0, by.y(), 0, 0, 0, 0, by.z(), 0, 0, 0, 0, 1);
    }

    /** About a zero axis the result is unspecified, and the reference leaves the matrix alone. */
    public static Matrix rotation(double degrees, double axisX, double axisY, double axisZ) {
        double length = Math.sqrt(axisX * axisX + axisY * axisY + axisZ * axisZ);
        double x = length == 0 ? 0 : axisX / length;
        double y = length == 0 ? 0 : axisY / length;
        double z = length == 0 ? 0 : axisZ / length;
        double c = length == 0 ? 1 : sine(degrees + 90);
        double s = sine(degrees);
        double t = 1 - c;
        double[] elements = {
            x * x * t + c,
            y * x * t + z * s,
            z * x * t - y * s,
            0, // column 1
            x * y * t - z * s,
            y * y * t + c,
            z * y * t + x * s,
            0, // column 2
            x * z * t + y * s,
            y * z * t - x * s,
            z * z * t + c,
            0, // column 3
            0,
            0,
            0,
            1
        };
        double error = length == 0
                ? Double.POSITIVE_INFINITY
                : PRECISION * (ROTATION_OPERATIONS + Math.abs(Math.toRadians(degrees)));
        double[] tolerance = new double[16];
        Arrays.setAll(tolerance, i -> i % 4 < 3 && i / 4 < 3 ? error : 0);
        return Matrix.computed(elements, tolerance);
    }

    /** Exact at right angles, so that a quarter turn keeps whole coordinates whole. */
    private static double sine(double degrees) {
        double reduced = degrees % 360;
        double sine = StrictMath.sin(reduced * (Math.PI / 180));
        return reduced % 90 == 0 ? Math.rint(sine) + 0.0 : sine;
    }

    public static Matrix frustum(double l, double r, double b, double t, double n, double f) {
        return projection(
                2 * n / (r - l),
                0,
                0,
                0, // column 1
                0,
                2 * n / (t - b),
                0,
                0, // column 2
                (r + l) / (r - l),
                (t + b) / (t - b),
                -(f + n) / (f - n),
                -1, // column 3
                0,
                0,
                -2 * f * n / (f - n),
                0);
    }

    public static Matrix ortho(double l, double r, double b, double t, double n, double f) {
        return projection(
                2 / (r - l),
                0,
                0,
                0, // column 1
                0,
                2 / (t - b),
                0,
                0, // column 2
                0,
                0,
                -2 / (f - n),
                0, // column 3
                -(r + l) / (r - l),
                -(t + b) / (t - b),
                -(f + n) / (f - n),
                1);
    }

    /** A rotation as fixed point may give it. A short axis loses most when it is squared, and a long one overflows. */
    static Matrix inFixedPoint(Matrix rotation, double degrees, double axisX, double axisY, double axisZ) {
        double squared = axisX * axisX + axisY * axisY + axisZ * axisZ;
        // The factor from degrees to radians is good to one step of 16.16, which is half the error of an operation.
        double error = squared > FixedPoint.RANGE
                ? Double.POSITIVE_INFINITY
                : FixedPoint.ERROR
                        * (ROTATION_OPERATIONS * Math.max(1, Math.max(1 / squared, Math.sqrt(squared)))
                                + Math.abs(degrees) / 2);
        return rotation.inFixedPoint(i -> i % 4 < 3 && i / 4 < 3 ? error : 0);
    }

    /** A projection as fixed point may give it: each row's elements are products with the reciprocal of one extent. */
    static Matrix inFixedPoint(Matrix projection, Values planes) {
        return projection.inFixedPoint(i -> {
            int row = i % 4;
            if (row == 3 || projection.get(i) == 0) {
                return 0;
            }
            double extent = Math.abs((double) planes.number(2 * row + 1) - planes.number(2 * row));
            double numerator = Math.abs(projection.get(i)) * extent;
            return Math.max(extent, numerator) > FixedPoint.RANGE
                    ? Double.POSITIVE_INFINITY
                    : FixedPoint.ERROR * (numerator + 1 + 1 / extent);
        });
    }

    private static Matrix projection(double... elements) {
        return Matrix.computed(
                elements,
                Arrays.stream(elements)
                        .map(each -> PROJECTION_OPERATIONS * PRECISION * Math.abs(each))
                        .toArray());
    }
}
