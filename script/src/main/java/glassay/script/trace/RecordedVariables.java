package glassay.script.trace;

import glassay.api.ElementType;
import glassay.script.Memory;
import glassay.script.MemoryState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The buffers of a recording that have been given to pointer methods, as the records so far leave them. */
final class RecordedVariables {
    private static final int MOST = 1 << 16;

    private final RecordFile in;
    private final Map<Integer, Variable> variables = new HashMap<>();
    private long bytes;

    static final class Variable {
        final MemoryShape shape;

        /** The index of the last call that pointed at it. */
        int pointedAt;

        private final Optional<String> name;
        private byte[] content;

        /** Whether the content may be changed in place, because no event and no cache has it. */
        private boolean isOwn = true;

        /** The state that an event last gave, and the context that it was for. */
        private Memory given;

        private int givenTo;

        private Variable(int number, MemoryShape shape, int length) {
            this.shape = shape;
            name = Optional.of("buffer" + Integer.toUnsignedString(number));
            content = new byte[length * shape.type().bytes()];
            given = memory(0, 0);
        }

        Memory give(int context, int position, int limit) {
            MemoryState last = given.state();
            if (last.content() != content || last.position() != position || last.limit() != limit) {
                given = memory(position, limit);
            }
            givenTo = context;
            isOwn = false;
            return given;
        }

        int length() {
            return content.length / shape.type().bytes();
        }

        private Memory memory(int position, int limit) {
            ElementType type = shape.type();
            return new Memory(
                    shape.carrier(), type, new MemoryState(content, position, limit), Map.of(), Map.of(), name);
        }
    }

    RecordedVariables(RecordFile in) {
        this.in = in;
    }

    void declare() throws IOException {
        int number = in.word();
        MemoryShape shape = MemoryShape.of(in.word(), in);
        int length = in.length(shape.type().bytes());
        bytes += (long) length * shape.type().bytes();
        if (bytes > RecordFile.LARGEST) {
            throw in.tooLarge(bytes);
        } else if (variables.size() == MOST
                || shape.carrier() == Memory.Carrier.ARRAY
                || variables.put(number, new Variable(number, shape, length)) != null) {
            throw in.damaged("there can be no new buffer " + number);
        }
    }

    void patch() throws IOException {
        Variable variable = get(in.word());
        long offset = 4L * in.count(Integer.MAX_VALUE);
        byte[] data = in.data();
        if (offset + data.length > variable.content.length) {
            throw in.damaged("a change lies outside its buffer");
        } else if (data.length == variable.content.length) {
            variable.content = data;
            variable.isOwn = false;
        } else {
            variable.content = variable.isOwn ? variable.content : variable.content.clone();
            variable.isOwn = true;
            System.arraycopy(data, 0, variable.content, (int) offset, data.length);
        }
    }

    void forget() throws IOException {
        int number = in.word();
        bytes -= get(number).content.length;
        variables.remove(number);
    }

    /** Reads the variables of a draw, and gives those that its context has not seen as they are. */
    List<Memory> writes(int context) throws IOException {
        List<Memory> writes = List.of();
        while (in.hasMore()) {
            Variable variable = get(in.word());
            MemoryState last = variable.given.state();
            if (last.content() != variable.content || variable.givenTo != context) {
                writes = writes.isEmpty() ? new ArrayList<>(2) : writes;
                writes.add(variable.give(context, last.position(), last.limit()));
            }
        }
        return writes;
    }

    Variable get(int number) throws IOException {
        Variable variable = variables.get(number);
        if (variable == null) {
            throw in.damaged("there is no buffer " + number);
        }
        return variable;
    }
}
