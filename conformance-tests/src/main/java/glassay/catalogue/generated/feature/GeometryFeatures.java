package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.CallWriter;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.Mesh;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.SceneValues;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.generated.scene.VertexArrays;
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
import java.util.stream.IntStream;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/** Arrays, transforms, clipping and culling. */
final class GeometryFeatures {
    static final Feature MODEL_VIEW = Feature.of(
            "model-view",
            Stage.MODEL,
            TransformPictureRules.TRANSFORM,
            (draft, dice) -> draft.modelView = pose(draft, dice));

    /** How a clipped polygon is split is free, and shows in its data where w varies and there is no perspective correction. */
    static final List<Feature> ALL = List.of(
            Feature.of("viewport", Stage.VIEWPORT, TransformPictureRules.VIEWPORT, GeometryFeatures::viewport),
            Feature.of(
                    "frustum",
                    Stage.PROJECTION,
                    TransformPictureRules.TRANSFORM,
                    (draft, dice) -> project(draft, dice, true)),
            Feature.of(
                    "ortho",
                    Stage.PROJECTION,
                    TransformPictureRules.TRANSFORM,
                    (draft, dice) -> project(draft, dice, false)),
            MODEL_VIEW,
            Feature.of("homogeneous", Stage.MODEL, TransformPictureRules.TRANSFORM, GeometryFeatures::homogeneous)
                    .shunning(Stage.CLIPPING, Stage.LIGHTS, Stage.FOG, Stage.MAPPING, Stage.SHAPE)
                    .showing(Feature.Fault.UNDRAWN),
            Feature.of("arrays", Stage.MODEL, VertexPictureRules.ARRAYS, GeometryFeatures::arrays)
                    .shunning(Stage.NORMALS),
            Feature.of("palette", Stage.MODEL, TransformPictureRules.PALETTE, GeometryFeatures::palette)
                    .shunning(Stage.CLIPPING),
            Feature.of("current-values", Stage.CURRENT, VertexPictureRules.CURRENT_VALUES, GeometryFeatures::current)
                    .showing(Feature.Fault.UNDRAWN),
            Feature.of("view-volume", Stage.SHAPE, TransformPictureRules.CLIPPING, GeometryFeatures::overflow)
                    .shunning(Stage.PROJECTION),
            Feature.of("behind-the-eye", Stage.SHAPE, TransformPictureRules.CLIPPING, GeometryFeatures::behindTheEye)
                    .shunning(
                            Stage.PROJECTION,
                            Stage.MODEL,
                            Stage.CULLING,
                            Stage.SHADING,
                            Stage.LIGHTS,
                            Stage.TEXTURE,
                            Stage.FOG),
            Feature.of("clip-planes", Stage.CLIPPING, TransformPictureRules.CLIPPING, GeometryFeatures::clipPlanes)
                    .shunning(Stage.PROJECTION),
            Feature.of("culling", Stage.CULLING, PrimitivePictureRules.CULLING, GeometryFeatures::culling),
            Feature.of(
                    "flat-shading",
                    Stage.SHADING,
                    LightingPictureRules.FLAT_SHADING,
                    (draft, dice) -> draft.gl().glShadeModel(GL_FLAT)));

    /** Object coordinates of this many units to each of the eye's still fit a byte. */
    private static final float UNITS = 32;

    private GeometryFeatures() {}

    /** Multiplies the current matrix by a few that neither stretch nor shrink much, and gives their product. */
    static Matrix steps(SceneBuilder draft, RandomSource dice) {
        Matrix product = Matrix.IDENTITY;
        for (int left = dice.between(1, 3); left > 0; left--) {
            product = product.times(step(draft, dice));
        }
        return product;
    }

    private static Matrix step(SceneBuilder draft, RandomSource dice) {
        Vector3D vector = Mesh.direction(dice);
        switch (dice.between(0, 3)) {
            case 0 -> {
                return translate(draft, vector);
            }
            case 1 -> {
                return scale(draft, new Vector3D(factor(dice), factor(dice), factor(dice)));
            }
            case 2 -> {
                Vector3D axis = dice.oneIn(3)
                        ? dice.pick(List.of(Vector3D.PLUS_I, Vector3D.MINUS_J, Vector3D.PLUS_K))
                        : vector.scalarMultiply(dice.real(0.5f, 3));
                Operand turn = CallWriter.numbers(dice.real(-250, 250), axis.getX(), axis.getY(), axis.getZ());
                draft.pen.set(Command.ROTATE, turn);
                return Transforms.rotation(turn.values()[0], turn.values()[1], turn.values()[2], turn.values()[3]);
            }
            default -> {
                Operand elements = CallWriter.numbers(IntStream.range(0, 16)
                        .mapToDouble(i -> Matrix.IDENTITY.get(i) + (i % 4 == 3 ? 0 : dice.real(-0.25f, 0.25f)))
                        .toArray());
                draft.pen.set(Command.MULT_MATRIX, elements);
                return Matrix.exact(elements.values());
            }
        }
    }

    private static float factor(RandomSource dice) {
        return dice.real(0.6f, 1.7f) * dice.pick(1, 1, 1, -1);
    }

    private static Matrix translate(SceneBuilder draft, Vector3D by) {
        return Transforms.translation(send(draft, Command.TRANSLATE, by));
    }

    private static Matrix scale(SceneBuilder draft, Vector3D by) {
        return Transforms.scaling(send(draft, Command.SCALE, by));
    }

    private static Vec4 send(SceneBuilder draft, Command command, Vector3D by) {
        Operand exact = CallWriter.numbers(by.toArray());
        draft.pen.set(command, exact);
        return SceneBuilder.vec4(new Vector3D(exact.values()), 1);
    }

    /** The object's origin goes to the middle of the view volume, so that no large terms cancel. */
    private static Matrix centre(SceneBuilder draft) {
        return translate(draft, new Vector3D(0, 0, -(SceneBuilder.NEAR + SceneBuilder.FAR) / 2));
    }

    private static Matrix pose(SceneBuilder draft, RandomSource dice) {
        Matrix matrix = centre(draft).times(steps(draft, dice));
        if (dice.oneIn(3)) {
            draft.gl().glPushMatrix();
            steps(draft, dice);
            draft.gl().glPopMatrix();
        }
        return matrix;
    }

    private static void viewport(SceneBuilder draft, RandomSource dice) {
        draft.gl().glViewport(dice.between(-6, 10), dice.between(-6, 10), dice.between(18, 40), dice.between(18, 40));
        draft.undo(() -> draft.gl().glViewport(0, 0, SceneBuilder.SIDE, SceneBuilder.SIDE));
    }

    private static void project(SceneBuilder draft, RandomSource dice, boolean perspective) {
        double[] planes = IntStream.range(0, 4)
                .mapToDouble(i -> dice.real(0.2f, perspective ? 0.9f : 1.8f) * (i % 2 == 0 ? -1 : 1))
                .toArray();
        draft.project(
                perspective,
                planes[0],
                planes[1],
                planes[2],
                planes[3],
                SceneBuilder.NEAR + dice.real(-0.5f, 1),
                SceneBuilder.FAR + dice.real(-1, 0.5f));
    }

    private static void homogeneous(SceneBuilder draft, RandomSource dice) {
        draft.positions = at -> {
            float w = dice.real(0.7f, 1.6f);
            return new Vec4(at.x() * w, at.y() * w, at.z() * w, w);
        };
    }

    private static void arrays(SceneBuilder draft, RandomSource dice) {
        draft.modelView = centre(draft).times(scale(draft, new Vector3D(1 / UNITS, 1 / UNITS, 1 / UNITS)));
        draft.positions = at -> new Vec4(whole(at.x()), whole(at.y()), whole(at.z()), 1);
        long seed = dice.draw(SceneValues.SEEDS);
        draft.drawing = columns -> VertexArrays.varied(draft.gl(), new RandomSource(seed), draft.mesh.mode(), columns);
        // The rounded mesh is the one that lights and planes must keep clear of.
        Matrix toDevice = draft.projection.times(draft.modelView);
        Matrix fromEye = draft.modelView.inverse().orElseThrow();
        List<Vector3D> eyes = draft.eyes();
        draft.mesh = new Mesh(draft.mesh.mode(), draft.each(vertex -> {
            Vec4 clip = toDevice.times(draft.positions.apply(
                            SceneBuilder.vec4(SceneBuilder.times(fromEye, eyes.get(vertex), 1), 1)))
                    .value();
            return new Vector3D(clip.x(), clip.y(), clip.z()).scalarMultiply(1.0 / clip.w());
        }));
    }

    private static float whole(float coordinate) {
        return Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, Math.round(coordinate)));
    }

    /** The matrices have one pose in common and differ by little, so that no weighted sum of them is near singular. */
    private static void palette(SceneBuilder draft, RandomSource dice) {
        ScriptBuilder gl = draft.gl();
        Map<Integer, Matrix> matrices = new TreeMap<>();
        Matrix common = pose(draft, dice);
        // The extension has two formulas for a blend of normals, which agree if the matrices differ only by
        // translation.
        boolean stretched = !draft.slots.contains(Stage.LIGHTS) && !draft.slots.contains(Stage.MAPPING);
        for (int left = 4; left > 0; left--) {
            int index = dice.between(0, Math.min(Byte.MAX_VALUE, gl.limit(Limit.MAX_PALETTE_MATRICES) - 1));
            gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
            gl.glCurrentPaletteMatrixOES(index);
            gl.glLoadPaletteFromModelViewMatrixOES();
            Vector3D stretch =
                    Mesh.vector(dice, 0.4f).scalarMultiply(stretched ? 1 : 0).add(new Vector3D(1, 1, 1));
            matrices.put(
                    index, common.times(translate(draft, Mesh.vector(dice, 1))).times(scale(draft, stretch)));
        }
        gl.glMatrixMode(GL_MODELVIEW);
        gl.glLoadIdentity();
        draft.enable(GL_MATRIX_PALETTE_OES);
        int size = dice.between(1, Math.min(4, gl.limit(Limit.MAX_VERTEX_UNITS)));
        List<Integer> loaded = List.copyOf(matrices.keySet());
        List<Vec4> indices = draft.each(
                vertex -> new Vec4(dice.pick(loaded), dice.pick(loaded), dice.pick(loaded), dice.pick(loaded)));
        List<Vec4> weights = draft.each(vertex -> SceneValues.shares(dice, size));
        draft.columns.add(new VertexArrays.Column(Attribute.MATRIX_INDEX, size, indices));
        draft.columns.add(new VertexArrays.Column(Attribute.WEIGHT, size, weights));
        draft.poses = vertex -> {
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
    private static void current(SceneBuilder draft, RandomSource dice) {
        draft.colors = Collections.nCopies(draft.mesh.size(), dice.pick(draft.colors));
        draft.eyeNormals = Collections.nCopies(draft.mesh.size(), dice.pick(draft.eyeNormals));
        Map<Attribute, Command> setters = Map.of(Attribute.COLOR, Command.COLOR, Attribute.NORMAL, Command.NORMAL);
        Consumer<List<VertexArrays.Column>> drawing = draft.drawing;
        draft.drawing = columns -> {
            List<VertexArrays.Column> arrays = new ArrayList<>();
            for (VertexArrays.Column column : columns) {
                Command setter = setters.get(column.attribute());
                if (setter != null && column.values().stream().distinct().count() == 1) {
                    draft.pen.set(setter, SceneBuilder.numbers(column.values().get(0)));
                } else {
                    arrays.add(column);
                }
            }
            drawing.accept(arrays);
        };
    }

    private static void overflow(SceneBuilder draft, RandomSource dice) {
        float reach = dice.real(1.3f, 2.2f);
        boolean lines = dice.oneIn(4);
        draft.shape(lines ? Mesh.lines(dice, reach) : Mesh.triangles(dice, reach), dice);
    }

    /** Beyond the depth of the vanishing point, a place in the window belongs to a vertex behind the eye. */
    private static void behindTheEye(SceneBuilder draft, RandomSource dice) {
        draft.project(true, -1, 1, -1, 1, 1, 3);
        Mesh mesh = Mesh.triangles(dice, 1.5f);
        List<Vector3D> places = mesh.places().stream()
                .map(place -> new Vector3D(
                        place.getX(), place.getY(), dice.oneIn(3) ? dice.real(3, 9) : Math.min(place.getZ(), 1.3)))
                .toList();
        draft.shape(new Mesh(mesh.mode(), places), dice);
        draft.gl().glShadeModel(GL_FLAT);
    }

    /** Each plane is given in object space, and passes no vertex so closely that rounding could decide its side. */
    private static void clipPlanes(SceneBuilder draft, RandomSource dice) {
        List<Vector3D> eyes = draft.eyes();
        Vector3D middle = new Vector3D(0, 0, -(SceneBuilder.NEAR + SceneBuilder.FAR) / 2);
        for (int left = dice.between(1, 3); left > 0; left--) {
            Vec4 plane = Mesh.clearOf(
                    () -> {
                        Vector3D normal = Mesh.direction(dice);
                        Vector3D flatter = new Vector3D(normal.getX(), normal.getY(), normal.getZ() / 3);
                        return SceneBuilder.vec4(flatter, (float) -flatter.dotProduct(middle) + dice.real(-0.1f, 0.5f));
                    },
                    each -> eyes.stream()
                            .allMatch(eye ->
                                    Math.abs(eye.dotProduct(new Vector3D(each.x(), each.y(), each.z())) + each.w())
                                            > 0.02));
            int name = GL_CLIP_PLANE0 + dice.between(0, Math.min(6, draft.gl().limit(Limit.MAX_CLIP_PLANES)) - 1);
            draft.pen.set(
                    Command.CLIP_PLANE,
                    name,
                    SceneBuilder.numbers(
                            draft.modelView.transposed().times(plane).value()));
            draft.enable(name);
        }
    }

    private static void culling(SceneBuilder draft, RandomSource dice) {
        draft.gl().glFrontFace(dice.pick(GL_CW, GL_CCW));
        draft.gl().glCullFace(dice.pick(GL_FRONT, GL_FRONT, GL_FRONT, GL_BACK, GL_BACK, GL_BACK, GL_FRONT_AND_BACK));
        draft.enable(GL_CULL_FACE);
    }
}
