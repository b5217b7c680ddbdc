package glassay.script.trace;

import java.io.IOException;
import java.nio.file.Path;

/** Opens the files that hold traces. */
public final class Traces {
    private Traces() {}

    /** The message of an exception says what is wrong with the file. */
    public static Trace open(Path file) throws IOException {
        return new RecordingReader(new RecordFile(file));
    }
}
