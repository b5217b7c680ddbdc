package glassay.raster.pixel;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;

/** Takes a share of large work. Its thread is one of the common pool's, which never keep a JVM alive. */
public final class SecondCore {
    /** The work, in shaded pixels, that is worth waking a thread for. */
    private static final double LARGE = 1 << 15;

    private static final boolean EXISTS = Runtime.getRuntime().availableProcessors() > 1;

    private SecondCore() {}

    public static boolean isWorth(double shadedPixels) {
        return EXISTS && shadedPixels >= LARGE;
    }

    public static ForkJoinTask<?> start(Runnable share) {
        return ForkJoinPool.commonPool().submit(share);
    }
}
