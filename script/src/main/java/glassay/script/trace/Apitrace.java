package glassay.script.trace;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The calls of an apitrace file, from apitrace's own tool. Its {@code pickle} has the exact values, and its {@code dump} the threads. */
final class Apitrace implements Closeable {
    private static final Pattern DUMPED_CALL = Pattern.compile("(\\d{1,18}) @([0-9a-f]{1,15}) ");
    private static final int LONGEST_PREFIX = 40;

    private final List<String> tool;
    private final Path file;
    private final Duration patience;
    private final ToolOutput pickle;
    private final PickleReader values;
    private @Nullable ToolOutput dump;

    Apitrace(List<String> tool, Path file, Duration patience) throws IOException {
        this.tool = tool;
        this.file = file;
        this.patience = patience;
        pickle = start("pickle");
        values = new PickleReader(pickle);
    }

    Optional<TracedCall> next() throws IOException {
        try {
            Optional<List<?>> tuple = values.next();
            return tuple.isEmpty() ? Optional.empty() : Optional.of(call(tuple.get()));
        } catch (PickleReader.MalformedException | EOFException e) {
            throw new IOException("What apitrace says of " + file + " cannot be read: "
                    + (e instanceof EOFException ? "it ends too early" : e.getMessage()) + ".");
        }
    }

    /** After the last call. */
    boolean isCutOff() {
        return pickle.complaints().contains("unexpected end of file");
    }

    @Override
    public void close() {
        pickle.close();
        if (dump != null) {
            dump.close();
        }
    }

    /** The tuple has the call's number first, and its name, arguments, result and flags last. */
    private TracedCall call(List<?> tuple) throws IOException {
        int at = tuple.size() - 4;
        if (at < 1 || !(tuple.get(0) instanceof Long number) || !(tuple.get(at) instanceof String name)) {
            throw new PickleReader.MalformedException("it is no call");
        }
        List<Object> arguments = new ArrayList<>();
        for (Object named : PickleReader.list(tuple.get(at + 1))) {
            List<?> pair = PickleReader.list(named);
            arguments.add(pair.size() == 2 ? pair.get(1) : pair);
        }
        return new TracedCall(
                number, threadOf(number), name, arguments, tuple.get(at + 2), TracedCall.integerOf(tuple.get(at + 3)));
    }

    /** Both commands give the calls in one order. */
    private long threadOf(long number) throws IOException {
        if (dump == null) {
            dump = start("dump", "--verbose", "--thread-ids", "--color=never", "--multiline=no", "--arg-names=no");
        }
        while (true) {
            StringBuilder prefix = new StringBuilder();
            for (int next = dump.read(); next != '\n'; next = dump.read()) {
                if (next < 0) {
                    throw new EOFException();
                } else if (prefix.length() < LONGEST_PREFIX) {
                    prefix.append((char) next);
                }
            }
            Matcher line = DUMPED_CALL.matcher(prefix);
            if (line.lookingAt() && Long.parseLong(line.group(1)) == number) {
                return Long.parseLong(line.group(2), 16);
            }
        }
    }

    private ToolOutput start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(tool);
        command.addAll(List.of(arguments));
        command.add(file.toAbsolutePath().toString());
        try {
            return new ToolOutput(command, "apitrace " + arguments[0] + " " + file, patience);
        } catch (IOException e) {
            throw new IOException(
                    "Reading " + file + " needs the program apitrace on the PATH (on Debian or Ubuntu: apt-get install"
                            + " apitrace). " + e.getMessage(),
                    e);
        }
    }
}
