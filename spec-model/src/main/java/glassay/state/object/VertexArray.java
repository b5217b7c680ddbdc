package glassay.state.object;

import glassay.api.ClientMemory;
import glassay.state.token.ComponentType;
import java.util.Optional;

/** The place and layout of one vertex attribute (ES 1.1 §2.8). */
public record VertexArray(int size, ComponentType type, int stride, Pointer pointer) {
    public int elementBytes() {
        return size * type.bytes();
    }

    /** The distance in bytes from one element to the next. */
    public int step() {
        return stride == 0 ? elementBytes() : stride;
    }

    /** How many whole elements the memory holds. */
    public long capacity() {
        long spare = pointer.byteSize() - elementBytes();
        return spare < 0 || step() == 0 ? 0 : spare / step() + 1;
    }

    public Optional<BufferObject> buffer() {
        return pointer instanceof Pointer.Stored stored ? Optional.of(stored.buffer()) : Optional.empty();
    }

    /** The caller's buffer, if the array lies in one. */
    public Optional<ClientMemory> memory() {
        return pointer instanceof Pointer.Client client && !pointer.equals(Pointer.NOWHERE)
                ? Optional.of(client.memory())
                : Optional.empty();
    }
}
