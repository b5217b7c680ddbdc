package glassay.raster.geometry;

import static glassay.state.StateTable.*;

import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.value.Matrix;
import glassay.state.value.Vec4;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes positions and normals to eye coordinates, by the model-view matrix or by the matrix palette (ES 1.1 §2.10, OES_matrix_palette). */
final class EyeTransform {
    private final ContextState state;
    private final boolean skinned;
    private final boolean normalize;
    private final boolean rescale;
    private final AttributeReader positions;
    private final AttributeReader normals;
    private final AttributeReader matrixIndices;
    private final AttributeReader weights;
    private final @Nullable Transform[] forPositions;
    private final @Nullable Transform[] forNormals;
    private final double[] object = new double[4];
    private final double[] term = new double[4];
    private final double[] eyeNormal = new double[4];
    private final double rescaling;

    EyeTransform(ContextState state, int last, boolean needsNormals) {
        this.state = state;
        skinned = state.get(MATRIX_PALETTE);
        // A blend of matrices has no one scale, and ES 1.1 §2.10.3 lets normalising stand in for rescaling.
        normalize = state.get(NORMALIZE) || (skinned && state.get(RESCALE_NORMAL));
        rescale = needsNormals && !normalize && state.get(RESCALE_NORMAL);
        positions = AttributeReader.of(state, Attribute.VERTEX, Vec4.UNIT_W, last);
        normals = AttributeReader.of(state, Attribute.NORMAL, state.get(CURRENT_NORMAL), last);
        matrixIndices = AttributeReader.of(state, Attribute.MATRIX_INDEX, Vec4.ZERO, last);
        weights = AttributeReader.of(state, Attribute.WEIGHT, Vec4.ZERO, last);
        // Every unsigned byte has a place. Beyond the palette's end lies the identity, since nothing can be set there.
        forPositions = new Transform[skinned ? 256 : 1];
        forNormals = new Transform[forPositions.length];
        rescaling = rescale ? transform(forNormals, 0, true).rescaling() : 1;
    }

    /** Whether the arrays that positions need are enabled. Without them nothing is drawn. */
    boolean hasPositions() {
        return positions.size() > 0 && (!skinned || (matrixIndices.size() > 0 && weights.size() > 0));
    }

    void position(int index, double[] out, int at) {
        positions.read(index, object, 0);
        apply(index, false, out, at);
    }

    void normal(int index, Direction out) {
        normals.read(index, object, 0);
        apply(index, true, eyeNormal, 0);
        out.set(eyeNormal, 0);
        if (normalize) {
            out.normalize();
        } else if (rescale) {
            out.scale(rescaling);
        }
    }

    private void apply(int index, boolean normal, double[] out, int at) {
        @Nullable Transform[] known = normal ? forNormals : forPositions;
        if (!skinned) {
            transform(known, 0, normal).apply(object, 0, out, at);
            return;
        }
        Arrays.fill(out, at, at + 4, 0);
        for (int unit = 0; unit < Math.min(matrixIndices.size(), weights.size()); unit++) {
            transform(known, (int) matrixIndices.component(index, unit), normal).apply(object, 0, term, 0);
            double weight = weights.component(index, unit);
            for (int i = 0; i < 4; i++) {
                out[at + i] += weight * term[i];
            }
        }
    }

    private Transform transform(@Nullable Transform[] known, int number, boolean normal) {
        Transform transform = known[number];
        if (transform == null) {
            Matrix matrix =
                    skinned ? state.paletteMatrix(number) : state.get(MODELVIEW).top();
            transform = new Transform(normal ? Transform.normalMatrix(matrix) : matrix);
            known[number] = transform;
        }
        return transform;
    }
}
