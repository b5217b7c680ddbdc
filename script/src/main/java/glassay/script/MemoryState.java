package glassay.script;

import glassay.api.ClientMemory;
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
        if (carrier instanceof boolean[] flags) {
            byte[] content = new byte[flags.length];
            for (int i = 0; i < flags.length; i++) {
                content[i] = (byte) (flags[i] ? 1 : 0);
            }
            return new MemoryState(content, 0, flags.length);
        }
        Buffer buffer = carrier instanceof Buffer given
                ? given
                : ElementType.of(carrier.getClass()).wrap(carrier);
        ClientMemory whole = new ClientMemory(buffer.duplicate().clear());
        return new MemoryState(whole.copy(Math.toIntExact(whole.byteSize())), buffer.position(), buffer.limit());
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
