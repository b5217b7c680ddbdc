package glassay.state.object;

import glassay.api.ClientMemory;
import java.nio.ByteBuffer;

/** Where the values of a vertex array, or the indices of a draw, begin. */
public sealed interface Pointer {
    /** The null pointer, and what is left of one whose buffer object was deleted. */
    Pointer NOWHERE = new Client(new ClientMemory(ByteBuffer.allocate(0)));

    /** How many bytes can be read from here on. */
    long byteSize();

    /** At least the first {@code count} bytes, in the platform's order, to be read only. */
    ByteBuffer bytes(int count);

    /** A place in the caller's memory. */
    record Client(ClientMemory memory) implements Pointer {
        @Override
        public long byteSize() {
            return memory.byteSize();
        }

        @Override
        public ByteBuffer bytes(int count) {
            return memory.bytes(count);
        }
    }

    /** A place in a buffer object. */
    record Stored(BufferObject buffer, int offset) implements Pointer {
        @Override
        public long byteSize() {
            return offset < 0 ? 0 : Math.max(0, buffer.size() - offset);
        }

        @Override
        public ByteBuffer bytes(int count) {
            return buffer.bytesFrom(byteSize() == 0 ? buffer.size() : offset);
        }
    }
}
