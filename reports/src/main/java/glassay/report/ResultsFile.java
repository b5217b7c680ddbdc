package glassay.report;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code results.jsonl}: one line for the run, then one for each case. */
public final class ResultsFile {
    public static final String NAME = "results.jsonl";

    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private ResultsFile() {}

    static String line(Record value) throws IOException {
        return JSON.writeValueAsString(value) + "\n";
    }

    /** Reads a file. A last line that a killed run left unfinished is not there. */
    public static Results read(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        List<String> lines =
                text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
        int number = 1;
        try {
            JsonNode header = JSON.readTree(lines.isEmpty() ? "" : lines.get(0));
            if (header.path("format").asInt() > Run.FORMAT) {
                throw new IOException(file + " has format " + header.path("format") + ", and this glassay reads format "
                        + Run.FORMAT + ". Use a later glassay.");
            }
            if (!header.has("format")) {
                throw new IOException(file + " is not a glassay results file: its first line has no format.");
            }
            Run run = JSON.treeToValue(header, Run.class);
            List<CaseResult> cases = new ArrayList<>();
            for (number = 2; number <= lines.size(); number++) {
                cases.add(JSON.readValue(lines.get(number - 1), CaseResult.class));
            }
            return new Results(run, cases);
        } catch (JacksonException e) {
            throw new IOException(file + " is damaged at line " + number + ": " + e.getOriginalMessage(), e);
        }
    }
}
