package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;
import java.nio.ByteBuffer;

/** The types of the values in vertex and index arrays (ES 1.1 table 2.4). */
public enum ComponentType implements Token {
    BYTE(GL_BYTE, 1),
    UNSIGNED_BYTE(GL_UNSIGNED_BYTE, 1),
    SHORT(GL_SHORT, 2),
    UNSIGNED_SHORT(GL_UNSIGNED_SHORT, 2),
    FIXED(GL_FIXED, 4),
    FLOAT(GL_FLOAT, 4);

    private final int code;
    private final int bytes;

    ComponentType(int code, int bytes) {
        this.code = code;
        this.bytes = bytes;
    }

    @Override
    public int code() {
        return code;
    }

    public int bytes() {
        return bytes;
    }

    public boolean isIndexType() {
        return this == UNSIGNED_BYTE || this == UNSIGNED_SHORT;
    }

    /** The first {@code count} vertex indices in memory of this index type. */
    public int[] indices(ByteBuffer memory, int count) {
        int[] indices = new int[count];
        for (int i = 0; i < count; i++) {
            indices[i] = index(memory, i);
        }
        return indices;
    }

    public int index(ByteBuffer memory, int position) {
        return this == UNSIGNED_BYTE ? memory.get(position) & 0xFF : memory.getChar(2 * position);
    }
}
