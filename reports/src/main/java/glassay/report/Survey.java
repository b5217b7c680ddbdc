package glassay.report;

import java.io.IOException;
import java.nio.file.Path;

/** The results in a file of any size: their {@link Digest}, and what they show about each rule. */
public record Survey(Results results, Coverage coverage) {
    public static Survey read(Path file) throws IOException {
        try (ResultLines lines = new ResultLines(file)) {
            Run run = lines.run();
            Digest digest = new Digest(run);
            Coverage coverage = new Coverage();
            for (CaseResult result = lines.next(); result != null; result = lines.next()) {
                digest.add(result, ResultsFile.line(result).length());
                coverage.add(result);
            }
            return new Survey(new Results(run, digest.cases()), coverage);
        }
    }
}
