package glassay.script.trace;

import glassay.agent.record.RecordingFormat;
import glassay.api.ElementType;
import glassay.script.Memory;
import glassay.script.ScriptCodec;
import java.io.IOException;
import java.nio.Buffer;
import java.util.Arrays;

/** The kind and the element type of an array or a buffer in a recording. */
record MemoryShape(int code, Memory.Carrier carrier, ElementType type) {
    private static final MemoryShape[] ALL = Arrays.stream(Memory.Carrier.values())
            .flatMap(carrier -> Arrays.stream(ElementType.values())
                    .filter(type -> type != ElementType.BOOLEAN || carrier == Memory.Carrier.ARRAY)
                    .map(type ->
                            new MemoryShape(ScriptCodec.code(carrier) | ScriptCodec.code(type) << 8, carrier, type)))
            .toArray(MemoryShape[]::new);

    static MemoryShape of(int code, RecordFile in) throws IOException {
        for (MemoryShape shape : ALL) {
            if (shape.code == (code & ~RecordingFormat.SWAPPED)) {
                return shape.code == code ? shape : new MemoryShape(code, shape.carrier, shape.type);
            }
        }
        throw in.damaged("an argument is of no known kind");
    }

    boolean isSwapped() {
        return (code & RecordingFormat.SWAPPED) != 0;
    }

    /** Whether Java would let it be passed for a parameter. */
    boolean fits(Class<?> parameter) {
        return carrier == Memory.Carrier.ARRAY
                ? parameter.getComponentType() == type.primitive()
                : parameter == Buffer.class
                        || (parameter.getSuperclass() == Buffer.class && ElementType.of(parameter) == type);
    }
}
