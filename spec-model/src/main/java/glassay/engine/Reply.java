package glassay.engine;

import org.jspecify.annotations.Nullable;

/**
 * What a command gives back.
 *
 * @param value the return value, if it is a number or a flag
 * @param words the new start of the output parameters, one parameter after the other
 * @param bytes the new start of the destination memory
 * @param reference the string or the buffer that was asked for
 */
public record Reply(
        int value, int[] words, byte[] bytes, @Nullable Object reference) {
    /** What a command without a result gives, and any command that fails (ES 1.1 §2.5). */
    public static final Reply NONE = new Reply(0, new int[0], new byte[0], null);

    public static Reply ofValue(int value) {
        return new Reply(value, NONE.words, NONE.bytes, null);
    }

    public static Reply ofWords(int... words) {
        return new Reply(0, words, NONE.bytes, null);
    }

    public static Reply ofBytes(byte[] bytes) {
        return new Reply(0, NONE.words, bytes, null);
    }

    public static Reply ofReference(@Nullable Object reference) {
        return new Reply(0, NONE.words, NONE.bytes, reference);
    }
}
