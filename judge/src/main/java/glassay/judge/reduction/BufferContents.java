package glassay.judge.reduction;

import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_ELEMENT_ARRAY_BUFFER;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Moves vertices and indices out of buffer objects, which take three calls each and seldom have to do with a failure. */
final class BufferContents {
    private BufferContents() {}

    /** The script with client memory in their place. Empty unless each is filled just once, before it is used. */
    static Optional<Script> inClientMemory(Script script) {
        Map<Integer, Argument> bound = new HashMap<>();
        Map<Argument, Call> uploads = new HashMap<>();
        List<Call> calls = new ArrayList<>();
        for (Call call : script.calls()) {
            if (call.is(Command.BUFFER_SUB_DATA)
                    || (call.is(Command.BIND_BUFFER, Command.BUFFER_DATA)
                            && !call.writes().isEmpty())) {
                return Optional.empty();
            } else if (call.is(Command.BIND_BUFFER)) {
                bound.put(call.firstWord(), call.arguments().get(1));
            } else if (call.is(Command.BUFFER_DATA)) {
                if (uploads.put(bound.get(call.firstWord()), call) != null) {
                    return Optional.empty();
                }
            } else if ((call.isGl(Command::setsPointer) || call.is(Command.DRAW_ELEMENTS))
                    && call.arguments().get(call.arguments().size() - 1) instanceof Argument.Scalar offset) {
                int target = call.is(Command.DRAW_ELEMENTS) ? GL_ELEMENT_ARRAY_BUFFER : GL_ARRAY_BUFFER;
                Optional<Memory> data = Optional.ofNullable(uploads.get(bound.get(target)))
                        .flatMap(upload -> from(offset.word(), upload));
                if (data.isEmpty()) {
                    return Optional.empty();
                }
                calls.add(ScriptEdits.pointingAt(data.get(), call));
            } else {
                calls.add(call);
            }
        }
        return Optional.of(script.with(calls)).filter(unused -> !uploads.isEmpty() && !script.isAboutEgl());
    }

    private static Optional<Memory> from(int offset, Call upload) {
        if (!(upload.arguments().get(2) instanceof Memory data)) {
            return Optional.empty();
        }
        int width = data.type().bytes();
        int start = data.state().position() * width;
        int size = upload.word(1);
        if (offset < 0 || offset >= size || size > data.state().limit() * width - start) {
            return Optional.empty();
        }
        ElementType type = offset % width == 0 && size % width == 0 ? data.type() : ElementType.BYTE;
        byte[] content = Arrays.copyOfRange(data.state().content(), start + offset, start + size);
        return Optional.of(new Memory(
                Memory.Carrier.DIRECT_BUFFER, type, new MemoryState(content, 0, content.length / type.bytes())));
    }
}
