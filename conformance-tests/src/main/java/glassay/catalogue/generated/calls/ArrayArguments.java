package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;

import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Operand;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.object.BufferObject;
import glassay.state.token.BufferTarget;
import glassay.state.token.BufferUsage;
import glassay.state.token.ComponentType;
import glassay.state.token.PrimitiveMode;
import java.nio.Buffer;
import java.util.List;

/** Operands for vertex arrays, buffer objects and draws. */
record ArrayArguments(ArgumentValues draws) {
    private static final int VERTICES = 6;
    private static final int STORE = 256;

    List<Object> of(CallForm form) {
        RandomSource dice = draws.dice;
        BufferTarget target = dice.oneIn(3) ? BufferTarget.ELEMENT_ARRAY : BufferTarget.ARRAY;
        return switch (form.entry().command()) {
            case VERTEX_POINTER -> pointer(form, Attribute.VERTEX);
            case NORMAL_POINTER -> pointer(form, Attribute.NORMAL);
            case COLOR_POINTER -> pointer(form, Attribute.COLOR);
            case POINT_SIZE_POINTER -> pointer(form, Attribute.POINT_SIZE);
            case TEX_COORD_POINTER -> pointer(form, Attribute.TEXTURE_COORD);
            case MATRIX_INDEX_POINTER -> pointer(form, Attribute.MATRIX_INDEX);
            case WEIGHT_POINTER -> pointer(form, Attribute.WEIGHT);
            case GET_POINTER -> List.of(dice.pick(List.of(Attribute.values())).pointerQuery(), new Buffer[1]);
            case BIND_BUFFER -> List.of(target.code(), dice.oneIn(3) ? 0 : draws.name(ObjectKind.BUFFER));
            case BUFFER_DATA -> {
                int size = dice.pick(0, 1, 12, STORE, STORE, STORE);
                yield List.of(target.code(), size, new byte[size], draws.token(BufferUsage.values()));
            }
            case BUFFER_SUB_DATA -> {
                int whole = draws.state()
                        .get(ContextState.binding(target))
                        .map(BufferObject::size)
                        .orElse(0);
                int offset = dice.between(0, whole);
                int size = dice.oneIn(2) ? whole - offset : dice.between(0, whole - offset);
                yield List.of(target.code(), offset, size, new byte[size]);
            }
            case GET_BUFFER_PARAMETER ->
                List.of(target.code(), dice.pick(GL_BUFFER_SIZE, GL_BUFFER_USAGE), Operand.room(1));
            case DRAW_ARRAYS ->
                List.of(draws.token(PrimitiveMode.values()), dice.between(0, 1), dice.between(0, VERTICES - 1));
            default -> {
                int count = dice.between(0, VERTICES);
                boolean bytes = draws.flag();
                yield List.of(
                        draws.token(PrimitiveMode.values()),
                        count,
                        bytes ? GL_UNSIGNED_BYTE : GL_UNSIGNED_SHORT,
                        !form.isVector() ? (Object) 0 : bytes ? new byte[count] : new short[count]);
            }
        };
    }

    /** The data are zeros: what arrays draw is for the scenes to judge, and zero is a legal index, weight and size. */
    private List<Object> pointer(CallForm form, Attribute attribute) {
        ComponentType type = draws.dice.pick(attribute.types());
        int size = draws.dice.between(attribute.minimumSize(), attribute.maximumSize(draws.profile()));
        int stride = draws.dice.pick(0, 0, 16, 20);
        int elements = VERTICES * Math.max(size, stride / type.bytes());
        Object data = switch (type) {
            case BYTE, UNSIGNED_BYTE -> new byte[elements];
            case SHORT, UNSIGNED_SHORT -> new short[elements];
            case FIXED -> new int[elements];
            case FLOAT -> new float[elements];
        };
        List<Object> operands =
                List.of(size, type.code(), stride, form.isVector() ? data : (Object) draws.dice.pick(0, 4, 16));
        return operands.subList(operands.size() - form.entry().slots().size(), operands.size());
    }
}
