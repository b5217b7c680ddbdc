package glassay.script;

import glassay.agent.Protocol;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one call did, as seen from outside.
 *
 * @param value the return value, if a number or a flag; for {@code glGetPointerv}, the index of the call whose buffer
 *     came back, or one of the constants here
 * @param errors the codes that polling collected after the call
 * @param memories each array or buffer argument afterwards, by position
 */
public record Observation(
        Optional<Thrown> thrown,
        int value,
        Optional<String> text,
        List<Integer> errors,
        Map<Integer, MemoryState> memories) {
    /** Of a call that returned nothing, wrote nothing and gave no error. */
    public static final Observation NOTHING =
            new Observation(Optional.empty(), 0, Optional.empty(), List.of(), Map.of());

    public static final int NULL_POINTER = Protocol.NULL_POINTER;
    public static final int UNKNOWN_POINTER = Protocol.UNKNOWN_POINTER;
    public static final int NO_POINTER_WRITTEN = Protocol.NO_POINTER_WRITTEN;

    public Observation with(Map<Integer, MemoryState> others) {
        return with(value, errors, others);
    }

    /** The same exception and text, with other numbers. */
    public Observation with(int otherValue, List<Integer> otherErrors, Map<Integer, MemoryState> others) {
        return new Observation(thrown, otherValue, text, otherErrors, others);
    }

    public boolean threw(Class<?> type) {
        return thrown.isPresent() && thrown.get().isA(type);
    }

    /** Whether it ended without an exception, and polling found no error. */
    public boolean succeeded() {
        return thrown.isEmpty() && errors.isEmpty();
    }

    /**
     * An exception.
     *
     * @param types its class and all the superclasses, by name
     * @param trace its stack trace, or empty. Two exceptions that differ only in that are equal.
     */
    public record Thrown(List<String> types, String message, String trace) {
        public Thrown(List<String> types, String message) {
            this(types, message, "");
        }

        public Optional<Diagnostic> diagnostic() {
            return Diagnostic.ofTrace(Diagnostic.Kind.EXCEPTION, trace);
        }

        public boolean isA(Class<?> type) {
            return types.contains(type.getName());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Thrown that && types.equals(that.types) && message.equals(that.message);
        }

        @Override
        public int hashCode() {
            return Objects.hash(types, message);
        }

        @Override
        public String toString() {
            return types.get(0).replaceFirst("^java\\.lang\\.", "") + (message.isEmpty() ? "" : " (" + message + ")");
        }
    }
}
