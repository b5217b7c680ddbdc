package glassay.report.coverage;

import glassay.report.result.CaseResult;
import glassay.report.run.BoundedResults;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.ResultsReader;
import glassay.report.run.Run;
import java.io.IOException;
import java.nio.file.Path;

/** The results in a file of any size: their {@link BoundedResults}, and what they show about each rule. */
public record StoredRun(Results results, Coverage coverage) {
    public static StoredRun read(Path file) throws IOException {
        try (ResultsReader lines = new ResultsReader(file)) {
            Run run = lines.run();
            BoundedResults digest = new BoundedResults(run);
            Coverage coverage = new Coverage();
            for (CaseResult result = lines.next(); result != null; result = lines.next()) {
                digest.add(result, ResultsFile.line(result).length());
                coverage.add(result);
            }
            return new StoredRun(new Results(run, digest.cases()), coverage);
        }
    }
}
