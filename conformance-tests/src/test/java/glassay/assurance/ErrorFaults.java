package glassay.assurance;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Gles;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.api.TokenNames;
import glassay.engine.Request;
import glassay.engine.Values;
import glassay.model.Model;
import glassay.state.token.GlError;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Faults in the checks that lead to GL errors: one for each checked parameter, and two for each error code. */
final class ErrorFaults {
    /** Integers that take any value, or have an exception clause in place of an error. */
    private static final Set<String> FREE_INTEGERS = Set.of("x", "y", "ref", "s");

    /** The commands that refuse some numbers. */
    private static final Set<Command> RANGED = EnumSet.of(
            Command.DRAW_TEX,
            Command.FRUSTUM,
            Command.ORTHO,
            Command.LIGHT,
            Command.MATERIAL,
            Command.POINT_SIZE,
            Command.POINT_PARAMETER,
            Command.LINE_WIDTH,
            Command.FOG,
            Command.TEX_ENV);

    /** The commands that refuse some tokens among their numbers, and no other numbers. */
    private static final Set<Command> TOKENS_ONLY = EnumSet.of(Command.TEX_PARAMETER, Command.TEX_GEN);

    /** The errors that come of the state, or of several arguments together. */
    private static final Map<GlError, Set<Command>> CIRCUMSTANTIAL = new EnumMap<>(Map.of(
            GlError.STACK_OVERFLOW, EnumSet.of(Command.PUSH_MATRIX),
            GlError.STACK_UNDERFLOW, EnumSet.of(Command.POP_MATRIX),
            GlError.INVALID_FRAMEBUFFER_OPERATION,
                    EnumSet.of(
                            Command.CLEAR,
                            Command.DRAW_ARRAYS,
                            Command.DRAW_ELEMENTS,
                            Command.DRAW_TEX,
                            Command.READ_PIXELS,
                            Command.COPY_TEX_IMAGE,
                            Command.COPY_TEX_SUB_IMAGE),
            GlError.INVALID_OPERATION,
                    EnumSet.of(
                            Command.BIND_TEXTURE,
                            Command.BUFFER_DATA,
                            Command.BUFFER_SUB_DATA,
                            Command.GET_BUFFER_PARAMETER,
                            Command.TEX_IMAGE,
                            Command.TEX_SUB_IMAGE,
                            Command.COPY_TEX_IMAGE,
                            Command.COPY_TEX_SUB_IMAGE,
                            Command.COMPRESSED_TEX_SUB_IMAGE,
                            Command.GENERATE_MIPMAP,
                            Command.READ_PIXELS,
                            Command.RENDERBUFFER_STORAGE,
                            Command.GET_RENDERBUFFER_PARAMETER,
                            Command.FRAMEBUFFER_TEXTURE,
                            Command.FRAMEBUFFER_RENDERBUFFER,
                            Command.GET_ATTACHMENT_PARAMETER)));

    private static final int[] TOKENS = IntStream.rangeClosed(0, 0xFFFF)
            .filter(code -> code <= GL_TRIANGLE_FAN || TokenNames.isNamed(code))
            .toArray();

    private ErrorFaults() {}

    static List<Fault> of(EntryPoint entry) {
        List<Fault> faults = new ArrayList<>();
        Set<GlError> errors = EnumSet.noneOf(GlError.class);
        Command command = entry.command();
        for (Parameter parameter : command.parameters()) {
            int index = command.indexOf(parameter.name());
            errorOf(command, parameter).ifPresent(error -> {
                errors.add(error);
                faults.add(new Fault(
                                Fault.Kind.SKIPS_AN_ARGUMENT_CHECK,
                                entry,
                                parameter.name(),
                                call -> isToBlame(call, index) ? passCheck(call) : call.proceed())
                        .hiddenIf(command == Command.COMPRESSED_TEX_SUB_IMAGE, ArgumentFaults.ALWAYS_REFUSED)
                        .hiddenIf(
                                parameter.name().equals("first"),
                                "a negative first vertex is undefined (ES 1.1 §2.8)"));
            });
        }
        CIRCUMSTANTIAL.forEach((error, commands) -> {
            if (commands.contains(command)) {
                errors.add(error);
            }
        });
        for (GlError error : errors) {
            faults.add(new Fault(Fault.Kind.SWALLOWS_AN_ERROR, entry, error.name(), inPlaceOf(error, gl -> {})));
            faults.add(new Fault(
                    Fault.Kind.CHANGES_AN_ERROR,
                    entry,
                    error.name(),
                    inPlaceOf(error, error == GlError.INVALID_ENUM ? gl -> gl.glLineWidth(-1) : gl -> gl.glEnable(0))));
        }
        return faults.stream()
                .map(fault -> fault.hiddenIf(
                        command == Command.MULTI_TEX_COORD,
                        "a texture unit that does not exist is undefined (ES 1.1 §2.7)"))
                .toList();
    }

    /** What comes of a call once its bad argument is let through. */
    private static @Nullable Object passCheck(Interception call) {
        if (call.entry().command() == Command.COMPRESSED_TEX_SUB_IMAGE) {
            call.gl()
                    .glCompressedTexSubImage2D(
                            GL_TEXTURE_2D, 0, 0, 0, 0, 0, GL_PALETTE4_RGB8_OES, 0, ByteBuffer.allocate(0));
        }
        return call.nothing();
    }

    /** The usual error for a bad value of a parameter, if it has bad values. */
    private static Optional<GlError> errorOf(Command command, Parameter parameter) {
        boolean checked = switch (parameter.role()) {
            case TOKEN, BYTE_COUNT -> true;
            case INTEGER -> !FREE_INTEGERS.contains(parameter.name());
            case BITS -> command == Command.CLEAR;
            case INPUT -> RANGED.contains(command) || TOKENS_ONLY.contains(command);
            default -> false;
        };
        boolean token = parameter.role() == Parameter.Role.TOKEN || TOKENS_ONLY.contains(command);
        return Optional.of(token ? GlError.INVALID_ENUM : GlError.INVALID_VALUE).filter(unused -> checked);
    }

    private static Interception.Behaviour inPlaceOf(GlError error, Consumer<Gles> other) {
        return call -> {
            if (!call.error().equals(Optional.of(error))) {
                return call.proceed();
            }
            other.accept(call.gl());
            return call.nothing();
        };
    }

    /** Whether a call is refused, and another value of one parameter would take that error away. */
    private static boolean isToBlame(Interception call, int parameter) {
        Optional<GlError> error = call.error();
        if (error.isEmpty()) {
            return false;
        }
        Request request = call.invocation().request();
        Model model = call.model();
        Optional<GlError> atBest = Optional.of(GlError.INVALID_OPERATION)
                .filter(unused -> request.command() == Command.COMPRESSED_TEX_SUB_IMAGE);
        return !error.equals(atBest)
                && substitutes(request, parameter)
                        .anyMatch(other -> model.outcomes(with(request, parameter, other))
                                .first()
                                .error()
                                .equals(atBest));
    }

    private static Stream<Object> substitutes(Request request, int parameter) {
        return switch (request.command().parameters().get(parameter).role()) {
            case TOKEN, BITS -> Arrays.stream(TOKENS).mapToObj(token -> token);
            case INPUT -> {
                Values given = request.values(parameter);
                // Rising numbers suit the planes of a frustum too.
                yield Arrays.stream(TOKENS)
                        .mapToObj(first -> new Values(
                                NumberFormat.INT,
                                IntStream.range(first, first + given.words().length)
                                        .toArray(),
                                given.vector()));
            }
            default -> IntStream.rangeClosed(0, 2048).mapToObj(number -> number);
        };
    }

    private static Request with(Request request, int parameter, Object other) {
        @Nullable Object[] operands = new Object[request.entry().slots().size()];
        Arrays.setAll(operands, index -> {
            EntryPoint.Slot slot = request.entry().slots().get(index);
            return switch (slot.parameter().role()) {
                case INPUT, OUTPUT -> request.values(index);
                default ->
                    slot.form() == EntryPoint.Form.SCALARS
                            ? (Object) request.integer(index)
                            : request.memory(index).orElse(null);
            };
        });
        operands[parameter] = other;
        return new Request(request.entry(), operands);
    }
}
