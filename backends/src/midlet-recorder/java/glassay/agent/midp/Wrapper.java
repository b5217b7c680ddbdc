package glassay.agent.midp;

import glassay.agent.record.Interceptor;

/** Does the work of a dynamic proxy, which CLDC lacks. The build generates a subclass for each set of interfaces. */
abstract class Wrapper {
    WrapperPlatform platform;
    Interceptor interceptor;

    final Object call(String signature, Object[] arguments) {
        try {
            return interceptor.call(platform.method(interceptor.target, signature), arguments);
        } catch (RuntimeException e) {
            throw e;
        } catch (Error e) {
            throw e;
        } catch (Throwable e) {
            throw new RuntimeException(e.toString());
        }
    }

    static Object boxed(byte value) {
        return new Byte(value);
    }

    static Object boxed(short value) {
        return new Short(value);
    }

    static Object boxed(int value) {
        return Dispatcher.boxed(value);
    }

    static Object boxed(float value) {
        return new Float(value);
    }

    static Object boxed(boolean value) {
        return Dispatcher.boxed(value);
    }
}
