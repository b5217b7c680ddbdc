package glassay.speed.output;

import java.lang.management.ManagementFactory;
import java.util.Locale;

/** What the figures were measured on. */
public final class Machine {
    private Machine() {}

    /** A busy machine shows in its load. */
    public static String description() {
        return String.format(
                Locale.ROOT,
                "%s on %s, %d processors, Java %s, load %.1f at the start.%n",
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("java.version"),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    }
}
