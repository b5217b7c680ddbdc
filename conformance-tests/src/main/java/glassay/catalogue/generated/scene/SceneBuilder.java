package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.transform.Transforms;
import glassay.state.Attribute;
import glassay.state.value.Box;
import glassay.state.value.Matrix;
import glassay.state.value.Vec4;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/**
 * One draw while its features set it up. The mesh is placed in the window and its normals in eye space first, and the
 * object coordinates are worked back from the matrices, so that no transform can spoil their conditioning.
 */
public final class SceneBuilder {
    /** The side of the picture. */
    public static final int SIDE = PixelChecks.SIDE;

    public static final Box FRAME = new Box(0, 0, SIDE, SIDE);

    /** The view volume is deep and narrow, so that eye z is close to the eye distance, as fog needs. */
    public static final float NEAR = 5;

    public static final float FAR = 11;

    /** A unit's texture and its coordinates. */
    public static final class Layer {
        public final int unit;
        public final int target;
        public final RandomTextures.Shape shape;
        public VertexArrays.Column coordinates;

        public Layer(int target, RandomTextures.Shape shape, VertexArrays.Column coordinates) {
            this.unit = coordinates.unit();
            this.target = target;
            this.shape = shape;
            this.coordinates = coordinates;
        }
    }

    /** What takes a vertex, and the inverse of what takes its normal, to eye space. */
    public record Pose(Matrix position, Matrix fromEyeNormal) {
        static Pose of(Matrix modelView) {
            return new Pose(modelView, modelView.transposed());
        }
    }

    public final CallWriter pen;
    public final List<Layer> layers = new ArrayList<>();

    /** The arrays beyond positions, colours, normals and texture coordinates. */
    public final List<VertexArrays.Column> columns = new ArrayList<>();

    /** Those that the scene fills, for a feature that has to suit a later one. */
    public final Set<Stage> slots = EnumSet.noneOf(Stage.class);

    public boolean storesAlpha;
    public Mesh mesh;
    public List<Vec4> colors = List.of();
    public List<Vector3D> eyeNormals = List.of();
    public Matrix projection = Matrix.IDENTITY;
    public Matrix modelView = Matrix.IDENTITY;
    public IntFunction<Pose> poses = vertex -> Pose.of(modelView);

    /** What becomes of a normal in object space before it goes into its array. Without it there is no such array. */
    public Optional<UnaryOperator<Vector3D>> normals = Optional.empty();

    /** What becomes of a position in object space. */
    public UnaryOperator<Vec4> positions = UnaryOperator.identity();

    public Consumer<List<VertexArrays.Column>> drawing = all -> VertexArrays.plain(gl(), mesh.mode(), all);

    private final Deque<Runnable> undoing = new ArrayDeque<>();
    private final Deque<Runnable> showing = new ArrayDeque<>();

    SceneBuilder(CallWriter pen, RandomSource dice) {
        this.pen = pen;
        storesAlpha = gl().profile().surface().bits().alpha() > 0;
        mesh = Mesh.triangles(dice, Mesh.INSIDE);
        shape(mesh, dice);
        gl().glDisable(GL_DITHER);
        gl().glViewport(0, 0, SIDE, SIDE);
        project(false, -1, 1, -1, 1, NEAR, FAR);
    }

    public static Vec4 color(RandomSource dice) {
        return new Vec4(component(dice), component(dice), component(dice), component(dice));
    }

    public static Operand numbers(Vec4 vector) {
        return CallWriter.numbers(vector.x(), vector.y(), vector.z(), vector.w());
    }

    public static Vec4 vec4(Vector3D vector, float w) {
        return new Vec4((float) vector.getX(), (float) vector.getY(), (float) vector.getZ(), w);
    }

    /** A matrix times a vector with this w, without the w of the result. */
    public static Vector3D times(Matrix matrix, Vector3D vector, float w) {
        Vec4 product = matrix.times(vec4(vector, w)).value();
        return new Vector3D(product.x(), product.y(), product.z());
    }

    public ScriptBuilder gl() {
        return pen.gl();
    }

    /** Takes a mesh, and gives each vertex a colour and a normal, which is more likely to face the viewer than not. */
    public void shape(Mesh other, RandomSource dice) {
        mesh = other;
        colors = each(vertex -> color(dice));
        eyeNormals =
                each(vertex -> Mesh.direction(dice).add(1.2, Vector3D.PLUS_K).normalize());
    }

    public <T> List<T> each(IntFunction<T> value) {
        return IntStream.range(0, mesh.size()).mapToObj(value).toList();
    }

    public void project(boolean perspective, double... planes) {
        Operand exact = CallWriter.numbers(planes);
        double[] at = exact.values();
        gl().glMatrixMode(GL_PROJECTION);
        gl().glLoadIdentity();
        pen.set(perspective ? Command.FRUSTUM : Command.ORTHO, exact);
        gl().glMatrixMode(GL_MODELVIEW);
        projection = perspective
                ? Transforms.frustum(at[0], at[1], at[2], at[3], at[4], at[5])
                : Transforms.ortho(at[0], at[1], at[2], at[3], at[4], at[5]);
    }

    /** Where the vertices lie in eye space. */
    public List<Vector3D> eyes() {
        Matrix inverse = projection.inverse().orElseThrow();
        return each(vertex -> {
            Vec4 eye = inverse.times(vec4(mesh.places().get(vertex), 1)).value();
            return new Vector3D(eye.x(), eye.y(), eye.z()).scalarMultiply(1.0 / eye.w());
        });
    }

    public void enable(int capability) {
        gl().glEnable(capability);
        undo(() -> gl().glDisable(capability));
    }

    /** Notes how to take back a change that would disturb a plain draw. */
    public void undo(Runnable steps) {
        undoing.push(steps);
    }

    /** Notes steps that make part of the result visible. They start with plain state, and the last noted goes first. */
    public void show(Runnable steps) {
        showing.push(steps);
    }

    /** The draw itself, with the same data however often it is run. */
    public Runnable draw() {
        List<VertexArrays.Column> all = allColumns();
        return () -> drawing.accept(all);
    }

    /** Draws, shows what is not yet visible, and reads the frame. */
    void finish() {
        List<VertexArrays.Column> all = allColumns();
        drawing.accept(all);
        if (!showing.isEmpty()) {
            VertexArrays.disable(gl(), all);
            undoing.forEach(Runnable::run);
            for (int mode : List.of(GL_PROJECTION, GL_MODELVIEW)) {
                gl().glMatrixMode(mode);
                gl().glLoadIdentity();
            }
            showing.forEach(Runnable::run);
        }
        read();
    }

    public void read() {
        gl().readPixels(0, 0, SIDE, SIDE);
    }

    private List<VertexArrays.Column> allColumns() {
        List<Vector3D> eyes = eyes();
        List<Vec4> objects = each(vertex -> positions.apply(
                vec4(times(poses.apply(vertex).position.inverse().orElseThrow(), eyes.get(vertex), 1), 1)));
        List<VertexArrays.Column> all = new ArrayList<>();
        all.add(new VertexArrays.Column(
                Attribute.VERTEX, objects.stream().allMatch(each -> each.w() == 1) ? 3 : 4, objects));
        all.add(new VertexArrays.Column(Attribute.COLOR, 4, colors));
        normals.ifPresent(change -> all.add(new VertexArrays.Column(
                Attribute.NORMAL,
                3,
                each(vertex ->
                        vec4(change.apply(times(poses.apply(vertex).fromEyeNormal, eyeNormals.get(vertex), 0)), 0)))));
        layers.forEach(layer -> all.add(layer.coordinates));
        all.addAll(columns);
        return all;
    }

    /** The ends of the range are exact in every stage, and tell most. */
    private static float component(RandomSource dice) {
        return Vec4.clamp(dice.real(-0.15f, 1.15f));
    }
}
