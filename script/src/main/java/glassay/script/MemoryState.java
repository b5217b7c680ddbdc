package glassay.script;

import glassay.agent.ArgumentMemory;
import glassay.agent.javase.JavaSePlatform;
import glassay.api.ElementType;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All the elements of an array or a buffer, those outside its position and limit too.
 *
 * @param content in the platform's byte order; a boolean takes one byte
 */
public record MemoryState(byte[] content, int position, int limit) {
    /** The state of a primitive array or a buffer now. */
    public static MemoryState of(Object carrier) {
        // Reading moves the position for a moment, and other threads may share a case's buffer.
        Buffer buffer = carrier instanceof Buffer given ? given.duplicate() : ArgumentMemory.asBuffer(carrier);
        return new MemoryState(
                ArgumentMemory.content(JavaSePlatform.INSTANCE, buffer), buffer.position(), buffer.limit());
    }

    /** Other elements, with the same position and limit. */
    public MemoryState with(byte[] other) {
        return new MemoryState(other, position, limit);
    }

    /** The bits of one element. */
    public int word(ElementType type, int index) {
        return type.get(ElementType.memory(content), index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MemoryState that
                && position == that.position
                && limit == that.limit
                && Arrays.equals(content, that.content);
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(content), position, limit);
    }
}
