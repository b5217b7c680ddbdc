package glassay.raster.geometry;

import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.object.VertexArray;
import glassay.state.token.ComponentType;
import glassay.state.value.Vec4;
import glassay.state.variable.StateVector;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Fetches one attribute of a vertex: from its array if that is enabled, or else its current value (ES 1.1 §2.8). */
public final class AttributeReader {
    private static final ByteBuffer NOTHING = ByteBuffer.allocate(0);

    private final double[] defaults = new double[4];
    private final ByteBuffer memory;
    private final ComponentType type;
    private final boolean normalized;
    private final int size;
    private final int step;

    /**
     * @param current the value without an array
     * @param last the highest index that will be read
     */
    AttributeReader(StateVector owner, Attribute attribute, Vec4 current, int last) {
        this(owner.get(attribute.array()), owner.get(attribute.enabled()), attribute, current, last);
    }

    private AttributeReader(VertexArray array, boolean enabled, Attribute attribute, Vec4 current, int last) {
        type = array.type();
        normalized = attribute == Attribute.NORMAL || attribute == Attribute.COLOR;
        size = enabled ? array.size() : 0;
        step = array.step();
        memory = enabled ? array.pointer().bytes(last * step + array.elementBytes()) : NOTHING;
        Vec4 rest = enabled ? Vec4.UNIT_W : current;
        Arrays.setAll(defaults, rest::get);
    }

    /** An attribute that belongs to the context rather than to a texture unit. */
    static AttributeReader of(ContextState state, Attribute attribute, Vec4 current, int last) {
        return new AttributeReader(state.vectorOf(attribute.array()), attribute, current, last);
    }

    /** The components of all the elements that an array's memory holds. */
    public static float[] values(VertexArray array, Attribute attribute) {
        int elements = (int) array.capacity();
        AttributeReader reader = new AttributeReader(array, elements > 0, attribute, Vec4.ZERO, elements - 1);
        float[] values = new float[elements * array.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) reader.component(i / array.size(), i % array.size());
        }
        return values;
    }

    /** How many components the array has, or 0 if it is disabled. */
    int size() {
        return size;
    }

    /** Writes four components, completed from (0, 0, 0, 1). */
    void read(int index, double[] out, int at) {
        out[at] = size > 0 ? component(index, 0) : defaults[0];
        out[at + 1] = size > 1 ? component(index, 1) : defaults[1];
        out[at + 2] = size > 2 ? component(index, 2) : defaults[2];
        out[at + 3] = size > 3 ? component(index, 3) : defaults[3];
    }

    /** One of the first {@link #size} components, converted by ES 1.1 table 2.7 if it is of a normal or a colour. */
    double component(int index, int component) {
        int at = index * step;
        if (type == ComponentType.FLOAT) {
            return memory.getFloat(at + 4 * component);
        }
        return switch (type) {
            case FIXED -> memory.getInt(at + 4 * component) / 65536.0;
            case BYTE -> signed(memory.get(at + component), 255);
            case SHORT -> signed(memory.getShort(at + 2 * component), 65535);
            default -> (memory.get(at + component) & 0xFF) / (normalized ? 255.0 : 1);
        };
    }

    private double signed(int value, int range) {
        return normalized ? (2.0 * value + 1) / range : value;
    }
}
