package glassay.script.rewrite;

import static javax.microedition.khronos.egl.EGL11.*;

import glassay.api.ApiDeclarations;
import glassay.api.EglCommand;
import glassay.api.EglNames;
import glassay.api.EglRole;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Observation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** The part of {@link DeclaredConstants} for the calls of EGL, where an attribute decides what its value means. */
final class DeclaredEglConstants {
    private static final Set<Integer> TOKEN_VALUED = Set.of(
            EGL_CONFIG_CAVEAT,
            EGL_TRANSPARENT_TYPE,
            EGL_NATIVE_VISUAL_TYPE,
            EGL_COLOR_BUFFER_TYPE,
            EGL_RENDER_BUFFER,
            EGL_TEXTURE_FORMAT,
            EGL_TEXTURE_TARGET);
    private static final Set<Integer> FLAG_VALUED = Set.of(
            EGL_NATIVE_RENDERABLE,
            EGL_BIND_TO_TEXTURE_RGB,
            EGL_BIND_TO_TEXTURE_RGBA,
            EGL_PRESERVED_RESOURCES,
            EGL_LARGEST_PBUFFER,
            EGL_MIPMAP_TEXTURE);
    private static final List<String> SURFACE_BITS = List.of("EGL_PBUFFER_BIT", "EGL_PIXMAP_BIT", "EGL_WINDOW_BIT");

    private final Numbering numbers;

    DeclaredEglConstants(ApiDeclarations api) {
        numbers = new Numbering(
                api,
                EglNames::code,
                SURFACE_BITS,
                name -> name.equals(EglNames.name(EglNames.code(name).orElseThrow())));
    }

    boolean isKhronos() {
        return numbers.isKhronos();
    }

    Call toDeclared(Call call, EglCommand command) {
        return replace(
                call,
                command,
                this::token,
                (attribute, word) -> word == EGL_NONE ? token(word) : value(command, attribute, word));
    }

    Call toKhronos(Call call, EglCommand command) {
        return replace(
                call, command, numbers::toKhronos, (attribute, word) -> answer(numbers.toKhronos(attribute), word));
    }

    /** {@code values} takes an attribute as the call has it, and its value. */
    private static Call replace(Call call, EglCommand command, IntUnaryOperator tokens, IntBinaryOperator values) {
        List<Argument> arguments = new ArrayList<>(call.arguments());
        for (int position = 0; position < arguments.size(); position++) {
            EglRole role = command.parameters().get(position);
            if (role == EglRole.TOKEN && arguments.get(position) instanceof Argument.Scalar token) {
                arguments.set(position, new Argument.Scalar(tokens.applyAsInt(token.word())));
            } else if (role == EglRole.ATTRIBUTES && arguments.get(position) instanceof Memory list) {
                int[] words = EglCalls.integers(list.state());
                arguments.set(
                        position,
                        list.with(replace(
                                list.state(),
                                (index, word) -> index % 2 == 0
                                        ? tokens.applyAsInt(word)
                                        : values.applyAsInt(words[index - 1], word))));
            }
        }
        return call.with(arguments);
    }

    Observation toKhronos(Call call, EglCommand command, Observation seen) {
        Map<Integer, MemoryState> memories = new TreeMap<>(seen.memories());
        Map<Integer, Memory> passed = toDeclared(call, command).memories();
        call.memories()
                .forEach((position, memory) -> memories.computeIfPresent(position, (unused, after) -> {
                    if (after.equals(
                            Objects.requireNonNull(passed.get(position)).state())) {
                        return memory.state();
                    }
                    return command.parameters().get(position) == EglRole.VALUE
                            ? replace(after, (index, word) -> index == 0 ? answer(call.word(position - 1), word) : word)
                            : after;
                }));
        return seen.with(
                command.result() == EglRole.TOKEN && seen.thrown().isEmpty()
                        ? numbers.toKhronos(seen.value())
                        : seen.value(),
                seen.errors().stream().map(numbers::toKhronos).toList(),
                memories);
    }

    private int token(int code) {
        return numbers.toDeclared(EglNames.name(code), code);
    }

    private int flag(boolean value) {
        return value ? numbers.toDeclared("EGL_TRUE", EGL_TRUE) : numbers.toDeclared("EGL_FALSE", EGL_FALSE);
    }

    private int value(EglCommand command, int attribute, int value) {
        if (value == EGL_DONT_CARE && command == EglCommand.CHOOSE_CONFIG) {
            return numbers.toDeclared("EGL_DONT_CARE", value);
        } else if (attribute == EGL_SURFACE_TYPE) {
            return numbers.maskToDeclared(value);
        } else if (FLAG_VALUED.contains(attribute) && (value == EGL_TRUE || value == EGL_FALSE)) {
            return flag(value == EGL_TRUE);
        }
        return TOKEN_VALUED.contains(attribute) ? token(value) : value;
    }

    private int answer(int attribute, int value) {
        if (attribute == EGL_SURFACE_TYPE) {
            return numbers.maskToKhronos(value);
        } else if (FLAG_VALUED.contains(attribute) && (value == flag(true) || value == flag(false))) {
            return value == flag(true) ? EGL_TRUE : EGL_FALSE;
        }
        return TOKEN_VALUED.contains(attribute) ? numbers.toKhronos(value) : value;
    }

    /** {@code change} takes an element's index and its value. */
    private static MemoryState replace(MemoryState state, IntBinaryOperator change) {
        int[] words = EglCalls.integers(state);
        Arrays.setAll(words, index -> change.applyAsInt(index, words[index]));
        return state.with(MemoryState.of(words).content());
    }
}
