package glassay.script.trace;

import static glassay.agent.record.RecordingFormat.ABSENT;
import static glassay.agent.record.RecordingFormat.DATA;
import static glassay.agent.record.RecordingFormat.HEADER_WORDS;
import static glassay.agent.record.RecordingFormat.LONGEST_INLINE;
import static glassay.agent.record.RecordingFormat.LONGEST_RECORD;
import static glassay.agent.record.RecordingFormat.MAGIC;
import static glassay.agent.record.RecordingFormat.MAGIC_END;
import static glassay.agent.record.RecordingFormat.VERSION;
import static glassay.agent.record.RecordingFormat.words;
import static java.nio.charset.StandardCharsets.UTF_8;

import glassay.agent.record.RecordingFormat;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records of a {@code .glt} file, one after another, with the data that they refer to. It checks every checksum. */
final class RecordFile implements Closeable {
    /** In place of a kind of record, where the file stops. */
    static final int CUT_OFF = 0;

    /** The largest array, buffer or picture, in bytes. */
    static final int LARGEST = (int) Math.min(1 << 28, Runtime.getRuntime().maxMemory() / 6);

    private static final int CACHED_BYTES = LARGEST / 2;
    /** What an entry of a cache is taken to cost beside its data. */
    static final int ENTRY_BYTES = 128;

    private static final int BLOCK_WORDS = 1 << 14;
    private static final int DATA_FIELDS = 3;

    private final Path path;
    private final FileChannel channel;
    private final long fileWords;
    private final ByteBuffer raw = ByteBuffer.allocateDirect(4 * BLOCK_WORDS).order(ByteOrder.LITTLE_ENDIAN);
    private final int[] block = new int[BLOCK_WORDS];
    private final int[] dataBlock = new int[BLOCK_WORDS];
    private final Map<Part, byte[]> cache = new LinkedHashMap<>(64, 0.75f, true);
    private long cachedBytes;

    /** The places of the block, of this record and of the next, in words. */
    private long blockStart;

    private long place;
    private long nextPlace = HEADER_WORDS;
    private int blockLength;

    /** The next field of this record in the block, and the end of them. */
    private int field;

    private int end;

    /** Stored data at an offset in an array that is otherwise zero. */
    private record Part(long place, int bytes, int offset, int length) {}

    RecordFile(Path path) throws IOException {
        this.path = path;
        channel = FileChannel.open(path);
        try {
            fileWords = channel.size() / 4;
            blockLength = read(0, block, BLOCK_WORDS);
            if (blockLength < HEADER_WORDS || block[0] != MAGIC || block[1] != MAGIC_END) {
                throw new IOException(path
                        + (channel.size() == 0
                                ? " is empty."
                                : " is neither a recording of glassay nor a file of apitrace."));
            } else if (block[2] != VERSION) {
                throw new IOException(path + " is a recording in format " + Integer.toUnsignedString(block[2])
                        + ", and this glassay reads format " + VERSION + ". Use the glassay that made it.");
            } else if (block[3] != 0 || !ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN)) {
                throw new IOException(
                        path + " cannot be read here: that needs both the machine that recorded it and this"
                                + " one to be little-endian.");
            }
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /** Moves to the next record that is not data, and gives its kind. */
    int next() throws IOException {
        while (true) {
            place = nextPlace;
            if (place + 1 + LONGEST_RECORD > blockStart + blockLength && blockStart + blockLength < fileWords) {
                blockStart = place;
                blockLength = read(place, block, BLOCK_WORDS);
            }
            if (place >= blockStart + blockLength) {
                return CUT_OFF;
            }
            field = (int) (place - blockStart) + 1;
            int head = block[field - 1];
            int kind = RecordingFormat.kindOf(head);
            end = field + RecordingFormat.lengthOf(head);
            if (end > blockLength) {
                return CUT_OFF;
            } else if (kind == CUT_OFF || head != RecordingFormat.head(place, kind, block, field, end - field)) {
                if (isTorn()) {
                    return CUT_OFF;
                }
                throw damaged("a record does not match its checksum");
            }
            nextPlace = blockStart + end;
            if (kind != DATA) {
                return kind;
            }
            nextPlace += words(count(Integer.MAX_VALUE));
        }
    }

    boolean hasMore() {
        return field < end;
    }

    int word() throws IOException {
        if (field == end) {
            throw damaged("a record ends before its fields do");
        }
        return block[field++];
    }

    /** A number from 0 to {@code most}. */
    int count(int most) throws IOException {
        int count = word();
        if (count < 0 || count > most) {
            throw damaged("a record has " + count + " where 0 to " + most + " can be");
        }
        return count;
    }

    /** A number of elements that must fit in memory. */
    int length(int elementBytes) throws IOException {
        int length = count(Integer.MAX_VALUE);
        if ((long) length * elementBytes > LARGEST) {
            throw tooLarge((long) length * elementBytes);
        }
        return length;
    }

    /** The length of the data that comes next. */
    int peek() throws IOException {
        int word = word();
        field--;
        return word;
    }

    /** Data, which the caller must not change. */
    byte[] data() throws IOException {
        return data(0, peek());
    }

    /** An array of {@code length} bytes that has the data at an offset, and zeros elsewhere. The caller must not change it. */
    byte[] data(long offset, int length) throws IOException {
        int bytes = length(1);
        if (offset + bytes > length) {
            throw damaged("data lies outside its array");
        }
        if (bytes <= LONGEST_INLINE && length <= LONGEST_INLINE * ENTRY_BYTES) {
            return inline(bytes, (int) offset, length);
        }
        boolean isInline = bytes <= LONGEST_INLINE;
        long at = isInline
                ? RecordingFormat.hash(bytes, block, field, Math.min(words(bytes), end - field))
                : Integer.toUnsignedLong(word()) | (long) word() << 32;
        Part part = new Part(at, bytes, (int) offset, length);
        byte[] content = cache.get(part);
        if (content == null) {
            content = isInline ? inline(bytes, (int) offset, length) : load(part);
            remember(part, content);
        } else if (isInline) {
            field = Math.min(field + words(bytes), end);
        }
        return content;
    }

    @Nullable
    String optionalText() throws IOException {
        if (peek() == ABSENT) {
            field++;
            return null;
        }
        return text();
    }

    String text() throws IOException {
        return new String(data(), UTF_8);
    }

    IOException damaged(String problem) {
        return new IOException(path + " is damaged at byte " + 4 * place + ": " + problem + ".");
    }

    IOException tooLarge(long bytes) {
        return new IOException(path + " needs " + (bytes >> 20) + " MB for the program's memory at byte " + 4 * place
                + ", and there is room for " + (LARGEST >> 20)
                + " MB. That is a sixth of the heap, and at most 256 MB.");
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private byte[] inline(int bytes, int offset, int length) throws IOException {
        byte[] content = new byte[length];
        for (int i = 0, word = 0; i < bytes; i++, word >>= 8) {
            word = i % 4 == 0 ? word() : word;
            content[offset + i] = (byte) word;
        }
        return content;
    }

    private byte[] load(Part part) throws IOException {
        int count = words(part.bytes());
        long first = part.place() + 1 + DATA_FIELDS;
        if (part.place() < HEADER_WORDS
                || part.place() > place - count - 1 - DATA_FIELDS
                || read(part.place(), dataBlock, 1 + DATA_FIELDS) <= DATA_FIELDS
                || dataBlock[0] != RecordingFormat.head(part.place(), DATA, dataBlock, 1, DATA_FIELDS)
                || dataBlock[1] != part.bytes()) {
            throw damaged("a record refers to data that is not there");
        }
        long expected = Integer.toUnsignedLong(dataBlock[2]) | (long) dataBlock[3] << 32;
        long hash = RecordingFormat.startHash(part.bytes());
        byte[] content = new byte[part.length()];
        for (int done = 0; done < count; done += BLOCK_WORDS) {
            int got = read(first + done, dataBlock, Math.min(BLOCK_WORDS, count - done));
            raw.get(0, content, part.offset() + 4 * done, Math.min(4 * got, part.bytes() - 4 * done));
            hash = RecordingFormat.continueHash(hash, dataBlock, 0, got);
        }
        if (hash != expected) {
            throw damaged("the data at byte " + 4 * first + " does not match its checksum");
        }
        return content;
    }

    private void remember(Part part, byte[] content) {
        cachedBytes += content.length + ENTRY_BYTES;
        for (Iterator<byte[]> oldest = cache.values().iterator(); cachedBytes > CACHED_BYTES && oldest.hasNext(); ) {
            cachedBytes -= oldest.next().length + ENTRY_BYTES;
            oldest.remove();
        }
        cache.put(part, content);
    }

    /** Whether the program ended while this record was being written to a mapped file, which then has only zeros after it. */
    private boolean isTorn() throws IOException {
        long from = Math.min(place + 1 + LONGEST_RECORD, fileWords - 1);
        for (int got = 1; got > 0; from += got) {
            got = read(from, dataBlock, BLOCK_WORDS);
            for (int i = 0; i < got; i++) {
                if (dataBlock[i] != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Gives the number of words that there were. They are also left in {@link #raw}. */
    private int read(long from, int[] words, int most) throws IOException {
        raw.clear().limit(4 * Math.toIntExact(Math.max(0, Math.min(most, fileWords - from))));
        for (int got = 1; got > 0 && raw.hasRemaining(); ) {
            got = channel.read(raw, 4 * from + raw.position());
        }
        int count = raw.flip().remaining() / 4;
        raw.asIntBuffer().get(words, 0, count);
        return count;
    }
}
