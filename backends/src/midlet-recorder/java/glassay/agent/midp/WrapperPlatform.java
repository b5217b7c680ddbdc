package glassay.agent.midp;

import glassay.agent.record.Interceptor;
import glassay.agent.record.RecordedMethod;
import glassay.agent.record.RecorderPlatform;
import java.util.Hashtable;

/** Records through the generated {@link Wrapper}s, and forwards through the generated {@link Dispatcher}s. */
final class WrapperPlatform extends RecorderPlatform {
    private final Hashtable methods = new Hashtable();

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

    protected synchronized RecordedMethod method(Object target, String signature) {
        RecordedMethod method = (RecordedMethod) methods.get(signature);
        if (method == null) {
            method = super.method(target, signature);
            methods.put(signature, method);
        }
        return method;
    }
}
