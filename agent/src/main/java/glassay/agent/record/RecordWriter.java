package glassay.agent.record;

import java.io.IOException;

/**
 * Writes records, and stores repeated data once. Its user holds its lock. After a failure it writes nothing more, and
 * throws nothing.
 */
final class RecordWriter {
    private final Sink sink;
    private final int[] record = new int[1 + RecordingFormat.LONGEST_RECORD];
    private final int[] dataRecord = new int[4];

    /** The hashes of recent data, each followed by its place in the file. Two entries in a row make a bucket. */
    private final long[] stored;

    private int end;
    private long place;
    private boolean isOpen = true;

    /** {@code remembered} is a power of two. */
    RecordWriter(Sink sink, boolean isBigEndian, int remembered) {
        this.sink = sink;
        stored = new long[2 * remembered];
        int[] header = {RecordingFormat.MAGIC, RecordingFormat.MAGIC_END, RecordingFormat.VERSION, isBigEndian ? 1 : 0};
        write(header, 0, header.length);
    }

    boolean isOpen() {
        return isOpen;
    }

    RecordWriter begin(int kind) {
        record[0] = kind;
        end = 1;
        return this;
    }

    RecordWriter put(int word) {
        record[end++] = word;
        return this;
    }

    /** The bytes of the last word that lie beyond the data are zero. */
    RecordWriter putData(int[] words, int from, int bytes) {
        int count = RecordingFormat.words(bytes);
        put(bytes);
        if (bytes <= RecordingFormat.LONGEST_INLINE) {
            System.arraycopy(words, from, record, end, count);
            end += count;
            return this;
        }
        long at = store(words, from, bytes);
        return put((int) at).put((int) (at >>> 32));
    }

    RecordWriter putText(String text) {
        if (text == null) {
            return put(RecordingFormat.ABSENT);
        }
        try {
            byte[] bytes = text.getBytes("UTF-8");
            int[] words = new int[RecordingFormat.words(bytes.length)];
            for (int i = 0; i < bytes.length; i++) {
                words[i >> 2] |= (bytes[i] & 0xFF) << 8 * (i & 3);
            }
            return putData(words, 0, bytes.length);
        } catch (IOException noUtf8) {
            throw new Error(noUtf8.toString());
        }
    }

    RecordWriter putLines(String[] lines) {
        StringBuffer text = new StringBuffer();
        for (int i = 0; i < lines.length; i++) {
            text.append(i == 0 ? "" : "\n").append(lines[i]);
        }
        return putText(text.toString());
    }

    void end() {
        seal(record, end);
    }

    void flush() {
        try {
            if (isOpen) {
                sink.flush();
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    void close(boolean isWhole) {
        if (isWhole) {
            begin(RecordingFormat.END).end();
        }
        try {
            if (isOpen) {
                sink.close();
                isOpen = false;
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    /** Leaves the file cut off. */
    void fail(Throwable cause) {
        if (isOpen) {
            isOpen = false;
            System.err.println("glassay stopped recording, and the program goes on: " + cause);
            try {
                sink.close();
            } catch (Throwable again) {
                // The first failure has been told.
            }
        }
    }

    private long store(int[] words, int from, int bytes) {
        int count = RecordingFormat.words(bytes);
        long hash = RecordingFormat.hash(bytes, words, from, count);
        int bucket = (int) hash & (stored.length - 4);
        if (stored[bucket] != hash || stored[bucket + 1] == 0) {
            long at = stored[bucket + 2] == hash ? stored[bucket + 3] : 0;
            if (at == 0) {
                at = place;
                dataRecord[0] = RecordingFormat.DATA;
                dataRecord[1] = bytes;
                dataRecord[2] = (int) hash;
                dataRecord[3] = (int) (hash >>> 32);
                seal(dataRecord, dataRecord.length);
                write(words, from, count);
            }
            System.arraycopy(stored, bucket, stored, bucket + 2, 2);
            stored[bucket] = hash;
            stored[bucket + 1] = at;
        }
        return stored[bucket + 1];
    }

    private void seal(int[] words, int count) {
        words[0] = RecordingFormat.head(place, words[0], words, 1, count - 1);
        write(words, 0, count);
    }

    private void write(int[] words, int from, int count) {
        try {
            if (isOpen) {
                sink.write(words, from, count);
                place += count;
            }
        } catch (Throwable e) {
            fail(e);
        }
    }
}
