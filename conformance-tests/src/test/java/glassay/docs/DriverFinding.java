package glassay.docs;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A fault of real drivers, as {@code docs/findings/findings.json} records it.
 *
 * @param script the name of a file in that folder that shows the fault
 * @param calls the lines of a short script that shows it
 */
public record DriverFinding(
        String topic,
        String title,
        String explanation,
        @Nullable String script,
        @Nullable List<String> calls,
        List<Causes> causes) {
    public static final Path FOLDER = GeneratedPage.DOCS.resolve("findings");

    /** The causes under which some drivers show the fault. */
    public record Causes(List<String> drivers, SeenIn seenIn, Map<String, List<String>> methodsByRule) {}

    /** Which scripts show them. */
    public enum SeenIn {
        DEFAULT_RUN,
        OTHER_GENERATED_CASES,
        OWN_SCRIPT
    }

    public static List<DriverFinding> all() throws IOException {
        return List.of(
                new ObjectMapper().readValue(FOLDER.resolve("findings.json").toFile(), DriverFinding[].class));
    }

    /** Every cause that the default run shows on a driver, as its rule and its method with a space between. */
    public static Set<String> causesOn(String driver) throws IOException {
        Set<String> all = new TreeSet<>();
        all().stream()
                .flatMap(finding -> finding.causes.stream())
                .filter(causes -> causes.seenIn == SeenIn.DEFAULT_RUN && causes.drivers.contains(driver))
                .forEach(causes -> causes.methodsByRule.forEach(
                        (rule, methods) -> methods.forEach(method -> all.add(rule + " " + method))));
        return all;
    }

    public Optional<String> inlineScript() {
        return Optional.ofNullable(calls).map(lines -> String.join("\n", lines) + "\n");
    }
}
