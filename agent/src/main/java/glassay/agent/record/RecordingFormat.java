package glassay.agent.record;

/** The numbers and the checksums of a {@code .glt} file, which docs/internals/recording-format.md describes. */
public final class RecordingFormat {
    /** The first two words: the bytes 0x89, "GLT", CR, LF, 0x1A and LF. */
    public static final int MAGIC = 0x544C4789;

    public static final int MAGIC_END = 0x0A1A0A0D;

    /** Any change to this file or to the order of fields needs a new version. */
    public static final int VERSION = 1;

    public static final int HEADER_WORDS = 4;

    // The kinds of record.
    public static final int DATA = 1;
    public static final int METHOD = 2;
    public static final int THREAD = 3;
    public static final int CALL = 4;
    public static final int RETURN = 5;
    public static final int VARIABLE = 6;
    public static final int PATCH = 7;
    public static final int FORGET = 8;
    public static final int CONTEXT = 9;
    public static final int SURFACE = 10;
    public static final int PICTURE = 11;
    public static final int FRAME = 12;
    public static final int DESTROYED = 13;
    public static final int EGL_DECLARATIONS = 14;
    public static final int END = 15;

    /** The most words that follow the head of a record. */
    public static final int LONGEST_RECORD = 2047;

    /** Data of up to this many bytes lies in the record that uses it. */
    public static final int LONGEST_INLINE = 64;

    /** In place of the length of a text. */
    public static final int ABSENT = -1;

    /** In the first field of a call, beside the number of its method. */
    public static final int HAS_SITE = 1 << 16;

    // The kinds of argument beside those of the agent's Protocol.
    public static final char IN_VARIABLE = 'V';
    public static final char HANDLE = 'E';
    public static final char OTHER = '?';

    /** Beside the kind of a direct buffer whose byte order is not the platform's. */
    public static final int SWAPPED = 1 << 16;

    // The numbers of handles that the recorder has not seen made, and of native objects.
    public static final int UNKNOWN_HANDLE = -2;
    public static final int DEFAULT_DISPLAY = 1;
    public static final int NATIVE_WINDOW = 2;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private RecordingFormat() {}

    /** The first word of a record. {@code place} counts the file's words before it, so a record that has moved is found. */
    public static int head(long place, int kind, int[] fields, int from, int count) {
        int shape = kind | count << 5;
        return shape | (int) (hash(place << 16 | shape, fields, from, count) >>> 48) << 16;
    }

    public static int kindOf(int head) {
        return head & 31;
    }

    public static int lengthOf(int head) {
        return head >>> 5 & LONGEST_RECORD;
    }

    public static long hash(long seed, int[] words, int from, int count) {
        return continueHash(startHash(seed), words, from, count);
    }

    public static long startHash(long seed) {
        return mix(seed, GOLDEN_RATIO);
    }

    /** Only the last part of what is hashed may have an odd number of words. */
    public static long continueHash(long start, int[] words, int from, int count) {
        long hash = start;
        int end = from + count;
        int at = from;
        for (; at + 1 < end; at += 2) {
            hash = mix(hash, (long) words[at + 1] << 32 | words[at] & 0xFFFFFFFFL);
        }
        return at < end ? mix(hash, words[at] & 0xFFFFFFFFL) : hash;
    }

    /** The words that hold a number of bytes. */
    public static int words(int bytes) {
        return (bytes + 3) >>> 2;
    }

    private static long mix(long hash, long value) {
        long product = (hash ^ value) * GOLDEN_RATIO;
        product = (product ^ product >>> 32) * GOLDEN_RATIO;
        return product ^ product >>> 29;
    }
}
