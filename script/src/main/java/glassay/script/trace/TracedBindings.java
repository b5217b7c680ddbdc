package glassay.script.trace;

import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_ELEMENT_ARRAY_BUFFER;

import glassay.api.Command;
import java.util.List;
import java.util.Optional;

/** The buffer objects that a native context has bound, which decide whether a pointer is an offset. */
final class TracedBindings {
    private long array;
    private long elements;

    /** apitrace unbinds the array buffer for the pointer calls that it makes up, and does not bind it again. */
    private long arrayInTrace;

    boolean isOffset(Command command) {
        return (command.draws() ? elements : arrayInTrace) != 0;
    }

    /** The call that must come before one of the program's, if the trace has left another buffer bound than the program did. */
    Optional<TracedCall> repair(TracedCall next) {
        if (next.isMadeUp() || arrayInTrace == array) {
            return Optional.empty();
        }
        arrayInTrace = array;
        return Optional.of(new TracedCall(
                next.number(), next.thread(), "glBindBuffer", List.of((long) GL_ARRAY_BUFFER, array), 0L, 0));
    }

    void follow(Command command, TracedCall call) {
        if (command == Command.BIND_BUFFER && call.integer(0) == GL_ARRAY_BUFFER) {
            arrayInTrace = call.integer(1);
            array = call.isMadeUp() ? array : arrayInTrace;
        } else if (command == Command.BIND_BUFFER && call.integer(0) == GL_ELEMENT_ARRAY_BUFFER) {
            elements = call.integer(1);
        } else if (command == Command.DELETE_BUFFERS) {
            for (long name : call.integers(1)) {
                array = name == array ? 0 : array;
                elements = name == elements ? 0 : elements;
            }
            arrayInTrace = array;
        }
    }
}
