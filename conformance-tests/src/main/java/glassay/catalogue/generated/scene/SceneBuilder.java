package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.listOf;
import static glassay.catalogue.generated.random.RandomValues.operands;
import static glassay.catalogue.generated.scene.SceneValues.COLOR;
import static glassay.catalogue.generated.scene.SceneValues.DIRECTION;
import static glassay.catalogue.generated.scene.SceneValues.times;
import static glassay.catalogue.generated.scene.SceneValues.vec4;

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
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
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
        public VertexData coordinates;

        public Layer(int target, RandomTextures.Shape shape, VertexData coordinates) {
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

    final CallWriter writer;
    public final List<Layer> layers = new ArrayList<>();

    /** The arrays beyond positions, colours, normals and texture coordinates. */
    public final List<VertexData> arrays = new ArrayList<>();

    /** Those that the scene fills, for a feature that has to suit a later one. */
    public final Set<Stage> stages = EnumSet.noneOf(Stage.class);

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

    public Consumer<List<VertexData>> drawing = all -> VertexArrays.plain(gl(), mesh.mode(), all);

    private RandomSource random;
    private final Deque<Runnable> undoing = new ArrayDeque<>();
    private final Deque<Runnable> showing = new ArrayDeque<>();

    SceneBuilder(CallWriter writer, RandomSource random) {
        this.writer = writer;
        this.random = random;
        storesAlpha = gl().capabilities().surface().bits().alpha() > 0;
        mesh = next(Mesh.triangles(Mesh.INSIDE));
        shape(Arbitraries.just(mesh));
        gl().glDisable(GL_DITHER);
        gl().glViewport(0, 0, SIDE, SIDE);
        project(false, -1, 1, -1, 1, NEAR, FAR);
    }

    public ScriptBuilder gl() {
        return writer.gl();
    }

    /** Whether the calls of the feature that is being set up are dropped. */
    public boolean isMuted() {
        return writer.isMuted();
    }

    /** That of the feature that is being set up. A step that draws values later must keep it. */
    public RandomSource random() {
        return random;
    }

    void useRandom(long seed) {
        random = new RandomSource(seed);
    }

    public <T> T next(Arbitrary<T> values) {
        return random.next(values);
    }

    /** Draws the operands that are arbitraries, and calls a command that has only one form. */
    public void send(Command command, Object... operands) {
        gl().send(command, next(operands(operands)).toArray());
    }

    /** Draws the operands that are arbitraries, and calls a command that takes numbers. See {@link CallWriter#set}. */
    public double[] set(Command command, Object... operands) {
        return writer.set(command, next(operands(operands)));
    }

    /** Takes a mesh, and gives each vertex a colour and a normal, which is more likely to face the viewer than not. */
    public void shape(Arbitrary<Mesh> meshes) {
        mesh = next(meshes);
        colors = perVertex(COLOR);
        eyeNormals = perVertex(
                DIRECTION.map(direction -> direction.add(1.2, Vector3D.PLUS_K).normalize()));
    }

    public <T> List<T> perVertex(Arbitrary<T> values) {
        return next(listOf(mesh.size(), values));
    }

    public <T> List<T> each(IntFunction<T> value) {
        return IntStream.range(0, mesh.size()).mapToObj(value).toList();
    }

    public void project(boolean perspective, double... planes) {
        gl().resetMatrix(GL_PROJECTION);
        double[] at = writer.set(perspective ? Command.FRUSTUM : Command.ORTHO, List.of(Operand.numbers(planes)));
        gl().glMatrixMode(GL_MODELVIEW);
        projection = perspective
                ? Transforms.frustum(at[0], at[1], at[2], at[3], at[4], at[5])
                : Transforms.ortho(at[0], at[1], at[2], at[3], at[4], at[5]);
    }

    /** Where the vertices lie in eye space. */
    public List<Vector3D> eyes() {
        Matrix inverse = projection.inverse().orElseThrow();
        return each(vertex -> SceneValues.project(inverse, vec4(mesh.places().get(vertex), 1)));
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
        List<VertexData> all = allArrays();
        return () -> drawing.accept(all);
    }

    /** Draws, shows what is not yet visible, and reads the frame. */
    void finish() {
        List<VertexData> all = allArrays();
        drawing.accept(all);
        if (!showing.isEmpty()) {
            VertexArrays.disable(gl(), all);
            undoing.forEach(Runnable::run);
            gl().resetMatrix(GL_PROJECTION);
            gl().resetMatrix(GL_MODELVIEW);
            showing.forEach(Runnable::run);
        }
        read();
    }

    public void read() {
        gl().readPixels(0, 0, SIDE, SIDE);
    }

    private List<VertexData> allArrays() {
        List<Vector3D> eyes = eyes();
        List<Vec4> objects = each(vertex -> positions.apply(
                vec4(times(poses.apply(vertex).position.inverse().orElseThrow(), eyes.get(vertex), 1), 1)));
        List<VertexData> all = new ArrayList<>();
        all.add(new VertexData(Attribute.VERTEX, objects.stream().allMatch(each -> each.w() == 1) ? 3 : 4, objects));
        all.add(new VertexData(Attribute.COLOR, 4, colors));
        normals.ifPresent(change -> all.add(new VertexData(
                Attribute.NORMAL,
                3,
                each(vertex ->
                        vec4(change.apply(times(poses.apply(vertex).fromEyeNormal, eyeNormals.get(vertex), 0)), 0)))));
        layers.forEach(layer -> all.add(layer.coordinates));
        all.addAll(arrays);
        return all;
    }
}
