package glassay.report.folder;

import glassay.report.Printable;
import glassay.report.Templates;
import glassay.report.html.ReportWriter;
import glassay.report.run.ResultsFile;
import glassay.report.run.ResultsReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Says that the results in an output folder are older than the last command that was to write there. They stay as they
 * are, and their reports get other names, so that neither a reader nor a CI server takes them for that command's.
 */
public final class StaleMark {
    public static final String NAME = "results.stale.txt";

    private static final String INDEX_ASIDE = "index.stale.html";
    private static final Map<String, String> ASIDE = Map.of(
            ReportWriter.INDEX,
            INDEX_ASIDE,
            ReportWriter.JUNIT,
            "junit.xml.stale",
            BugsFile.NAME,
            "bugs.stale.json",
            ReportWriter.SUMMARY,
            "summary.stale.md",
            ReportWriter.CERTIFICATE,
            "certificate.stale.html");

    private StaleMark() {}

    /**
     * For a command that has begun, and may be killed before it has results.
     *
     * @return whether the folder has results to keep
     * @throws IOException if another run has the folder, or its results file is not ours
     */
    public static boolean begun(Path folder) throws IOException {
        return mark(folder, "It was stopped before it came to its first case.", false);
    }

    /** As {@link #begun}, for a command that has ended without results. The reports are replaced by its reason. */
    public static boolean refused(Path folder, String reason) throws IOException {
        return mark(folder, reason, true);
    }

    @SuppressWarnings("try")
    private static boolean mark(Path folder, String reason, boolean withReports) throws IOException {
        Path results = folder.resolve(ResultsFile.NAME);
        if (!ResultsFile.isBegun(results)) {
            return false;
        }
        // The first line shows the file to be ours, before the lock leaves a file beside it.
        try (ResultsReader lines = new ResultsReader(results);
                FolderLock lock = new FolderLock(folder)) {
            if (!lines.hasNext()) {
                return false;
            }
            EarlierRun.requireOwnMarks(folder);
            for (Map.Entry<String, String> names : ASIDE.entrySet()) {
                Path report = folder.resolve(names.getKey());
                Path aside = folder.resolve(names.getValue());
                if (Files.exists(report) && !Files.exists(aside) && !Files.exists(folder.resolve(NAME))) {
                    Files.move(report, aside);
                }
            }
            Files.write(folder.resolve(NAME), (Printable.of(reason) + "\n").getBytes(StandardCharsets.UTF_8));
            if (withReports) {
                Map<String, String> model = Map.of(
                        "reason", reason, "earlier", Files.exists(folder.resolve(INDEX_ASIDE)) ? INDEX_ASIDE : "");
                Templates.write("refused.ftlx", model, folder.resolve(ReportWriter.JUNIT));
                Templates.write("refused.md.ftl", model, folder.resolve(ReportWriter.SUMMARY));
                Templates.write("refused.ftlh", model, folder.resolve(ReportWriter.INDEX));
            }
            return true;
        }
    }

    /** What a reader of the folder's results must know, if they are marked. */
    public static Optional<String> notice(Path folder) throws IOException {
        Path mark = folder.resolve(NAME);
        return Files.isRegularFile(mark)
                ? Optional.of("The results in " + folder + " are older than the last command that was to write there. "
                        + new String(Files.readAllBytes(mark), StandardCharsets.UTF_8).strip())
                : Optional.empty();
    }

    /** The report that belongs to the folder's results. */
    public static Path report(Path folder) {
        return folder.resolve(Files.exists(folder.resolve(NAME)) ? INDEX_ASIDE : ReportWriter.INDEX);
    }

    static void remove(Path folder) throws IOException {
        for (String aside : ASIDE.values()) {
            Files.deleteIfExists(folder.resolve(aside));
        }
        Files.deleteIfExists(folder.resolve(NAME));
    }
}
