package glassay.backend.worker;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Reads all that a process prints, so that it never blocks, and keeps only the end. */
final class OutputTail {
    private static final int KEPT_BYTES = 16 * 1024;
    private static final long LAST_WORDS_MILLIS = 500;

    private final byte[] ring = new byte[KEPT_BYTES];
    private final Thread reader;
    private long written;

    OutputTail(InputStream output) {
        reader = new Thread(() -> drain(output), "glassay-worker-output");
        reader.setDaemon(true);
        reader.start();
    }

    /** Waits for what a process that has ended still had to say. */
    void awaitEnd() throws InterruptedException {
        reader.join(LAST_WORDS_MILLIS);
    }

    /** What was printed since the last call. */
    synchronized String take() {
        byte[] kept = new byte[(int) Math.min(written, KEPT_BYTES)];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = ring[(int) ((written - kept.length + i) % KEPT_BYTES)];
        }
        String dropped = written > KEPT_BYTES ? "[" + (written - KEPT_BYTES) + " earlier bytes left out]\n" : "";
        written = 0;
        return dropped + new String(kept, StandardCharsets.UTF_8);
    }

    private void drain(InputStream output) {
        byte[] chunk = new byte[KEPT_BYTES];
        try (output) {
            for (int count = output.read(chunk); count >= 0; count = output.read(chunk)) {
                keep(chunk, count);
            }
        } catch (IOException closedWithTheProcess) {
            return;
        }
    }

    private synchronized void keep(byte[] chunk, int count) {
        int start = (int) (written % KEPT_BYTES);
        int first = Math.min(count, KEPT_BYTES - start);
        System.arraycopy(chunk, 0, ring, start, first);
        System.arraycopy(chunk, first, ring, 0, count - first);
        written += count;
    }
}
