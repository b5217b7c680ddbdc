package glassay.report;

import glassay.golden.ImageFiles;
import glassay.judge.Finding;
import glassay.model.pixel.Readout;
import glassay.script.Script;
import glassay.script.ScriptText;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The output folder of one run. It replaces an earlier run's files, and touches no others. */
public final class ReportFolder {
    public static final String INDEX = "index.html";
    public static final String JUNIT = "junit.xml";

    private static final String REPRODUCERS = "reproducers";

    /** What a link must look like for its file to be removed. A results file may have been edited. */
    private static final Pattern OWN_FILE =
            Pattern.compile(REPRODUCERS + "/[\\w.-]+\\.gls|" + View.FOLDER + "/[\\w.-]+\\.png");

    private final Path folder;
    private final Run run;
    private final List<CaseResult> cases = new ArrayList<>();
    private final Writer lines;

    /** Starts the results of a run in a folder that {@link #clear} has made ready. */
    public ReportFolder(Path folder, Run run) throws IOException {
        this.folder = folder;
        this.run = run;
        this.lines =
                new OutputStreamWriter(Files.newOutputStream(folder.resolve(ResultsFile.NAME)), StandardCharsets.UTF_8);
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
        List<Path> earlier = new ArrayList<>(reports);
        ResultsFile.links(results).stream()
                .filter(OWN_FILE.asMatchPredicate())
                .map(folder::resolve)
                .forEach(earlier::add);
        earlier.add(results);
        for (Path file : earlier) {
            Files.deleteIfExists(file);
        }
    }

    /**
     * Adds a result, which is on disk when this returns. The script is kept if the case has findings. */
    public CaseResult append(CaseResult result, Exhibits exhibits) throws IOException {
        draw(result.id(), exhibits.judgement().findings());
        Optional<Script> script = exhibits.reproducer();
        CaseResult stored = result;
        if (script.isPresent() && !result.findings().isEmpty()) {
            String path = REPRODUCERS + "/" + result.id() + ".gls";
            Files.createDirectories(folder.resolve(REPRODUCERS));
            Files.writeString(folder.resolve(path), "// " + result.id() + "\n" + ScriptText.of(script.get()));
            stored = result.withReproducer(path);
        }
        cases.add(stored);
        write(stored);
        return stored;
    }

    /** Writes the reports for the cases so far. */
    public Results finish() throws IOException {
        lines.close();
        Results results = new Results(run, List.copyOf(cases));
        Pages.write("junit.ftlx", results, folder.resolve(JUNIT));
        Pages.write("index.ftlh", results, folder.resolve(INDEX));
        return results;
    }

    private void draw(String id, List<Finding> findings) throws IOException {
        Map<Integer, Readout> reads = new TreeMap<>();
        findings.forEach(
                finding -> finding.picture().ifPresent(picture -> reads.put(finding.step(), picture.pixels())));
        for (Map.Entry<Integer, Readout> read : reads.entrySet()) {
            Files.createDirectories(folder.resolve(View.FOLDER));
            for (View view : View.of(read.getValue())) {
                Files.write(
                        folder.resolve(view.path(id, read.getKey())), ImageFiles.encode(view.draw(read.getValue())));
            }
        }
    }

    private void write(Record value) throws IOException {
        lines.write(ResultsFile.line(value));
        lines.flush();
    }
}
