package glassay.report.run;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import glassay.api.Extension;
import glassay.api.Flavour;
import glassay.api.TokenNames;
import glassay.api.Version;
import glassay.judge.picture.ImageComparison;
import glassay.report.Printable;
import glassay.report.baseline.Baseline;
import glassay.report.baseline.RecordedStatuses;
import glassay.report.result.CaseIds;
import glassay.state.DeviceCapabilities;
import glassay.state.image.BitDepths;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
 * @param build a checksum of the implementation's jars and classes
 * @param rerunOf the earlier run, if this one takes only the cases that did not pass there
 * @param driver a run of the native driver beneath the implementation
 * @param suite absent from the results of versions before 1.0.0
 * @param program what a check says of the trace whose calls and frames are the cases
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
        @JsonSetter(nulls = Nulls.SET) @Nullable Baseline baseline,
        @JsonSetter(nulls = Nulls.SET) @Nullable String build,
        @JsonSetter(nulls = Nulls.SET) @Nullable Standings rerunOf,
        @JsonSetter(nulls = Nulls.SET) @Nullable Standings driver,
        @JsonSetter(nulls = Nulls.SET) @Nullable Suite suite,

        @JsonSetter(nulls = Nulls.SET) @Nullable ProgramReport program) {
    public static final int FORMAT = 1;

    private static final String FRAME_BACKEND = "check-image";
    private static final Pattern FUZZ_CASE = Pattern.compile("--include +fuzz\\.[\\w.-]+\\.\\d+ *");

    /** One without a seed, a command or a schedule, which builds on no other. */
    public Run(
            String backend,
            String started,
            String surface,
            String images,
            List<String> filters,
            int selected,
            int catalogue,
            Implementation implementation,
            @Nullable Baseline baseline,
            @Nullable ProgramReport program) {
        this(
                FORMAT,
                backend,
                started,
                surface,
                images,
                filters,
                selected,
                catalogue,
                implementation,
                "",
                null,
                null,
                null,
                null,
                null,
                baseline,
                null,
                null,
                null,
                Suite.WITHOUT_CATALOGUE,
                program);
    }

    /** The judging of one frame that was captured elsewhere. */
    public static Run ofFrame(String id, String surface, String images, int catalogue, Implementation assumed) {
        return new Run(FRAME_BACKEND, now(), surface, images, List.of(id), 1, catalogue, assumed, null, null);
    }

    /** The check of a trace, as it was recorded or on a backend. */
    public static Run ofProgram(
            Optional<String> backend,
            String started,
            DeviceCapabilities capabilities,
            int cases,
            @Nullable Baseline baseline,
            ProgramReport program) {
        BitDepths bits = capabilities.surface().bits();
        return new Run(
                backend.orElse("recording"),
                started,
                "" + bits.red() + bits.green() + bits.blue() + (bits.alpha() == 0 ? "" : bits.alpha()),
                Printable.label(ImageComparison.ENVELOPE),
                List.of(),
                cases,
                cases,
                Implementation.of(capabilities),
                baseline,
                program);
    }

    /** Whether its cases are the catalogue's, run on a backend. Only such a run has verdicts, and can be repeated. */
    @JsonIgnore
    public boolean isCertification() {
        return !checksAFrame() && program == null;
    }

    public boolean checksAFrame() {
        return backend.equals(FRAME_BACKEND);
    }

    /** What decides the scripts of the generated cases: the seed, the catalogue and the implementation's claims. */
    public String generatedKey() {
        // A fuzz case that is named in full joins the catalogue, and changes no other.
        long named =
                filters.stream().distinct().filter(FUZZ_CASE.asMatchPredicate()).count();
        List<String> facts = Stream.of(
                        catalogue - named,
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

    /** Such as "glassay 1.0.0". */
    public String judgedBy() {
        return suite == null ? "a glassay before 1.0.0" : "glassay " + suite.version();
    }

    /** The present, as {@code started} gives it. */
    public static String now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    /** The command for a POSIX shell that runs one case again. Empty outside a certification. */
    public String rerun(String caseId) {
        return isCertification() ? commandOrGuess().rerun(caseId) : "";
    }

    /** The command for a POSIX shell that makes the whole run again. */
    public String repeat() {
        List<String> options = new ArrayList<>(selection());
        if (rerunOf != null) {
            options.add("rerun=" + rerunOf.folder());
        }
        if (baseline != null) {
            options.add("baseline=" + baseline.file());
        }
        return commandOrGuess().with(options);
    }

    /** The options that chose the cases, each as {@code name=value}. */
    public List<String> selection() {
        List<String> options = new ArrayList<>();
        for (String name : List.of("include", "exclude")) {
            String patterns = filters.stream()
                    .filter(filter -> filter.startsWith("--" + name + " "))
                    .map(filter -> filter.split(" ", 2)[1])
                    .collect(Collectors.joining(","));
            if (!patterns.isEmpty()) {
                options.add(name + "=" + patterns);
            }
        }
        if (shard != null) {
            options.add("shard=" + shard);
        }
        if (fuzz != null) {
            options.add("fuzz=" + (fuzz.millis() % 1000 == 0 ? fuzz.millis() / 1000 + "s" : fuzz.millis() + "ms"));
        }
        return options;
    }

    /** Stored results may lack the command. */
    public RerunCommand commandOrGuess() {
        return Objects.requireNonNullElseGet(
                command,
                () -> new RerunCommand(
                        RerunCommand.JAR, List.of("backend=" + backend, "surface=" + surface, "images=" + images)));
    }

    /** The same with the parts that may change once it has started. */
    public Run with(@Nullable Fuzzing fuzzed, @Nullable Baseline applied, @Nullable Standings beneath) {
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
                applied,
                build,
                rerunOf,
                beneath,
                suite,
                program);
    }

    /** Whether the run came to its end, given how many cases it recorded. Basic cases and fuzz cases may follow the selected ones. */
    public boolean isFinishedBy(int cases) {
        return problem.isEmpty() && cases >= selected && (fuzz == null || fuzz.finished());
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
