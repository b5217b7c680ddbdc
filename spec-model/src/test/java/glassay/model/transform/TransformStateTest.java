package glassay.model.transform;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.floats;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassay.api.Gles;
import glassay.api.TokenNames;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import java.util.Arrays;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import org.apache.commons.math3.geometry.euclidean.threed.RotationConvention;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.QRDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** ES 1.1 §2.10.2, §2.11 and §2.12.2, with Commons Math as the oracle. */
class TransformStateTest {
    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;

    @Property(seed = "239", tries = 60)
    void matricesLightsAndPlanesAgreeWithTheOracle(@ForAll long seed) {
        RealMatrix modelView = transform(gl, new Random(seed));
        float[] given = {0.5f, -2, 3, 1.5f};
        gl.glLightfv(GL_LIGHT2, GL_POSITION, given, 0);
        gl.glLightfv(GL_LIGHT2, GL_SPOT_DIRECTION, given, 0);
        gl.glClipPlanef(GL_CLIP_PLANE1, given, 0);
        assertClose(context.floats(GL_MODELVIEW_MATRIX), columns(modelView));
        gl.glLoadIdentity();

        RealVector vector = MatrixUtils.createRealVector(new double[] {0.5, -2, 3, 1.5});
        assertClose(
                floats(out -> gl.glGetLightfv(GL_LIGHT2, GL_POSITION, out, 0)),
                modelView.operate(vector).toArray());
        assertClose(
                floats(out -> gl.glGetLightfv(GL_LIGHT2, GL_SPOT_DIRECTION, out, 0)),
                modelView
                        .getSubMatrix(0, 2, 0, 2)
                        .operate(vector.getSubVector(0, 3))
                        .toArray());
        assertClose(
                floats(out -> gl.glGetClipPlanef(GL_CLIP_PLANE1, out, 0)),
                new QRDecomposition(modelView.transpose())
                        .getSolver()
                        .solve(vector)
                        .toArray());
    }

    @Property(seed = "239", tries = 60)
    void theExactProductIsLegalAndOneThatIsOffIsNot(@ForAll long seed) {
        SteeredGl other = new SteeredGl();
        double[] exact = columns(transform(other.gl, new Random(seed)));
        assertThat(other.admitsFloats(other.getFloat(GL_MODELVIEW_MATRIX), exact))
                .isTrue();

        exact[Math.floorMod(seed, 16)] += 0.02;
        assertThat(other.admitsFloats(other.getFloat(GL_MODELVIEW_MATRIX), exact))
                .isFalse();
    }

    /** Applies one of each command, and gives the product. */
    private static RealMatrix transform(Gles gl, Random random) {
        float[] v = new float[16];
        RealMatrix product = MatrixUtils.createRealIdentityMatrix(4);
        for (int i = 0; i < 16; i++) {
            // A dominant diagonal keeps the matrix well conditioned.
            v[i] = random.nextFloat(-1, 1) + (i % 5 == 0 ? 4 : 0);
            product.setEntry(i % 4, i / 4, v[i]);
        }
        float degrees = random.nextFloat(-400, 400);
        gl.glMultMatrixf(v, 0);
        gl.glTranslatef(v[1], v[2], v[3]);
        gl.glRotatef(degrees, v[4], v[6], v[7]);
        gl.glScalef(0.5f, -1, 2);

        RealMatrix translation = MatrixUtils.createRealIdentityMatrix(4);
        translation.setColumn(3, new double[] {v[1], v[2], v[3], 1});
        RealMatrix rotation = MatrixUtils.createRealIdentityMatrix(4);
        rotation.setSubMatrix(
                new Rotation(
                                new Vector3D(v[4], v[6], v[7]),
                                Math.toRadians(degrees),
                                RotationConvention.VECTOR_OPERATOR)
                        .getMatrix(),
                0,
                0);
        return product.multiply(translation)
                .multiply(rotation)
                .multiply(MatrixUtils.createRealDiagonalMatrix(new double[] {0.5, -1, 2, 1}));
    }

    @Test
    void aViewVolumeMapsOntoTheCube() {
        gl.glFrustumf(-1, 3, 2, 4, 2, 6);
        assertMaps(new double[] {-1, 2, -2, 1}, -1, -1, -1);
        assertMaps(new double[] {9, 12, -6, 1}, 1, 1, 1);
        assertMaps(new double[] {3, 2, -2, 1}, 1, -1, -1);

        gl.glLoadIdentity();
        gl.glOrthox(-0x10000, 0x30000, 0x40000, 0x20000, -0x20000, 0x60000);
        assertMaps(new double[] {-1, 4, 2, 1}, -1, -1, -1);
        assertMaps(new double[] {3, 2, -6, 1}, 1, 1, 1);
    }

    private void assertMaps(double[] eye, double... device) {
        float[] elements = context.floats(GL_MODELVIEW_MATRIX);
        RealMatrix matrix = MatrixUtils.createRealMatrix(4, 4);
        IntStream.range(0, 16).forEach(i -> matrix.setEntry(i % 4, i / 4, elements[i]));
        RealVector clip = matrix.operate(MatrixUtils.createRealVector(eye));
        assertThat(clip.getSubVector(0, 3).mapDivide(clip.getEntry(3)).toArray())
                .containsExactly(device, within(1e-6));
    }

    @Test
    void emptyVolumesAndUnknownTokensAreRefused() {
        context.refuses(GL_INVALID_VALUE, () -> gl.glFrustumf(0, 1, 0, 1, 0, 1));
        context.refuses(GL_INVALID_VALUE, () -> gl.glFrustumf(0, 1, 0, 1, 1, -1));
        context.refuses(GL_INVALID_VALUE, () -> gl.glFrustumf(0, 1, 0, 1, 2, 2));
        context.refuses(GL_INVALID_VALUE, () -> gl.glOrthof(1, 1, 0, 1, 0, 1));
        context.refuses(GL_INVALID_VALUE, () -> gl.glOrthof(0, 1, 1, 1, 0, 1));
        context.refuses(GL_INVALID_VALUE, () -> gl.glViewport(0, 0, -1, 1));
        context.refuses(GL_INVALID_VALUE, () -> gl.glCurrentPaletteMatrixOES(-1));
        context.refuses(GL_INVALID_ENUM, () -> gl.glMatrixMode(GL_MODELVIEW_MATRIX));
        context.refuses(GL_INVALID_ENUM, () -> gl.glClipPlanef(GL_CLIP_PLANE0 - 1, new float[] {1, 2, 3, 4}, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"MODELVIEW", "PROJECTION", "TEXTURE"})
    void aStackHoldsAsManyMatricesAsItsLimit(String stack) {
        ToIntFunction<String> code =
                form -> TokenNames.code(form.formatted(stack)).orElseThrow();
        int limit = context.integers(code.applyAsInt("GL_MAX_%s_STACK_DEPTH"))[0];
        gl.glMatrixMode(code.applyAsInt("GL_%s"));
        for (int depth = 1; depth < limit; depth++) {
            gl.glPushMatrix();
            gl.glTranslatef(1, 0, 0);
        }
        context.refuses(GL_STACK_OVERFLOW, gl::glPushMatrix);

        for (int depth = limit; depth > 1; depth--) {
            assertThat(context.integers(code.applyAsInt("GL_%s_STACK_DEPTH"))).containsExactly(depth);
            assertThat(context.floats(code.applyAsInt("GL_%s_MATRIX"))[12]).isEqualTo(depth - 1);
            gl.glPopMatrix();
        }
        context.refuses(GL_STACK_UNDERFLOW, gl::glPopMatrix);
    }

    @Test
    void eachUnitAndThePaletteHaveMatricesOfTheirOwn() {
        gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
        gl.glScalef(3, 3, 3);
        gl.glMatrixMode(GL_TEXTURE);
        gl.glActiveTexture(GL_TEXTURE1);
        gl.glScalef(2, 2, 2);
        assertThat(context.floats(GL_TEXTURE_MATRIX)).startsWith(2);

        gl.glActiveTexture(GL_TEXTURE0);
        assertThat(context.floats(GL_TEXTURE_MATRIX)).startsWith(1);
        assertThat(context.floats(GL_MODELVIEW_MATRIX)).startsWith(1);
    }

    @Test
    void aPlaneIsUndefinedUnderASingularMatrix() {
        SteeredGl other = new SteeredGl();
        Runnable plane = () -> other.gl.glGetClipPlanef(GL_CLIP_PLANE0, new float[4], 0);
        other.gl.glScalef(1, 0, 1);
        assertThat(other.admitsFloats(plane, 9, 9, 9, Double.NaN)).isFalse();

        other.gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {1, 2, 3, 4}, 0);
        assertThat(other.admitsFloats(plane, 9, 9, 9, Double.NaN)).isTrue();
    }

    @Test
    void theQueryGivesMantissasExponentsAndABitForEachBadElement() {
        float[] given = {1, -0.1f, 3e30f, Float.NaN, 0, 7e-30f, Float.NEGATIVE_INFINITY, 65537, 0, 0, 0, 0, 0, 0, 0, -1
        };
        int[] mantissa = new int[16];
        int[] exponent = new int[17];
        gl.glLoadMatrixf(given, 0);

        assertThat(gl.glQueryMatrixxOES(mantissa, 0, exponent, 1)).isEqualTo(1 << 3 | 1 << 6);
        IntStream.range(0, 16)
                .filter(i -> Float.isFinite(given[i]))
                .forEach(i -> assertThat(Math.scalb(mantissa[i] / 65536.0, exponent[i + 1]))
                        .isEqualTo(given[i]));
    }

    private static double[] columns(RealMatrix matrix) {
        return Arrays.stream(matrix.transpose().getData())
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    private static void assertClose(float[] actual, double[] expected) {
        assertThat(IntStream.range(0, actual.length).mapToDouble(i -> actual[i]).toArray())
                .containsExactly(expected, within(2e-5));
    }
}
