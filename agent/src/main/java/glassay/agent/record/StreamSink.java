package glassay.agent.record;

import java.io.IOException;
import java.io.OutputStream;

/** Writes to a stream in blocks, so a crash may lose the calls since the last frame. */
public final class StreamSink implements Sink {
    private final OutputStream out;
    private final byte[] block = new byte[8192];
    private int end;

    public StreamSink(OutputStream out) {
        this.out = out;
    }

    public void write(int[] words, int from, int count) throws IOException {
        for (int i = from; i < from + count; i++) {
            if (end == block.length) {
                drain();
            }
            for (int shift = 0; shift < 32; shift += 8) {
                block[end++] = (byte) (words[i] >> shift);
            }
        }
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    public void close() throws IOException {
        try {
            drain();
        } finally {
            out.close();
        }
    }

    private void drain() throws IOException {
        int count = end;
        end = 0;
        out.write(block, 0, count);
    }
}
