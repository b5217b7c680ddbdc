package glassay.report;

import glassay.api.TokenNames;
import glassay.state.Profile;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The first line of a results file.
 *
 * @param surface the colour depth of the default surface: {@code 8888} or {@code 565}
 * @param images what pictures were held to: {@code envelope} or {@code exact}
 * @param selected how many cases the run set out to do
 * @param catalogue how many there are in all
 * @param problem why the run could not start, or empty
 */
public record Run(
        int format,
        String backend,
        String started,
        String surface,
        String images,
        List<String> filters,
        int selected,
        int catalogue,
        Implementation implementation,
        String problem) {
    public static final int FORMAT = 1;

    /** The present, as {@code started} gives it. */
    public static String now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    /** What the implementation says of itself. */
    public record Implementation(
            String vendor, String renderer, String version, List<String> extensions, Map<String, List<Float>> limits) {
        public static final Implementation UNKNOWN = new Implementation("", "", "", List.of(), Map.of());

        public static Implementation of(Profile profile) {
            Map<String, List<Float>> limits = new TreeMap<>();
            profile.limits().forEach((limit, values) -> limits.put(TokenNames.name(limit.pname()), values));
            return new Implementation(
                    profile.vendor(),
                    profile.renderer(),
                    profile.version(),
                    List.copyOf(new TreeSet<>(profile.advertised())),
                    limits);
        }
    }
}
