package glassay.cli;

import glassay.cli.option.CertifyOptions;
import glassay.cli.option.Launch;
import glassay.cli.output.Progress;
import glassay.cli.output.Summary;
import glassay.harness.certify.Certification;
import glassay.harness.certify.RunOptions;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code glassay certify}. */
@CommandLine.Command(
        name = "certify",
        description = "Runs the suite against a backend and writes the report.",
        sortOptions = false)
final class CertifyCommand implements Callable<Integer> {

    @CommandLine.Mixin
    CertifyOptions options = new CertifyOptions();

    @CommandLine.Spec
    CommandLine.Model.@Nullable CommandSpec spec;

    @Override
    public Integer call() {
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        RunOptions plan = options.plan(Launch.ofJar(spec));
        try (Certification run = Certification.start(plan, () -> CertifyOptions.suite(plan))) {
            try (Progress progress = Progress.of(out, run.cases().size(), plan.fuzz())) {
                run.complete(progress::add);
            }
            return new Summary(run.finish(), Optional.of(plan.out())).close(plan.gate(), out::println);
        }
    }
}
