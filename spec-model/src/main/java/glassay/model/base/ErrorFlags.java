package glassay.model.base;

import static glassay.api.Gles.*;
import static glassay.rule.Document.ES;

import glassay.api.Command;
import glassay.api.ErrorCode;
import glassay.api.TokenNames;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.ReturnValue;
import glassay.rule.Rule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The error flags. An implementation may have one or several, so after two errors the model knows which codes may come,
 * and of which at least one must.
 */
public final class ErrorFlags {
    public static final Rule FLAGS = Rule.required(
            "error.flags",
            "The first error stays recorded until glGetError returns and clears it, and glGetError returns no code that no call has earned.",
            ES.section("2.5"));

    private final Set<ErrorCode> owed = new LinkedHashSet<>();
    private final Map<ErrorCode, Integer> possible = new TreeMap<>(Comparator.comparingInt(ErrorCode::code));

    /** Notes that a call failed with one or more of these codes, the reference's first. */
    public void record(Collection<ErrorCode> codes) {
        if (owed.isEmpty()) {
            owed.addAll(codes);
            // A flag that is still set may have kept the new code out.
            owed.addAll(possible.keySet());
        }
        codes.forEach(code -> possible.merge(code, 1, Integer::sum));
    }

    /** The outcomes of {@code glGetError}. */
    public Outcomes getError() {
        List<Outcome> outcomes = new ArrayList<>();
        if (owed.isEmpty()) {
            outcomes.add(returning(GL_NO_ERROR).andThen(possible::clear));
        }
        if (isClear()) {
            // Polling asks this after every call.
            return Outcomes.of(outcomes);
        }
        Stream.concat(owed.stream(), possible.keySet().stream())
                .distinct()
                .forEach(code -> outcomes.add(returning(code.code()).andThen(() -> clear(code))));
        return Outcomes.of(outcomes);
    }

    /** Whether no flag can be set. */
    public boolean isClear() {
        return owed.isEmpty() && possible.isEmpty();
    }

    /** Makes this an implementation with one flag, which is clear whenever nothing is owed. */
    public void keepOneFlag() {
        possible.keySet().retainAll(owed);
    }

    private void clear(ErrorCode code) {
        possible.computeIfPresent(code, (unused, count) -> count > 1 ? count - 1 : null);
        if (owed.contains(code)) {
            owed.clear();
        }
    }

    private static Outcome returning(int code) {
        return Outcome.answer(FLAGS, new ReturnValue(code, value -> TokenNames.name(Command.GET_ERROR, value)));
    }
}
