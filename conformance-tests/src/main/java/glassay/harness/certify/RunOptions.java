package glassay.harness.certify;

import glassay.backend.worker.BackendOptions;
import glassay.harness.DefaultSurface;
import glassay.judge.picture.ImageComparison;
import glassay.report.run.RerunCommand;
import glassay.report.run.Shard;
import java.nio.file.Path;
import java.time.Duration;

/**
 * Everything that the user decides about a run.
 *
 * @param depth of the surface of the cases that name none
 * @param jobs how many workers run at once
 * @param fuzz how long further cases are tried after the selected ones, or zero
 */
public record RunOptions(
        BackendOptions backend,
        CaseFilter selection,
        DefaultSurface depth,
        ImageComparison images,
        Path out,
        int jobs,
        boolean failFast,
        long seed,
        Duration fuzz,
        Shard shard,
        RerunCommand command,
        BaselineGate gate) {}
