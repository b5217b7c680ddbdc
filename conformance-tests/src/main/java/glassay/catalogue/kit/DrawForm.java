package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.TokenNames;
import glassay.state.token.ComponentType;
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
        ArrayLayout layout = new ArrayLayout(type(), 1, lead * type().bytes(), 0);
        // A binding may count an offset in indices when it checks the range, so twice the lead has to fit.
        byte[] bytes = layout.encode(indices.length + lead, (i, unused) -> i < indices.length ? indices[i] : 0);
        gl.drawElements(mode, indices.length, type(), layout.pointer(gl, GL_ELEMENT_ARRAY_BUFFER, bytes, isStored()));
        if (isStored()) {
            gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
        }
    }

    /** Whether its indices lie in a buffer object. */
    public boolean isStored() {
        return this == STORED_BYTE_INDICES || this == STORED_SHORT_INDICES;
    }

    /** That of its indices. */
    public ComponentType type() {
        return hasBytes() ? ComponentType.UNSIGNED_BYTE : ComponentType.UNSIGNED_SHORT;
    }

    private boolean hasBytes() {
        return this == BYTE_INDICES || this == STORED_BYTE_INDICES;
    }

    @Override
    public String toString() {
        return TokenNames.slug(name());
    }
}
