package glassay.report.run;

import glassay.report.AtomicFile;
import glassay.report.result.CaseResult;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;

/** {@code results.jsonl}: one line for the run, then one for each case. */
public final class ResultsFile {
    public static final String NAME = "results.jsonl";

    private static final String START = "{\"format\":" + Run.FORMAT + ",";
    private static final int LONGEST_STUB = 1 << 20;

    private ResultsFile() {}

    /**
     * The results file of a run that the user names by its output folder, or by that file.
     *
     * @throws IOException if there is none
     */
    public static Path locate(Path named) throws IOException {
        Path file = Files.isDirectory(named) ? named.resolve(NAME) : named;
        if (!Files.isRegularFile(file)) {
            throw new IOException((Files.isDirectory(named) ? named + " holds no " + NAME : named + " does not exist")
                    + ". Give the output folder of a run.");
        }
        return file;
    }

    public static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), Path.of("."));
    }

    public static String line(Record value) throws IOException {
        return ResultsReader.JSON.writeValueAsString(value) + "\n";
    }

    /** Whether there is a file with more than the start of our first line, which is all that a full disk may have left. */
    public static boolean isBegun(Path file) throws IOException {
        if (!Files.exists(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(LONGEST_STUB), StandardCharsets.ISO_8859_1);
            return head.contains("\n") || in.read() >= 0 || !(START.startsWith(head) || head.startsWith(START));
        }
    }

    /** Cuts off what a killed run left of its last line. */
    public static void dropUnfinishedLine(Path file) throws IOException {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "rw")) {
            long end = bytes.length();
            for (; end > 0; end--) {
                bytes.seek(end - 1);
                if (bytes.read() == '\n') {
                    break;
                }
            }
            bytes.setLength(end);
        }
    }

    /** Gives a file another first line, in one step. */
    public static void amend(Path file, Run run) throws IOException {
        AtomicFile.write(file, bytes -> {
            try (BufferedReader in = Files.newBufferedReader(file);
                    Writer out = new OutputStreamWriter(bytes, StandardCharsets.UTF_8)) {
                in.readLine();
                out.write(line(run));
                in.transferTo(out);
            }
        });
    }

    /** Reads a file of any size, as far as {@link BoundedResults} keeps it. */
    public static Results read(Path file) throws IOException {
        return read(file, result -> {});
    }

    /** The same, and passes on each case in full. */
    public static Results read(Path file, Consumer<CaseResult> listener) throws IOException {
        try (ResultsReader lines = new ResultsReader(file)) {
            Run run = lines.run();
            BoundedResults bounded = new BoundedResults(run);
            for (CaseResult result = lines.next(); result != null; result = lines.next()) {
                bounded.add(result, line(result).length());
                listener.accept(result);
            }
            return new Results(run, bounded.cases());
        }
    }
}
