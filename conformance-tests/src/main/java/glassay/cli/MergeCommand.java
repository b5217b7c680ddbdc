package glassay.cli;

import glassay.harness.Certification;
import glassay.harness.Gate;
import glassay.harness.UsageException;
import glassay.report.Merge;
import glassay.report.ReportFolder;
import glassay.report.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code glassay merge}. */
@CommandLine.Command(
        name = "merge",
        description = "Joins the output folders of all the shards of a run into one report.",
        sortOptions = false)
final class MergeCommand implements Callable<Integer> {
    @CommandLine.Parameters(arity = "1..*", paramLabel = "DIR", description = "The output folder of each shard.")
    List<Path> folders = new ArrayList<>();

    @CommandLine.Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The output folder. Default: ${DEFAULT-VALUE}.")
    Path out = CertifyOptions.DEFAULT_OUT;

    @CommandLine.Mixin
    BaselineOptions baselines = new BaselineOptions();

    @CommandLine.Spec
    CommandLine.Model.@Nullable CommandSpec spec;

    @Override
    public Integer call() {
        for (Path folder : folders) {
            if (isOut(folder)) {
                throw new UsageException(folder + " is both a shard and the output folder. Name another with --out.");
            }
        }
        Gate gate;
        Results results;
        try {
            gate = baselines.gate();
            Merge merge = Merge.of(folders);
            ReportFolder.clear(out);
            results = merge.writeTo(out, gate.baseline());
        } catch (IOException e) {
            throw Certification.withdraw(out, "merge", UsageException.of(e));
        } catch (UsageException e) {
            throw Certification.withdraw(out, "merge", e);
        }
        return new Summary(results, Optional.of(out))
                .close(gate, Objects.requireNonNull(spec).commandLine().getOut()::println);
    }

    private boolean isOut(Path folder) {
        try {
            return Files.exists(out) && Files.exists(folder) && Files.isSameFile(folder, out);
        } catch (IOException e) {
            throw UsageException.of(e);
        }
    }
}
