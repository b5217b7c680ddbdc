package glassay.api;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The remaining part of a caller's buffer, seen as bytes. It keeps its place when the buffer's position moves. */
public final class ClientMemory {
    private final Buffer owner;
    private final Buffer window;
    private final ElementType type;

    public ClientMemory(Buffer buffer) {
        this.owner = buffer;
        this.window = buffer.slice();
        this.type = ElementType.of(buffer.getClass());
    }

    /** The buffer that the caller passed. */
    public Buffer owner() {
        return owner;
    }

    /** The elements from the caller's position to the caller's limit. */
    public Buffer window() {
        return window;
    }

    public long byteSize() {
        return (long) window.capacity() * type.bytes();
    }

    /** At least the first {@code count} bytes, in the platform's order, to be read only. It may be a copy. */
    public ByteBuffer bytes(int count) {
        return window instanceof ByteBuffer bytes
                ? bytes.slice().order(ByteOrder.nativeOrder())
                : ElementType.memory(copy(count));
    }

    /** A copy of the first {@code count} bytes, rounded up to whole elements. */
    public byte[] copy(int count) {
        int elements = (int) (((long) count + type.bytes() - 1) / type.bytes());
        byte[] copy = new byte[elements * type.bytes()];
        type.copy(window, 0, type.view(ElementType.memory(copy)), 0, elements);
        return copy;
    }

    /** Overwrites the start of the memory with bytes that came from {@link #copy}. */
    public void write(byte[] bytes) {
        type.copy(type.view(ElementType.memory(bytes)), 0, window, 0, bytes.length / type.bytes());
    }
}
