package glassay.agent;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Vector;

/** What a replay remembers of one GL object. */
public final class GlHistory {
    /** What each element of the array for {@code glGetPointerv} holds before the call. */
    public static final Buffer UNWRITTEN = ByteBuffer.wrap(new byte[] {0x5A, 0x5A, 0x5A});

    final Object gl;

    /** The errors that polling took, which the script's own {@code glGetError} must still get. */
    final Vector unreportedErrors = new Vector();

    /** For each call the buffer that it made a vertex array, or null. This keeps it alive while an engine may point into it. */
    private final Vector vertexArrays = new Vector();

    GlHistory(Object gl) {
        this.gl = gl;
    }

    public static Buffer[] unwrittenPointers(int length) {
        Buffer[] pointers = new Buffer[length];
        for (int i = 0; i < length; i++) {
            pointers[i] = UNWRITTEN;
        }
        return pointers;
    }

    /** Notes a call that has been made. Gives its observed value, which for {@code glGetPointerv} is not what it returned. */
    int record(DecodedCall call, int returned) {
        Object vertexArray = null;
        int value = returned;
        for (int i = 0; i < call.arguments.length; i++) {
            if (call.arguments[i] instanceof Buffer[]) {
                value = identify((Buffer[]) call.arguments[i]);
            } else if (call.arguments[i] instanceof Buffer && call.signature.indexOf("Pointer") >= 0) {
                vertexArray = call.arguments[i];
            }
        }
        vertexArrays.addElement(vertexArray);
        return value;
    }

    void forgetPointers() {
        vertexArrays.removeAllElements();
    }

    /** The marker is told by identity, and other buffers by what they hold. */
    private int identify(Buffer[] pointers) {
        for (int i = 1; i < pointers.length; i++) {
            if (pointers[i] != UNWRITTEN) {
                return Protocol.UNKNOWN_POINTER;
            }
        }
        if (pointers.length == 0 || pointers[0] == UNWRITTEN) {
            return Protocol.NO_POINTER_WRITTEN;
        } else if (pointers[0] == null) {
            return Protocol.NULL_POINTER;
        }
        int step = vertexArrays.lastIndexOf(pointers[0]);
        return step < 0 ? Protocol.UNKNOWN_POINTER : step;
    }
}
