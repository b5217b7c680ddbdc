package glassay.cli.option;

import glassay.harness.UsageException;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.Standings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names a run of the native driver on which a port stands. */
public final class DriverOption {
    @Option(
            names = "--driver-run",
            paramLabel = "DIR",
            description =
                    "A run of the native driver beneath the implementation. The bugs that it shares are marked as the driver's.")
    @Nullable
    Path folder;

    public Optional<Standings> standings() {
        if (folder == null) {
            return Optional.empty();
        }
        try {
            Path file = ResultsFile.locate(folder);
            Results results = ResultsFile.read(file);
            if (!results.judgedAnything()) {
                throw new UsageException("No case came to a verdict in the --driver-run " + folder + ". Give another.");
            }
            return Optional.of(Standings.of(ResultsFile.folderOf(file), results));
        } catch (IOException e) {
            throw UsageException.of(e);
        }
    }
}
