package glassay.script;

import glassay.api.ApiDeclarations;
import glassay.api.EglCommand;
import glassay.api.Signature;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An implementation's EGL, reached by name and descriptor through whichever copy of the API it has. */
public final class ForeignEgl {
    private static final String API_PACKAGE = ApiDeclarations.Part.EGL.packageName();

    private final Object egl;
    private final List<Class<?>> interfaces;
    private final Map<String, Method> methods = new HashMap<>();

    public ForeignEgl(Object egl) {
        this.egl = egl;
        this.interfaces = Replayer.interfaces(egl.getClass(), API_PACKAGE).toList();
        interfaces.forEach(api -> Arrays.stream(api.getMethods())
                .forEach(method -> methods.putIfAbsent(Signature.of(method).toString(), method)));
    }

    /** The EGL interfaces of JSR 239 that it implements. */
    public List<Class<?>> interfaces() {
        return interfaces;
    }

    Method method(EglCommand command) throws NoSuchMethodException {
        Method method = methods.get(command.signature().toString());
        if (method == null) {
            throw new NoSuchMethodException(command.signature().toString());
        }
        return method;
    }

    @Nullable
    Object invoke(EglCommand command, @Nullable Object... arguments) throws ReflectiveOperationException {
        return method(command).invoke(egl, arguments);
    }

    /** The value of a field of {@code EGL10}, which in Android's flavour may be null. */
    @Nullable
    Object constant(String name) throws ReflectiveOperationException {
        return method(EglCommand.GET_ERROR).getDeclaringClass().getField(name).get(null);
    }

    @Nullable
    Object glOf(Object context) throws ReflectiveOperationException {
        return method(EglCommand.GET_CURRENT_CONTEXT)
                .getReturnType()
                .getMethod(EglCalls.GET_GL.name())
                .invoke(context);
    }
}
