package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.dependent;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.random.RandomValues.operands;
import static glassay.catalogue.generated.random.RandomValues.token;

import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.ObjectKind;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.object.BufferObject;
import glassay.state.token.BufferTarget;
import glassay.state.token.BufferUsage;
import glassay.state.token.PrimitiveMode;
import java.nio.Buffer;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Operands for vertex arrays, buffer objects and draws. */
record ArrayArguments(ArgumentValues values) {
    private static final int VERTICES = 6;
    private static final Arbitrary<BufferTarget> TARGET =
            oneIn(3).map(rare -> rare ? BufferTarget.ELEMENT_ARRAY : BufferTarget.ARRAY);
    private static final Arbitrary<Integer> MODE = token(PrimitiveMode.values());

    Arbitrary<List<Object>> of(CallForm form) {
        return dependent(TARGET, target -> of(form, target));
    }

    private Arbitrary<List<Object>> of(CallForm form, BufferTarget target) {
        return switch (form.entry().command()) {
            case GET_POINTER -> operands(Arbitraries.of(Attribute.class).map(Attribute::pointerQuery), new Buffer[1]);
            case BIND_BUFFER -> operands(target.code(), oneIn(3, 0, values.name(ObjectKind.BUFFER)));
            case BUFFER_DATA ->
                Combinators.combine(Arbitraries.of(0, 1, 12, 256, 256, 256), token(BufferUsage.values()))
                        .as((size, usage) -> List.of(target.code(), size, new byte[size], usage));
            case BUFFER_SUB_DATA -> {
                int whole = values.state
                        .get(ContextState.binding(target))
                        .map(BufferObject::size)
                        .orElse(0);
                yield dependent(
                        between(0, whole),
                        offset -> oneIn(2, whole - offset, between(0, whole - offset))
                                .map(size -> List.of(target.code(), offset, size, new byte[size])));
            }
            case GET_BUFFER_PARAMETER ->
                operands(target.code(), Arbitraries.of(GL_BUFFER_SIZE, GL_BUFFER_USAGE), Operand.room(1));
            case DRAW_ARRAYS -> operands(MODE, between(0, 1), between(0, VERTICES - 1));
            case DRAW_ELEMENTS ->
                Combinators.combine(between(0, VERTICES), FLAG, MODE).as((count, bytes, mode) -> {
                    Object indices = bytes ? new byte[count] : new short[count];
                    return List.of(
                            mode, count, bytes ? GL_UNSIGNED_BYTE : GL_UNSIGNED_SHORT, form.isVector() ? indices : 0);
                });
            default -> pointer(form);
        };
    }

    /** The data are zeros: what arrays draw is for the scenes to judge, and zero is a legal index, weight and size. */
    private Arbitrary<List<Object>> pointer(CallForm form) {
        Attribute attribute = Attribute.setBy(form.entry().command()).orElseThrow();
        PointerCommand pointer = new PointerCommand(attribute);
        return Combinators.combine(
                        Arbitraries.of(attribute.types()),
                        between(attribute.minimumSize(), attribute.maximumSize(values.state.capabilities())),
                        Arbitraries.of(0, 0, 16, 20),
                        form.isVector() ? Arbitraries.just(0) : Arbitraries.of(0, 4, 16))
                .as((type, size, stride, offset) -> {
                    byte[] zeros = new byte[VERTICES * Math.max(size * type.bytes(), stride)];
                    Object data = ScriptBuilder.elements(ArrayLayout.elementType(type), zeros);
                    return List.of(pointer.operands(size, type.code(), stride, form.isVector() ? data : offset));
                });
    }
}
