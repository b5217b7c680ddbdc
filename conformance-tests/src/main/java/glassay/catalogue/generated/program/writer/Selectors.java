package glassay.catalogue.generated.program.writer;

import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;

import glassay.api.Version;
import glassay.catalogue.kit.ScriptBuilder;
import java.util.HashMap;
import java.util.Map;

/** The state that only says what other calls act on. Each is set only when it must change. */
public final class Selectors {
    /** Where a program leaves them when it draws. No draw may depend on that. */
    public enum Resting {
        /** Wherever the last call needed them. */
        ANYWHERE,
        INITIAL,
        /** The last texture unit on the server's side, and the texture matrix. */
        SERVER_MOVED,
        /** The last texture unit on the client's side, and an array buffer that no array uses. */
        CLIENT_MOVED
    }

    public Resting resting = Resting.ANYWHERE;

    private final ScriptBuilder gl;
    private final Map<Integer, Integer> buffers = new HashMap<>();
    private int unusedBuffer;
    private int unit;
    private int clientUnit;
    private int matrixMode = GL_MODELVIEW;

    Selectors(ScriptBuilder gl) {
        this.gl = gl;
    }

    public void unit(int index) {
        if (unit != index) {
            unit = index;
            gl.glActiveTexture(GL_TEXTURE0 + index);
        }
    }

    public void clientUnit(int index) {
        if (clientUnit != index) {
            clientUnit = index;
            gl.glClientActiveTexture(GL_TEXTURE0 + index);
        }
    }

    public void matrixMode(int mode) {
        if (matrixMode != mode) {
            matrixMode = mode;
            gl.glMatrixMode(mode);
        }
    }

    public void buffer(int target, int name) {
        if (buffers.getOrDefault(target, 0) != name) {
            buffers.put(target, name);
            gl.glBindBuffer(target, name);
        }
    }

    void rest() {
        if (resting == Resting.ANYWHERE) {
            return;
        }
        int last = Math.min(ProgramWriter.UNITS, gl.capabilities().textureUnits()) - 1;
        unit(resting == Resting.SERVER_MOVED ? last : 0);
        matrixMode(resting == Resting.SERVER_MOVED ? GL_TEXTURE : GL_MODELVIEW);
        clientUnit(resting == Resting.CLIENT_MOVED ? last : 0);
        boolean binds = resting == Resting.CLIENT_MOVED && gl.capabilities().esVersion() != Version.ES10;
        unusedBuffer = binds && unusedBuffer == 0 ? gl.genBuffer() : unusedBuffer;
        buffer(GL_ARRAY_BUFFER, binds ? unusedBuffer : 0);
    }

    void deleteBuffer(int name) {
        gl.glDeleteBuffers(1, new int[] {name}, 0);
        buffers.values().remove(name);
    }
}
