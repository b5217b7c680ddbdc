package glassay.binding;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Gles;
import glassay.api.Signature;
import glassay.engine.Engine;
import glassay.engine.Request;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The GL interfaces of JSR 239 over an engine. */
public final class Binding implements InvocationHandler {
    private static final Map<Method, EntryPoint> ENTRY_POINTS = new ConcurrentHashMap<>();

    private final Engine engine;

    private Binding(Engine engine) {
        this.engine = engine;
    }

    public static Gles over(Engine engine) {
        return (Gles)
                Proxy.newProxyInstance(Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, new Binding(engine));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws ReflectiveOperationException {
        if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals")
                    ? (Object) (arguments != null && proxy == arguments[0])
                    : method.invoke(this, arguments);
        }
        EntryPoint entry = ENTRY_POINTS.computeIfAbsent(method, unused -> EntryPoint.of(Signature.of(method)));
        if (entry.command() == Command.GET_ERROR) {
            // Polling asks this after every call, and it has no clause to meet.
            return engine.execute(new Request(entry, new Object[0])).value();
        }
        Invocation call = new Invocation(entry, arguments == null ? new Object[0] : arguments, engine.clientState());
        List<ExceptionClause> clauses = Contract.check(call);
        if (!clauses.isEmpty()) {
            throw clauses.get(0).exception(entry.name());
        }
        return call.deliver(engine.execute(call.request()));
    }
}
