package glassay.report;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code results.jsonl}: one line for the run, then one for each case. */
public final class ResultsFile {
    public static final String NAME = "results.jsonl";

    private ResultsFile() {}

    static String line(Record value) throws IOException {
        return ResultLines.JSON.writeValueAsString(value) + "\n";
    }

    /** Gives the results in an output folder another first line, in one step, and writes their reports again. */
    public static Results amend(Results results, Run run, Path folder) throws IOException {
        Path file = folder.resolve(NAME);
        Replacement.write(file, bytes -> {
            try (BufferedReader in = Files.newBufferedReader(file);
                    Writer out = new OutputStreamWriter(bytes, StandardCharsets.UTF_8)) {
                in.readLine();
                out.write(line(run));
                in.transferTo(out);
            }
        });
        Results amended = new Results(run, results.cases());
        Reports.write(amended, folder);
        return amended;
    }

    /** Reads a file. A last line that a killed run left unfinished is not there. */
    public static Results read(Path file) throws IOException {
        try (ResultLines lines = new ResultLines(file)) {
            List<CaseResult> cases = new ArrayList<>();
            for (CaseResult result = lines.next(); result != null; result = lines.next()) {
                cases.add(result);
            }
            return new Results(lines.run(), cases);
        }
    }
}
