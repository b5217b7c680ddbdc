package glassay.script.trace;

import glassay.agent.Protocol;
import glassay.agent.record.RecordingFormat;
import glassay.api.EglRole;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Observation;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Names EGL's handles by their numbers in a trace: {@code context2}. A config's number is its id. */
final class EglHandleNames {
    private EglHandleNames() {}

    static Argument argument(EglRole role, int number) {
        if (number == RecordingFormat.UNKNOWN_HANDLE) {
            return new Argument.Name(EglCalls.OTHER_OBJECT);
        } else if (!role.isHandle()) {
            return new Argument.Name(
                    number == RecordingFormat.DEFAULT_DISPLAY ? EglCalls.DEFAULT_DISPLAY : EglCalls.NATIVE_WINDOW);
        }
        return new Argument.Name(
                number == Protocol.NO_HANDLE && role != EglRole.CONFIG ? role.none() : name(role, number));
    }

    /** The call with the names of the handles that it gave. */
    static Call defining(Call call, Observation seen) {
        List<String> names = call.returnedHandle()
                .filter(role -> seen.value() > 0)
                .map(role -> List.of(name(role, seen.value())))
                .orElse(List.of());
        for (int position = 0; position < call.arguments().size(); position++) {
            var configs = seen.memories().get(position);
            if (configs != null && call.arguments().get(position) instanceof Argument.Configs) {
                names = Arrays.stream(EglCalls.integers(configs))
                        .takeWhile(id -> id >= 0)
                        .mapToObj(id -> name(EglRole.CONFIG, id))
                        .toList();
            }
        }
        return new Call(call.signature(), call.arguments(), names);
    }

    private static String name(EglRole role, int number) {
        return role.name().toLowerCase(Locale.ROOT) + Integer.toUnsignedString(number);
    }
}
