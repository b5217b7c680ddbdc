package glassay.harness.certify;

import glassay.backend.worker.BackendOptions;
import glassay.harness.DefaultSurface;
import glassay.judge.picture.ImageComparison;
import glassay.report.run.RerunCommand;
import glassay.report.run.Shard;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Plans for runs on the reference. */
final class SampleOptions {
    private SampleOptions() {}

    static RunOptions fuzzing(Path out, CaseFilter selection, Duration time, Shard shard) {
        return new RunOptions(
                BackendOptions.of("reference"),
                selection,
                DefaultSurface.RGBA_8888,
                ImageComparison.ENVELOPE,
                out,
                1,
                false,
                7,
                time,
                shard,
                new RerunCommand(RerunCommand.JAR, List.of()),
                BaselineGate.NONE);
    }
}
