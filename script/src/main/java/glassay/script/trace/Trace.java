package glassay.script.trace;

import glassay.script.Script;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/** The events of one run of a program, read once from first to last, in memory that does not grow with its length. */
public interface Trace extends Closeable {
    /** Whether each observation has the errors of its own call, or they were left for the program's {@code glGetError}. */
    Script.Errors errors();

    /** Whether the program was written against JSR 239, and not against the C API. */
    boolean isJava();

    /** The next event, or none at the end. The message of an exception says what is wrong with the file. */
    Optional<Event> next() throws IOException;

    /** After the last event: whether the file ends before the program did. */
    boolean isCutOff();
}
