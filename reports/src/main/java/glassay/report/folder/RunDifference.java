package glassay.report.folder;

import glassay.report.run.Run;
import glassay.report.run.Shard;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why two parts are not of one run.
 *
 * @param what the setting in which they differ, by its name in a message
 */
record RunDifference(String what, String one, String other) {
    private static final List<Map.Entry<String, Function<Run, @Nullable Object>>> OF_SHARDS = List.of(
            Map.entry("number of shards", run -> shard(run).count()),
            Map.entry("backend", Run::backend),
            Map.entry("surface", Run::surface),
            Map.entry("--images", Run::images),
            Map.entry("seed", Run::seed),
            Map.entry("filters", Run::filters),
            Map.entry(
                    "--fuzz in milliseconds",
                    run -> run.fuzz() == null ? 0 : run.fuzz().millis()),
            Map.entry("options", run -> run.commandOrGuess().workerOptions()),
            Map.entry("renderer", run -> run.implementation().renderer()),
            Map.entry("version", run -> run.implementation().version()),
            Map.entry("vendor", run -> run.implementation().vendor()),
            Map.entry("extensions", run -> run.implementation().extensions()),
            Map.entry("limits", run -> new TreeMap<>(run.implementation().limits())),
            Map.entry("version of glassay", Run::judgedBy),
            Map.entry("size of the catalogue", Run::catalogue),
            Map.entry("digest of the cases, which another version of glassay changes", Run::digest));

    /** Each shard may build the implementation for itself, and {@code merge} may name another baseline. */
    private static final List<Map.Entry<String, Function<Run, @Nullable Object>>> OF_ONE_FOLDER = List.of(
            Map.entry("shard", RunDifference::shard),
            Map.entry(
                    "extensions that answer unadvertised",
                    run -> run.implementation().unadvertised()),
            Map.entry("checksum of the implementation's files, which a new build changes", Run::build));

    static Optional<RunDifference> betweenShards(Run one, Run other) {
        return first(OF_SHARDS.stream(), one, other);
    }

    /** Between an unfinished run and the one that is to go on with it. */
    static Optional<RunDifference> onResuming(Run begun, Run now) {
        return first(Stream.concat(OF_SHARDS.stream(), OF_ONE_FOLDER.stream()), begun, now)
                .or(() -> haveSameBaseline(begun, now)
                        ? Optional.empty()
                        : Optional.of(
                                new RunDifference("baseline", baseline(begun), "other lines in " + baseline(now))));
    }

    static boolean haveSameBaseline(Run one, Run other) {
        return entries(one).equals(entries(other));
    }

    static Shard shard(Run run) {
        return Objects.requireNonNullElse(run.shard(), Shard.WHOLE);
    }

    private static Optional<RunDifference> first(
            Stream<Map.Entry<String, Function<Run, @Nullable Object>>> settings, Run one, Run other) {
        return settings.map(setting -> new RunDifference(
                        setting.getKey(),
                        Objects.toString(setting.getValue().apply(one), "none"),
                        Objects.toString(setting.getValue().apply(other), "none")))
                .filter(difference -> !difference.one.equals(difference.other))
                .findFirst();
    }

    private static Optional<List<Object>> entries(Run run) {
        return Optional.ofNullable(run.baseline()).map(baseline -> List.of(baseline.entries(), baseline.statuses()));
    }

    private static String baseline(Run run) {
        return run.baseline() == null ? "none" : run.baseline().file();
    }
}
