package glassay.agent.record;

import java.lang.ref.WeakReference;
import java.nio.Buffer;

/** The buffers that have been given to pointer methods. It keeps a copy of each, so as to write only what has changed. */
final class ClientBuffers {
    private static final int MOST = 4096;

    /** One buffer object. Buffers compare by content, so they cannot be the keys of a {@code Hashtable}. */
    static final class Variable {
        int number;

        /** How many vertex arrays point into it. */
        int users;

        private WeakReference buffer;
        private int[] copy;
        private boolean isRecent;
        private Variable next;
    }

    private final RecorderPlatform platform;
    private final RecordWriter out;
    private final Variable[] table = new Variable[MOST];
    private final Snapshot now = new Snapshot();
    private final long mostWords;
    private long words;
    private int count;
    private int lastNumber;

    ClientBuffers(RecorderPlatform platform, RecordWriter out) {
        this.platform = platform;
        this.out = out;
        mostWords = Math.min(platform.agent.heapSize() / 16, 32 << 20) / 4;
    }

    /** Null if the buffer is not known. */
    Variable find(Buffer buffer) {
        Variable variable = table[System.identityHashCode(buffer) & (MOST - 1)];
        while (variable != null && variable.buffer.get() != buffer) {
            variable = variable.next;
        }
        return variable;
    }

    /** The variable of a buffer, which is written with its content if it is new. Null if JSR 239 has no such buffer. */
    Variable of(Buffer buffer) {
        Variable variable = find(buffer);
        if (variable == null) {
            now.describe(platform, buffer);
            if (now.shape == 0) {
                return null;
            }
            for (int sweeps = 0; sweeps < 2 && (count >= MOST || words > mostWords); sweeps++) {
                forgetUnused();
            }
            int size = Snapshot.elementSize(now.shape);
            int slot = System.identityHashCode(buffer) & (MOST - 1);
            variable = new Variable();
            variable.number = ++lastNumber;
            variable.buffer = new WeakReference(buffer);
            variable.copy = new int[RecordingFormat.words(now.length * size)];
            variable.next = table[slot];
            table[slot] = variable;
            count++;
            words += variable.copy.length;
            out.begin(RecordingFormat.VARIABLE)
                    .put(variable.number)
                    .put(now.shape)
                    .put(now.length)
                    .end();
            update(variable, buffer, (long) now.position * size, (long) now.limit * size);
        }
        variable.isRecent = true;
        return variable;
    }

    /** Writes what has changed between two byte offsets. */
    void update(Variable variable, Buffer buffer, long start, long end) {
        now.describe(platform, buffer);
        now.copy(platform, buffer, start, end);
        int[] copy = variable.copy;
        int[] fresh = now.words;
        int from = now.from;
        int all = RecordingFormat.words(now.bytes);
        int first = 0;
        while (first < all && fresh[first] == copy[from + first]) {
            first++;
        }
        if (first == all) {
            return;
        }
        int after = all;
        while (fresh[after - 1] == copy[from + after - 1]) {
            after--;
        }
        // A mesh that comes back is then the same data, whatever was in the buffer before it.
        if (after - first > all / 2) {
            first = 0;
            after = all;
        }
        System.arraycopy(fresh, first, copy, from + first, after - first);
        out.begin(RecordingFormat.PATCH).put(variable.number).put(from + first);
        out.putData(fresh, first, Math.min(4 * after, now.bytes) - 4 * first).end();
    }

    /** Drops those that no array points into, unless they are alive and have been used since the last time. */
    private void forgetUnused() {
        for (int slot = 0; slot < table.length; slot++) {
            Variable kept = null;
            for (Variable each = table[slot], next; each != null; each = next) {
                next = each.next;
                if (each.users > 0 || (each.isRecent && each.buffer.get() != null)) {
                    each.isRecent = false;
                    each.next = kept;
                    kept = each;
                } else {
                    count--;
                    words -= each.copy.length;
                    out.begin(RecordingFormat.FORGET).put(each.number).end();
                }
            }
            table[slot] = kept;
        }
    }
}
