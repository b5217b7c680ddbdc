package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.SEED;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.listOf;
import static glassay.catalogue.generated.random.RandomValues.numbers;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.random.RandomValues.real;
import static glassay.catalogue.generated.scene.SceneValues.DIRECTION;
import static glassay.catalogue.generated.scene.SceneValues.operand;
import static glassay.catalogue.generated.scene.SceneValues.times;
import static glassay.catalogue.generated.scene.SceneValues.vec4;
import static glassay.catalogue.generated.scene.SceneValues.vector;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.Mesh;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.SceneValues;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.generated.scene.VertexArrays;
import glassay.catalogue.generated.scene.VertexData;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.model.transform.Transforms;
import glassay.model.vertex.VertexPictureRules;
import glassay.state.Attribute;
import glassay.state.Limit;
import glassay.state.value.Matrix;
import glassay.state.value.Vec4;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/** Arrays, transforms, clipping and culling. */
final class GeometryFeatures {
    static final Feature MODEL_VIEW = Feature.of(
            "model-view", Stage.MODEL, TransformPictureRules.TRANSFORM, scene -> scene.modelView = pose(scene));

    /** How a clipped polygon is split is free, and shows in its data where w varies and there is no perspective correction. */
    static final List<Feature> ALL = List.of(
            Feature.of("viewport", Stage.VIEWPORT, TransformPictureRules.VIEWPORT, GeometryFeatures::viewport),
            Feature.of("frustum", Stage.PROJECTION, TransformPictureRules.TRANSFORM, GeometryFeatures::frustum),
            Feature.of("ortho", Stage.PROJECTION, TransformPictureRules.TRANSFORM, GeometryFeatures::ortho),
            MODEL_VIEW,
            Feature.of("homogeneous", Stage.MODEL, TransformPictureRules.TRANSFORM, GeometryFeatures::homogeneous)
                    .excludes(Stage.CLIPPING, Stage.LIGHTS, Stage.FOG, Stage.MAPPING, Stage.SHAPE)
                    .detects(Feature.Fault.UNDRAWN),
            Feature.of("arrays", Stage.MODEL, VertexPictureRules.ARRAYS, GeometryFeatures::arrays)
                    .excludes(Stage.NORMALS),
            Feature.of("palette", Stage.MODEL, TransformPictureRules.PALETTE, GeometryFeatures::palette)
                    .excludes(Stage.CLIPPING),
            Feature.of("current-values", Stage.CURRENT, VertexPictureRules.CURRENT_VALUES, GeometryFeatures::current)
                    .detects(Feature.Fault.UNDRAWN),
            Feature.of("view-volume", Stage.SHAPE, TransformPictureRules.CLIPPING, GeometryFeatures::overflow)
                    .excludes(Stage.PROJECTION),
            Feature.of("behind-the-eye", Stage.SHAPE, TransformPictureRules.CLIPPING, GeometryFeatures::behindTheEye)
                    .excludes(
                            Stage.PROJECTION,
                            Stage.MODEL,
                            Stage.CULLING,
                            Stage.SHADING,
                            Stage.LIGHTS,
                            Stage.TEXTURE,
                            Stage.FOG),
            Feature.of("clip-planes", Stage.CLIPPING, TransformPictureRules.CLIPPING, GeometryFeatures::clipPlanes)
                    .excludes(Stage.PROJECTION),
            Feature.of("culling", Stage.CULLING, PrimitivePictureRules.CULLING, GeometryFeatures::culling),
            Feature.of(
                    "flat-shading",
                    Stage.SHADING,
                    LightingPictureRules.FLAT_SHADING,
                    scene -> scene.gl().glShadeModel(GL_FLAT)));

    /** Object coordinates of this many units to each of the eye's still fit a byte. */
    private static final float UNITS = 32;

    private static final Arbitrary<Float> FACTOR =
            Combinators.combine(real(0.6f, 1.7f), Arbitraries.of(1, 1, 1, -1)).as((size, sign) -> size * sign);

    private GeometryFeatures() {}

    /** Multiplies the current matrix by a few that neither stretch nor shrink much, and gives their product. */
    static Matrix steps(SceneBuilder scene) {
        Matrix product = Matrix.IDENTITY;
        for (int left = scene.next(between(1, 3)); left > 0; left--) {
            product = product.times(step(scene));
        }
        return product;
    }

    private static Matrix step(SceneBuilder scene) {
        Vector3D direction = scene.next(DIRECTION);
        return switch (scene.next(between(0, 3))) {
            case 0 -> translate(scene, direction);
            case 1 -> scale(scene, scene.next(vector(FACTOR)));
            case 2 -> rotate(scene, direction);
            default ->
                Matrix.exact(scene.set(
                        Command.MULT_MATRIX,
                        numbers(IntStream.range(0, 16)
                                .mapToObj(GeometryFeatures::nearIdentity)
                                .toArray())));
        };
    }

    /** An element of an affine matrix. */
    private static Arbitrary<Float> nearIdentity(int index) {
        float exact = Matrix.IDENTITY.get(index);
        return index % 4 == 3 ? Arbitraries.just(exact) : real(-0.25f, 0.25f).map(offset -> exact + offset);
    }

    private static Matrix rotate(SceneBuilder scene, Vector3D direction) {
        Arbitrary<Vector3D> aligned = Arbitraries.of(Vector3D.PLUS_I, Vector3D.MINUS_J, Vector3D.PLUS_K);
        Vector3D axis = scene.next(oneIn(3, aligned, real(0.5f, 3).map(direction::scalarMultiply)));
        double[] sent = scene.set(Command.ROTATE, numbers(real(-250, 250), axis.getX(), axis.getY(), axis.getZ()));
        return Transforms.rotation(sent[0], sent[1], sent[2], sent[3]);
    }

    private static Matrix translate(SceneBuilder scene, Vector3D by) {
        return Transforms.translation(send(scene, Command.TRANSLATE, by));
    }

    private static Matrix scale(SceneBuilder scene, Vector3D by) {
        return Transforms.scaling(send(scene, Command.SCALE, by));
    }

    private static Vec4 send(SceneBuilder scene, Command command, Vector3D by) {
        return vec4(new Vector3D(scene.set(command, Operand.numbers(by.toArray()))), 1);
    }

    /** The object's origin goes to the middle of the view volume, so that no large terms cancel. */
    private static Matrix centre(SceneBuilder scene) {
        return translate(scene, new Vector3D(0, 0, -(SceneBuilder.NEAR + SceneBuilder.FAR) / 2));
    }

    private static Matrix pose(SceneBuilder scene) {
        Matrix matrix = centre(scene).times(steps(scene));
        if (scene.next(oneIn(3))) {
            scene.gl().glPushMatrix();
            steps(scene);
            scene.gl().glPopMatrix();
        }
        return matrix;
    }

    private static void viewport(SceneBuilder scene) {
        scene.send(Command.VIEWPORT, between(-6, 10), between(-6, 10), between(18, 40), between(18, 40));
        scene.undo(() -> scene.gl().glViewport(0, 0, SceneBuilder.SIDE, SceneBuilder.SIDE));
    }

    private static void frustum(SceneBuilder scene) {
        scene.project(true, planes(scene, 0.9f));
    }

    private static void ortho(SceneBuilder scene) {
        scene.project(false, planes(scene, 1.8f));
    }

    private static double[] planes(SceneBuilder scene, float reach) {
        Arbitrary<Float> upper = real(0.2f, reach);
        Arbitrary<Float> lower = upper.map(distance -> -distance);
        Arbitrary<Float> near = real(-0.5f, 1).map(offset -> SceneBuilder.NEAR + offset);
        Arbitrary<Float> far = real(-1, 0.5f).map(offset -> SceneBuilder.FAR + offset);
        return scene.next(numbers(lower, upper, lower, upper, near, far)).values();
    }

    private static void homogeneous(SceneBuilder scene) {
        RandomSource random = scene.random();
        scene.positions = at -> random.next(real(0.7f, 1.6f).map(w -> new Vec4(at.x() * w, at.y() * w, at.z() * w, w)));
    }

    private static void arrays(SceneBuilder scene) {
        scene.modelView = centre(scene).times(scale(scene, new Vector3D(1 / UNITS, 1 / UNITS, 1 / UNITS)));
        scene.positions = at -> new Vec4(whole(at.x()), whole(at.y()), whole(at.z()), 1);
        long seed = scene.next(SEED);
        scene.drawing = arrays -> VertexArrays.varied(scene.gl(), new RandomSource(seed), scene.mesh.mode(), arrays);
        // The rounded mesh is the one that lights and planes must keep clear of.
        Matrix toDevice = scene.projection.times(scene.modelView);
        Matrix fromEye = scene.modelView.inverse().orElseThrow();
        List<Vector3D> rounded = scene.eyes().stream()
                .map(eye -> scene.positions.apply(vec4(times(fromEye, eye, 1), 1)))
                .map(position -> SceneValues.project(toDevice, position))
                .toList();
        scene.mesh = new Mesh(scene.mesh.mode(), rounded);
    }

    private static float whole(float coordinate) {
        return Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, Math.round(coordinate)));
    }

    /** The matrices have one pose in common and differ by little, so that no weighted sum of them is near singular. */
    private static void palette(SceneBuilder scene) {
        ScriptBuilder gl = scene.gl();
        Map<Integer, Matrix> matrices = new TreeMap<>();
        Matrix common = pose(scene);
        // The extension has two formulas for a blend of normals, which agree if the matrices differ only by
        // translation.
        boolean stretched = !scene.stages.contains(Stage.LIGHTS) && !scene.stages.contains(Stage.MAPPING);
        for (int left = 4; left > 0; left--) {
            int index = scene.next(between(0, Math.min(Byte.MAX_VALUE, gl.limit(Limit.MAX_PALETTE_MATRICES) - 1)));
            gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
            gl.glCurrentPaletteMatrixOES(index);
            gl.glLoadPaletteFromModelViewMatrixOES();
            Vector3D stretch =
                    scene.next(vector(0.4f)).scalarMultiply(stretched ? 1 : 0).add(new Vector3D(1, 1, 1));
            matrices.put(
                    index, common.times(translate(scene, scene.next(vector(1)))).times(scale(scene, stretch)));
        }
        gl.resetMatrix(GL_MODELVIEW);
        scene.enable(GL_MATRIX_PALETTE_OES);
        int size = scene.next(between(1, Math.min(4, gl.limit(Limit.MAX_VERTEX_UNITS))));
        List<Vec4> indices = scene.perVertex(vec4(Arbitraries.of(matrices.keySet())));
        List<Vec4> weights = scene.perVertex(weights(size));
        scene.arrays.add(new VertexData(Attribute.MATRIX_INDEX, size, indices));
        scene.arrays.add(new VertexData(Attribute.WEIGHT, size, weights));
        scene.poses = vertex -> {
            List<Matrix> used = IntStream.range(0, size)
                    .mapToObj(unit -> Objects.requireNonNull(
                            matrices.get((int) indices.get(vertex).get(unit))))
                    .toList();
            List<Matrix> inverses =
                    used.stream().map(matrix -> matrix.inverse().orElseThrow()).toList();
            return new SceneBuilder.Pose(
                    sum(used, weights.get(vertex)),
                    sum(inverses, weights.get(vertex)).inverse().orElseThrow().transposed());
        };
    }

    /** Weights for some components, which add up to 1. */
    private static Arbitrary<Vec4> weights(int count) {
        return listOf(count, real(0.1f, 1)).map(parts -> {
            double sum = parts.stream().mapToDouble(part -> part).sum();
            float[] shares = new float[4];
            IntStream.range(0, count).forEach(i -> shares[i] = (float) (parts.get(i) / sum));
            return new Vec4(shares[0], shares[1], shares[2], shares[3]);
        });
    }

    private static Matrix sum(List<Matrix> matrices, Vec4 weights) {
        double[] elements = new double[16];
        Arrays.setAll(
                elements,
                i -> IntStream.range(0, matrices.size())
                        .mapToDouble(
                                unit -> weights.get(unit) * matrices.get(unit).get(i))
                        .sum());
        return Matrix.exact(elements);
    }

    /** All vertices get one colour and one normal, and an array of equal values gives way to the current value. */
    private static void current(SceneBuilder scene) {
        scene.colors = Collections.nCopies(scene.mesh.size(), scene.next(Arbitraries.of(scene.colors)));
        scene.eyeNormals = Collections.nCopies(scene.mesh.size(), scene.next(Arbitraries.of(scene.eyeNormals)));
        Map<Attribute, Command> setters = Map.of(Attribute.COLOR, Command.COLOR, Attribute.NORMAL, Command.NORMAL);
        Consumer<List<VertexData>> drawing = scene.drawing;
        scene.drawing = arrays -> {
            List<VertexData> remaining = new ArrayList<>();
            for (VertexData data : arrays) {
                Command setter = setters.get(data.attribute());
                if (setter != null && data.values().stream().distinct().count() == 1) {
                    scene.set(setter, operand(data.values().get(0)));
                } else {
                    remaining.add(data);
                }
            }
            drawing.accept(remaining);
        };
    }

    private static void overflow(SceneBuilder scene) {
        float reach = scene.next(real(1.3f, 2.2f));
        scene.shape(oneIn(4, Mesh.lines(reach), Mesh.triangles(reach)));
    }

    /** Beyond the depth of the vanishing point, a place in the window belongs to a vertex behind the eye. */
    private static void behindTheEye(SceneBuilder scene) {
        scene.project(true, -1, 1, -1, 1, 1, 3);
        Mesh mesh = scene.next(Mesh.triangles(1.5f));
        List<Vector3D> places = new ArrayList<>();
        for (Vector3D place : mesh.places()) {
            double z = scene.next(oneIn(3)) ? scene.next(real(3, 9)) : Math.min(place.getZ(), 1.3);
            places.add(new Vector3D(place.getX(), place.getY(), z));
        }
        scene.shape(Arbitraries.just(new Mesh(mesh.mode(), places)));
        scene.gl().glShadeModel(GL_FLAT);
    }

    /** Each plane is given in object space, and passes no vertex so closely that rounding could decide its side. */
    private static void clipPlanes(SceneBuilder scene) {
        List<Vector3D> eyes = scene.eyes();
        Vector3D middle = new Vector3D(0, 0, -(SceneBuilder.NEAR + SceneBuilder.FAR) / 2);
        Arbitrary<Vec4> planes = Combinators.combine(DIRECTION, real(-0.1f, 0.5f))
                .as((normal, offset) -> {
                    Vector3D flatter = new Vector3D(normal.getX(), normal.getY(), normal.getZ() / 3);
                    return vec4(flatter, (float) -flatter.dotProduct(middle) + offset);
                });
        Predicate<Vec4> isClear = plane ->
                eyes.stream().allMatch(eye -> Math.abs(eye.dotProduct(SceneValues.xyz(plane)) + plane.w()) > 0.02);
        for (int left = scene.next(between(1, 3)); left > 0; left--) {
            Vec4 plane = scene.next(planes.filter(isClear));
            int name = GL_CLIP_PLANE0
                    + scene.next(between(0, Math.min(6, scene.gl().limit(Limit.MAX_CLIP_PLANES)) - 1));
            scene.set(
                    Command.CLIP_PLANE,
                    name,
                    operand(scene.modelView.transposed().times(plane).value()));
            scene.enable(name);
        }
    }

    private static void culling(SceneBuilder scene) {
        scene.send(Command.FRONT_FACE, Arbitraries.of(GL_CW, GL_CCW));
        scene.send(
                Command.CULL_FACE,
                Arbitraries.of(GL_FRONT, GL_FRONT, GL_FRONT, GL_BACK, GL_BACK, GL_BACK, GL_FRONT_AND_BACK));
        scene.enable(GL_CULL_FACE);
    }
}
