package glassay.script.rewrite;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_FIXED;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT0;
import static javax.microedition.khronos.opengles.GL11.GL_CLIP_PLANE0;

import glassay.agent.javase.ApiReflection;
import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.NumberFormat;
import glassay.api.Signature;
import glassay.api.TokenNames;
import glassay.api.Version;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.CallTokens;
import glassay.script.Script;
import glassay.state.Limit;
import glassay.state.image.Channel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL11;

/**
 * The part of a script that OpenGL ES 1.0 defines. It is derived from the API: {@code GL10} declares the commands and
 * the tokens of ES 1.0, and {@code GL11} those that ES 1.1 adds.
 */
public final class Es10Subset {
    private static final Set<Integer> LATER_TOKENS = laterTokens();

    /** ES 1.0 §6.1 has queries for static state alone. */
    private static final Set<Integer> STATIC_STATE = Stream.of(
                    Arrays.stream(Limit.values()).map(Limit::pname),
                    Arrays.stream(Channel.values()).map(Channel::framebufferQuery),
                    Stream.of(
                            GL_COMPRESSED_TEXTURE_FORMATS,
                            GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES,
                            GL_IMPLEMENTATION_COLOR_READ_TYPE_OES,
                            GL_MAX_ELEMENTS_INDICES,
                            GL_MAX_ELEMENTS_VERTICES))
            .flatMap(pnames -> pnames)
            .collect(Collectors.toSet());

    /** How many numbers after the first are set aside for further lights, and for further clip planes. */
    private static final int SERIES = 0x1000;

    private Es10Subset() {}

    private static Set<Integer> laterTokens() {
        Set<Integer> later = new HashSet<>(ApiReflection.constantsOf(GL11.class).values());
        later.removeAll(ApiReflection.constantsOf(GL10.class).values());
        return later;
    }

    /** Whether ES 1.0, with whichever extensions, says what a call does. Calls of EGL are no matter of the version. */
    public static boolean has(Call call) {
        EntryPoint entry = call.entry().orElse(null);
        if (entry == null) {
            return true;
        }
        List<Integer> tokens = CallTokens.of(call);
        if (entry.since() != Version.ES10
                || tokens.stream()
                        .anyMatch(token -> LATER_TOKENS.contains(token) || isInSeries(token, GL_CLIP_PLANE0))) {
            return false;
        }
        return switch (entry.command()) {
            case GET ->
                tokens.stream()
                        .allMatch(pname -> STATIC_STATE.contains(pname)
                                || !(TokenNames.isNamed(pname) || isInSeries(pname, GL_LIGHT0)));
            // ES 1.0 §2.8 forbids three colour components, and its table 7.2 has them in fixed point.
            case COLOR_POINTER ->
                !(call.arguments().get(0).equals(new Argument.Scalar(3)) && tokens.contains(GL_FIXED));
            default -> true;
        };
    }

    /** Why a call that ES 1.0 lacks cannot be judged on it. */
    public static String whyNot(Call call) {
        return "the implementation has OpenGL ES 1.0, which lacks "
                + call.name()
                + CallTokens.of(call).stream()
                        .filter(token -> EntryPoint.of(call.signature()).since() == Version.ES10)
                        .distinct()
                        .map(TokenNames::name)
                        .collect(Collectors.joining(", ", "(", ")"))
                        .replace("()", "");
    }

    private static boolean isInSeries(int token, int first) {
        return token >= first && token < first + SERIES;
    }

    /**
     * The script as an ES 1.0 program would have it. Queries that ES 1.0 lacks are left out, since they change nothing.
     * A texture parameter is set by the scalar form that ES 1.0 has, unless the script is about the other forms alone.
     * Any other call stays, whether or not ES 1.0 has it.
     */
    public static Script fitted(Script script) {
        return fitted(script, NumberFormat.FLOAT);
    }

    /** The same with the float or the fixed-point scalar form. */
    public static Script fitted(Script script, NumberFormat format) {
        Set<Command> inOwnForm = EnumSet.noneOf(Command.class);
        for (Call call : script.calls()) {
            call.entry()
                    .filter(entry -> entry.since() == Version.ES10)
                    .map(EntryPoint::command)
                    .ifPresent(inOwnForm::add);
        }
        List<Call> kept = new ArrayList<>();
        for (Call call : script.calls()) {
            if (has(call)) {
                kept.add(call);
            } else if (!call.isGl(Command::isQuery)) {
                boolean means = inOwnForm.contains(Command.READ_PIXELS) || call.isGl(inOwnForm::contains);
                kept.add(means ? inScalarForm(call, format).orElse(call) : call);
            }
        }
        return script.with(kept);
    }

    private static Optional<Call> inScalarForm(Call call, NumberFormat format) {
        EntryPoint entry = EntryPoint.of(call.signature());
        if (entry.command() != Command.TEX_PARAMETER && entry.command() != Command.TEX_ENV) {
            return Optional.empty();
        }
        EntryPoint.Slot slot = entry.slots().get(2);
        Optional<int[]> given = call.words(slot, 1)
                .filter(unused -> slot.form() == EntryPoint.Form.SCALARS || CallTokens.holdsTokens(call, slot));
        Signature scalarForm = format == NumberFormat.FLOAT
                ? new Signature(entry.command().stem() + "f", List.of(int.class, int.class, float.class))
                : new Signature(entry.command().stem() + "x", List.of(int.class, int.class, int.class));
        return given.map(words -> new Argument.Scalar(format.word(entry.format().unscaled(words[0]))))
                .map(value -> new Call(
                        scalarForm,
                        List.of(call.arguments().get(0), call.arguments().get(1), value)))
                .filter(Es10Subset::has);
    }
}
