package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.TokenNames;
import glassay.script.MemoryState;
import glassay.state.token.ComponentType;
import java.nio.Buffer;
import java.util.stream.IntStream;

/** The ways in which a draw can name its vertices. */
public enum DrawForm {
    ARRAYS,
    BYTE_INDICES,
    SHORT_INDICES,
    STORED_BYTE_INDICES,
    STORED_SHORT_INDICES;

    /** The highest vertex that it can name. */
    public int highest() {
        return this == ARRAYS ? Integer.MAX_VALUE : hasBytes() ? 0xFF : 0xFFFF;
    }

    /** Draws consecutive vertices. */
    public void draw(ScriptBuilder gl, int mode, int first, int count) {
        if (this == ARRAYS) {
            gl.glDrawArrays(mode, first, count);
        } else {
            drawElements(
                    gl,
                    mode,
                    CallForm.LEAD,
                    IntStream.range(first, first + count).toArray());
        }
    }

    /** Draws by indices that come after some zeros. More zeros follow, which the draw must leave alone. */
    public void drawElements(ScriptBuilder gl, int mode, int lead, int... indices) {
        // A binding may count an offset in indices when it checks the range, so twice the lead has to fit.
        int[] all = new int[2 * lead + indices.length];
        System.arraycopy(indices, 0, all, lead, indices.length);
        Buffer memory = hasBytes() ? ScriptBuilder.bytes(all) : ScriptBuilder.shorts(all);
        ComponentType type = hasBytes() ? ComponentType.UNSIGNED_BYTE : ComponentType.UNSIGNED_SHORT;
        if (this == STORED_BYTE_INDICES || this == STORED_SHORT_INDICES) {
            gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, MemoryState.of(memory).content());
            gl.glDrawElements(mode, indices.length, type.code(), lead * type.bytes());
            gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
        } else {
            gl.glDrawElements(mode, indices.length, type.code(), memory.position(lead));
        }
    }

    private boolean hasBytes() {
        return this == BYTE_INDICES || this == STORED_BYTE_INDICES;
    }

    @Override
    public String toString() {
        return TokenNames.slug(name());
    }
}
