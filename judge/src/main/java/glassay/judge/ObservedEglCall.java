package glassay.judge;

import glassay.api.EglError;
import glassay.api.EglNames;
import glassay.api.EglRole;
import glassay.api.Token;
import glassay.engine.EglRequest;
import glassay.engine.Reply;
import glassay.script.EglCalls;
import glassay.script.MemoryState;
import glassay.script.Observation;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL10;

/** One observation of an EGL call, in the terms that the model uses. */
final class ObservedEglCall {
    private final EglRequest request;
    private final Observation seen;
    private final Map<String, Integer> names;

    /** {@code names} is in the order of definition. */
    ObservedEglCall(EglRequest request, Observation seen, Map<String, Integer> names) {
        this.names = names;
        this.request = request;
        this.seen = seen;
    }

    /** The error that polling found. */
    int error() {
        return seen.errors().isEmpty() ? EGL10.EGL_SUCCESS : seen.errors().get(0);
    }

    /** Whether what polling found is one of EGL's codes at all. Stubs often give 0. */
    boolean isAnErrorCode() {
        return Token.decode(EglError.class, error()).isPresent();
    }

    /** The ids in the array of configs afterwards. */
    int[] configs() {
        return after(EglRole.CONFIGS);
    }

    Reply reply() {
        IntStream words = Stream.of(EglRole.VERSION, EglRole.VALUE, EglRole.COUNT)
                .flatMapToInt(role -> Arrays.stream(after(role)).limit(role.outputs()));
        int[] count = after(EglRole.COUNT);
        IntStream configs = Arrays.stream(configs()).limit(count.length == 0 ? 0 : Math.max(0, count[0]));
        return new Reply(
                seen.value(),
                seen.value() == 0
                        ? Reply.NONE.words()
                        : IntStream.concat(words, configs).toArray(),
                Reply.NONE.bytes(),
                seen.text().orElse(null));
    }

    /** The first element that changed although it holds no result, if any did. */
    Optional<String> strayWrite(boolean succeeded) {
        for (EglRole role : request.command().parameters()) {
            int[] after = after(role);
            int results = !succeeded ? 0 : role == EglRole.CONFIGS ? request.capacity() : role.outputs();
            for (int i = results; i < after.length; i++) {
                if (after[i] != request.array(role).orElseThrow()[i]) {
                    return Optional.of("element " + i + " of argument "
                            + (request.command().parameters().indexOf(role) + 1) + " changed");
                }
            }
        }
        return Optional.empty();
    }

    /** What happened, in symbolic names. */
    @Override
    public String toString() {
        EglRole role = request.command().result();
        int value = seen.value();
        int[] words = reply().words();
        String result = seen.thrown().map(Object::toString).orElseGet(() -> switch (role) {
            case FLAG -> (value != 0) + (words.length == 0 ? "" : " and " + EglNames.names(words));
            case TOKEN -> EglNames.name(value);
            case TEXT -> seen.text().map(text -> "\"" + text + "\"").orElse("null");
            default ->
                value == EglRequest.NONE ? role.none() : value == EglRequest.NULL ? "null" : firstName(role, value);
        });
        return seen.errors().isEmpty()
                ? result
                : result + (isAnErrorCode() ? " with " : ", and eglGetError gives ") + EglNames.name(error());
    }

    private String firstName(EglRole role, int handle) {
        String kind = role.name().toLowerCase(Locale.ROOT);
        return names.entrySet().stream()
                .filter(name -> name.getKey().startsWith(kind) && name.getValue() == handle)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("a " + kind);
    }

    private int[] after(EglRole role) {
        MemoryState state = seen.memories().get(request.command().parameters().indexOf(role));
        return state == null ? new int[0] : EglCalls.integers(state);
    }
}
