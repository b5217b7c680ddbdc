package glassay.cli;

import glassay.backend.worker.Host;
import glassay.backend.worker.Supervisor;
import glassay.cli.option.BackendChoice;
import glassay.cli.option.BaselineOptions;
import glassay.cli.output.Summary;
import glassay.harness.UsageException;
import glassay.harness.certify.BaselineGate;
import glassay.harness.check.CheckOptions;
import glassay.harness.check.TraceCheck;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glassay check}. */
@CommandLine.Command(
        name = "check",
        description = {
            "Judges what a real program did: its own faults, and those of the implementation.",
            "With --backend it replays the program there, and reduces each fault of that backend to a short script."
        })
final class CheckCommand extends Subcommand {
    private static final Pattern FRAMES = Pattern.compile("\\s*(\\d{1,9})\\s*(?:([-–])\\s*(\\d{1,9})?\\s*)?");

    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "A recording (.glt), or an apitrace file (.trace) of an ES 1 program.")
    Path file = Path.of("");

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description =
                    "Replays the program on jsr239, android, agent, lwjgl, reference or a class. Default: a recording is judged as it is, and an apitrace file is replayed on the reference.")
    @Nullable
    String backend;

    @Mixin
    BackendChoice.Options worker = new BackendChoice.Options();

    @Option(
            names = "--frames",
            paramLabel = "A-B",
            description = "The frames to judge, from 1: such as 10-20, 15 or 100-. Default: all.")
    String frames = "1-";

    @Option(
            names = "--every",
            paramLabel = "N",
            description = "Judges one picture in N, or with 0 only the calls. Default: ${DEFAULT-VALUE}.")
    int every = 1;

    @Mixin
    BaselineOptions baseline = new BaselineOptions();

    @Option(names = "--out", paramLabel = "DIR", description = "The output folder. Default: ${DEFAULT-VALUE}.")
    Path out = Path.of("target", "check");

    @Override
    public Integer call() {
        try {
            TraceCheck.Outcome outcome = check();
            return new Summary(outcome.results(), Optional.of(out)).close(outcome.gate(), out()::println);
        } catch (UsageException e) {
            throw e.marking(out);
        }
    }

    private TraceCheck.Outcome check() {
        Matcher range = FRAMES.matcher(frames);
        int first = range.matches() ? Integer.parseInt(range.group(1)) : 0;
        int last = first == 0 || range.group(2) == null
                ? first
                : range.group(3) == null ? Integer.MAX_VALUE : Integer.parseInt(range.group(3));
        if (first < 1 || last < first) {
            throw new UsageException(
                    "--frames '" + frames + "' chooses no frame. They count from 1; give 10-20, 15 or 100-.");
        } else if (every < 0) {
            throw new UsageException("--every must not be negative.");
        }
        List<String> given = BackendChoice.Options.givenTo(spec());
        if (backend == null) {
            BackendChoice.Options.requireNone(given);
        }
        String name = Objects.requireNonNullElse(backend, "reference");
        BaselineGate gate = baseline.gate();
        try (Host host = new Supervisor(new BackendChoice(name, List.of()).options(given))) {
            return TraceCheck.run(new CheckOptions(
                    file, new CheckOptions.Backend(name, host, backend != null), first, last, every, gate, out));
        }
    }
}
