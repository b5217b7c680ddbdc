package glassay.cli;

import glassay.cli.option.CaseOptions;
import glassay.cli.option.CertifyOptions;
import glassay.cli.output.Progress;
import glassay.cli.output.Summary;
import glassay.harness.certify.Certification;
import glassay.harness.certify.RunOptions;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** {@code glassay certify}. */
@CommandLine.Command(name = "certify", description = "Runs the suite against a backend and writes the report.")
final class CertifyCommand extends Subcommand {

    @Mixin
    CertifyOptions options = new CertifyOptions();

    @Override
    public Integer call() {

        RunOptions runOptions = options.runOptions(spec(), out()::println);
        try (Certification run = Certification.start(runOptions, () -> CaseOptions.source(runOptions.seed()))) {
            try (Progress progress = Progress.of(out(), run.cases(), runOptions.fuzz())) {
                run.complete(progress::add);
            }
            return new Summary(run.finish(), Optional.of(runOptions.out())).close(run.gate(), out()::println);
        }
    }
}
