package glassay.harness;

import glassay.backend.worker.BackendOptions;
import glassay.judge.Images;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Everything that the user decides about a run.
 *
 * @param depth of the surface of the cases that name none
 * @param jobs how many workers run at once
 */
public record Plan(
        BackendOptions backend,
        Selection selection,
        DefaultSurface depth,
        Images images,
        Path out,
        int jobs,
        boolean failFast) {
    /** As {@code --images} spells it. */
    public static String label(Images images) {
        return images.name().toLowerCase(Locale.ROOT);
    }
}
