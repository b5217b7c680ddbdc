package glassay.script.trace;

import glassay.agent.record.RecordingFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Opens the files that hold traces. */
public final class Traces {
    private Traces() {}

    /** The message of an exception says what is wrong with the file. */
    public static Trace open(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(file + " is not a file.");
        }
        return new RecordingReader(new RecordFile(file));
    }

    /** Whether a file starts as a recording of any version does. */
    public static boolean isRecording(Path file) throws IOException {
        return start(file).getInt() == RecordingFormat.MAGIC;
    }

    /** The first bytes, with zeros for those that it lacks. */
    private static ByteBuffer start(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(Integer.BYTES), Integer.BYTES))
                    .order(ByteOrder.LITTLE_ENDIAN);
        }
    }
}
