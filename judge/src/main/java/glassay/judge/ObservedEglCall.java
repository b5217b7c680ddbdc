package glassay.judge;

import glassay.api.EglCommand;
import glassay.api.EglError;
import glassay.api.EglNames;
import glassay.api.EglRole;
import glassay.api.Token;
import glassay.egl.binding.EglContract;
import glassay.engine.EglRequest;
import glassay.engine.Reply;
import glassay.outcome.Answer;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.MemoryState;
import glassay.script.Observation;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL10;

/** An observed call of EGL. */
final class ObservedEglCall extends ObservedCall {
    final EglRequest request;
    private final Function<EglRequest, Outcomes> model;
    private final Map<String, Integer> names;

    /** {@code names} is in the order of definition. */
    ObservedEglCall(
            Call call,
            Observation seen,
            EglRequest request,
            Function<EglRequest, Outcomes> model,
            Map<String, Integer> names) {
        super(call, seen, EglContract.checkOnAnyReading(request));
        this.request = request;
        this.model = model;
        this.names = names;
    }

    @Override
    Outcomes outcomes() {
        return model.apply(request);
    }

    @Override
    boolean isShortage(Outcome outcome) {
        return outcome.legality() == Legality.DECLINED;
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

    @Override
    Reply reply() {
        IntStream words = Stream.of(EglRole.VERSION, EglRole.VALUE, EglRole.COUNT)
                .flatMapToInt(role -> Arrays.stream(after(role)).limit(role.outputs()));
        int[] count = after(EglRole.COUNT);
        IntStream configs = Arrays.stream(configs()).limit(count.length == 0 ? 0 : Math.max(0, count[0]));
        // The javadoc of eglCreateContext names null beside EGL_NO_CONTEXT.
        boolean noContext = request.command() == EglCommand.CREATE_CONTEXT && seen.value() == EglRequest.NULL;
        return new Reply(
                noContext ? EglRequest.NONE : seen.value(),
                seen.value() == 0
                        ? Reply.NONE.words()
                        : IntStream.concat(words, configs).toArray(),
                Reply.NONE.bytes(),
                seen.text().orElse(null));
    }

    @Override
    Optional<String> strayWrite(Optional<Answer> answer) {
        for (EglRole role : request.command().parameters()) {
            int[] after = after(role);
            int results = answer.isEmpty() ? 0 : role == EglRole.CONFIGS ? request.capacity() : role.outputs();
            for (int i = results; i < after.length; i++) {
                if (after[i] != request.array(role).orElseThrow()[i]) {
                    return Optional.of("element " + i + " of argument "
                            + (request.command().parameters().indexOf(role) + 1) + " changed");
                }
            }
        }
        return Optional.empty();
    }

    @Override
    String observed(Answer answer) {
        return observed();
    }

    @Override
    String observed() {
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
