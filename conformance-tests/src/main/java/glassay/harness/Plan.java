package glassay.harness;

import glassay.backend.worker.BackendOptions;
import glassay.judge.Images;
import glassay.report.CommandWords;
import glassay.report.Shard;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/**
 * Everything that the user decides about a run.
 *
 * @param depth of the surface of the cases that name none
 * @param jobs how many workers run at once
 * @param fuzz how long further cases are tried after the selected ones, or zero
 */
public record Plan(
        BackendOptions backend,
        Selection selection,
        DefaultSurface depth,
        Images images,
        Path out,
        int jobs,
        boolean failFast,
        long seed,
        Duration fuzz,
        Shard shard,
        CommandWords command,
        Gate gate) {
    /** A plain run of cases that need no seed. */
    public Plan(
            BackendOptions backend,
            Selection selection,
            DefaultSurface depth,
            Images images,
            Path out,
            int jobs,
            boolean failFast) {
        this(
                backend,
                selection,
                depth,
                images,
                out,
                jobs,
                failFast,
                0,
                Duration.ZERO,
                Shard.WHOLE,
                new CommandWords(CommandWords.JAR, List.of("backend=" + backend.name())),
                Gate.NONE);
    }

    /** As {@code --images} spells it. */
    public static String label(Images images) {
        return images.name().toLowerCase(Locale.ROOT);
    }
}
