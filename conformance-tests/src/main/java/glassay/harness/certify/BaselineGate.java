package glassay.harness.certify;

import glassay.harness.UsageException;
import glassay.report.baseline.Baseline;
import glassay.report.gate.BaselineFile;
import glassay.report.result.CaseResult;
import glassay.report.run.Results;
import glassay.report.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The baseline that a run is held to, and the one that it writes.
 *
 * @param catalogue the ids of all the cases that there are
 */
public record BaselineGate(Optional<Baseline> baseline, Optional<Rewrite> rewrite, Supplier<List<String>> catalogue) {
    public static final BaselineGate NONE = new BaselineGate(Optional.empty(), Optional.empty(), List::of);

    /** A baseline to bring up to date, and where it then goes. */
    public record Rewrite(BaselineFile draft, BaselineFile.Granularity granularity, Path file) {}

    /** The gate for a run that has started, and so knows its implementation. */
    BaselineGate appliedTo(Run run) {
        return new BaselineGate(
                baseline.map(known -> known.appliedTo(run.generatedKey(), catalogue)), rewrite, catalogue);
    }

    /** The gate for cases that are not the catalogue's, of which none is generated. */
    public BaselineGate over(List<String> ids) {
        return new BaselineGate(baseline.map(known -> known.appliedTo("", () -> ids)), rewrite, () -> ids);
    }

    /** Whether a case went wrong in a way that is not listed, or did worse than is recorded. */
    public boolean rejects(CaseResult result) {
        return result.status().isFailure()
                ? baseline.filter(known -> known.expects(result)).isEmpty()
                : baseline.filter(known -> known.isRegression(result)).isPresent();
    }

    /** Writes a baseline if one is asked for, and says what changed. */
    public Optional<String> write(Results results) {
        return rewrite.map(wanted -> {
            if (!results.judgedAnything()) {
                return "Did not write the baseline " + wanted.file() + ", because no case came to a verdict.";
            }
            try {
                // The user, or a run beside this one, may have changed the file since this run began.
                BaselineFile draft = Files.exists(wanted.file()) ? BaselineFile.read(wanted.file()) : wanted.draft();
                return "Wrote the baseline " + wanted.file() + ": "
                        + draft.rewrite(results, wanted.granularity(), catalogue, wanted.file()) + ".";
            } catch (IOException e) {
                throw new UsageException(
                        "Cannot write the baseline " + wanted.file() + ": " + e + ". 'merge' can write it from the"
                                + " output folder, without another run.",
                        e);
            }
        });
    }
}
