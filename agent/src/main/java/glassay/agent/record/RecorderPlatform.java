package glassay.agent.record;

import glassay.agent.Platform;
import glassay.agent.Protocol;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;

/** What one recorder needs beyond the agent's {@link Platform}. The methods that are here do with JSR 239's buffers. */
public abstract class RecorderPlatform {
    protected final Platform agent;

    protected RecorderPlatform(Platform agent) {
        this.agent = agent;
    }

    /** An object with the interfaces of the interceptor's target, which hands it each call of GL or EGL. */
    protected abstract Object wrapper(Interceptor interceptor);

    /** A method of an object, for calling many times. */
    protected RecordedMethod method(Object target, String signature) {
        return new RecordedMethod(signature) {
            protected Object invoke(Object receiver, Object[] arguments) throws Throwable {
                return agent.invoke(receiver, this.signature, arguments);
            }
        };
    }

    /** The line of the program that made the call in progress, or null. */
    protected String site() {
        return null;
    }

    /** A buffer's kind and, 8 bits higher, its element type. It is 0 if JSR 239 has no such buffer. */
    protected int shape(Buffer buffer) {
        if (buffer instanceof FloatBuffer) {
            return shape(((FloatBuffer) buffer).isDirect(), Protocol.FLOAT);
        } else if (buffer instanceof ByteBuffer) {
            return shape(((ByteBuffer) buffer).isDirect(), Protocol.BYTE);
        } else if (buffer instanceof ShortBuffer) {
            return shape(((ShortBuffer) buffer).isDirect(), Protocol.SHORT);
        }
        return buffer instanceof IntBuffer ? shape(((IntBuffer) buffer).isDirect(), Protocol.INT) : 0;
    }

    protected static int shape(boolean isDirect, char type) {
        return (isDirect ? Protocol.DIRECT_BUFFER : Protocol.HEAP_BUFFER) | type << 8;
    }

    /**
     * Packs some elements into words, the first into the lowest bits, and fills the last word with zeros. They may lie beyond
     * the limit. The buffer is left as it was.
     */
    protected void read(Buffer buffer, int from, int count, int[] words) {
        int limit = buffer.limit();
        buffer.limit(buffer.capacity());
        if (buffer instanceof FloatBuffer) {
            for (int i = 0; i < count; i++) {
                words[i] = bits(((FloatBuffer) buffer).get(from + i));
            }
        } else if (buffer instanceof IntBuffer) {
            for (int i = 0; i < count; i++) {
                words[i] = ((IntBuffer) buffer).get(from + i);
            }
        } else if (buffer instanceof ShortBuffer) {
            for (int i = 0; i < count; i++) {
                int element = ((ShortBuffer) buffer).get(from + i) & 0xFFFF;
                words[i >> 1] = (i & 1) == 0 ? element : words[i >> 1] | element << 16;
            }
        } else {
            for (int i = 0; i < count; i++) {
                int element = ((ByteBuffer) buffer).get(from + i) & 0xFF;
                words[i >> 2] = (i & 3) == 0 ? element : words[i >> 2] | element << 8 * (i & 3);
            }
        }
        buffer.limit(limit);
    }

    /** CLDC cannot tell one NaN from another. */
    protected int bits(float value) {
        return Float.floatToIntBits(value);
    }
}
