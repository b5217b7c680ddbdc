package glassay.report.folder;

import com.fasterxml.jackson.databind.JsonNode;
import glassay.report.CaseTimes;
import glassay.report.LinkedFiles;
import glassay.report.Templates;
import glassay.report.html.DetailFiles;
import glassay.report.html.ReportWriter;
import glassay.report.run.ResultsFile;
import glassay.report.run.ResultsReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The files that the last run left in an output folder, apart from those that somebody has edited since. */
final class EarlierRun {
    /** Where a line has links. They are found by name, so that a line which lacks other fields still gives them. */
    private static final List<String> LINK_FIELDS =
            List.of("reproducer", "scene", "files", "values", "script", "java", "javaMe", "log");

    private static final List<String> REPORTS = List.of(
            ReportWriter.INDEX, ReportWriter.JUNIT, BugsFile.NAME, ReportWriter.SUMMARY, ReportWriter.CERTIFICATE);

    /** How the files start that earlier versions did not write, so that a user may have put some beside their results. */
    private static final Map<String, String> MARKS = Map.of(
            ReportWriter.SUMMARY, "<!-- A summary by glassay",
            ReportWriter.CERTIFICATE, "<!DOCTYPE html>\n<!-- A certificate by glassay",
            CaseTimes.NAME, CaseTimes.HEADER);

    private final Path folder;
    private final List<Path> files = new ArrayList<>();

    /**
     * Reads all before anything is removed, so that a damaged file costs nothing.
     *
     * @throws IOException if a new run would overwrite someone else's file
     */
    EarlierRun(Path folder) throws IOException {
        this.folder = folder;
        requireOwnMarks(folder);
        Path results = folder.resolve(ResultsFile.NAME);
        if (ResultsFile.isBegun(results)) {
            findLinked(results);
            return;
        }
        Optional<Path> foreign =
                REPORTS.stream().map(folder::resolve).filter(Files::exists).findFirst();
        if (foreign.isPresent()) {
            throw notOurs(foreign.get());
        }
    }

    /** Refuses a folder in which a file has the name of one of ours, but not its first words. */
    static void requireOwnMarks(Path folder) throws IOException {
        for (Map.Entry<String, String> mark : MARKS.entrySet()) {
            Path file = folder.resolve(mark.getKey());
            // A full disk may have left an empty one.
            if (Files.exists(file) && Files.size(file) > 0 && !Templates.startsWith(file, mark.getValue())) {
                throw notOurs(file);
            }
        }
    }

    private static IOException notOurs(Path file) {
        return new IOException(file + " is not from a glassay run, and would be overwritten.");
    }

    private void findLinked(Path results) throws IOException {
        LinkedFiles linked = new LinkedFiles(folder);
        FileTime ended = Files.getLastModifiedTime(results);
        try (ResultsReader lines = new ResultsReader(results)) {
            for (JsonNode line = lines.next(JsonNode.class); line != null; line = lines.next(JsonNode.class)) {
                for (String link : links(line)) {
                    Optional<String> now = linked.checksum(link);
                    JsonNode then = line.path("checksums").path(link);
                    Path file = folder.resolve(link);
                    if (now.isPresent()
                            && (then.isMissingNode()
                                    ? Files.getLastModifiedTime(file).compareTo(ended) <= 0
                                    : now.get().equals(then.asText()))) {
                        files.add(file);
                    }
                }
            }
        }
    }

    private static List<String> links(JsonNode line) {
        return LINK_FIELDS.stream()
                .map(line::findValues)
                .flatMap(List::stream)
                .flatMap(field -> field.isObject() ? field.valueStream() : Stream.of(field))
                .map(JsonNode::asText)
                .distinct()
                .toList();
    }

    /** Removes all but the results file, which the next run replaces. */
    void remove() throws IOException {
        for (Path file : files) {
            Files.deleteIfExists(file);
        }
        Files.deleteIfExists(folder.resolve(CaseTimes.NAME));
        removeReports(folder);
    }

    /** Removes what was made from the results, and would be out of date with their next line. */
    static void removeReports(Path folder) throws IOException {
        for (String report : REPORTS) {
            Files.deleteIfExists(folder.resolve(report));
        }
        Files.deleteIfExists(FailedStartLog.in(folder));
        DetailFiles.remove(folder);
        StaleMark.remove(folder);
    }
}
