package glassay.harness.certify;

import glassay.backend.worker.BackendOptions;
import glassay.harness.DefaultSurface;
import glassay.judge.picture.ImageComparison;
import glassay.report.run.RerunCommand;
import glassay.report.run.Shard;
import java.nio.file.Path;
import java.time.Duration;

/**
 * All that the user decides about a run.
 *
 * @param surface of the surface of the cases that name none
 * @param jobs how many workers run at once
 * @param fuzz how long fuzz cases are tried after the selected ones, or zero
 */
public record RunOptions(
        BackendOptions backend,
        CaseFilter filter,
        DefaultSurface surface,
        ImageComparison images,
        Path out,
        int jobs,
        boolean failFast,
        long seed,
        Duration fuzz,
        Shard shard,
        RerunCommand command,
        BaselineGate gate,
        OtherRuns others) {}
