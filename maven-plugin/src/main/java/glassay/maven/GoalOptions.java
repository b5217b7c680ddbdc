package glassay.maven;

import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers the options of {@code certify} from the places that a build has for them. The jar checks them. */
final class GoalOptions {
    private static final String PREFIX = "glassay.";

    /** Properties that a POM is likely to have for the plugin itself. */
    private static final Set<String> NO_OPTIONS = Set.of("skip", "version");

    private final Map<String, String> values = new TreeMap<>();

    /** Later values replace earlier ones. Null, which is also what Maven makes of an empty element, replaces none. */
    void put(String name, @Nullable String value) {
        if (value != null) {
            values.put(name, value);
        }
    }

    /** Takes each {@code glassay.<option>}. */
    void putAll(Properties properties) {
        for (String key : properties.stringPropertyNames()) {
            if (key.startsWith(PREFIX) && !NO_OPTIONS.contains(key.substring(PREFIX.length()))) {
                put(key.substring(PREFIX.length()), properties.getProperty(key));
            }
        }
    }

    /** As arguments of {@code java}. The backend is {@code jsr239}, unless one is named or an earlier run has it. */
    List<String> arguments() {
        Map<String, String> all = new TreeMap<>(values);
        if (!all.containsKey("rerun") && all.getOrDefault("resume", "false").equals("false")) {
            all.putIfAbsent("backend", "jsr239");
        }
        return all.entrySet().stream().map(option -> "-D" + PREFIX + option).toList();
    }
}
