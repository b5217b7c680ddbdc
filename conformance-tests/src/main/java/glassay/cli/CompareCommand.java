package glassay.cli;

import glassay.cli.output.Summary;
import glassay.harness.UsageException;
import glassay.report.compare.ChangeGate;
import glassay.report.compare.MatrixText;
import glassay.report.compare.RunMatrix;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glassay compare}. */
@CommandLine.Command(
        name = "compare",
        description =
                "Sets runs side by side, by verdict, rule, dispute and case. A * marks each row in which they differ.")
final class CompareCommand extends Subcommand {

    @Parameters(arity = "1..*", paramLabel = "DIR", description = "The output folder of a run, or its results.jsonl.")
    List<Path> runs = List.of();

    @Option(names = "--only-differences", description = "Leaves out the rows in which all the runs agree.")
    boolean onlyDifferences;

    @Option(names = "--out", paramLabel = "DIR", description = "Also writes the matrix to DIR/" + RunMatrix.PAGE + ".")
    @Nullable
    Path out;

    @Option(
            names = "--fail-on",
            paramLabel = "CHANGE",
            split = ",",
            description =
                    "Gives exit status 1 if a case has changed so from one run to the next: newly-broken, uncovered,"
                            + " new-failure, worse, or any of these four with 'any'; also still-failing, blocked, no-longer-judged or fixed.")
    List<String> failOn = List.of();

    @Override
    public Integer call() {
        RunMatrix comparison;
        ChangeGate gate;
        try {
            gate = ChangeGate.of(failOn);
            comparison = RunMatrix.of(runs);
            gate.requireComparable(comparison);
        } catch (FileSystemException e) {
            throw refusal("cannot read " + e.getFile() + ": " + e.getClass().getSimpleName(), e);
        } catch (IOException e) {
            throw refusal(String.valueOf(e.getMessage()), e);
        }
        String text = MatrixText.of(comparison, onlyDifferences);
        if (out != null) {
            try {
                text += "\n\nPage: "
                        + comparison
                                .writePage(out, onlyDifferences)
                                .toAbsolutePath()
                                .normalize();
            } catch (IOException e) {
                throw refusal("cannot write to " + out + ": " + e.getMessage(), e);
            }
        }
        out().println(text);
        gate.outcome(comparison).ifPresent(out()::println);
        return gate.rejected(comparison) == 0 ? Summary.NO_FAILURE : Summary.FAILURES;
    }

    private UsageException refusal(String reason, IOException cause) {
        if (out != null) {
            try {
                RunMatrix.setPageAside(out);
            } catch (IOException e) {
                cause.addSuppressed(e);
            }
        }
        return new UsageException(reason, cause);
    }
}
