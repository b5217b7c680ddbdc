package glassay.raster.geometry;

import static glassay.state.StateTable.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassay.raster.Scene;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import glassay.state.token.Face;
import glassay.state.token.PrimitiveMode;
import glassay.state.token.ShadeModel;
import glassay.state.token.Winding;
import glassay.state.token.texture.TexGenMode;
import glassay.state.value.Box;
import glassay.state.value.EyeVector;
import glassay.state.value.Matrix;
import glassay.state.value.Vec4;
import glassay.state.variable.StateVector;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commons Math is the oracle for the linear algebra. */
class GeometryTest {
    /** Clip w is 1000, so that every position near the origin survives clipping. */
    private final Scene scene = wide();

    private static Scene wide() {
        return new Scene(64).matrix(PROJECTION, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1000);
    }

    /** What a sink was given for a vertex. */
    private record Seen(double[] window, double[] eye, double[] color, double[] texture, double size) {
        static Seen of(Vertex vertex, double size) {
            return new Seen(
                    new double[] {vertex.x(), vertex.y(), vertex.z()},
                    IntStream.range(0, 4).mapToDouble(vertex::eye).toArray(),
                    IntStream.range(0, 4).mapToDouble(vertex::color).toArray(),
                    IntStream.range(0, 4).mapToDouble(i -> vertex.texture(0, i)).toArray(),
                    size);
        }
    }

    private static final class Recorder implements PrimitiveSink {
        final List<Seen> seen = new ArrayList<>();

        @Override
        public void point(Vertex vertex, double size) {
            seen.add(Seen.of(vertex, size));
        }

        @Override
        public void line(Vertex from, Vertex to) {
            point(from, 0);
            point(to, 0);
        }

        @Override
        public void triangle(Vertex a, Vertex b, Vertex c) {
            line(a, b);
            point(c, 0);
        }
    }

    private static List<Seen> run(Scene scene, PrimitiveMode mode, int count) {
        Recorder recorder = new Recorder();
        Geometry.drawArrays(scene.state, scene.state.units().subList(0, 1), mode, 0, count, recorder);
        return recorder.seen;
    }

    private static Seen point(Scene scene, double... position) {
        return run(scene.array(Attribute.VERTEX, 3, position), PrimitiveMode.POINTS, 1)
                .get(0);
    }

    private static void assertNear(double[] actual, double... expected) {
        assertThat(Arrays.copyOf(actual, expected.length)).containsExactly(expected, within(1e-5));
    }

    /** A well-conditioned affine matrix whose elements are floats, column by column. */
    private static double[] affine(Random random) {
        return IntStream.range(0, 16)
                .mapToDouble(i -> i % 4 == 3 ? (i == 15 ? 1 : 0) : random.nextFloat() + (i % 5 == 0 ? 2 : -0.5f))
                .toArray();
    }

    private static RealMatrix real(double[] columnMajor) {
        RealMatrix matrix = MatrixUtils.createRealMatrix(4, 4);
        for (int i = 0; i < 16; i++) {
            matrix.setEntry(i % 4, i / 4, columnMajor[i]);
        }
        return matrix;
    }

    private static Vector3D eyeNormal(double[] modelview, double... normal) {
        return new Vector3D(
                MatrixUtils.inverse(real(modelview).getSubMatrix(0, 2, 0, 2)).preMultiply(normal));
    }

    private static Scene showNormal(Scene scene) {
        return scene.enable(TEX_GEN).set(TEX_GEN_MODE, TexGenMode.NORMAL_MAP);
    }

    @Property(seed = "1", tries = 50)
    void transformsPositionsNormalsAndTextureCoordinates(@ForAll long seed) {
        Random random = new Random(seed);
        double[] modelview = affine(random);
        double[] texture = affine(random);
        Scene own = showNormal(wide()).matrix(MODELVIEW, modelview).matrix(TEXTURE_MATRIX, texture);
        own.matrix(PROJECTION, 2, 0, 0, 0, 0, 3, 0, 0, 1, 0, 1, -1, 0, 0, 5, 50);
        own.set(VIEWPORT, new Box(5, -7, 40, 20)).set(DEPTH_RANGE, Scene.vector(0.75, 0.25, 0, 0));
        Seen seen = point(own.set(CURRENT_NORMAL, Scene.vector(1, 2, -1, 0)), 1, -2, 3);

        double[] eye = real(modelview).operate(new double[] {1, -2, 3, 1});
        double w = 50 - eye[2];
        Vector3D normal = eyeNormal(modelview, 1, 2, -1);
        assertNear(seen.eye, eye);
        assertNear(seen.window, 25 + 20 * (2 * eye[0] + eye[2]) / w, 3 + 30 * eye[1] / w, 0.5 - (eye[2] + 5) / w / 4);
        assertNear(seen.texture, real(texture).operate(new double[] {normal.getX(), normal.getY(), normal.getZ(), 1}));
    }

    @Property(seed = "2", tries = 50)
    void skinsWithFourMatricesOfThirtyTwo(@ForAll long seed) {
        Random random = new Random(seed);
        int[] indices = {31, 0, 17, 8};
        double[] weights = {0.5, 0.125, 0.25, 0.125};
        Scene own = showNormal(wide()).enable(MATRIX_PALETTE).array(Attribute.WEIGHT, 4, weights);
        own.array(Attribute.MATRIX_INDEX, 4, ComponentType.UNSIGNED_BYTE, 0, Scene.bytes(indices));
        RealMatrix blend = MatrixUtils.createRealMatrix(4, 4);
        Vector3D normal = Vector3D.ZERO;
        for (int unit = 0; unit < 4; unit++) {
            double[] matrix = affine(random);
            own.state.setPaletteMatrix(indices[unit], Matrix.exact(matrix));
            blend = blend.add(real(matrix).scalarMultiply(weights[unit]));
            normal = normal.add(weights[unit], eyeNormal(matrix, 0, 0, 1));
        }
        Seen seen = point(own, 1, 2, 3);

        assertNear(seen.eye, blend.operate(new double[] {1, 2, 3, 1}));
        assertNear(seen.texture, normal.toArray());
    }

    @Property(seed = "3", tries = 100)
    void lightsWithAnAttenuatedSpot(@ForAll long seed) {
        Random random = new Random(seed);
        Vector3D place = new Vector3D(random.nextInt(9) - 4, random.nextInt(9) - 4, -2);
        Vector3D normal = new Vector3D(random.nextInt(5) - 2, random.nextInt(5) - 2, 1);
        float shininess = random.nextInt(12) / 2f;
        Scene own = wide().enable(LIGHTING).enable(NORMALIZE).set(MATERIAL_SHININESS, shininess);
        own.array(Attribute.NORMAL, 3, normal.toArray()).set(MATERIAL_SPECULAR, Vec4.ONE);
        own.set(MATERIAL_EMISSION, Scene.vector(0.125, 0, 2, 0)).set(MATERIAL_DIFFUSE, Scene.vector(0.5, 0, 0, 0.25));
        StateVector light = own.state.light(3);
        light.set(LIGHT_ENABLED, true);
        light.set(LIGHT_POSITION, new EyeVector(Scene.vector(2, 0, 4, 2), 0));
        light.set(LIGHT_AMBIENT, Scene.vector(0.5, 0, 0, 1));
        light.set(LIGHT_DIFFUSE, Vec4.ONE);
        light.set(LIGHT_SPECULAR, Scene.vector(0, 1, 0, 1));
        light.set(SPOT_DIRECTION, new EyeVector(Scene.vector(0, 0, -3, 0), 0));
        light.set(SPOT_CUTOFF, 50f);
        light.set(SPOT_EXPONENT, 1.5f);
        light.set(LINEAR_ATTENUATION, 0.125f);
        light.set(QUADRATIC_ATTENUATION, 0.03125f);

        Vector3D toLight = new Vector3D(1, 0, 2).subtract(place);
        double angle = Vector3D.angle(toLight, Vector3D.PLUS_K);
        double strength = (Math.toDegrees(angle) > 50 ? 0 : Math.pow(Math.cos(angle), 1.5))
                / (1 + toLight.getNorm() / 8 + toLight.getNormSq() / 32);
        double diffuse = Math.max(0, Math.cos(Vector3D.angle(normal, toLight)));
        double halfway = Math.cos(Vector3D.angle(normal, toLight.normalize().add(Vector3D.PLUS_K)));
        if (Math.abs(normal.dotProduct(toLight)) > 0) {
            double specular = diffuse > 0 ? Math.pow(Math.max(0, halfway), shininess) : 0;
            assertNear(
                    point(own, place.toArray()).color,
                    0.125 + 0.04 + strength * (0.1 + 0.5 * diffuse),
                    0.04 + strength * specular,
                    1,
                    0.25);
        }
    }

    @Test
    void rescalingUndoesAUniformScaleButKeepsTheNormalsLength() {
        showNormal(scene).matrix(MODELVIEW, 4, 0, 0, 0, 0, 4, 0, 0, 0, 0, 4, 0, 0, 0, 0, 1);
        scene.set(CURRENT_NORMAL, Scene.vector(0, 3, 4, 0));

        assertNear(point(scene, 0, 0, 0).texture, 0, 0.75, 1);
        assertNear(point(scene.enable(RESCALE_NORMAL), 0, 0, 0).texture, 0, 3, 4);
        assertNear(point(scene.enable(NORMALIZE), 0, 0, 0).texture, 0, 0.6, 0.8);
    }

    @Test
    void reflectsTheDirectionFromTheEye() {
        assertNear(point(scene.enable(TEX_GEN), 3, 0, -4).texture, 0.6, 0, 0.8);
    }

    @Test
    void convertsEachArrayTypeAndHonoursStrides() {
        ByteBuffer shorts = Scene.memory(10).putShort(6, (short) -3).putShort(8, (short) 300);
        ByteBuffer fixed = Scene.memory(16).putInt(8, 0x18000).putInt(12, -0x4000);
        scene.array(Attribute.VERTEX, 2, ComponentType.SHORT, 6, shorts);
        scene.array(Attribute.TEXTURE_COORD, 2, ComponentType.FIXED, 0, fixed);
        scene.array(Attribute.COLOR, 4, ComponentType.UNSIGNED_BYTE, 0, Scene.bytes(0, 0, 0, 0, 255, 51, 0, 204));
        scene.array(Attribute.NORMAL, 3, ComponentType.BYTE, 4, Scene.bytes(0, 0, 0, 0, 127, -128, 0));
        Seen seen = run(scene, PrimitiveMode.POINTS, 2).get(1);

        assertNear(seen.eye, -3, 300, 0, 1);
        assertNear(seen.texture, 1.5, -0.25, 0, 1);
        assertNear(seen.color, 1, 0.2, 0, 0.8);
        assertNear(run(showNormal(scene), PrimitiveMode.POINTS, 2).get(1).texture, 1, -1, 1 / 255.0);
    }

    @ParameterizedTest
    @CsvSource({
        "POINTS, 01234, 01234",
        "LINES, 0123, 1133",
        "LINE_STRIP, 01122334, 11223344",
        "LINE_LOOP, 0112233440, 1122334400",
        "TRIANGLES, 012, 222",
        "TRIANGLE_STRIP, 012213234, 222333444",
        "TRIANGLE_FAN, 012023034, 222333444"
    })
    void assemblesAndTakesFlatColoursFromTheLastVertex(PrimitiveMode mode, String vertices, String colors) {
        scene.array(Attribute.VERTEX, 2, 0, 0, 1, 1, 2, 4, 3, 9, 4, 16).set(SHADE_MODEL, ShadeModel.FLAT);
        ByteBuffer reds = Scene.bytes(0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4, 0, 0, 0);
        List<Seen> seen = run(scene.array(Attribute.COLOR, 4, ComponentType.UNSIGNED_BYTE, 0, reds), mode, 5);

        assertThat(seen.stream().map(each -> "" + Math.round(each.eye[0])).collect(Collectors.joining()))
                .isEqualTo(vertices);
        assertThat(seen.stream()
                        .map(each -> "" + Math.round(each.color[0] * 255))
                        .collect(Collectors.joining()))
                .isEqualTo(colors);
    }

    @Test
    void indicesThatShareACacheSlotStayApart() {
        int[] indices = {0, 1024, 2048, 2048, 0, 3072, 1024, 3072, 0};
        scene.array(
                Attribute.VERTEX,
                2,
                IntStream.range(0, 2 * 3073)
                        .mapToDouble(i -> Math.pow(i / 2048, 1 + i % 2))
                        .toArray());
        Recorder recorder = new Recorder();
        Geometry.drawElements(scene.state, scene.state.units(), PrimitiveMode.TRIANGLES, indices, recorder);

        assertThat(recorder.seen.stream()
                        .mapToInt(each -> (int) each.eye[0] * 1024)
                        .toArray())
                .isEqualTo(indices);
    }

    @ParameterizedTest
    @CsvSource({"BACK, CCW, 3", "BACK, CW, 0", "FRONT, CCW, 0", "FRONT, CW, 3", "FRONT_AND_BACK, CCW, 0"})
    void cullsACounterclockwiseTriangle(Face culled, Winding front, int vertices) {
        scene.enable(CULL_FACE).set(CULL_FACE_MODE, culled).set(FRONT_FACE, front);

        assertThat(run(scene.array(Attribute.VERTEX, 2, 0, 0, 1, 0, 0, 1), PrimitiveMode.TRIANGLES, 3))
                .hasSize(vertices);
    }

    @Test
    void backFacesAreLitWithTheNormalReversedAndTheirOwnColourAsMaterial() {
        scene.enable(LIGHTING).enable(COLOR_MATERIAL).state.light(0).set(LIGHT_ENABLED, true);
        scene.set(CURRENT_NORMAL, Scene.vector(0, 0, -1, 0)).array(Attribute.VERTEX, 2, 0, 0, 0, 1, 1, 0);
        scene.array(Attribute.COLOR, 4, 0.5, 0.25, 0, 0.75, 0, 0, 0, 0, 0, 0, 0, 0);

        assertNear(run(scene, PrimitiveMode.TRIANGLES, 3).get(0).color, 0.1, 0.05, 0, 0.75);
        scene.enable(LIGHT_MODEL_TWO_SIDE);
        assertNear(run(scene, PrimitiveMode.TRIANGLES, 3).get(0).color, 0.6, 0.3, 0, 0.75);
        assertNear(run(scene, PrimitiveMode.LINES, 2).get(0).color, 0.1, 0.05, 0, 0.75);
    }

    @Test
    void clippingInterpolatesColoursAndDropsPoints() {
        scene.clipPlane(2, Scene.vector(1, 0, 0, -500)).array(Attribute.VERTEX, 2, 0, 0, 4000, 0);
        List<Seen> seen = run(scene.array(Attribute.COLOR, 4, 0, 1, 0, 1, 1, 1, 0, 1), PrimitiveMode.LINES, 2);

        assertNear(seen.get(0).window, 48, 32);
        assertNear(seen.get(0).color, 0.125, 1, 0, 1);
        assertNear(seen.get(1).window, 64, 32);
        assertNear(seen.get(1).color, 0.25, 1, 0, 1);
        assertThat(run(scene, PrimitiveMode.POINTS, 2)).isEmpty();
    }

    @Test
    void attenuatesAndClampsPointSizes() {
        scene.array(Attribute.POINT_SIZE, 1, 24).set(POINT_ATTENUATION, Scene.vector(1, 2, 1, 0));

        assertThat(point(scene, 3, 0, -4).size).isEqualTo(4);
        assertThat(point(scene.set(POINT_SIZE_MAX, 3f), 3, 0, -4).size).isEqualTo(3);
        assertThat(point(scene.set(POINT_SIZE_MIN, 2f), 0, 0, -99).size).isEqualTo(2);
    }

    @Test
    void drawsNothingWithoutTheArraysThatPositionsNeed() {
        assertThat(run(scene, PrimitiveMode.POINTS, 1)).isEmpty();
        scene.array(Attribute.VERTEX, 2, 1, 2).array(Attribute.WEIGHT, 1, 1).enable(MATRIX_PALETTE);
        assertThat(run(scene, PrimitiveMode.POINTS, 1)).isEmpty();
        scene.array(Attribute.MATRIX_INDEX, 1, ComponentType.UNSIGNED_BYTE, 0, Scene.bytes(255));
        assertThat(run(scene, PrimitiveMode.POINTS, 1)).hasSize(1);
    }
}
