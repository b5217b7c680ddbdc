package glassay.assurance.history;

import static glassay.api.Gles.*;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One call on its way through a port's hooks to the sound context. */
final class Call {
    private final Port port;
    private final Method method;
    private final Object[] arguments;
    private final List<Consumer<Call>> hooks;
    private int next;
    private boolean accepted;
    private Object result;

    Call(Port port, Method method, Object[] arguments, List<Consumer<Call>> hooks) {
        this.port = port;
        this.method = method;
        this.arguments = arguments;
        this.hooks = hooks;
    }

    String name() {
        return method.getName();
    }

    boolean is(String name) {
        return name().equals(name);
    }

    Object result() {
        return result;
    }

    int arity() {
        return arguments.length;
    }

    Object argument(int index) {
        return arguments[index];
    }

    int integer(int index) {
        return (Integer) arguments[index];
    }

    /** A real argument, given as a float or in fixed point. */
    float real(int index) {
        return arguments[index] instanceof Float value ? value : integer(index) / 65536f;
    }

    /** The reals of an array or buffer argument, given as floats or in fixed point. */
    float[] reals(int index, int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            if (arguments[index] instanceof float[] array) {
                values[i] = array[integer(index + 1) + i];
            } else if (arguments[index] instanceof FloatBuffer buffer) {
                values[i] = buffer.get(buffer.position() + i);
            } else {
                values[i] = words(index).get(i) / 65536f;
            }
        }
        return values;
    }

    /** A writable view of an integer array or buffer argument, from its offset or position on. */
    IntBuffer words(int index) {
        return arguments[index] instanceof int[] array
                ? IntBuffer.wrap(array).position(integer(index + 1)).slice()
                : ((IntBuffer) arguments[index]).slice();
    }

    /** The names in a call that generates or deletes objects. */
    List<Integer> names() {
        return IntStream.range(0, integer(0)).mapToObj(words(1)::get).toList();
    }

    /** Whether this is a draw of triangles. */
    boolean drawsTriangles() {
        return integer(0) == GL_TRIANGLES || integer(0) == GL_TRIANGLE_STRIP || integer(0) == GL_TRIANGLE_FAN;
    }

    /** Hands the call on, and tells whether it raised no error. An exception passes through. */
    boolean proceed() {
        if (next < hooks.size()) {
            hooks.get(next++).accept(this);
        } else {
            send();
        }
        return accepted;
    }

    /** Hands the call straight to the sound context. */
    boolean send() {
        port.gl().glGetError();
        try {
            result = method.invoke(port.gl(), arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) e.getCause();
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        int error = port.gl().glGetError();
        port.raise(error);
        accepted = error == GL_NO_ERROR;
        if (accepted) {
            port.arrays().observe(this);
            port.textures().observe(this);
        }
        return accepted;
    }
}
