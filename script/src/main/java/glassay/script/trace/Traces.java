package glassay.script.trace;

import glassay.agent.record.RecordingFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Opens the files that hold traces. */
public final class Traces {
    /** The first two bytes of a file that apitrace has not been asked to compress further: "at". */
    private static final short APITRACE_MAGIC = 0x7461;

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private Traces() {}

    /** A recording, or a file of apitrace, which needs that tool. The message of an exception says what is wrong with the file. */
    public static Trace open(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(file + " is not a file.");
        } else if (!isRecording(file)
                && Files.size(file) > 0
                && (file.toString().endsWith(".trace") || start(file).getShort() == APITRACE_MAGIC)) {
            return new ApitraceReader(List.of("apitrace"), file, PATIENCE);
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
