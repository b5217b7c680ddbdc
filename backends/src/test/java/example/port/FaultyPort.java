package example.port;

import glassay.backend.Backend;
import glassay.backend.Surface;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import javax.microedition.khronos.opengles.GL10;

/** Stands outside glassay's packages, as a user's code does. A system property named for a place says what goes wrong there. */
public final class FaultyPort implements Backend {
    private static final Object LOCK = new Object();

    public FaultyPort() {
        reach("start");
    }

    @Override
    public Context open(Surface surface) {
        reach("open");
        Object gl = Proxy.newProxyInstance(
                GL10.class.getClassLoader(), new Class<?>[] {GL10.class}, (proxy, method, arguments) -> {
                    reach(method.getName());
                    return method.getReturnType() == int.class ? 0 : null;
                });
        return new Context() {
            @Override
            public Object gl() {
                return gl;
            }

            @Override
            public void close() {
                reach("close");
            }
        };
    }

    private static void reach(String place) {
        try {
            switch (System.getProperty(place, "")) {
                case "throw" -> loadShader();
                case "segfault" -> writeToPageZero();
                case "abort" -> unsafe("freeMemory", (long) unsafe("allocateMemory", Long.SIZE) + 1);
                case "exit" -> System.exit(134);
                case "deadlock" -> deadlock();
                case "segfault-aside" -> crashOnAnotherThread();
                default -> {}
            }
        } catch (ReflectiveOperationException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static void loadShader() {
        try {
            parseVersion();
        } catch (NumberFormatException e) {
            System.out.println("shader log");
            throw new IllegalStateException("no shader", e);
        }
    }

    private static int parseVersion() {
        return Integer.parseInt("one");
    }

    private static void deadlock() throws InterruptedException {
        CountDownLatch locked = new CountDownLatch(1);
        Thread caller = Thread.currentThread();
        new Thread(() -> render(locked, caller), "renderer").start();
        locked.await();
        synchronized (LOCK) {
            System.out.println("never");
        }
    }

    private static void render(CountDownLatch locked, Thread caller) {
        synchronized (LOCK) {
            locked.countDown();
            try {
                caller.join();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }

    /** Returns while the JVM is writing its report. */
    private static void crashOnAnotherThread() throws InterruptedException {
        System.setProperty("aside", "segfault");
        new Thread(() -> reach("aside")).start();
        while (!Files.exists(Path.of(System.getProperty("glassay.worker-folder"), "glassay-crash.log"))) {
            Thread.sleep(1);
        }
    }

    private static void writeToPageZero() throws ReflectiveOperationException {
        Object unsafe = theUnsafe();
        unsafe.getClass().getMethod("putInt", long.class, int.class).invoke(unsafe, (long) Long.BYTES, 0);
    }

    private static Object unsafe(String method, long argument) throws ReflectiveOperationException {
        return theUnsafe().getClass().getMethod(method, long.class).invoke(theUnsafe(), argument);
    }

    private static Object theUnsafe() throws ReflectiveOperationException {
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        return field.get(null);
    }
}
