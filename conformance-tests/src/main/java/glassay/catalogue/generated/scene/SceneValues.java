package glassay.catalogue.generated.scene;

import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.real;
import static glassay.catalogue.generated.random.RandomValues.token;

import glassay.catalogue.kit.Operand;
import glassay.state.token.Comparison;
import glassay.state.value.Box;
import glassay.state.value.Matrix;
import glassay.state.value.Vec4;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/** The arbitraries that several features use, and conversions between their types. */
public final class SceneValues {
    public static final Arbitrary<Integer> COMPARISON = token(Comparison.values());

    /** Mostly near the ends of the range of 8 bits, where the actions differ. */
    public static final Arbitrary<Integer> STENCIL_VALUE =
            Arbitraries.of(0, 0, 1, 1, 2, 3, 0x55, 0xA6, 254, 255, 255, 258);

    /** A box that covers a good part of the frame, and may reach beyond it. */
    public static final Arbitrary<Box> BOX = Combinators.combine(
                    between(-4, 14), between(-4, 14), between(10, 24), between(10, 24))
            .as(Box::new);

    /** Often 0 or 1 in a component, because those are exact in every stage and so show most. */
    public static final Arbitrary<Vec4> COLOR = vec4(real(-0.15f, 1.15f).map(Vec4::clamp));

    public static final Arbitrary<Vector3D> DIRECTION =
            vector(1).filter(each -> each.getNorm() > 0.2).map(Vector3D::normalize);

    private SceneValues() {}

    public static Arbitrary<Vector3D> vector(float reach) {
        return vector(real(-reach, reach));
    }

    public static Arbitrary<Vector3D> vector(Arbitrary<Float> coordinate) {
        return Combinators.combine(coordinate, coordinate, coordinate).as((x, y, z) -> new Vector3D(x, y, z));
    }

    public static Arbitrary<Vec4> vec4(Arbitrary<? extends Number> component) {
        Arbitrary<Float> each = component.map(Number::floatValue);
        return Combinators.combine(each, each, each, each).as(Vec4::new);
    }

    public static Vec4 vec4(Vector3D vector, float w) {
        return new Vec4((float) vector.getX(), (float) vector.getY(), (float) vector.getZ(), w);
    }

    public static Vector3D xyz(Vec4 vector) {
        return new Vector3D(vector.x(), vector.y(), vector.z());
    }

    public static Operand operand(Vec4 vector) {
        return Operand.numbers(vector.x(), vector.y(), vector.z(), vector.w());
    }

    /** A matrix times a vector with this w, without the w of the result. */
    public static Vector3D times(Matrix matrix, Vector3D vector, float w) {
        return xyz(matrix.times(vec4(vector, w)).value());
    }

    /** A matrix times a point, divided by the w of the result. */
    public static Vector3D project(Matrix matrix, Vec4 point) {
        Vec4 product = matrix.times(point).value();
        return xyz(product).scalarMultiply(1.0 / product.w());
    }
}
