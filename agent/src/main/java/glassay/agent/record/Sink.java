package glassay.agent.record;

import java.io.IOException;

/** Where the words of a recording go, each with its lowest byte first. */
public interface Sink {
    void write(int[] words, int from, int count) throws IOException;

    /** Called at the end of each frame. */
    void flush() throws IOException;

    void close() throws IOException;
}
