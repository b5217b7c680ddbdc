package glassay.catalogue.kit.state;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import java.nio.Buffer;

/** The calls and the numbers for a vertex array of any type, in client memory or in a buffer object. */
public final class ArrayCalls {
    private ArrayCalls() {}

    /** The indices are an offset, given as an {@code Integer}, or a buffer. */
    public static void drawElements(ScriptBuilder gl, int mode, int count, ComponentType type, Object indices) {
        gl.call(entry(Command.DRAW_ELEMENTS, indices), mode, count, type.code(), indices);
    }

    /** Calls the pointer command of an array with an offset, given as an {@code Integer}, or with a buffer. */
    public static void point(
            ScriptBuilder gl, Attribute attribute, int size, ComponentType type, int stride, Object pointer) {
        PointerCommand array = PointerCommand.ALL.stream()
                .filter(each -> each.attribute() == attribute)
                .findFirst()
                .orElseThrow();
        gl.call(entry(array.command(), pointer), array.operands(size, type.code(), stride, pointer));
    }

    /** The kind of buffer that holds a type. */
    public static ElementType elementType(ComponentType type) {
        return switch (type) {
            case BYTE, UNSIGNED_BYTE -> ElementType.BYTE;
            case SHORT, UNSIGNED_SHORT -> ElementType.SHORT;
            case FIXED -> ElementType.INT;
            case FLOAT -> ElementType.FLOAT;
        };
    }

    /** Integer normals and colours stand for fractions (ES 1.1 table 2.7). */
    public static int word(Attribute attribute, ComponentType type, float value) {
        double largest = Math.scalb(1.0, Byte.SIZE * type.bytes()) - 1;
        if (type == ComponentType.FLOAT) {
            return NumberFormat.FLOAT.word(value);
        } else if (type == ComponentType.FIXED) {
            return NumberFormat.FIXED.word(value * NumberFormat.FIXED_ONE);
        }
        return NumberFormat.INT.word(
                switch (attribute) {
                    case COLOR -> value * largest;
                    case NORMAL -> (value * largest - 1) / 2;
                    default -> value;
                });
    }

    private static EntryPoint entry(Command command, Object pointer) {
        return CallForm.of(command).stream()
                .filter(form -> form.isVector() == pointer instanceof Buffer)
                .findFirst()
                .orElseThrow()
                .entry();
    }
}
