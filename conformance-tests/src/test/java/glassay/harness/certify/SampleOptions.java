package glassay.harness.certify;

import glassay.backend.worker.BackendOptions;
import glassay.harness.DefaultSurface;
import glassay.judge.picture.ImageComparison;
import glassay.report.run.RerunCommand;
import glassay.report.run.Shard;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Options for the runs of tests. */
final class SampleOptions {
    private SampleOptions() {}

    /** A run of cases that need no seed. */
    static RunOptions plain(
            BackendOptions backend,
            CaseFilter filter,
            DefaultSurface surface,
            ImageComparison images,
            Path out,
            int jobs,
            boolean failFast) {
        return new RunOptions(
                backend,
                filter,
                surface,
                images,
                out,
                jobs,
                failFast,
                0,
                Duration.ZERO,
                Shard.WHOLE,
                new RerunCommand(RerunCommand.JAR, List.of("backend=" + backend.name())),
                BaselineGate.NONE,
                OtherRuns.NONE);
    }

    static RunOptions fuzzing(Path out, CaseFilter filter, Duration time, Shard shard) {
        return new RunOptions(
                BackendOptions.of("reference"),
                filter,
                DefaultSurface.RGBA_8888,
                ImageComparison.ENVELOPE,
                out,
                1,
                false,
                7,
                time,
                shard,
                new RerunCommand(RerunCommand.JAR, List.of()),
                BaselineGate.NONE,
                OtherRuns.NONE);
    }
}
