package glassay.cli;

import glassay.backend.remote.AgentsLostException;
import glassay.cli.option.CaseOptions;
import glassay.cli.option.CertifyOptions;
import glassay.cli.output.Progress;
import glassay.cli.output.Summary;
import glassay.harness.UsageException;
import glassay.harness.certify.Certification;
import glassay.harness.certify.RunOptions;
import glassay.report.run.RerunCommand;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** {@code glassay certify}. */
@CommandLine.Command(name = "certify", description = "Runs the suite against a backend and writes the report.")
final class CertifyCommand extends Subcommand {

    @Mixin
    CertifyOptions options = new CertifyOptions();

    /** How the Maven plugin starts a run. */
    @CommandLine.Option(names = "--from-properties", hidden = true)
    boolean fromProperties;

    @Override
    public Integer call() {

        RunOptions runOptions = fromProperties
                ? CertifyOptions.fromProperties(System.getProperties(), UnaryOperator.identity(), out()::println)
                : options.runOptions(spec(), out()::println);
        try (Certification run = Certification.start(runOptions, () -> CaseOptions.source(runOptions.seed()))) {
            try (Progress progress = Progress.of(out(), run.cases(), runOptions.fuzz())) {
                run.complete(progress::add);
            } catch (CompletionException e) {
                if (!(e.getCause() instanceof AgentsLostException lost)) {
                    throw e;
                }
                throw new UsageException(
                        lost.getMessage() + " The results of "
                                + run.finish().cases().size()
                                + " cases are kept. To go on, give certify: "
                                + RerunCommand.quoted(Stream.of(
                                        "--resume", "--out", runOptions.out().toString())),
                        e);
            }
            return new Summary(run.finish(), Optional.of(runOptions.out())).close(run.gate(), out()::println);
        }
    }
}
