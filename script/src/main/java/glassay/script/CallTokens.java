package glassay.script;

import static glassay.api.Gles.*;

import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.state.StateTable;
import glassay.state.variable.Quantity;
import glassay.state.variable.Variable;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the tokens among a GL call's arguments, be they parameters of their own or the value of a named parameter. */
public final class CallTokens {
    private static final Set<Integer> TOKEN_VALUED = Stream.concat(
                    pnamesOf(Quantity.TOKEN),
                    Stream.of(
                            GL_COMPRESSED_TEXTURE_FORMATS,
                            GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES,
                            GL_IMPLEMENTATION_COLOR_READ_TYPE_OES,
                            GL_BUFFER_USAGE,
                            GL_RENDERBUFFER_INTERNAL_FORMAT_OES,
                            GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES,
                            GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE_OES))
            .collect(Collectors.toSet());

    private static final Set<Integer> FLAG_VALUED = pnamesOf(Quantity.BOOLEAN).collect(Collectors.toSet());

    private CallTokens() {}

    private static Stream<Integer> pnamesOf(Quantity quantity) {
        return StateTable.all().stream()
                .filter(variable -> variable.quantity() == quantity)
                .map(Variable::pname);
    }

    /** The arguments for the parameters that take nothing but a token. */
    public static List<Argument> selectors(Call call) {
        List<Argument> tokens = new ArrayList<>(2);
        for (EntryPoint.Slot slot : EntryPoint.of(call.signature()).slots()) {
            if (slot.parameter().role() == Parameter.Role.TOKEN) {
                tokens.add(call.arguments().get(slot.index()));
            }
        }
        return tokens;
    }

    /** Those that the call uses, without the elements that lie around a vector's value. */
    public static List<Integer> used(Call call) {
        List<Integer> tokens = new ArrayList<>();
        EntryPoint entry = EntryPoint.of(call.signature());
        for (EntryPoint.Slot slot : entry.slots()) {
            Parameter.Role role = slot.parameter().role();
            if (role == Parameter.Role.TOKEN && call.arguments().get(slot.index()) instanceof Argument.Scalar token) {
                tokens.add(token.word());
            } else if (role == Parameter.Role.INPUT && holdsTokens(call, slot)) {
                call.words(slot, 1)
                        .ifPresent(words -> tokens.add((int) entry.format().unscaled(words[0])));
            }
        }
        return tokens;
    }

    public static List<Integer> of(Call call) {
        List<Integer> tokens = new ArrayList<>();
        replace(call, token -> {
            tokens.add(token);
            return token;
        });
        return tokens;
    }

    /** The call with other tokens. */
    public static Call replace(Call call, IntUnaryOperator change) {
        return replace(call, change, call);
    }

    /** The same for a call whose tokens are not Khronos's. {@code known} has the names of its parameters by Khronos's numbers. */
    public static Call replace(Call call, IntUnaryOperator change, Call known) {
        EntryPoint entry = EntryPoint.of(call.signature());
        List<Argument> arguments = new ArrayList<>(call.arguments());
        for (EntryPoint.Slot slot : entry.slots()) {
            Argument argument = arguments.get(slot.index());
            boolean value = slot.parameter().role() == Parameter.Role.INPUT && holdsTokens(known, slot);
            if (argument instanceof Argument.Scalar scalar
                    && (value || slot.parameter().role() == Parameter.Role.TOKEN)) {
                arguments.set(
                        slot.index(),
                        new Argument.Scalar(replace(scalar.word(), value ? entry.format() : NumberFormat.INT, change)));
            } else if (argument instanceof Memory memory && value) {
                arguments.set(slot.index(), memory.with(replace(memory.state(), entry.format(), change)));
            }
        }
        return call.with(arguments);
    }

    /** Whether the parameter before a slot names something whose values are tokens. */
    public static boolean holdsTokens(Call call, EntryPoint.Slot slot) {
        return isValueOf(TOKEN_VALUED, call, slot);
    }

    /** Whether a slot holds tokens or flags, which a fixed-point command takes without scaling (ES 1.1 §2.3). */
    public static boolean isUnscaled(Call call, EntryPoint.Slot slot) {
        return holdsTokens(call, slot) || isValueOf(FLAG_VALUED, call, slot);
    }

    private static boolean isValueOf(Set<Integer> pnames, Call call, EntryPoint.Slot slot) {
        return slot.parameter().count() == Parameter.BY_PNAME
                && call.arguments().get(slot.index() - 1) instanceof Argument.Scalar pname
                && pnames.contains(pname.word());
    }

    /** Memory that holds tokens, with others. No guard looks like a token, so every element is treated alike. */
    public static MemoryState replace(MemoryState state, NumberFormat format, IntUnaryOperator change) {
        byte[] content = state.content().clone();
        IntBuffer words = ElementType.memory(content).asIntBuffer();
        for (int index = 0; format != NumberFormat.BOOLEAN && index < words.capacity(); index++) {
            words.put(index, replace(words.get(index), format, change));
        }
        return state.with(content);
    }

    private static int replace(int word, NumberFormat format, IntUnaryOperator change) {
        int token = (int) format.unscaled(word);
        int other = format.word(token) == word ? change.applyAsInt(token) : token;
        return other == token ? word : format.word(other);
    }
}
