package glassay.harness;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.catalogue.AlteredContext;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The reference, with calls that go wrong as native code does. It runs in a real worker. */
public final class MisbehavingBackend implements Backend {
    public static final int SEGFAULT = 1;
    public static final int EXIT = 2;
    public static final int SPIN = 3;
    public static final int FLOOD = 4;
    public static final int POISON = 5;
    public static final int DEADLOCK = 6;
    public static final int LEAK = 7;
    public static final int ENDLESS_FLOOD = 8;
    public static final int SLOW = 9;
    static final int THROW = 10;
    public static final int NOTHING = 11;
    public static final int EXIT_IF_POISONED = 12;

    static final Duration SLOWNESS = Duration.ofMillis(600);

    private static final List<byte[]> LEAKED = new ArrayList<>();

    private static boolean poisoned;

    private final Backend reference = new ReferenceBackend();

    /** The argument for a worker in which every call of a method throws. */
    public static String throwing(String method) {
        return always(method, THROW);
    }

    public static String always(String method, int misdeed) {
        return "-Dmisdeed." + method + "=" + misdeed;
    }

    /** {@code glClearStencil} takes the misdeed as its argument. */
    @Override
    public Context open(Surface surface) {
        Context inner = reference.open(surface);
        Object gl = Proxy.newProxyInstance(
                Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("glClearStencil")) {
                        misbehave((Integer) arguments[0]);
                    }
                    Integer always = Integer.getInteger("misdeed." + method.getName());
                    if (always != null) {
                        misbehave(always);
                    }
                    return poisoned && method.getName().equals("glIsTexture")
                            ? true
                            : Proxy.getInvocationHandler(inner.gl()).invoke(proxy, method, arguments);
                });
        return new AlteredContext(inner, gl);
    }

    private static void deadlock() throws InterruptedException {
        Object lock = new Object();
        synchronized (lock) {
            Thread other = new Thread(() -> {
                synchronized (lock) {
                    System.err.println("never");
                }
            });
            other.start();
            other.join();
        }
    }

    private static void writeToPageZero() {
        try {
            Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            unsafe.setAccessible(true);
            unsafe.getType().getMethod("putInt", long.class, int.class).invoke(unsafe.get(null), (long) Long.BYTES, 0);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void misbehave(int misdeed) throws InterruptedException {
        System.err.println("last words of misdeed " + misdeed);
        switch (misdeed) {
            case SEGFAULT -> writeToPageZero();
            case EXIT -> System.exit(7);
            case EXIT_IF_POISONED -> {
                if (poisoned) {
                    System.exit(7);
                }
            }
            case SPIN -> Stream.generate(() -> 0).forEach(unused -> Thread.onSpinWait());
            case FLOOD -> IntStream.range(0, 2000).forEach(unused -> System.out.println("x".repeat(5000)));
            case POISON -> poisoned = true;
            case DEADLOCK -> deadlock();
            case LEAK -> Stream.generate(() -> new byte[1 << 20]).forEach(LEAKED::add);
            case ENDLESS_FLOOD -> Stream.generate(() -> "x".repeat(5000)).forEach(System.out::println);
            case SLOW -> Thread.sleep(poisoned ? Long.MAX_VALUE : SLOWNESS.toMillis());
            case THROW -> throw new UnsupportedOperationException("not yet");
            case NOTHING -> {
                if (!LEAKED.isEmpty()) {
                    throw new OutOfMemoryError("still full");
                }
            }
            default -> throw new IllegalArgumentException("no such misdeed");
        }
    }
}
