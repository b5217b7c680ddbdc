package glassay.cli.option;

import glassay.catalogue.Catalogue;
import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.harness.certify.BaselineGate;
import glassay.report.Printable;
import glassay.report.baseline.Baseline;
import glassay.report.gate.BaselineFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that read and write a baseline. */
public final class BaselineOptions {
    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description =
                    "The failures to expect and the passes to keep. Any other failure, a regression, or a listed failure that is gone gives exit status 1.")
    @Nullable
    Path baseline;

    @Option(
            names = "--write-baseline",
            paramLabel = "FILE",
            description = "Makes a baseline of this run, or brings one up to date.")
    public @Nullable Path target;

    @Option(
            names = "--baseline-by",
            paramLabel = "case|cause",
            description = "What the written entries are about. Default: as in the file, or else case.")
    @Nullable
    String granularity;

    private static List<String> caseIds() {
        return Catalogue.all().stream().map(Case::id).toList();
    }

    /** Reads the files now, so that a mistake in one does not show only after the run. */
    public BaselineGate gate() {
        return gate(Optional.empty());
    }

    /** The same for a run that has a baseline already, unless another is given. */
    BaselineGate gate(Optional<Baseline> stored) {
        if (granularity != null && target == null) {
            throw new UsageException("--baseline-by has no effect without --write-baseline.");
        }
        try {
            // A build that always names its baseline must be able to write the first.
            boolean isFirst = baseline != null && baseline.equals(target) && !Files.exists(baseline);
            Optional<BaselineFile> given =
                    baseline == null || isFirst ? Optional.empty() : Optional.of(BaselineFile.read(baseline));
            Optional<Baseline> held = given.map(BaselineFile::baseline).or(() -> stored);
            if (target == null) {
                return new BaselineGate(held, Optional.empty(), BaselineOptions::caseIds);
            }
            BaselineFile draft = Files.exists(target) ? BaselineFile.read(target) : given.orElse(BaselineFile.blank());
            BaselineFile.Granularity chosen = granularity == null
                    ? draft.granularity()
                    : OptionValues.pick(
                            "--baseline-by", granularity, BaselineFile.Granularity.values(), Printable::label);
            return new BaselineGate(
                    held, Optional.of(new BaselineGate.Rewrite(draft, chosen, target)), BaselineOptions::caseIds);
        } catch (IOException e) {
            throw UsageException.of(e);
        }
    }
}
