package glassay.speed.frame;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;

/** Draws until the JIT has little left to do. It counts processor time, so a busy machine only makes it take longer. */
final class WarmUp {
    private static final long SLICE = TimeUnit.MILLISECONDS.toNanos(250);

    /** The share of a slice that other threads may take in a JVM that is warm. */
    private static final double QUIET = 0.15;

    private static final int MOST_SLICES = 40;

    private WarmUp() {}

    static void run(Runnable frame, int leastSlices) {
        OperatingSystemMXBean process = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        for (int slice = 1; slice < leastSlices + MOST_SLICES; slice++) {
            long all = process.getProcessCpuTime();
            long start = ownTime();
            while (ownTime() - start < SLICE) {
                frame.run();
            }
            if (slice >= leastSlices && process.getProcessCpuTime() - all < (1 + QUIET) * (ownTime() - start)) {
                return;
            }
        }
    }

    private static long ownTime() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
