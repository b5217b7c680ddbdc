package glassay.raster.geometry;

import static glassay.state.StateTable.CLIP_PLANE;
import static glassay.state.StateTable.COLOR_MATERIAL;
import static glassay.state.StateTable.CURRENT_COLOR;
import static glassay.state.StateTable.CURRENT_NORMAL;
import static glassay.state.StateTable.CURRENT_TEXTURE_COORDS;
import static glassay.state.StateTable.FOG;
import static glassay.state.StateTable.LIGHTING;
import static glassay.state.StateTable.LIGHT_DIFFUSE;
import static glassay.state.StateTable.LIGHT_SPECULAR;
import static glassay.state.StateTable.MATERIAL_DIFFUSE;
import static glassay.state.StateTable.MATERIAL_SHININESS;
import static glassay.state.StateTable.MATERIAL_SPECULAR;
import static glassay.state.StateTable.MATRIX_PALETTE;
import static glassay.state.StateTable.MODELVIEW;
import static glassay.state.StateTable.NORMALIZE;
import static glassay.state.StateTable.POINT_ATTENUATION;
import static glassay.state.StateTable.PROJECTION;
import static glassay.state.StateTable.RESCALE_NORMAL;
import static glassay.state.StateTable.SPOT_CUTOFF;
import static glassay.state.StateTable.SPOT_EXPONENT;
import static glassay.state.StateTable.TEXTURE_MATRIX;
import static glassay.state.StateTable.TEX_GEN;
import static glassay.state.value.FixedPoint.ERROR;
import static glassay.state.value.FixedPoint.RANGE;

import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.value.EyeVector;
import glassay.state.value.FixedPoint;
import glassay.state.value.Matrix;
import glassay.state.value.Vec4;
import glassay.state.variable.StateVector;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * How far the Common-Lite profile's arithmetic may move the vertex data of one draw (ES 1.1 §2.1.1). A fixed-point error is
 * absolute, so it is carried through the matrices from the largest coordinates that the draw has.
 */
public final class FixedPointError {
    /** For the Common profile. */
    public static final FixedPointError NONE = new FixedPointError();

    /** The products, sums, root and quotients that bring a vector to unit length and take a dot product with it. */
    private static final int DIRECTION_OPERATIONS = 16;

    /** The general requirements of §2.1.1 rule out dividing by a larger w through its reciprocal in 16.16. */
    private static final double LARGEST_RECIPROCAL = 256;

    private double operation;
    private Bound eye = Bound.exact(new double[4]);
    private Bound clip = eye;
    private double direction;
    private double lighting;
    private double[] textureSets = {};
    private boolean overflows;

    /** The largest magnitude and the largest error of each component of some vectors. */
    private record Bound(double[] size, double[] error) {
        static Bound exact(double[] size) {
            return new Bound(size, new double[4]);
        }

        Bound through(Matrix matrix) {
            Bound result = exact(new double[4]);
            for (int row = 0; row < 4; row++) {
                int terms = 0;
                for (int column = 0; column < 4; column++) {
                    double element = Math.abs(matrix.get(row, column));
                    double tolerance = matrix.tolerance(4 * column + row);
                    if (size[column] + error[column] != 0 && element + tolerance != 0) {
                        result.size[row] += element * size[column];
                        result.error[row] += tolerance * (size[column] + error[column])
                                + element * error[column]
                                + (element == 1 ? 0 : ERROR)
                                + (terms++ == 0 ? 0 : ERROR);
                    }
                }
            }
            return result;
        }

        Bound or(Bound other) {
            Bound result = exact(new double[4]);
            Arrays.setAll(result.size, i -> Math.max(size[i], other.size[i]));
            Arrays.setAll(result.error, i -> Math.max(error[i], other.error[i]));
            return result;
        }

        /** With x, y and z further off. */
        Bound moved(double by) {
            return new Bound(size, new double[] {error[0] + by, error[1] + by, error[2] + by, error[3]});
        }

        double length() {
            return Math.sqrt(size[0] * size[0] + size[1] * size[1] + size[2] * size[2]);
        }

        double largestSize() {
            return Arrays.stream(size).max().orElseThrow();
        }

        double largestError() {
            return Arrays.stream(error).max().orElseThrow();
        }
    }

    private FixedPointError() {}

    /** For a draw that transforms no vertex. */
    public static FixedPointError ofRectangle(ContextState state) {
        FixedPointError error = new FixedPointError();
        error.operation = state.capabilities().isCommonLite() ? ERROR : 0;
        return error;
    }

    /** For a draw of some vertices, which carry the texture coordinates of the given units. */
    public static FixedPointError of(ContextState state, List<StateVector> units, Supplier<int[]> vertices) {
        FixedPointError error = ofRectangle(state);
        if (state.capabilities().isCommonLite() && state.get(Attribute.VERTEX.enabled())) {
            int[] indices = vertices.get();
            if (indices.length > 0) {
                error.transform(state, indices);
                error.shade(state, units, indices);
            }
        }
        if (error.overflows
                || !Double.isFinite(error.clip.largestError()
                        + error.lighting
                        + Arrays.stream(error.textureSets).sum())) {
            error = ofRectangle(state);
            error.overflows = true;
        }
        return error;
    }

    /** Whether some step may overflow. The draw is then undefined, and the other figures say nothing. */
    public boolean overflows() {
        return overflows;
    }

    /** The error of one operation, which is zero in the Common profile. */
    public double operation() {
        return operation;
    }

    /** The error of an eye coordinate. */
    public double eye() {
        return eye.largestError();
    }

    /** The error of the normalised device x, y or z of a vertex in the view volume, given its clip w. */
    public double device(int axis, double w) {
        double division = w == 1 ? 0 : operation * (1 + Math.min(w, LARGEST_RECIPROCAL));
        return operation == 0 ? 0 : (clip.error[axis] + clip.error[3]) / w + division;
    }

    /** The error of a lit colour. */
    public double lighting() {
        return lighting;
    }

    /** The error of a texture coordinate. A set is a position in the list of units. */
    public double texture(int set) {
        return set < textureSets.length ? textureSets[set] : 0;
    }

    private void transform(ContextState state, int[] indices) {
        Bound object = largest(state, Attribute.VERTEX, Vec4.UNIT_W, indices);
        Matrix projection = state.get(PROJECTION).top();
        for (Matrix matrix : eyeMatrices(state)) {
            eye = eye.or(object.through(matrix));
            // The two matrices may be multiplied first.
            clip = clip.or(object.through(projection.times(matrix)));
        }
        if (state.get(MATRIX_PALETTE)) {
            double[] weights = largest(state, Attribute.WEIGHT, Vec4.ZERO, indices).size;
            double sum = Arrays.stream(weights).sum();
            Bound single = eye;
            eye = new Bound(
                    single.size,
                    Arrays.stream(single.error)
                            .map(each -> sum * each + 2 * weights.length * ERROR)
                            .toArray());
        }
        Bound cut = eye.moved(state.enabledClipPlanes().stream()
                .mapToDouble(plane -> displacement(plane.get(CLIP_PLANE)))
                .max()
                .orElse(0));
        clip = clip.or(cut.through(projection));
        boolean measuresDistance = state.get(LIGHTING)
                || state.get(FOG)
                || state.get(POINT_ATTENUATION).y() != 0
                || state.get(POINT_ATTENUATION).z() != 0;
        overflows = eye.largestSize() > RANGE || (measuresDistance && eye.length() * eye.length() > RANGE);
    }

    /** How far a clip plane may lie from its place, in eye coordinates. */
    private double displacement(EyeVector plane) {
        Vec4 equation = plane.value();
        double slope = Bound.exact(new double[] {equation.x(), equation.y(), equation.z(), 0})
                .length();
        double error = plane.tolerance() * Arrays.stream(eye.size).sum() + 2 * eye.size.length * ERROR;
        return slope == 0 ? 0 : error / slope;
    }

    private void shade(ContextState state, List<StateVector> units, int[] indices) {
        if (state.get(LIGHTING) || units.stream().anyMatch(unit -> unit.get(TEX_GEN))) {
            Bound given = largest(state, Attribute.NORMAL, state.get(CURRENT_NORMAL), indices);
            given.size[3] = 0;
            Bound normal = eyeMatrices(state).stream()
                    .map(matrix -> given.through(Transform.normalMatrix(matrix)))
                    .reduce(Bound::or)
                    .orElseThrow();
            double length = normal.length();
            boolean scaled = (state.get(NORMALIZE) || state.get(RESCALE_NORMAL)) && length > 0;
            overflows |= scaled && length * length > RANGE;
            direction = DIRECTION_OPERATIONS * ERROR * (scaled ? Math.max(length, 1 / (length * length)) : 1)
                    + 2 * normal.largestError() / (scaled ? length : 1);
        }
        if (state.get(LIGHTING)) {
            double colors = state.get(COLOR_MATERIAL)
                    ? largest(state, Attribute.COLOR, state.get(CURRENT_COLOR), indices)
                            .largestSize()
                    : brightest(state.get(MATERIAL_DIFFUSE));
            lighting = direction
                    * state.enabledLights().stream()
                            .mapToDouble(light -> gain(state, light, colors))
                            .sum();
        }
        textureSets = units.stream()
                .mapToDouble(unit -> {
                    Bound given = unit.get(TEX_GEN)
                            ? Bound.exact(new double[] {1, 1, 1, 1}).moved(4 * direction)
                            : largest(unit, Attribute.TEXTURE_COORD, unit.get(CURRENT_TEXTURE_COORDS), indices);
                    return given.through(unit.get(TEXTURE_MATRIX).top()).largestError();
                })
                .toArray();
    }

    /** By how much a light magnifies the error of a dot product (ES 1.1 §2.12.1). */
    private static double gain(ContextState state, StateVector light, double materialDiffuse) {
        double diffuse = brightest(light.get(LIGHT_DIFFUSE)) * materialDiffuse;
        double specular = brightest(light.get(LIGHT_SPECULAR)) * brightest(state.get(MATERIAL_SPECULAR));
        double spot = light.get(SPOT_CUTOFF) == 180 ? 0 : light.get(SPOT_EXPONENT);
        return diffuse + specular * Math.max(1, state.get(MATERIAL_SHININESS)) + spot * Math.max(1, diffuse + specular);
    }

    private static double brightest(Vec4 color) {
        return Math.max(Math.abs(color.x()), Math.max(Math.abs(color.y()), Math.abs(color.z())));
    }

    private static List<Matrix> eyeMatrices(ContextState state) {
        return state.get(MATRIX_PALETTE)
                ? IntStream.range(0, state.capabilities().limit(Limit.MAX_PALETTE_MATRICES))
                        .mapToObj(state::paletteMatrix)
                        .toList()
                : List.of(state.get(MODELVIEW).top());
    }

    private static Bound largest(ContextState state, Attribute attribute, Vec4 current, int[] indices) {
        return largest(state.vectorOf(attribute.array()), attribute, current, indices);
    }

    private static Bound largest(StateVector owner, Attribute attribute, Vec4 current, int[] indices) {
        Bound bound = Bound.exact(new double[4]);
        AttributeReader reader = new AttributeReader(
                owner, attribute, current, Arrays.stream(indices).max().orElse(0));
        double[] element = new double[4];
        for (int index : indices) {
            reader.read(index, element, 0);
            for (int i = 0; i < element.length; i++) {
                bound.size[i] = Math.max(bound.size[i], Math.abs(element[i]));
                bound.error[i] = Math.max(bound.error[i], FixedPoint.storageError(element[i]));
            }
        }
        return bound;
    }
}
