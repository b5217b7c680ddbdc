package glassay.harness;

import glassay.report.Baseline;
import glassay.report.BaselineFile;
import glassay.report.CaseResult;
import glassay.report.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** The baseline that a run is held to, and the one that it writes. */
public record Gate(Optional<Baseline> baseline, Optional<Rewrite> rewrite) {
    public static final Gate NONE = new Gate(Optional.empty(), Optional.empty());

    /** A baseline to bring up to date, and where it then goes. */
    public record Rewrite(BaselineFile draft, BaselineFile.Grain grain, Path file) {}

    /** Whether a case went wrong in a way that is not listed. */
    public boolean refuses(CaseResult result) {
        return result.status().isFailure()
                && baseline.filter(known -> known.expects(result)).isEmpty();
    }

    /** Writes a baseline if one is asked for, and says what changed. */
    public Optional<String> write(Results results) {
        return rewrite.map(wanted -> {
            if (!results.judgedAnything()) {
                return "Did not write the baseline " + wanted.file() + ", because no case came to a verdict.";
            }
            try {
                return "Wrote the baseline " + wanted.file() + ": "
                        + wanted.draft().rewrite(results, wanted.grain(), wanted.file()) + ".";
            } catch (IOException e) {
                throw new UsageException(
                        "Cannot write the baseline " + wanted.file() + ": " + e + ". 'merge' can write it from the"
                                + " output folder, without another run.",
                        e);
            }
        });
    }
}
