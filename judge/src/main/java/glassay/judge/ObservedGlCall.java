package glassay.judge;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.api.TokenNames;
import glassay.binding.Contract;
import glassay.binding.Invocation;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.model.Model;
import glassay.outcome.Answer;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Observation;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An observed call of the GL. */
final class ObservedGlCall extends ObservedCall {
    final Invocation invocation;
    private final Model model;
    private final Map<Integer, Buffer> pointers;
    /** The arrays and buffers by their position among the arguments. Null if the call has none. */
    private @Nullable MemoryState @Nullable [] before;

    private @Nullable Request request;
    private @Nullable Reply reply;
    private @Nullable Outcomes outcomes;

    /** {@code pointers} holds the buffers of earlier calls by their index. */
    ObservedGlCall(
            Call call,
            Observation seen,
            Invocation invocation,
            Model model,
            Map<String, Integer> names,
            Map<Integer, Buffer> pointers) {
        super(call, seen, Contract.checkOnAnyReading(invocation));
        this.invocation = invocation;
        this.model = model;
        this.pointers = pointers;
        for (int position = 0; position < call.arguments().size(); position++) {
            if (call.arguments().get(position) instanceof Memory memory) {
                before = before == null ? new MemoryState[call.arguments().size()] : before;
                before[position] = memory.resolved(names);
            }
        }
    }

    boolean hasMemory() {
        return before != null;
    }

    Command command() {
        return invocation.entry().command();
    }

    /** Only a call that reaches the engine has one. */
    Request request() {
        if (request == null) {
            request = invocation.request();
        }
        return request;
    }

    @Override
    Outcomes outcomes() {
        if (outcomes == null) {
            outcomes = model.outcomes(request());
        }
        return outcomes;
    }

    @Override
    boolean isShortage(Outcome outcome) {
        return outcome.rule().equals(Validation.MEMORY);
    }

    @Override
    String observed() {
        return CallReport.unjudged(call, seen);
    }

    @Override
    String observed(Answer answer) {
        return observed(answer, reply());
    }

    /** The same, had it given another reply. */
    String observed(Answer answer, Reply given) {
        String errors = seen.errors().stream().map(TokenNames::name).collect(Collectors.joining(", then "));
        if (seen.thrown().isPresent()) {
            return seen.thrown().get() + (errors.isEmpty() ? "" : " and " + errors);
        }
        if (errors.isEmpty()) {
            return orSuccess(answer.show(given));
        }
        String returned = Answer.NONE.show(given);
        return errors + (returned.isEmpty() ? "" : " and " + returned);
    }

    @Override
    Reply reply() {
        if (reply == null) {
            reply = readReply();
        }
        return reply;
    }

    private Reply readReply() {
        if (command() == Command.GET_POINTER) {
            Buffer buffer = seen.value() == Observation.UNKNOWN_POINTER
                    ? Argument.Pointers.SENTINEL
                    : pointers.get(seen.value());
            return new Reply(
                    seen.value() == Observation.NO_POINTER_WRITTEN ? 0 : 1,
                    Reply.NONE.words(),
                    Reply.NONE.bytes(),
                    buffer);
        }
        if (before == null) {
            return new Reply(
                    seen.value(),
                    Reply.NONE.words(),
                    Reply.NONE.bytes(),
                    seen.text().orElse(null));
        }
        IntStream.Builder words = IntStream.builder();
        byte[] bytes = Reply.NONE.bytes();
        for (EntryPoint.Slot slot : invocation.entry().slots()) {
            MemoryState after = seen.memories().get(slot.index());
            if (after != null && slot.parameter().isOutput()) {
                ElementType type = type(slot.index());
                int start = invocation.start(slot);
                if (slot.parameter().role() == Parameter.Role.DESTINATION) {
                    bytes = Arrays.copyOfRange(after.content(), start * type.bytes(), after.content().length);
                } else {
                    int end = Math.min(start + invocation.count(slot).orElse(1), after.content().length / type.bytes());
                    IntStream.range(start, end).forEach(index -> words.add(after.word(type, index)));
                }
            }
        }
        return new Reply(
                seen.value(), words.build().toArray(), bytes, seen.text().orElse(null));
    }

    /** How a buffer's position or limit moved, if one did. */
    Optional<String> movedBuffer() {
        for (int position = 0; before != null && position < before.length; position++) {
            MemoryState was = before[position];
            if (was != null
                    && (was.position() != after(position).position()
                            || was.limit() != after(position).limit())) {
                return Optional.of("position " + was.position() + " and limit " + was.limit() + " became "
                        + after(position).position() + " and " + after(position).limit());
            }
        }
        return Optional.empty();
    }

    @Override
    Optional<String> strayWrite(Optional<Answer> result) {
        for (EntryPoint.Slot slot : invocation.entry().slots()) {
            MemoryState was = before == null ? null : before[slot.index()];
            if (was == null || Arrays.equals(was.content(), after(slot.index()).content())) {
                continue;
            }
            ElementType type = type(slot.index());
            long start = invocation.start(slot);
            long length = result.isEmpty() || !slot.parameter().isOutput()
                    ? 0
                    : slot.parameter().role() == Parameter.Role.DESTINATION
                            ? result.get().preferred().bytes().length / type.bytes()
                            : invocation.count(slot).orElse(1);
            ByteBuffer old = ElementType.memory(was.content());
            ByteBuffer now = ElementType.memory(after(slot.index()).content());
            int elements = old.capacity() / type.bytes();
            for (int index = 0; index < elements; index++) {
                if (index >= start && index < start + length) {
                    index = (int) Math.min(elements, start + length) - 1;
                } else if (type.get(old, index) != type.get(now, index)) {
                    return Optional.of(
                            slot.parameter().name() + "[" + index + "] became " + type.box(type.get(now, index)));
                }
            }
        }
        return Optional.empty();
    }

    private MemoryState after(int position) {
        return Objects.requireNonNull(seen.memories().get(position));
    }

    private ElementType type(int position) {
        return ((Memory) call.arguments().get(position)).type();
    }
}
