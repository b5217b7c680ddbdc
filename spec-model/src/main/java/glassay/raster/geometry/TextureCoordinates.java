package glassay.raster.geometry;

import static glassay.state.StateTable.*;

import glassay.state.Attribute;
import glassay.state.token.texture.TexGenMode;
import glassay.state.variable.StateVector;

/** One unit's coordinates at a vertex: fetched or generated (OES_texture_cube_map), then transformed (ES 1.1 §2.10.2). */
final class TextureCoordinates {
    private final AttributeReader reader;
    private final boolean generated;
    private final TexGenMode mode;
    private final Transform matrix;
    private final Direction view = new Direction();

    TextureCoordinates(StateVector unit, int last) {
        reader = new AttributeReader(unit, Attribute.TEXTURE_COORD, unit.get(CURRENT_TEXTURE_COORDS), last);
        generated = unit.get(TEX_GEN);
        mode = unit.get(TEX_GEN_MODE);
        matrix = new Transform(unit.get(TEXTURE_MATRIX).top());
    }

    boolean isGenerated() {
        return generated;
    }

    void compute(int index, Direction normal, double[] data, int at) {
        reader.read(index, data, at);
        if (generated) {
            Direction result = mode == TexGenMode.NORMAL_MAP ? normal : reflection(data, normal);
            data[at] = result.x;
            data[at + 1] = result.y;
            data[at + 2] = result.z;
        }
        matrix.apply(data, at, data, at);
    }

    private Direction reflection(double[] data, Direction normal) {
        double twice = 2 * view.set(data, Vertex.EYE).normalize().dot(normal);
        return view.set(view.x - twice * normal.x, view.y - twice * normal.y, view.z - twice * normal.z);
    }
}
