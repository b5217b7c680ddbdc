package glassay.harness;

import glassay.backend.worker.BackendOptions;
import glassay.judge.Images;
import glassay.report.CommandWords;
import glassay.report.Shard;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Plans for runs on the reference. */
final class Plans {
    private Plans() {}

    static Plan fuzzing(Path out, Selection selection, Duration time, Shard shard) {
        return new Plan(
                BackendOptions.of("reference"),
                selection,
                DefaultSurface.RGBA_8888,
                Images.ENVELOPE,
                out,
                1,
                false,
                7,
                time,
                shard,
                new CommandWords(CommandWords.JAR, List.of()),
                Gate.NONE);
    }
}
