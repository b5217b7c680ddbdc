package glassay.agent.javase.record;

import glassay.agent.Protocol;
import glassay.agent.javase.ApiReflection;
import glassay.agent.javase.JavaSePlatform;
import glassay.agent.javase.StackTraces;
import glassay.agent.record.Interceptor;
import glassay.agent.record.RecordedMethod;
import glassay.agent.record.RecorderPlatform;
import glassay.agent.record.RecordingFormat;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Records through dynamic proxies, and reads the program's buffers through duplicates, which other threads cannot see. */
final class ProxyPlatform extends RecorderPlatform {
    private final Map<Method, ReflectedMethod> methods = new ConcurrentHashMap<>();

    private static final class ReflectedMethod extends RecordedMethod {
        private final Method method;
        private final boolean isRecorded;

        ReflectedMethod(Method method) {
            super(ApiReflection.signature(method));
            this.method = method;

            isRecorded = signature.startsWith("gl") || signature.startsWith("egl");
        }

        @Override
        protected Object invoke(Object target, Object[] arguments) throws Throwable {
            try {
                return method.invoke(target, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }
    }

    ProxyPlatform() {
        super(JavaSePlatform.INSTANCE);
    }

    @Override
    protected Object wrapper(Interceptor interceptor) {
        Object target = interceptor.target;
        Class<?>[] interfaces = ApiReflection.supertypes(target.getClass())
                .filter(type -> type.isInterface() && Modifier.isPublic(type.getModifiers()))
                .distinct()
                .toArray(Class<?>[]::new);
        return Proxy.newProxyInstance(target.getClass().getClassLoader(), interfaces, (proxy, method, arguments) -> {
            ReflectedMethod known = methods.get(method);
            if (known == null) {
                known = methods.computeIfAbsent(method, ReflectedMethod::new);
            }
            if (known.isRecorded) {
                return interceptor.call(known, arguments);
            }
            boolean isItself = method.getName().equals("equals") && arguments[0] == proxy;
            return isItself ? true : known.invoke(target, arguments);
        });
    }

    @Override
    protected RecordedMethod method(Object target, String signature) {
        try {
            return new ReflectedMethod(JavaSePlatform.method(target, signature));
        } catch (NoSuchMethodException e) {
            return super.method(target, signature);
        }
    }

    /** The frame that called the proxy. */
    @Override
    protected String site() {
        StackTraceElement[] frames = new Throwable().getStackTrace();
        for (int i = 0; i + 1 < frames.length; i++) {
            if (frames[i].getClassName().contains("$Proxy")) {
                return StackTraces.line(frames[i + 1]).substring(StackTraces.FRAME.length());
            }
        }
        return null;
    }

    /** Android's programs keep indices in a {@code CharBuffer}, which is recorded as shorts. */
    @Override
    protected int shape(Buffer buffer) {
        int shape = buffer instanceof CharBuffer ? shape(buffer.isDirect(), Protocol.SHORT) : super.shape(buffer);
        if (shape == 0) {
            return 0;
        } else if (buffer.isDirect()) {
            return ByteOrder.nativeOrder().equals(order(buffer)) ? shape : shape | RecordingFormat.SWAPPED;
        }
        return buffer.hasArray() && buffer.arrayOffset() > 0 ? (shape & 0xFF00) | Protocol.SLICED_BUFFER : shape;
    }

    @Override
    protected void read(Buffer buffer, int from, int count, int[] words) {
        if (buffer instanceof FloatBuffer) {
            FloatBuffer floats = ((FloatBuffer) buffer).duplicate();
            floats.clear();
            for (int i = 0; i < count; i++) {
                words[i] = Float.floatToRawIntBits(floats.get(from + i));
            }
        } else if (buffer instanceof ByteBuffer) {
            ByteBuffer bytes = ((ByteBuffer) buffer).duplicate().order(ByteOrder.LITTLE_ENDIAN);
            bytes.clear().position(from);
            int whole = count / 4;
            bytes.asIntBuffer().get(words, 0, whole);
            if (count % 4 != 0) {
                int[] rest = new int[1];
                super.read(bytes, from + 4 * whole, count % 4, rest);
                words[whole] = rest[0];
            }
        } else if (buffer instanceof CharBuffer) {
            CharBuffer chars = ((CharBuffer) buffer).duplicate();
            chars.clear();
            short[] shorts = new short[count];
            for (int i = 0; i < count; i++) {
                shorts[i] = (short) chars.get(from + i);
            }
            super.read(ShortBuffer.wrap(shorts), 0, count, words);
        } else {
            Buffer copy =
                    buffer instanceof IntBuffer ? ((IntBuffer) buffer).duplicate() : ((ShortBuffer) buffer).duplicate();
            super.read(copy, from, count, words);
        }
    }

    @Override
    protected int bits(float value) {
        return Float.floatToRawIntBits(value);
    }

    /** Bytes have no order. */
    private static ByteOrder order(Buffer buffer) {
        if (buffer instanceof FloatBuffer) {
            return ((FloatBuffer) buffer).order();
        } else if (buffer instanceof ShortBuffer) {
            return ((ShortBuffer) buffer).order();
        } else if (buffer instanceof IntBuffer) {
            return ((IntBuffer) buffer).order();
        }
        return buffer instanceof CharBuffer ? ((CharBuffer) buffer).order() : ByteOrder.nativeOrder();
    }
}
