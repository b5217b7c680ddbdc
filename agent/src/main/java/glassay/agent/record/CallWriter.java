package glassay.agent.record;

import glassay.agent.CallReplayer;
import glassay.agent.Protocol;
import java.nio.Buffer;

/** Writes the two records of a call: its arguments before it is made, and what it did. Its user holds the writer's lock. */
final class CallWriter {
    private final RecorderPlatform platform;
    private final RecordWriter out;
    private final ClientBuffers buffers;
    private final CallSites sites = new CallSites();
    private final Snapshot after = new Snapshot();
    private int methods;

    CallWriter(RecorderPlatform platform, RecordWriter out, ClientBuffers buffers) {
        this.platform = platform;
        this.out = out;
        this.buffers = buffers;
    }

    /** {@code handles} has the numbers of an EGL call's handles by position, and {@code arrays} are those of a GL call's context. */
    void writeCall(CallingThread call, int[] handles, VertexArrays arrays) {
        RecordedMethod method = call.method;
        Object[] arguments = call.arguments;
        if (method.number == 0) {
            method.number = ++methods;
            out.begin(RecordingFormat.METHOD).putText(method.signature).end();
        }
        ClientBuffers.Variable variable = null;
        for (int i = 0; i < arguments.length; i++) {
            if (method.parameters[i] == RecordedMethod.MEMORY) {
                Buffer buffer = call.snapshot(i).describe(platform, arguments[i]);
                if (call.snapshot(i).shape != 0 && method.role == RecordedMethod.POINTER) {
                    variable = buffers.of(buffer);
                } else if (call.snapshot(i).shape != 0) {
                    copy(call, i, buffer, arrays);
                }
            }
        }
        if (arrays != null && method.draws()) {
            updateVertices(call, arrays);
        }
        String site = sites.isWanted(method, arguments) ? platform.site() : null;
        call.hasSite = site != null;
        out.begin(RecordingFormat.CALL).put(method.number | (call.hasSite ? RecordingFormat.HAS_SITE : 0));
        if (call.hasSite) {
            out.putText(site);
        }
        for (int i = 0; i < arguments.length; i++) {
            putArgument(call, i, handles, variable);
        }
        if (arrays != null && method.draws()) {
            arrays.putVariables(out);
        }
        out.end();
    }

    /** {@code configs} has the ids of the configs in an array that the call was given, or is null. */
    void writeReturn(CallingThread call, int value, int[] configs) {
        String text = call.result instanceof String ? (String) call.result : null;
        boolean isBegun = value != 0 || text != null || configs != null || !call.succeeded();
        if (isBegun) {
            beginReturn(call, value, text);
        }
        for (int i = 0; i < call.arguments.length; i++) {
            char kind = call.method.parameters[i];
            if (kind == Protocol.CONFIGS && configs != null) {
                out.put(i).put(0).put(configs.length).put(0).putData(configs, 0, 4 * configs.length);
            } else if (kind == RecordedMethod.MEMORY && call.snapshot(i).shape != 0) {
                Snapshot before = call.snapshot(i);
                boolean isRewritten = isRewritten(call, i);
                if (isRewritten || after.position != before.position || after.limit != before.limit) {
                    if (!isBegun) {
                        beginReturn(call, value, text);
                        isBegun = true;
                    }
                    out.put(i).put(after.position).put(after.limit).put(before.from);
                    out.putData(after.words, 0, isRewritten ? after.bytes : 0);
                }
                before.shrink();
                after.shrink();
            }
        }
        (isBegun ? out : out.begin(RecordingFormat.RETURN)).end();
    }

    private void beginReturn(CallingThread call, int value, String text) {
        out.begin(RecordingFormat.RETURN).put(value).putText(text);
        out.putText(call.hasSite || call.succeeded() ? null : platform.site());
        if (call.thrown == null) {
            out.putText(null);
        } else {
            out.putLines(platform.agent.classNames(call.thrown)).putText(platform.agent.message(call.thrown));
            out.putLines(platform.agent.stackTrace(call.thrown));
        }
        out.put(call.errorCount);
        for (int i = 0; i < call.errorCount; i++) {
            out.put(call.errors[i]);
        }
    }

    /** Describes an argument as it is now. Its content is compared unless it is large, and only there to be read. */
    private boolean isRewritten(CallingThread call, int position) {
        Snapshot before = call.snapshot(position);
        Buffer buffer = after.describe(platform, call.arguments[position]);
        if (call.method.role == RecordedMethod.POINTER || (before.bytes > Snapshot.SMALL && !call.method.hasOutput)) {
            return false;
        }
        after.copy(platform, buffer, 4L * before.from, 4L * before.from + before.bytes);
        return !after.hasContentOf(before);
    }

    /** Copies the part of an argument that the call can use. */
    private void copy(CallingThread call, int position, Buffer buffer, VertexArrays arrays) {
        Snapshot memory = call.snapshot(position);
        long size = Snapshot.elementSize(memory.shape);
        long start = memory.position * size;
        long end = memory.limit * size;
        char[] parameters = call.method.parameters;
        if (memory.length * size <= Snapshot.SMALL) {
            start = 0;
            end = Snapshot.SMALL;
        } else if (call.method.role == RecordedMethod.DRAW_ELEMENTS && arrays != null) {
            end = start + (long) call.integer(1) * arrays.sizeOf(call.integer(2));
        } else if (call.method.name.startsWith("gl")) {
            boolean hasOffset = buffer != call.arguments[position]
                    && position + 1 < parameters.length
                    && parameters[position + 1] == Protocol.INT;
            start = hasOffset ? call.integer(position + 1) * size : start;
            end = Math.min(end, start + Math.min(call.method.reach * size, call.method.mostBytes(call)));
        }
        memory.copy(platform, buffer, start, end);
    }

    private void updateVertices(CallingThread call, VertexArrays arrays) {
        if (call.method.role == RecordedMethod.DRAW_ARRAYS) {
            if (call.integer(1) >= 0 && call.integer(2) > 0) {
                arrays.update(buffers, call.integer(1), (long) call.integer(1) + call.integer(2) - 1);
            }
            return;
        }
        Snapshot indices = call.snapshot(3);
        int size = arrays.sizeOf(call.integer(2));
        if (!(call.arguments[3] instanceof Buffer) || indices.shape == 0 || size == 4) {
            arrays.update(buffers, 0, -1);
            return;
        }
        int start = (int) ((long) indices.position * Snapshot.elementSize(indices.shape) - 4L * indices.from);
        int end = (int) Math.min(start + (long) call.integer(1) * size, indices.bytes - size + 1);
        int lowest = Integer.MAX_VALUE;
        int highest = -1;
        int[] words = indices.words;
        for (int at = start; at < end; at += size) {
            int index = words[at >> 2] >>> 8 * (at & 3) & (size == 1 ? 0xFF : 0xFFFF);
            lowest = Math.min(lowest, index);
            highest = Math.max(highest, index);
        }
        if (start % size != 0) {
            arrays.update(buffers, 0, -1);
        } else if (highest >= 0) {
            arrays.update(buffers, lowest, highest);
        }
    }

    private void putArgument(CallingThread call, int position, int[] handles, ClientBuffers.Variable variable) {
        Object argument = call.arguments[position];
        char kind = call.method.parameters[position];
        if (kind == Protocol.INT || kind == Protocol.BOOLEAN) {
            out.put(CallReplayer.valueOf(argument));
        } else if (kind == Protocol.FLOAT) {
            out.put(platform.bits(((Float) argument).floatValue()));
        } else if (kind == Protocol.SHORT || kind == Protocol.BYTE) {
            out.put(kind == Protocol.SHORT ? ((Short) argument).shortValue() : ((Byte) argument).byteValue());
        } else if (handles != null && handles[position] != Protocol.NULL_HANDLE) {
            out.put(RecordingFormat.HANDLE).put(handles[position]);
        } else if (argument == null) {
            out.put(Protocol.NULL);
        } else if (kind == Protocol.CONFIGS || kind == Protocol.POINTERS) {
            out.put(kind).put(((Object[]) argument).length);
        } else if (kind != RecordedMethod.MEMORY || call.snapshot(position).shape == 0) {
            out.put(RecordingFormat.OTHER);
        } else {
            Snapshot memory = call.snapshot(position);
            out.put(variable == null ? memory.shape : RecordingFormat.IN_VARIABLE);
            out.put(variable == null ? memory.length : variable.number)
                    .put(memory.position)
                    .put(memory.limit);
            if (variable == null) {
                out.put(memory.from).putData(memory.words, 0, memory.bytes);
            }
        }
    }
}
