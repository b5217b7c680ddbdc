package glassay.catalogue.generated.scene;

import glassay.state.Attribute;
import glassay.state.value.Vec4;
import java.util.List;

/** What one vertex array holds: the first {@code size} components of a value for each vertex. Only texture coordinates have a unit. */
public record VertexData(Attribute attribute, int unit, int size, List<Vec4> values) {
    public VertexData(Attribute attribute, int size, List<Vec4> values) {
        this(attribute, 0, size, values);
    }
}
