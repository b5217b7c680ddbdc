package glassay.report.run;

import glassay.report.AtomicFile;
import glassay.report.result.CaseResult;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** {@code results.jsonl}: one line for the run, then one for each case. */
public final class ResultsFile {
    public static final String NAME = "results.jsonl";

    private static final String START = "{\"format\":" + Run.FORMAT + ",";
    private static final int LONGEST_STUB = 1 << 20;

    private ResultsFile() {}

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
