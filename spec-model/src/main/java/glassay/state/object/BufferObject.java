package glassay.state.object;

import glassay.state.token.BufferUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A store for vertex data or indices (ES 1.1 §2.9). */
public final class BufferObject extends GlObject {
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
    }
}
