package glassay.engine;

import glassay.api.ClientMemory;
import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.state.object.BufferObject;
import glassay.state.object.Pointer;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call in normal form: one operand for each parameter of its command, whichever overload was used. */
public final class Request {
    private final EntryPoint entry;
    private final @Nullable Object[] operands;

    /** Each operand is an {@code Integer}, {@link Values}, {@link ClientMemory} or null, as its role demands. */
    public Request(EntryPoint entry, @Nullable Object[] operands) {
        this.entry = entry;
        this.operands = operands;
    }

    public EntryPoint entry() {
        return entry;
    }

    public Command command() {
        return entry.command();
    }

    public NumberFormat format() {
        return entry.format();
    }

    public int integer(int index) {
        return (Integer) Objects.requireNonNull(operands[index]);
    }

    public boolean flag(int index) {
        return integer(index) != 0;
    }

    /** Four integers in a row, as x, y, width and height. */
    public Box box(int index) {
        return new Box(integer(index), integer(index + 1), integer(index + 2), integer(index + 3));
    }

    public Values values(int index) {
        return (Values) Objects.requireNonNull(operands[index]);
    }

    /** The caller's memory; empty if the caller passed null, or an offset. */
    public Optional<ClientMemory> memory(int index) {
        return operands[index] instanceof ClientMemory memory ? Optional.of(memory) : Optional.empty();
    }

    /** A pointer parameter, given the buffer object into which an offset would point. */
    public Pointer pointer(int index, Optional<BufferObject> bound) {
        if (operands[index] instanceof Integer offset && bound.isPresent()) {
            return new Pointer.Stored(bound.get(), offset);
        }
        return memory(index).<Pointer>map(Pointer.Client::new).orElse(Pointer.NOWHERE);
    }

    /** The tokens going in, and the first value of a named parameter, which may be one. */
    public List<Integer> tokens() {
        List<Parameter> parameters = command().parameters();
        List<Integer> tokens = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).role() == Parameter.Role.TOKEN) {
                tokens.add(integer(i));
            } else if (parameters.get(i).role() == Parameter.Role.INPUT
                    && parameters.get(i).count() == Parameter.BY_PNAME) {
                tokens.add((int) values(i).unscaled());
            }
        }
        return tokens;
    }

    /** Whether no number going in is NaN or infinite. */
    public boolean isFinite() {
        for (int i = 0; i < operands.length; i++) {
            if (operands[i] instanceof Values values
                    && command().parameters().get(i).role() == Parameter.Role.INPUT
                    && !values.isFinite()) {
                return false;
            }
        }
        return true;
    }
}
