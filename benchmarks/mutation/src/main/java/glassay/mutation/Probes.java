package glassay.mutation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The worker's side of {@link MutantCoverage}: a byte for each mutant, in a file that both processes map. */
public final class Probes {
    static final String FILE_PROPERTY = "mutation.probes";
    static final byte REACHED = 1;

    /** Reached while a class was initialised. That happens once in a worker, and may affect any script after it. */
    static final byte REACHED_FOR_ALL = 2;

    private static int initializers;

    private static final class Worker {
        static final ByteBuffer MARKS = map(Path.of(System.getProperty(FILE_PROPERTY)));
    }

    private Probes() {}

    /** Called before the instruction that a mutant changes. */
    public static void reach(int mutant) {
        if (initializers > 0) {
            Worker.MARKS.put(mutant, REACHED_FOR_ALL);
        } else if (Worker.MARKS.get(mutant) == 0) {
            Worker.MARKS.put(mutant, REACHED);
        }
    }

    /** Called with 1 as a static initializer starts, and with -1 as it ends. */
    public static void initialize(int step) {
        initializers += step;
    }

    static ByteBuffer map(Path file) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            return channel.map(FileChannel.MapMode.READ_WRITE, 0, channel.size());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
