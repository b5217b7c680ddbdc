package glassay.report.run;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import glassay.api.Extension;
import glassay.api.Flavour;
import glassay.api.TokenNames;
import glassay.api.Version;
import glassay.report.baseline.Baseline;
import glassay.report.baseline.RecordedStatuses;
import glassay.report.result.CaseIds;
import glassay.state.DeviceCapabilities;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first line of a results file.
 *
 * @param surface the colour depth of the default surface: {@code 8888} or {@code 565}
 * @param images what pictures were held to: {@code envelope} or {@code exact}
 * @param selected how many cases the run set out to do, apart from fuzzing
 * @param catalogue how many there are in all
 * @param problem why the run could not start, or empty
 * @param seed of the generated cases
 * @param digest of the ids of the selected cases, in all shards together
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
        String problem,
        @JsonSetter(nulls = Nulls.SET) @Nullable Long seed,
        @JsonSetter(nulls = Nulls.SET) @Nullable RerunCommand command,
        @JsonSetter(nulls = Nulls.SET) @Nullable String digest,
        @JsonSetter(nulls = Nulls.SET) @Nullable Shard shard,
        @JsonSetter(nulls = Nulls.SET) @Nullable Fuzzing fuzz,
        @JsonSetter(nulls = Nulls.SET) @Nullable Baseline baseline) {
    public static final int FORMAT = 1;

    private static final String FRAME_BACKEND = "check-image";

    /** The judging of one frame that was captured elsewhere. */
    public static Run ofFrame(String id, String surface, String images, int catalogue, Implementation assumed) {
        return new Run(
                FORMAT,
                FRAME_BACKEND,
                now(),
                surface,
                images,
                List.of(id),
                1,
                catalogue,
                assumed,
                "",
                null,
                null,
                null,
                null,
                null,
                null);
    }

    public boolean checksAFrame() {
        return backend.equals(FRAME_BACKEND);
    }

    /** What decides the scripts of the generated cases: the seed, the catalogue and the implementation's claims. */
    public String generatedKey() {
        List<String> facts = Stream.of(
                        catalogue,
                        surface,
                        implementation.es,
                        implementation.extensions,
                        implementation.unadvertised,
                        new TreeMap<>(implementation.limits))
                .map(String::valueOf)
                .toList();
        return RecordedStatuses.GENERATED_WORD + " " + Objects.requireNonNullElse(seed, 0L) + " "
                + CaseIds.digest(facts);
    }

    /** The renderer, or the backend if that is not known. */
    public String name() {
        return implementation.renderer.isBlank() ? backend : implementation.renderer;
    }

    /** The present, as {@code started} gives it. */
    public static String now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    /** The command for a POSIX shell that runs one case again. Empty for a frame captured elsewhere, which has none. */
    public String rerun(String caseId) {
        if (command != null) {
            return command.rerun(caseId);
        }
        return checksAFrame()
                ? ""
                : new RerunCommand(
                                RerunCommand.JAR,
                                List.of("backend=" + backend, "surface=" + surface, "images=" + images))
                        .rerun(caseId);
    }

    /** The same with the two parts that change once it has started. */
    public Run with(@Nullable Fuzzing fuzzed, @Nullable Baseline applied) {
        return new Run(
                format,
                backend,
                started,
                surface,
                images,
                filters,
                selected,
                catalogue,
                implementation,
                problem,
                seed,
                command,
                digest,
                shard,
                fuzzed,
                applied);
    }

    /** Whether the run came to its end, given how many cases it recorded. */
    public boolean isFinishedBy(int cases) {
        return problem.isEmpty() && (fuzz == null ? cases == selected : fuzz.finished() && cases >= selected);
    }

    /**
     * What the implementation says of itself. The last three are empty where they are unknown.
     *
     * @param es the version of OpenGL ES that it was held to: {@code 1.0} or {@code 1.1}
     * @param flavour whose declarations its copy of the API follows, in words
     * @param unadvertised the extensions whose methods answer although they are not advertised
     */
    public record Implementation(
            String vendor,
            String renderer,
            String version,
            List<String> extensions,
            Map<String, List<Float>> limits,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String es,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String flavour,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> unadvertised) {
        public static final Implementation UNKNOWN = new Implementation("", "", "", List.of(), Map.of());

        public Implementation(
                String vendor,
                String renderer,
                String version,
                List<String> extensions,
                Map<String, List<Float>> limits) {
            this(vendor, renderer, version, extensions, limits, "", "", List.of());
        }

        public static Implementation of(DeviceCapabilities capabilities) {
            Map<String, List<Float>> limits = new TreeMap<>();
            capabilities.limits().forEach((limit, values) -> limits.put(TokenNames.name(limit.pname()), values));
            return new Implementation(
                    capabilities.vendor(),
                    capabilities.renderer(),
                    capabilities.version(),
                    List.copyOf(new TreeSet<>(capabilities.advertised())),
                    limits,
                    capabilities.esVersion().number(),
                    Flavour.of(capabilities.api()).label(),
                    capabilities.unadvertised().stream()
                            .sorted()
                            .map(Extension::glName)
                            .toList());
        }

        boolean hasOnlyEs10() {
            return es.equals(Version.ES10.number());
        }
    }
}
