package glassay.backend.worker;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/**
 * Reads all that a process prints, so that it is not held up, and keeps only the end. No read blocks, so that
 * {@link #take} can catch up and each script gets its own output.
 */
final class OutputTail {
    private static final int KEPT_BYTES = 16 * 1024;
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(20);
    private static final Duration SHORTEST_PAUSE = Duration.ofNanos(100_000);

    /** The JVM prints the values of its option variables, which may hold passwords. */
    private static final Pattern ECHOED_OPTIONS = Pattern.compile("(?m)^((?:NOTE: )?Picked up \\w+_OPTIONS): .*");

    /** The JVM ends its words on a crash with a file that goes with the worker's folder, and with where to report a bug of Java. */
    private static final Pattern CRASH_ADVICE =
            Pattern.compile("(?m)^# (?:CreateCoredumpOnCrash|An error report file).*\\R(?:#.*\\R){0,20}");

    private final byte[] ring = new byte[KEPT_BYTES];
    private final InputStream output;
    private long written;

    OutputTail(Process process) {
        output = process.getInputStream();
        Thread reader = new Thread(() -> follow(process), "glassay-worker-output");
        reader.setDaemon(true);
        reader.start();
    }

    /** What was printed since the last call. */
    synchronized String take() {
        catchUp();
        byte[] kept = new byte[(int) Math.min(written, KEPT_BYTES)];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = ring[(int) ((written - kept.length + i) % KEPT_BYTES)];
        }
        String dropped = written > KEPT_BYTES ? "[" + (written - KEPT_BYTES) + " earlier bytes left out]\n" : "";
        written = 0;
        String text =
                ECHOED_OPTIONS.matcher(new String(kept, StandardCharsets.UTF_8)).replaceAll("$1");
        return dropped + CRASH_ADVICE.matcher(text).replaceAll("");
    }

    /** Some output as the last part of a longer text. */
    static String headed(String output) {
        return output.isBlank() ? "" : "The worker printed:\n" + output;
    }

    private void follow(Process process) {
        long pause = LONGEST_PAUSE.toNanos();
        while (process.isAlive()) {
            LockSupport.parkNanos(pause);
            pause = catchUp() ? SHORTEST_PAUSE.toNanos() : Math.min(2 * pause, LONGEST_PAUSE.toNanos());
        }
    }

    /** Reads what is waiting, and says whether there was any. */
    private synchronized boolean catchUp() {
        try {
            int waiting = output.available();
            for (int left = waiting; left > 0; ) {
                int start = (int) (written % KEPT_BYTES);
                int count = output.read(ring, start, Math.min(left, KEPT_BYTES - start));
                if (count < 0) {
                    break;
                }
                written += count;
                left -= count;
            }
            return waiting > 0;
        } catch (IOException closedWithTheProcess) {
            return false;
        }
    }
}
