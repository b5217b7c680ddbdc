package glassay.script.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Reads the part of Python's pickle format that {@code apitrace pickle} writes, as the values of a {@link TracedCall}. Tuples and
 * dictionaries become lists, and an object becomes its one argument. Nothing in it is run.
 */
final class PickleReader {
    /** What a value is taken to cost beside its bytes. */
    private static final int OVERHEAD = 32;

    private final DataInputStream in;
    private final List<Object> stack = new ArrayList<>();
    private final Deque<Integer> marks = new ArrayDeque<>();
    private long room;

    /** The stream is no pickle of apitrace's. */
    static final class MalformedException extends IOException {
        MalformedException(String problem) {
            super(problem);
        }
    }

    PickleReader(InputStream in) {
        this.in = new DataInputStream(in);
    }

    /** The next tuple, or none at the end. */
    Optional<List<?>> next() throws IOException {
        stack.clear();
        marks.clear();
        room = RecordFile.LARGEST;
        int code = in.read();
        if (code < 0) {
            return Optional.empty();
        }
        for (; code != '.'; code = in.readUnsignedByte()) {
            take(OVERHEAD);
            apply(code);
        }
        return Optional.of(list(pop()));
    }

    private void apply(int code) throws IOException {
        switch (code) {
            // The protocol's version, and a place in the memo, which apitrace never reads.
            case 0x80, 'q' -> in.readByte();
            case '(' -> marks.push(stack.size());
            case 'N', 0x89 -> stack.add(0L);
            case 0x88 -> stack.add(1L);
            case 'K' -> stack.add(unsigned(1));
            case 'M' -> stack.add(unsigned(2));
            case 'J' -> stack.add((long) (int) unsigned(4));
            case 0x8A -> stack.add(signed(in.readUnsignedByte()));
            case 'G' -> stack.add(in.readDouble());
            case 'U' -> stack.add(new String(bytes(unsigned(1)), UTF_8));
            case 'T', 'X' -> stack.add(new String(bytes(unsigned(4)), UTF_8));
            case 'C' -> stack.add(bytes(unsigned(1)));
            case 'B' -> stack.add(bytes(unsigned(4)));
            case ']', '}', ')' -> stack.add(List.of());
            case 't' -> stack.add(since(mark()));
            case 0x85, 0x86, 0x87 -> stack.add(since(stack.size() - (code - 0x84)));
            case 'e', 'u' -> extend(since(mark()));
            case 'a' -> extend(since(stack.size() - 1));
            case 's' -> extend(since(stack.size() - 2));
            case 'c' -> {
                for (int lines = 0; lines < 2; take(1)) {
                    lines += in.readByte() == '\n' ? 1 : 0;
                }
            }
            case 'R' -> stack.addAll(list(pop()));
            default -> throw new MalformedException("it has the unknown code " + code);
        }
    }

    /** apitrace fills each list at once. */
    private void extend(List<Object> elements) throws IOException {
        if (!list(pop()).isEmpty()) {
            throw new MalformedException("a list is filled twice");
        }
        stack.add(elements);
    }

    private int mark() {
        return marks.isEmpty() ? -1 : marks.pop();
    }

    private Object pop() throws IOException {
        return since(stack.size() - 1).get(0);
    }

    private List<Object> since(int start) throws IOException {
        if (start < 0 || start > stack.size()) {
            throw new MalformedException("a value is missing");
        }
        List<Object> top = stack.subList(start, stack.size());
        List<Object> values = List.copyOf(top);
        top.clear();
        return values;
    }

    static List<?> list(Object value) throws IOException {
        if (value instanceof List<?> list) {
            return list;
        }
        throw new MalformedException("a list is missing");
    }

    /** The lowest 64 bits. */
    private long unsigned(int count) throws IOException {
        long value = 0;
        for (int i = 0; i < count; i++) {
            long part = in.readUnsignedByte();
            value |= i < Long.BYTES ? part << (Byte.SIZE * i) : 0;
        }
        return value;
    }

    private long signed(int count) throws IOException {
        int unused = Long.SIZE - Byte.SIZE * Math.min(count, Long.BYTES);
        return unsigned(count) << unused >> unused;
    }

    private byte[] bytes(long count) throws IOException {
        take(count);
        byte[] bytes = new byte[(int) count];
        in.readFully(bytes);
        return bytes;
    }

    private void take(long bytes) throws IOException {
        room -= bytes;
        if (room < 0) {
            throw new MalformedException("one call has more than " + (RecordFile.LARGEST >> 20) + " MB");
        }
    }
}
