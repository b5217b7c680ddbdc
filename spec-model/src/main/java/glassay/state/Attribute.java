package glassay.state;

import static glassay.api.Gles.*;
import static glassay.state.token.ComponentType.*;

import glassay.api.Command;
import glassay.state.object.VertexArray;
import glassay.state.token.ComponentType;
import glassay.state.variable.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The vertex arrays, with the sizes and types that each takes (ES 1.1 table 2.4, OES_matrix_palette). */
public enum Attribute {
    VERTEX(
            Command.VERTEX_POINTER,
            StateTable.VERTEX_ARRAY_ENABLED,
            StateTable.VERTEX_ARRAY,
            GL_VERTEX_ARRAY_POINTER,
            2,
            BYTE,
            SHORT,
            FIXED,
            FLOAT),
    NORMAL(
            Command.NORMAL_POINTER,
            StateTable.NORMAL_ARRAY_ENABLED,
            StateTable.NORMAL_ARRAY,
            GL_NORMAL_ARRAY_POINTER,
            3,
            BYTE,
            SHORT,
            FIXED,
            FLOAT),
    COLOR(
            Command.COLOR_POINTER,
            StateTable.COLOR_ARRAY_ENABLED,
            StateTable.COLOR_ARRAY,
            GL_COLOR_ARRAY_POINTER,
            4,
            UNSIGNED_BYTE,
            FIXED,
            FLOAT),
    POINT_SIZE(
            Command.POINT_SIZE_POINTER,
            StateTable.POINT_SIZE_ARRAY_ENABLED,
            StateTable.POINT_SIZE_ARRAY,
            GL_POINT_SIZE_ARRAY_POINTER_OES,
            1,
            FIXED,
            FLOAT),
    TEXTURE_COORD(
            Command.TEX_COORD_POINTER,
            StateTable.TEXTURE_COORD_ARRAY_ENABLED,
            StateTable.TEXTURE_COORD_ARRAY,
            GL_TEXTURE_COORD_ARRAY_POINTER,
            2,
            BYTE,
            SHORT,
            FIXED,
            FLOAT),
    MATRIX_INDEX(
            Command.MATRIX_INDEX_POINTER,
            StateTable.MATRIX_INDEX_ARRAY_ENABLED,
            StateTable.MATRIX_INDEX_ARRAY,
            GL_MATRIX_INDEX_ARRAY_POINTER_OES,
            1,
            UNSIGNED_BYTE),
    WEIGHT(
            Command.WEIGHT_POINTER,
            StateTable.WEIGHT_ARRAY_ENABLED,
            StateTable.WEIGHT_ARRAY,
            GL_WEIGHT_ARRAY_POINTER_OES,
            1,
            FIXED,
            FLOAT);

    private final Command pointerCommand;
    private final Variable<Boolean> enabled;
    private final Variable<VertexArray> array;
    private final int pointerQuery;
    private final int minimumSize;
    private final List<ComponentType> types;

    Attribute(
            Command pointerCommand,
            Variable<Boolean> enabled,
            Variable<VertexArray> array,
            int pointerQuery,
            int minimumSize,
            ComponentType... types) {
        this.pointerCommand = pointerCommand;
        this.enabled = enabled;
        this.array = array;
        this.pointerQuery = pointerQuery;
        this.minimumSize = minimumSize;
        this.types = List.of(types);
    }

    /** The array whose pointer a token asks for. */
    public static Optional<Attribute> ofPointerQuery(int pname) {
        return Arrays.stream(values())
                .filter(attribute -> attribute.pointerQuery == pname)
                .findFirst();
    }

    /** The array whose pointer a command sets. */
    public static Optional<Attribute> setBy(Command command) {
        return command.setsPointer()
                ? Arrays.stream(values())
                        .filter(attribute -> attribute.pointerCommand == command)
                        .findFirst()
                : Optional.empty();
    }

    public Command pointerCommand() {
        return pointerCommand;
    }

    public Variable<Boolean> enabled() {
        return enabled;
    }

    public Variable<VertexArray> array() {
        return array;
    }

    public int pointerQuery() {
        return pointerQuery;
    }

    public List<ComponentType> types() {
        return types;
    }

    public int minimumSize() {
        return minimumSize;
    }

    public int maximumSize(DeviceCapabilities capabilities) {
        return this == MATRIX_INDEX || this == WEIGHT
                ? capabilities.limit(Limit.MAX_VERTEX_UNITS)
                : array.initial().size();
    }
}
