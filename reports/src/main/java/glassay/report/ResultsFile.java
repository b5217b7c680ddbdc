package glassay.report;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** {@code results.jsonl}: one line for the run, then one for each case. */
public final class ResultsFile {
    public static final String NAME = "results.jsonl";

    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private ResultsFile() {}

    static String line(Record value) throws IOException {
        return JSON.writeValueAsString(value) + "\n";
    }

    /** Replaces the results in an output folder in one step, and writes their reports. */
    public static void publish(Results results, Path folder) throws IOException {
        Path draft = folder.resolve(NAME + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            try (Writer out = new OutputStreamWriter(Files.newOutputStream(draft), StandardCharsets.UTF_8)) {
                out.write(line(results.run()));
                for (CaseResult result : results.cases()) {
                    out.write(line(result));
                }
            }
            Files.move(draft, folder.resolve(NAME), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        Pages.write("junit.ftlx", results, folder.resolve(ReportFolder.JUNIT));
        Pages.write("index.ftlh", results, folder.resolve(ReportFolder.INDEX));
    }

    /** Reads a file. A last line that a killed run left unfinished is not there. */
    public static Results read(Path file) throws IOException {
        List<String> lines = lines(file);
        List<CaseResult> cases = new ArrayList<>();
        for (int index = 1; index < lines.size(); index++) {
            cases.add(parse(file, lines, index, CaseResult.class));
        }
        return new Results(parse(file, lines, 0, Run.class), cases);
    }

    /** The paths of the scripts and pictures that a file links to, whatever other fields its lines have or lack. */
    static List<String> links(Path file) throws IOException {
        List<String> lines = lines(file);
        List<String> links = new ArrayList<>();
        for (int index = 1; index < lines.size(); index++) {
            JsonNode result = parse(file, lines, index, JsonNode.class);
            links.add(result.path("reproducer").asText());
            result.path("findings")
                    .forEach(finding -> finding.at("/picture/files").forEach(path -> links.add(path.asText())));
        }
        return links;
    }

    private static List<String> lines(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        List<String> lines =
                text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
        JsonNode header = lines.isEmpty() ? JSON.missingNode() : parse(file, lines, 0, JsonNode.class);
        if (header.path("format").asInt() > Run.FORMAT) {
            throw new IOException(file + " has format " + header.path("format") + ", and this glassay reads format "
                    + Run.FORMAT + ". Use a later glassay.");
        }
        if (!header.has("format")) {
            throw new IOException(file + " is not a glassay results file: its first line has no format.");
        }
        return lines;
    }

    private static <T> T parse(Path file, List<String> lines, int index, Class<T> type) throws IOException {
        try {
            return JSON.readValue(lines.get(index), type);
        } catch (JacksonException e) {
            throw new IOException(file + " is damaged at line " + (index + 1) + ": " + e.getOriginalMessage(), e);
        }
    }
}
