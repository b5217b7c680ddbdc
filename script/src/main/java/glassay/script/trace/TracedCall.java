package glassay.script.trace;

import java.util.List;

/**
 * A call of a C function, as apitrace has it. A value is a {@code Long}, a {@code Double}, a {@code String}, a {@code byte[]} or
 * a list of values. A pointer is its address, and null is 0.
 */
record TracedCall(long number, long thread, String name, List<?> arguments, Object result, long flags) {
    private static final int MADE_UP = 1;
    private static final int INCOMPLETE = 64;

    /** Whether apitrace added it to say something that a replay needs. */
    boolean isMadeUp() {
        return (flags & MADE_UP) != 0;
    }

    boolean hasReturned() {
        return (flags & INCOMPLETE) == 0;
    }

    String site() {
        return "call " + number + " of the trace";
    }

    /** It is 0 if the function has fewer. */
    Object argument(int position) {
        return position < arguments.size() ? arguments.get(position) : 0L;
    }

    long integer(int position) {
        return integerOf(argument(position));
    }

    /** The elements of an array, of which a null pointer has none. */
    long[] integers(int position) {
        return argument(position) instanceof List<?> list
                ? list.stream().mapToLong(TracedCall::integerOf).toArray()
                : new long[0];
    }

    static long integerOf(Object value) {
        return value instanceof Number number ? number.longValue() : 0;
    }
}
