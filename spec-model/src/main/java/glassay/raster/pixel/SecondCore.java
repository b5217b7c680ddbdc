package glassay.raster.pixel;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;

/** Takes a share of large work. Its thread is one of the common pool's, which never keep a JVM alive. */
public final class SecondCore {
    /** The work, in shaded pixels, that is worth waking a thread for. */
    private static final double LARGE = 1 << 15;

    private static final boolean EXISTS = Runtime.getRuntime().availableProcessors() > 1;

    private SecondCore() {}

    /** Work on the rows from {@code bottom} up to but excluding {@code top}. */
    public interface Rows {
        void run(int bottom, int top);
    }

    /** Does some work on rows that do not depend on one another, and gives away the upper half if that is worth it. */
    public static void share(double shadedPixels, int bottom, int top, Rows work) {
        if (!isWorth(shadedPixels)) {
            work.run(bottom, top);
            return;
        }
        int middle = (bottom + top) >>> 1;
        ForkJoinTask<?> upper = start(() -> work.run(middle, top));
        try {
            work.run(bottom, middle);
        } finally {
            upper.join();
        }
    }

    public static boolean isWorth(double shadedPixels) {
        return EXISTS && shadedPixels >= LARGE;
    }

    public static ForkJoinTask<?> start(Runnable share) {
        return ForkJoinPool.commonPool().submit(share);
    }
}
