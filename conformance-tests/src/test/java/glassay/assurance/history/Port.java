package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A sound context behind hooks. Each hook names its methods with a regular expression. The port keeps the error flag
 * itself, so that a hook can tell whether a call was accepted, and {@code glGetError} meets no hook.
 */
final class Port extends Readings implements InvocationHandler {
    static final String DRAWS = "glDrawArrays|glDrawElements";
    static final String RASTERIZING = DRAWS + "|glDrawTex.*";
    static final String PAINTING = RASTERIZING + "|glClear";
    static final String SWITCHES = "glEnable|glDisable";

    private record Hook(String methods, Consumer<Call> action) {}

    private final List<Hook> hooks = new ArrayList<>();
    private final Map<String, List<Consumer<Call>>> chains = new HashMap<>();
    private final ArrayLedger arrays = new ArrayLedger(this);
    private final TextureLedger textures = new TextureLedger(this);
    private int error = GL_NO_ERROR;

    private Port(Gles sound) {
        super(sound);
    }

    /** Wraps each context in a new port, to which {@code fault} adds its hooks. */
    static UnaryOperator<Gles> with(Consumer<Port> fault) {
        return sound -> {
            Port port = new Port(sound);
            fault.accept(port);
            return (Gles) Proxy.newProxyInstance(Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, port);
        };
    }

    ArrayLedger arrays() {
        return arrays;
    }

    TextureLedger textures() {
        return textures;
    }

    void raise(int code) {
        if (error == GL_NO_ERROR) {
            error = code;
        }
    }

    /** Takes calls over. They go on only if the action lets them proceed. */
    void around(String methods, Consumer<Call> action) {
        hooks.add(new Hook(methods, action));
    }

    /** Acts after each call that was accepted. */
    void after(String methods, Consumer<Call> action) {
        around(methods, call -> {
            if (call.proceed()) {
                action.accept(call);
            }
        });
    }

    /** Changes state for the length of a call. */
    void during(String methods, BiConsumer<Call, Detour> changes) {
        around(methods, call -> {
            try (Detour detour = new Detour(this)) {
                changes.accept(call, detour);
                call.proceed();
            }
        });
    }

    /** Hands the legal draws that meet a condition to an action, which runs them as it likes, or not at all. */
    void redraw(Predicate<Call> condition, Consumer<Draw> action) {
        around(DRAWS, call -> {
            if (!condition.test(call) || !Draw.hasVertices(this, call)) {
                call.proceed();
            } else if (rehearse(call)) {
                action.accept(new Draw(this, call));
            }
        });
    }

    /** Lets the sound context judge a draw, with its errors and exceptions, and paint nothing. */
    private boolean rehearse(Call call) {
        try (Detour detour = new Detour(this)) {
            detour.discard();
            return call.send();
        }
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws ReflectiveOperationException {
        if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals") ? (Object) (proxy == arguments[0]) : method.invoke(this);
        }
        if (method.getName().equals("glGetError")) {
            int code = error;
            error = GL_NO_ERROR;
            return code;
        }
        List<Consumer<Call>> chain = chains.computeIfAbsent(
                method.getName(),
                name -> hooks.stream()
                        .filter(hook -> name.matches(hook.methods()))
                        .map(Hook::action)
                        .toList());
        Call call = new Call(this, method, arguments == null ? new Object[0] : arguments, chain);
        call.proceed();
        return call.result();
    }
}
