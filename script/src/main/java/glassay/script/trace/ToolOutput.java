package glassay.script.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The standard output of a tool, for one thread to read. A tool that fails, or keeps its reader waiting, gives an exception. */
final class ToolOutput extends InputStream {
    private static final int LONGEST_COMPLAINT = 2000;

    private final Process process;
    private final String name;
    private final Duration patience;
    private final Thread listener = new Thread(this::keepComplaints, "glassay-tool-errors");
    private final byte[] block = new byte[1 << 16];
    private int next;
    private int end;
    private volatile String complaints = "";
    private volatile boolean isOverdue;

    /** Odd while the reader waits. */
    private volatile long waits;

    /** {@code name} says in messages what it was asked to do. */
    ToolOutput(List<String> command, String name, Duration patience) throws IOException {
        this.name = name;
        this.patience = patience;
        process = new ProcessBuilder(command).start();
        process.getOutputStream().close();
        for (Thread thread : List.of(listener, new Thread(this::watch, "glassay-tool-watch"))) {
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** The start of its standard error, once its output has ended. */
    String complaints() {
        return complaints;
    }

    @Override
    public int read() throws IOException {
        return next < end || fill() ? block[next++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length > 0 && next == end && !fill()) {
            return -1;
        }
        int count = Math.min(length, end - next);
        System.arraycopy(block, next, into, offset, count);
        next += count;
        return count;
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private boolean fill() throws IOException {
        long before = waits;
        waits = before + 1;
        try {
            next = 0;
            end = Math.max(0, process.getInputStream().read(block));
            int status = end > 0 ? 0 : process.waitFor();
            if (end == 0) {
                listener.join(patience.toMillis());
            }
            if (status != 0) {
                throw new IOException(name
                        + (isOverdue
                                ? " gave nothing for " + patience.toSeconds() + " s. The file may be damaged."
                                : " ended with status " + status + ". The file may be damaged. " + complaints));
            }
            return end > 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(name + " was interrupted.");
        } finally {
            waits = before + 2;
        }
    }

    private void keepComplaints() {
        try (InputStream errors = process.getErrorStream()) {
            complaints = new String(errors.readNBytes(LONGEST_COMPLAINT), UTF_8).strip();
            errors.transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            // The tool has been ended.
        }
    }

    private void watch() {
        try {
            for (long seen = waits; !process.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS); seen = waits) {
                if (seen == waits && seen % 2 == 1) {
                    isOverdue = true;
                    process.toHandle().destroyForcibly();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
