package glassay.cli;

import glassay.harness.Certification;
import glassay.harness.Plan;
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
    private static final int CASES_BETWEEN_PROGRESS_LINES = 500;

    @CommandLine.Mixin
    CertifyOptions options = new CertifyOptions();

    @CommandLine.Spec
    CommandLine.Model.@Nullable CommandSpec spec;

    @Override
    public Integer call() {
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        Plan plan = options.plan(Launch.ofJar(spec));
        try (Certification run = Certification.start(plan, CertifyOptions.suite(plan))) {
            int count = run.cases().size();
            for (int index = 0; index < count && !run.hasStopped(); index++) {
                run.result(index);
                if ((index + 1) % CASES_BETWEEN_PROGRESS_LINES == 0) {
                    out.println((index + 1) + " of " + count + " cases");
                }
            }
            for (long further = 1; run.fuzz().isPresent(); further++) {
                if (further % CASES_BETWEEN_PROGRESS_LINES == 0) {
                    out.println(further + " further cases");
                }
            }
            Summary summary = new Summary(run.finish(), Optional.of(plan.out()));
            out.println(summary.text());
            return summary.exitStatus();
        }
    }
}
