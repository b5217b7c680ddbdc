package glassay.state.variable;

import glassay.api.Token;
import glassay.state.value.Box;
import glassay.state.value.ColorMask;
import glassay.state.value.EyeVector;
import glassay.state.value.Matrix;
import glassay.state.value.Vec4;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The numbers that a query reports, before conversion to the getter's type.
 *
 * @param tolerance how far each may lie from its value because of the arithmetic that produced it
 */
public record QueryValue(Quantity quantity, double[] values, double[] tolerance) {
    public static QueryValue of(Quantity quantity, double... values) {
        return new QueryValue(quantity, values, new double[values.length]);
    }

    public static QueryValue of(Token token) {
        return of(Quantity.TOKEN, token.code());
    }

    public static QueryValue of(boolean flag) {
        return of(Quantity.BOOLEAN, flag ? 1 : 0);
    }

    public static QueryValue of(Quantity quantity, Vec4 vector, int count) {
        return of(quantity, IntStream.range(0, count).mapToDouble(vector::get).toArray());
    }

    public static QueryValue of(EyeVector vector, int count) {
        QueryValue reading = of(Quantity.REAL, vector.value(), count);
        Arrays.fill(reading.tolerance, vector.tolerance());
        return reading;
    }

    public static QueryValue of(Quantity quantity, Matrix matrix) {
        return new QueryValue(
                quantity,
                IntStream.range(0, 16).mapToDouble(matrix::get).toArray(),
                IntStream.range(0, 16).mapToDouble(matrix::tolerance).toArray());
    }

    public static QueryValue of(Box box) {
        return of(Quantity.INTEGER, box.x(), box.y(), box.width(), box.height());
    }

    public static QueryValue of(ColorMask mask) {
        return of(
                Quantity.BOOLEAN, mask.red() ? 1 : 0, mask.green() ? 1 : 0, mask.blue() ? 1 : 0, mask.alpha() ? 1 : 0);
    }
}
