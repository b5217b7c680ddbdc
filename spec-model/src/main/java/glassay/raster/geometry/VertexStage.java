package glassay.raster.geometry;

import static glassay.state.StateTable.*;

import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.value.Vec4;
import glassay.state.variable.StateVector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that happens to a vertex before primitives are assembled (ES 1.1 figure 2.2). */
final class VertexStage {
    private final EyeTransform toEye;
    private final Transform projection;
    private final @Nullable Lighting lighting;
    private final AttributeReader colors;
    private final AttributeReader pointSizes;
    private final TextureCoordinates[] textureSets;
    private final boolean needsNormals;
    private final Direction normal = new Direction();
    private final double[] fetched = new double[4];

    VertexStage(ContextState state, List<StateVector> units, int last) {
        lighting = state.get(LIGHTING) ? new Lighting(state) : null;
        textureSets = new TextureCoordinates[units.size()];
        boolean generates = false;
        for (int set = 0; set < textureSets.length; set++) {
            textureSets[set] = new TextureCoordinates(units.get(set), last);
            generates |= textureSets[set].isGenerated();
        }
        needsNormals = lighting != null || generates;
        toEye = new EyeTransform(state, last, needsNormals);
        projection = new Transform(state.get(PROJECTION).top());
        colors = AttributeReader.of(state, Attribute.COLOR, state.get(CURRENT_COLOR), last);
        pointSizes = AttributeReader.of(state, Attribute.POINT_SIZE, new Vec4(state.get(POINT_SIZE), 0, 0, 0), last);
    }

    boolean hasPositions() {
        return toEye.hasPositions();
    }

    /** The size that a vertex asks for when it is drawn as a point. */
    double pointSize(int index) {
        pointSizes.read(index, fetched, 0);
        return fetched[0];
    }

    void process(int index, Vertex vertex) {
        toEye.position(index, vertex.data, Vertex.EYE);
        projection.apply(vertex.data, Vertex.EYE, vertex.data, Vertex.CLIP);
        if (needsNormals) {
            toEye.normal(index, normal);
        }
        colors.read(index, fetched, 0);
        if (lighting != null) {
            lighting.light(vertex, normal, fetched);
        } else {
            for (int channel = 0; channel < 4; channel++) {
                vertex.front[channel] = Vertex.unit(fetched[channel]);
            }
        }
        for (int set = 0; set < textureSets.length; set++) {
            textureSets[set].compute(index, normal, vertex.data, Vertex.TEXTURE + 4 * set);
        }
    }
}
