package glassay.script;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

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
    public static final int NULL_POINTER = -1;
    public static final int UNKNOWN_POINTER = -2;
    public static final int NO_POINTER_WRITTEN = -3;

    /**
     * An exception.
     *
     * @param types its class and all the superclasses, by name
     */
    public record Thrown(List<String> types, String message) {
        public static Thrown of(Throwable thrown) {
            return new Thrown(
                    Stream.<Class<?>>iterate(thrown.getClass(), Objects::nonNull, Class::getSuperclass)
                            .map(Class::getName)
                            .toList(),
                    (Objects.toString(thrown.getMessage(), "") + origin(thrown)).replaceFirst("^, at ", "at "));
        }

        /** The line of a stranger's code that it came from. One of glassay's would tell its users nothing. */
        private static String origin(Throwable thrown) {
            return Arrays.stream(thrown.getStackTrace())
                    .filter(frame -> !frame.getClassName().matches("(java|jdk|sun|com\\.sun)\\..*"))
                    .findFirst()
                    .filter(frame -> !frame.getClassName().startsWith("glassay."))
                    .map(frame -> ", at " + frame.getClassName() + "." + frame.getMethodName()
                            + (frame.getLineNumber() > 0 ? ":" + frame.getLineNumber() : ""))
                    .orElse("");
        }

        public boolean isA(Class<?> type) {
            return types.contains(type.getName());
        }

        @Override
        public String toString() {
            return types.get(0).replaceFirst("^java\\.lang\\.", "") + (message.isEmpty() ? "" : " (" + message + ")");
        }
    }
}
