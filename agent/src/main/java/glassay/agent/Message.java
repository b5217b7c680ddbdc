package glassay.agent;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UnsupportedEncodingException;

/**
 * One message of the {@link Protocol}: a byte for its kind, the length of its fields, and the fields. Numbers and the elements
 * of arrays are little-endian, and text is UTF-8. Fields are read in the order in which they were put, and reading past the last
 * throws {@link IllegalArgumentException}.
 */
public final class Message {
    /** A string from an implementation is cut here, far above any real extension string. */
    private static final int LONGEST_TEXT = 1 << 16;

    private static final int HEADER = 5;

    /** Room for the few numbers that follow a large array, which would otherwise double the message. */
    private static final int SLACK = 64;

    /** The sender is at fault, and not the link. */
    public static final class OversizedException extends IOException {
        OversizedException(String message) {
            super(message);
        }
    }

    private byte[] bytes = new byte[128];
    private int end = HEADER;
    private int next = HEADER;

    public Message(char kind) {
        bytes[0] = (byte) kind;
    }

    public static Message readFrom(InputStream stream) throws IOException {
        return readFrom(stream, Integer.MAX_VALUE - HEADER - SLACK);
    }

    /** Refuses one whose fields are longer than {@code longest}. One that the heap has no room for is skipped before the error. */
    public static Message readFrom(InputStream stream, int longest) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        Message message = new Message((char) in.readUnsignedByte());
        in.readFully(message.bytes, 1, 4);
        int length = intAt(message.bytes, 1);
        if (length < 0 || length > longest) {
            throw new OversizedException(
                    "a message claims a length of " + length + " where " + longest + " is the most");
        }
        try {
            message.grow(length);
        } catch (OutOfMemoryError e) {
            for (int left = length; left > 0; left -= message.bytes.length) {
                in.readFully(message.bytes, 0, Math.min(left, message.bytes.length));
            }
            throw e;
        }
        in.readFully(message.bytes, HEADER, length);
        return message;
    }

    public void writeTo(OutputStream out) throws IOException {
        store(bytes, 1, 4, end - HEADER);
        out.write(bytes, 0, end);
        out.flush();
    }

    public char kind() {
        return (char) bytes[0];
    }

    /** In bytes, with the header. */
    public int length() {
        return end;
    }

    public boolean hasMore() {
        return next < end;
    }

    public Message putInt(int value) {
        int at = grow(4);
        store(bytes, at, 4, value);
        return this;
    }

    public int getInt() {
        return intAt(bytes, take(4));
    }

    public Message putBytes(byte[] value) {
        int at = putInt(value.length).grow(value.length);
        System.arraycopy(value, 0, bytes, at, value.length);
        return this;
    }

    public byte[] getBytes() {
        byte[] value = new byte[getCount()];
        System.arraycopy(bytes, take(value.length), value, 0, value.length);
        return value;
    }

    public Message putText(String text) {
        try {
            return putBytes(
                    text.substring(0, Math.min(text.length(), LONGEST_TEXT)).getBytes("UTF-8"));
        } catch (UnsupportedEncodingException e) {
            throw new Error(e.toString());
        }
    }

    public String getText() {
        try {
            return new String(getBytes(), "UTF-8");
        } catch (UnsupportedEncodingException e) {
            throw new Error(e.toString());
        }
    }

    public Message putTexts(String[] texts) {
        putInt(texts.length);
        for (int i = 0; i < texts.length; i++) {
            putText(texts[i]);
        }
        return this;
    }

    public String[] getTexts() {
        String[] texts = new String[getCount()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = getText();
        }
        return texts;
    }

    /** A number of items that follow. Each takes at least a byte, so a damaged count cannot exhaust the memory. */
    public int getCount() {
        return available(getInt());
    }

    static int intAt(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF) << 16 | bytes[at + 3] << 24;
    }

    static void store(byte[] bytes, int at, int size, int value) {
        for (int i = 0; i < size; i++) {
            bytes[at + i] = (byte) (value >> (8 * i));
        }
    }

    private int grow(int count) {
        if (end + count > bytes.length) {
            byte[] larger = new byte[Math.max(end + count + SLACK, 2 * bytes.length)];
            System.arraycopy(bytes, 0, larger, 0, end);
            bytes = larger;
        }
        end += count;
        return end - count;
    }

    private int take(int count) {
        next += available(count);
        return next - count;
    }

    private int available(int count) {
        if (count < 0 || count > end - next) {
            throw new IllegalArgumentException("a message of kind " + kind() + " ends before its fields do");
        }
        return count;
    }
}
