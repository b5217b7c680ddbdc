package glassay.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The output folder of one run. It replaces an earlier run's files, and touches no others. */
public final class ReportFolder {
    public static final String INDEX = "index.html";
    public static final String JUNIT = "junit.xml";

    /** Where a line has links. They are found by name, so that a line which lacks other fields still gives them. */
    private static final List<String> LINK_FIELDS = List.of("reproducer", "scene", "files", "values", "script", "java");

    private final Path folder;
    private final Run run;
    private final LinkedFiles files;
    private final Exhibitor exhibitor;
    private final Digest digest;
    private final Writer lines;

    /** Starts the results of a run in a folder that {@link #clear} has made ready. */
    public ReportFolder(Path folder, Run run) throws IOException {
        this.folder = folder;
        this.run = run;
        this.digest = new Digest(run);
        this.files = new LinkedFiles(folder);
        this.exhibitor = new Exhibitor(files, run.seed());
        this.lines =
                new OutputStreamWriter(Files.newOutputStream(folder.resolve(ResultsFile.NAME)), StandardCharsets.UTF_8);
        Reports.loadAhead();
        write(run);
    }

    /** Removes what an earlier run wrote, so that it cannot pass for the new one. */
    public static void clear(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(folder + " is a file, not a folder.");
        }
        Files.createDirectories(folder);
        Path results = folder.resolve(ResultsFile.NAME);
        List<Path> reports = List.of(folder.resolve(INDEX), folder.resolve(JUNIT));
        if (!Files.exists(results)) {
            Optional<Path> foreign = reports.stream().filter(Files::exists).findFirst();
            if (foreign.isPresent()) {
                throw new IOException(foreign.get() + " is not from a glassay run, and would be overwritten.");
            }
            return;
        }
        // All is read before anything is removed, so that a damaged file costs nothing.
        Set<String> links = new HashSet<>();
        try (ResultLines earlier = new ResultLines(results)) {
            for (JsonNode line = earlier.next(JsonNode.class); line != null; line = earlier.next(JsonNode.class)) {
                LINK_FIELDS.stream()
                        .map(line::findValues)
                        .flatMap(List::stream)
                        .flatMap(field -> field.isObject() ? field.valueStream() : Stream.of(field))
                        .map(JsonNode::asText)
                        .filter(LinkedFiles::isLink)
                        .forEach(links::add);
            }
        }
        for (String link : links) {
            Files.deleteIfExists(folder.resolve(link));
        }
        for (Path report : reports) {
            Files.deleteIfExists(report);
        }
        DetailFiles.remove(folder);
        Files.delete(results);
    }

    /** Adds a result, which is on disk when this returns, with the files that show it. */
    public CaseResult append(CaseResult result, Exhibits exhibits) throws IOException {
        return add(exhibitor.save(result, exhibits));
    }

    /** Adds a result from another output folder, with a copy of each file that it links to. */
    public CaseResult adopt(CaseResult result, Path from) throws IOException {
        LinkedFiles source = new LinkedFiles(from);
        Map<String, String> copies = new HashMap<>();
        for (String link : result.links()) {
            byte[] content = source.read(link)
                    .orElseThrow(() -> new IOException(
                            from + " lacks the file " + link + ", which the case " + result.id() + " links to."));
            copies.put(link, files.add(link, content));
        }
        return add(result.relinked(link -> copies.getOrDefault(link, link)));
    }

    /** Writes the reports for the cases so far. The results of a large run come back as {@link Digest} says. */
    public Results finish() throws IOException {
        lines.close();
        Results results = new Results(run, digest.cases());
        Reports.write(results, folder);
        return results;
    }

    private CaseResult add(CaseResult result) throws IOException {
        digest.add(result, write(result));
        return result;
    }

    private int write(Record value) throws IOException {
        String line = ResultsFile.line(value);
        lines.write(line);
        lines.flush();
        return line.length();
    }
}
