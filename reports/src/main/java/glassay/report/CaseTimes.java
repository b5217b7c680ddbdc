package glassay.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** {@code times.tsv}: how long each case took. It is apart from the results, which two runs give alike. */
public final class CaseTimes {
    public static final String NAME = "times.tsv";
    public static final String HEADER = "case\tmilliseconds\n";

    /** A line that a killed run cut short has no end, and does not match. */
    private static final Pattern LINE = Pattern.compile("(?m)^(\\S+)\t(\\d{1,12})\r?\n");

    private CaseTimes() {}

    public static void append(Path folder, Map<String, Duration> times) throws IOException {
        Path file = folder.resolve(NAME);
        StringBuilder lines = new StringBuilder(Files.exists(file) ? "" : HEADER);
        times.forEach((id, time) -> lines.append(id + "\t" + Math.round(time.toNanos() / 1e6) + "\n"));
        Files.writeString(file, lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** By the ids of the cases. There are none in the folder of an earlier version's run. */
    public static Map<String, Duration> read(Path folder) throws IOException {
        Path file = folder.resolve(NAME);
        Map<String, Duration> times = new LinkedHashMap<>();
        if (Files.isRegularFile(file)) {
            LINE.matcher(new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
                    .results()
                    .forEach(line -> times.put(line.group(1), Duration.ofMillis(Long.parseLong(line.group(2)))));
        }
        return times;
    }
}
