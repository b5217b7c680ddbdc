package glassay.agent.midp;

import glassay.agent.Platform;
import glassay.agent.record.Interceptor;
import glassay.agent.record.RecordedMethod;
import glassay.agent.record.RecorderPlatform;
import java.util.Hashtable;

/** Records through the generated {@link Wrapper}s, and forwards through the generated {@link Dispatcher}s. */
final class WrapperPlatform extends RecorderPlatform {
    private final Hashtable methods = new Hashtable();

    private static final class DispatchedMethod extends RecordedMethod {
        private final Platform platform;

        DispatchedMethod(Platform platform, String signature) {
            super(signature);
            this.platform = platform;
        }

        protected Object invoke(Object target, Object[] arguments) throws Throwable {
            return platform.invoke(target, signature, arguments);
        }
    }

    /** The recorder asks for no window, so it needs no screen. */
    WrapperPlatform() {
        super(new MidpPlatform(null));
    }

    protected Object wrapper(Interceptor interceptor) {
        Wrapper wrapper = Wrappers.like(interceptor.target);
        wrapper.platform = this;
        wrapper.interceptor = interceptor;
        return wrapper;
    }

    synchronized RecordedMethod method(String signature) {
        RecordedMethod method = (RecordedMethod) methods.get(signature);
        if (method == null) {
            method = new DispatchedMethod(agent, signature);
            methods.put(signature, method);
        }
        return method;
    }
}
