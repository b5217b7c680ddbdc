package glassay.report.compare;

import glassay.report.coverage.Coverage;
import glassay.report.folder.StaleMark;
import glassay.report.run.Notices;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.Standings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One run of a comparison.
 *
 * @param letter what the text form calls it
 * @param folder its output folder, as the user named it
 * @param stale the notice of its {@link StaleMark}
 */
public record Column(String letter, Path folder, Results results, Coverage coverage, Optional<String> stale) {
    /** Reads an output folder, or a results file. */
    static Column read(int position, Path path) throws IOException {
        Path file = ResultsFile.locate(path);
        Path folder = ResultsFile.folderOf(file);
        Coverage coverage = new Coverage();
        return new Column(
                letter(position), path, ResultsFile.read(file, coverage::add), coverage, StaleMark.notice(folder));
    }

    private static String letter(int position) {
        int letters = 'Z' - 'A' + 1;
        return (position < letters ? "" : letter(position / letters - 1)) + (char) ('A' + position % letters);
    }

    public String name() {
        return results.run().name();
    }

    Standings standings() {
        return Standings.of(folder, results);
    }

    public List<String> notices() {
        return Stream.concat(stale.stream(), Notices.of(results).stream()).toList();
    }

    /** The address of the run's report from a page in a folder, or empty if it has none. */
    String reportFrom(Path pageFolder) {
        Path report = StaleMark.report(folder).toAbsolutePath().normalize();
        Path from = pageFolder.toAbsolutePath().normalize();
        return Files.isRegularFile(report) && Objects.equals(from.getRoot(), report.getRoot())
                ? "./" + from.relativize(report).toString().replace(File.separatorChar, '/')
                : "";
    }
}
