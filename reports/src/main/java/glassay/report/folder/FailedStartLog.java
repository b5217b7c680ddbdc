package glassay.report.folder;

import glassay.report.LinkedFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The log of a crash before the first case. No result links to it, so it has a fixed name. */
public final class FailedStartLog {
    private FailedStartLog() {}

    public static Path in(Path folder) {
        return folder.resolve(LinkedFiles.LOGS).resolve("failed-start.log");
    }

    /** Only into a folder that is known to be a run's. */
    public static void write(Path folder, String log) throws IOException {
        Files.createDirectories(folder.resolve(LinkedFiles.LOGS));
        Files.write(in(folder), log.getBytes(StandardCharsets.UTF_8));
    }
}
