package glassay.agent.record;

import glassay.agent.ArgumentMemory;
import glassay.agent.Protocol;
import java.nio.Buffer;

/** A copy of part of an array or a buffer, in whole words. It is used again and again, to spare the collector. */
final class Snapshot {
    /** Memory of up to this many bytes is kept whole, since a faulty binding may use the wrong part of it. */
    static final int SMALL = 256;

    private static final int LONGEST_KEPT = 1 << 16;

    /** As {@link RecorderPlatform#shape} gives it, or 0 if this holds nothing. */
    int shape;

    int length;
    int position;
    int limit;

    /** The index of the first word that has been copied. */
    int from;

    int bytes;
    int[] words = new int[SMALL / 4];

    static int elementSize(int shape) {
        return ArgumentMemory.size(shape >> 8 & 0xFF);
    }

    /** Notes all about an array or a buffer but its content, and gives it as a buffer. */
    Buffer describe(RecorderPlatform platform, Object memory) {
        Buffer buffer = memory instanceof Buffer ? (Buffer) memory : ArgumentMemory.asBuffer(memory);
        shape = buffer == null ? 0 : platform.shape(buffer);
        if (shape != 0) {
            if (buffer != memory) {
                shape = Protocol.ARRAY | (memory instanceof boolean[] ? Protocol.BOOLEAN << 8 : shape & 0xFF00);
            }
            length = buffer.capacity();
            position = buffer.position();
            limit = buffer.limit();
        }
        return buffer;
    }

    /** Copies the bytes from {@code start} to {@code end} of what has been described, as far as it has them. */
    void copy(RecorderPlatform platform, Buffer buffer, long start, long end) {
        int size = elementSize(shape);
        long all = (long) length * size;
        from = (int) (Math.max(0, Math.min(start, all)) >> 2);
        bytes = (int) Math.max(0, Math.min(end + 3 & ~3, all) - 4L * from);
        if (RecordingFormat.words(bytes) > words.length) {
            words = new int[RecordingFormat.words(bytes)];
        }
        platform.read(buffer, (int) (4L * from / size), bytes / size, words);
    }

    boolean hasContentOf(Snapshot other) {
        for (int i = RecordingFormat.words(bytes) - 1; i >= 0; i--) {
            if (words[i] != other.words[i]) {
                return false;
            }
        }
        return true;
    }

    /** Lets go of the room that a large image took. */
    void shrink() {
        if (words.length > LONGEST_KEPT) {
            words = new int[SMALL / 4];
        }
    }
}
