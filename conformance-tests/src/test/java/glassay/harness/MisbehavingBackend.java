package glassay.harness;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.catalogue.AlteredContext;
import java.lang.reflect.Proxy;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryUtil;

/** The reference, with calls that go wrong as native code does. It runs in a real worker. */
public final class MisbehavingBackend implements Backend {
    static final int SEGFAULT = 1;
    static final int EXIT = 2;
    static final int SPIN = 3;
    static final int FLOOD = 4;
    static final int POISON = 5;

    private static boolean poisoned;

    private final Backend reference = new ReferenceBackend();

    /** {@code glClearStencil} takes the misdeed as its argument. */
    @Override
    public Context open(Surface surface) {
        Context inner = reference.open(surface);
        Object gl = Proxy.newProxyInstance(
                Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("glClearStencil")) {
                        misbehave((Integer) arguments[0]);
                    }
                    return poisoned && method.getName().equals("glIsTexture")
                            ? true
                            : Proxy.getInvocationHandler(inner.gl()).invoke(proxy, method, arguments);
                });
        return new AlteredContext(inner, gl);
    }

    private static void misbehave(int misdeed) {
        System.err.println("last words of misdeed " + misdeed);
        switch (misdeed) {
            case SEGFAULT -> MemoryUtil.memPutInt(Long.BYTES, 0);
            case EXIT -> System.exit(7);
            case SPIN -> Stream.generate(() -> 0).forEach(unused -> Thread.onSpinWait());
            case FLOOD -> IntStream.range(0, 2000).forEach(unused -> System.out.println("x".repeat(5000)));
            case POISON -> poisoned = true;
            default -> throw new IllegalArgumentException("no such misdeed");
        }
    }
}
