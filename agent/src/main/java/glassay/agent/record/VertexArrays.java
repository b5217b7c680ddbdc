package glassay.agent.record;

import glassay.agent.Protocol;
import java.nio.Buffer;

/** Where the vertex arrays of one context point, so that a draw can be given the client memory that it reads. */
final class VertexArrays {
    /** By their indices. The last has one for each texture unit. */
    private static final String[] METHODS = {
        "Vertex", "Normal", "Color", "PointSize", "MatrixIndex", "Weight", "TexCoord"
    };

    private static final String[] TOKENS = {
        "VERTEX_ARRAY",
        "NORMAL_ARRAY",
        "COLOR_ARRAY",
        "POINT_SIZE_ARRAY_OES",
        "MATRIX_INDEX_ARRAY_OES",
        "WEIGHT_ARRAY_OES",
        "TEXTURE_COORD_ARRAY"
    };
    private static final int[] KHRONOS_CODES = {0x8074, 0x8075, 0x8076, 0x8B9C, 0x8844, 0x86AD, 0x8078};
    private static final int NORMAL = 1;
    private static final int POINT_SIZE = 3;
    private static final int TEXTURE = 6;
    private static final int MOST_UNITS = 32;

    private static final class Pointer {
        boolean isEnabled;
        Buffer buffer;
        ClientBuffers.Variable variable;

        // In bytes.
        long start;
        long end;
        long stride;
        long vertexSize;

        boolean isRead() {
            return isEnabled && variable != null;
        }
    }

    private final Pointer[] pointers = new Pointer[TEXTURE + MOST_UNITS];
    private final int[] tokens = new int[TOKENS.length];
    private final int firstUnit;
    private final int[] byteTypes;
    private final int[] shortTypes;
    private int unit;

    /** The pointers from here on have never been used. */
    private int used;

    VertexArrays(GlQueries gl) {
        for (int i = 0; i < tokens.length; i++) {
            tokens[i] = gl.token(TOKENS[i], KHRONOS_CODES[i]);
        }
        firstUnit = gl.token("TEXTURE0", 0x84C0);
        byteTypes = new int[] {gl.token("BYTE", 0x1400), gl.token("UNSIGNED_BYTE", 0x1401)};
        shortTypes = new int[] {gl.token("SHORT", 0x1402), gl.token("UNSIGNED_SHORT", 0x1403)};
    }

    /** The array that a method points at, or -1. */
    static int indexOf(String method, char[] parameters) {
        for (int i = 0; i < METHODS.length; i++) {
            if (method.startsWith("gl" + METHODS[i] + "Pointer")
                    && parameters.length == (i == NORMAL || i == POINT_SIZE ? 3 : 4)
                    && parameters[0] == Protocol.INT) {
                return i;
            }
        }
        return -1;
    }

    /** Notes a call that has succeeded. */
    void follow(CallingThread call, ClientBuffers buffers) {
        int role = call.method.role;
        if (role == RecordedMethod.CLIENT_TEXTURE) {
            unit = (call.integer(0) - firstUnit) & (MOST_UNITS - 1);
        } else if (role == RecordedMethod.ENABLE_ARRAY || role == RecordedMethod.DISABLE_ARRAY) {
            for (int i = 0; i < tokens.length; i++) {
                if (tokens[i] == call.integer(0)) {
                    pointer(i).isEnabled = role == RecordedMethod.ENABLE_ARRAY;
                }
            }
        } else if (role == RecordedMethod.POINTER) {
            int last = call.arguments.length - 1;
            Pointer pointer = pointer(call.method.array);
            release(pointer);
            Snapshot given = call.snapshot(last);
            if (call.arguments[last] instanceof Buffer && given.shape != 0) {
                int size = Snapshot.elementSize(given.shape);
                int components = last == 3 ? call.integer(0) : call.method.array == NORMAL ? 3 : 1;
                pointer.buffer = (Buffer) call.arguments[last];
                pointer.variable = buffers.of(pointer.buffer);
                pointer.variable.users++;
                pointer.start = (long) given.position * size;
                pointer.end = (long) given.limit * size;
                pointer.vertexSize = (long) components * sizeOf(call.integer(last - 2));
                pointer.stride = call.integer(last - 1) == 0 ? pointer.vertexSize : call.integer(last - 1);
            }
        }
    }

    int sizeOf(int type) {
        return type == byteTypes[0] || type == byteTypes[1]
                ? 1
                : type == shortTypes[0] || type == shortTypes[1] ? 2 : 4;
    }

    /** Writes the changes to the vertices from {@code first} to {@code last}, or to all if {@code last} is negative. */
    void update(ClientBuffers buffers, long first, long last) {
        for (int i = 0; i < used; i++) {
            if (isFirstToRead(i)) {
                // Interleaved arrays are compared as one.
                long start = Long.MAX_VALUE;
                long end = 0;
                for (int j = i; j < used; j++) {
                    Pointer each = pointers[j];
                    if (each.isRead() && each.variable == pointers[i].variable) {
                        long from = each.start + first * each.stride;
                        long to = last < 0 ? each.end : each.start + last * each.stride + each.vertexSize;
                        if (end > 0 && (from > end || to < start)) {
                            buffers.update(each.variable, each.buffer, from, to);
                        } else {
                            start = Math.min(start, from);
                            end = Math.max(end, to);
                        }
                    }
                }
                buffers.update(pointers[i].variable, pointers[i].buffer, start, end);
            }
        }
    }

    /** Adds the variables that a draw reads to its record. */
    void putVariables(RecordWriter out) {
        for (int i = 0; i < used; i++) {
            if (isFirstToRead(i)) {
                out.put(pointers[i].variable.number);
            }
        }
    }

    /** The variable that {@code glGetPointerv} has given, perhaps as a copy, or null. */
    ClientBuffers.Variable identify(Buffer buffer) {
        ClientBuffers.Variable found = null;
        for (int i = 0; i < used; i++) {
            if (pointers[i].buffer == buffer || (found == null && buffer.equals(pointers[i].buffer))) {
                found = pointers[i].variable;
            }
        }
        return found;
    }

    void releaseAll() {
        for (int i = 0; i < used; i++) {
            release(pointers[i]);
        }
    }

    private boolean isFirstToRead(int index) {
        boolean isFirst = pointers[index].isRead();
        for (int i = 0; i < index && isFirst; i++) {
            isFirst = !(pointers[i].isEnabled && pointers[i].variable == pointers[index].variable);
        }
        return isFirst;
    }

    private Pointer pointer(int array) {
        int index = array == TEXTURE ? TEXTURE + unit : array;
        while (used <= index) {
            pointers[used++] = new Pointer();
        }
        return pointers[index];
    }

    private static void release(Pointer pointer) {
        if (pointer.variable != null) {
            pointer.variable.users--;
        }
        pointer.variable = null;
        pointer.buffer = null;
    }
}
