package glassay.harness;

import glassay.backend.worker.BackendOptions;
import java.nio.file.Path;

/**
 * Everything that the user decides about a run.
 *
 * @param jobs how many workers run at once
 */
public record Plan(BackendOptions backend, Selection selection, Path out, int jobs, boolean failFast) {}
