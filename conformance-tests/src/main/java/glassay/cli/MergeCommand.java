package glassay.cli;

import glassay.cli.option.BaselineOptions;
import glassay.cli.option.CertifyOptions;
import glassay.cli.option.DriverOption;
import glassay.cli.output.Summary;
import glassay.harness.UsageException;
import glassay.harness.certify.BaselineGate;
import glassay.report.Printable;
import glassay.report.folder.ShardMerge;
import glassay.report.folder.StaleMark;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glassay merge}. */
@CommandLine.Command(
        name = "merge",
        description = "Joins the output folders of all the shards of a run into one report.")
final class MergeCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "DIR",
            description = "The output folder of each shard, or its results.jsonl.")
    List<Path> shards = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "The output folder. Default: ${DEFAULT-VALUE}.")
    Path out = CertifyOptions.DEFAULT_OUT;

    @Mixin
    BaselineOptions baselines = new BaselineOptions();

    @Mixin
    DriverOption driver = new DriverOption();

    @Override
    public Integer call() {

        List<Path> folders = shards.stream().map(MergeCommand::folderOf).toList();
        BaselineGate gate;
        Results results;
        try {
            gate = baselines.gate();
            ShardMerge merge = ShardMerge.of(folders);
            StaleMark.notice(folders.get(0)).map(Printable::of).ifPresent(out()::println);
            results = merge.writeTo(out, gate.baseline(), driver.standings(), gate.catalogue());
        } catch (IOException | UsageException e) {
            UsageException refusal = e instanceof IOException failure ? UsageException.of(failure) : (UsageException) e;
            throw folders.stream().anyMatch(this::isOut) ? refusal : refusal.marking(out);
        }
        return new Summary(results, Optional.of(out)).close(gate, out()::println);
    }

    private static Path folderOf(Path shard) {
        return shard.endsWith(ResultsFile.NAME) && !Files.isDirectory(shard) ? ResultsFile.folderOf(shard) : shard;
    }

    private boolean isOut(Path folder) {
        try {
            return Files.exists(out) && Files.exists(folder) && Files.isSameFile(folder, out);
        } catch (IOException e) {
            throw UsageException.of(e);
        }
    }
}
