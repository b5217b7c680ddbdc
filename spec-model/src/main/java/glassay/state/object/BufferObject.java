package glassay.state.object;

import glassay.state.token.BufferUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;

/** A store for vertex data or indices (ES 1.1 §2.9). */
public final class BufferObject extends GlObject {
    private final BitSet written = new BitSet();
    private byte[] data = {};
    private BufferUsage usage = BufferUsage.STATIC_DRAW;

    public BufferObject(int name) {
        super(name);
    }

    public int size() {
        return data.length;
    }

    public BufferUsage usage() {
        return usage;
    }

    /** The store itself, from an offset to its end. */
    public ByteBuffer bytesFrom(int offset) {
        return ByteBuffer.wrap(data, offset, data.length - offset).slice().order(ByteOrder.nativeOrder());
    }

    public void allocate(int size, BufferUsage newUsage) {
        data = new byte[size];
        usage = newUsage;
        written.clear();
    }

    public void write(int offset, int size, ByteBuffer source) {
        bytesFrom(offset).put(0, source, 0, size);
        written.set(offset, offset + size);
    }

    /** Whether some bytes have been given since the store was made. The others are undefined, and zero here. */
    public boolean isWritten(int offset, int size) {
        return size == 0 || written.nextClearBit(offset) >= offset + size;
    }
}
