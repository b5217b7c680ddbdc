package glassay.agent.javase.record;

import glassay.agent.record.Sink;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;

/** Writes to a file through memory, which the system keeps however the process ends. Until it is closed the file ends in zeros. */
final class MappedSink implements Sink {
    private static final int WINDOW = 1 << 20;

    /** A channel would be closed for good by an interrupt, so it is used only to map. */
    private final RandomAccessFile file;

    private final byte[] zeros = new byte[1 << 16];
    private IntBuffer window = IntBuffer.allocate(0);
    private long windowEnd;

    MappedSink(File path) throws IOException {
        file = new RandomAccessFile(path, "rw");
        file.setLength(0);
    }

    @Override
    public void write(int[] words, int from, int count) throws IOException {
        int done = 0;
        while (count - done > window.remaining()) {
            int part = window.remaining();
            window.put(words, from + done, part);
            done += part;
            advance();
        }
        window.put(words, from + done, count - done);
    }

    @Override
    public void flush() {}

    @Override
    public void close() throws IOException {
        try {
            file.setLength(windowEnd - 4L * window.remaining());
        } catch (IOException stillMappedOnWindows) {
            // The reader takes the zeros for the end.
        } finally {
            file.close();
        }
    }

    /** A full disk must show here. Under a mapping it would kill the program. */
    private void advance() throws IOException {
        file.seek(windowEnd);
        for (int written = 0; written < WINDOW; written += zeros.length) {
            file.write(zeros);
        }
        file.writeInt(0);
        boolean wasInterrupted = Thread.interrupted();
        try {
            window = file.getChannel()
                    .map(FileChannel.MapMode.READ_WRITE, windowEnd, WINDOW)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            windowEnd += WINDOW;
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
