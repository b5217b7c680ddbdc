package glassay.report.folder;

import static glassay.report.folder.RunDifference.shard;

import glassay.judge.finding.Status;
import glassay.report.CaseTimes;
import glassay.report.LinkedFiles;
import glassay.report.baseline.Baseline;
import glassay.report.baseline.SeenCauses;
import glassay.report.result.CaseIds;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.report.run.Fuzzing;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.ResultsReader;
import glassay.report.run.Run;
import glassay.report.run.Shard;
import glassay.report.run.Standings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shards of one run, checked to be all there, finished and alike. */
public final class ShardMerge {

    private final List<Part> parts;

    private record Part(Path folder, Run run, List<String> ids, List<String> links) {}

    private ShardMerge(List<Part> parts) {
        this.parts = parts;
    }

    /**
     * Reads the output folders of shards, in any order.
     *
     * @throws IOException that says why they do not make one run
     */
    public static ShardMerge of(List<Path> folders) throws IOException {
        SortedMap<Integer, Part> parts = new TreeMap<>();
        for (Path folder : folders) {
            Part part = read(folder);
            Part other = parts.values().stream().findFirst().orElse(part);
            Optional<RunDifference> difference = RunDifference.betweenShards(other.run(), part.run());
            if (difference.isPresent()) {
                throw new IOException("The shards are not of one run. They differ in the "
                        + difference.get().what() + ": " + other.folder() + " has "
                        + difference.get().one() + ", and " + folder + " has "
                        + difference.get().other() + ".");
            }
            Part earlier = parts.put(shard(part.run()).index(), part);
            if (earlier != null) {
                throw new IOException(earlier.folder() + " and " + folder + " are both shard " + shard(part.run())
                        + ". Give each shard once.");
            }
        }
        int count = shard(parts.values().iterator().next().run()).count();
        String missing = IntStream.rangeClosed(1, count)
                .filter(index -> !parts.containsKey(index))
                .mapToObj(index -> new Shard(index, count).toString())
                .collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            throw new IOException("These shards are missing: " + missing + ". Give the output folder of each.");
        }
        ShardMerge merge = new ShardMerge(List.copyOf(parts.values()));
        merge.requireEveryCase();
        for (Part part : merge.parts) {
            requireCurrent(part);
        }
        return merge;
    }

    private static Part read(Path folder) throws IOException {
        Path file = folder.resolve(ResultsFile.NAME);
        if (!Files.isRegularFile(file)) {
            throw new IOException(folder + " has no " + ResultsFile.NAME + ". Give the output folder of each shard.");
        }
        try (ResultsReader lines = new ResultsReader(file)) {
            Run run = lines.run();
            List<String> ids = new ArrayList<>();
            List<String> links = new ArrayList<>();
            for (CaseResult result = lines.next(); result != null; result = lines.next()) {
                ids.add(result.id());
                links.addAll(result.links());
            }
            if (!run.isFinishedBy(ids.size())) {
                throw new IOException("The shard in " + folder + " is unfinished: "
                        + (!run.problem().isEmpty()
                                ? run.problem()
                                : ids.size() >= run.selected() && run.fuzz() != null
                                        ? "it stopped while fuzzing."
                                        : "it has " + ids.size() + " of its " + run.selected() + " cases.")
                        + " Run it again.");
            }
            return new Part(folder, run, ids, links);
        }
    }

    /** A stale shard among new ones would give the results of no build at all. */
    private static void requireCurrent(Part part) throws IOException {
        Optional<String> stale = StaleMark.notice(part.folder());
        if (stale.isPresent() && part.run().shard() != null) {
            throw new IOException(stale.get() + " Run that shard again, or remove its " + StaleMark.NAME
                    + " if the results still hold.");
        }
    }

    private void requireEveryCase() throws IOException {
        List<String> ids = IntStream.range(0, selected())
                .filter(position -> position / parts.size() < at(position).run().selected())
                .mapToObj(position -> at(position).ids().get(position / parts.size()))
                .toList();
        String digest = parts.get(0).run().digest();
        if (ids.size() != selected() || (digest != null && !digest.equals(CaseIds.digest(ids)))) {
            throw new IOException("The shards do not hold the cases that they set out to run. Run them again.");
        }
    }

    /**
     * Writes what one whole run would have written. A whole run that is in {@code out} already gets only new reports.
     *
     * @param given the baseline to hold the results to, if not the shards' own
     * @param driver the run of the native driver, if not the one that the shards were given
     * @param catalogue the ids of all cases, for a run that left some out
     */
    public Results writeTo(
            Path out, Optional<Baseline> given, Optional<Standings> driver, Supplier<List<String>> catalogue)
            throws IOException {
        Run first = parts.get(0).run();
        Supplier<List<String>> all = selected() == first.catalogue()
                ? () -> parts.stream()
                        .flatMap(part -> part.ids().stream().limit(part.run().selected()))
                        .toList()
                : catalogue;
        Optional<Baseline> baseline = given.map(known -> known.appliedTo(first.generatedKey(), all));
        Run whole = whole(
                baseline.orElse(first.baseline()),
                driver.or(() -> parts.stream()
                                .flatMap(part -> Stream.ofNullable(part.run().driver()))
                                .findFirst())
                        .orElse(null));
        for (Part part : parts) {
            if (Files.exists(out) && Files.isSameFile(part.folder(), out)) {
                if (parts.size() > 1) {
                    throw new IOException(
                            part.folder() + " is both a shard and the output folder. Name another with --out.");
                }
                return ReportFolder.rewrite(
                        out, Optional.of(whole).filter(unused -> given.isPresent() || driver.isPresent()));
            }
            LinkedFiles files = new LinkedFiles(part.folder());
            for (String link : part.links()) {
                if (!files.has(link)) {
                    throw files.lacks(link);
                }
            }
        }
        if (baseline.isEmpty()) {
            for (Part part : parts) {
                if (!RunDifference.haveSameBaseline(part.run(), first)) {
                    throw new IOException(parts.get(0).folder() + " and " + part.folder()
                            + " ran with different baselines. Name one with --baseline.");
                }
            }
        }
        List<ResultsReader> sources = new ArrayList<>();
        try {
            for (Part part : parts) {
                sources.add(new ResultsReader(part.folder().resolve(ResultsFile.NAME)));
            }
            try (ReportFolder folder = new ReportFolder(out, whole)) {
                copy(sources, folder, new SeenCauses(Optional.ofNullable(whole.baseline())));
                for (Part part : parts) {
                    CaseTimes.append(out, CaseTimes.read(part.folder()));
                }
                return folder.finish();
            }
        } finally {
            for (ResultsReader source : sources) {
                source.close();
            }
        }
    }

    /** In the order of a whole run: the selected cases, the basic cases as those met their bugs, and what fuzzing recorded. */
    private void copy(List<ResultsReader> sources, ReportFolder folder, SeenCauses seenCauses) throws IOException {
        Set<List<?>> reduced = new HashSet<>();
        Set<String> ids = new HashSet<>();
        List<Map.Entry<CaseResult, Path>> later = new ArrayList<>();
        Map<String, Integer> basicsMet = new HashMap<>();
        int selected = selected();
        int lines = parts.stream().mapToInt(part -> part.ids().size()).max().orElse(0) * parts.size();
        for (int position = 0; position < selected + lines; position++) {
            CaseResult result = sources.get(position % parts.size()).next();
            if (result == null || !ids.add(result.id())) {
                continue;
            }
            if (position < selected) {
                seenCauses.isNew(result);
                result.obstacles().forEach(obstacle -> basicsMet.putIfAbsent(obstacle.basic(), basicsMet.size()));
                adopt(result, at(position).folder(), folder, reduced);
            } else {
                later.add(Map.entry(result, at(position).folder()));
            }
        }
        later.sort(Comparator.comparing(
                each -> each.getKey().id(),
                Comparator.<String, Integer>comparing(id -> basicsMet.getOrDefault(id, basicsMet.size()))
                        .thenComparing(id -> !id.startsWith(CaseIds.FUZZ))));
        for (Map.Entry<CaseResult, Path> each : later) {
            if (seenCauses.isNew(each.getKey()) || !each.getKey().id().startsWith(CaseIds.FUZZ)) {
                adopt(each.getKey(), each.getValue(), folder, reduced);
            }
        }
    }

    /** A reduction goes if an earlier one has its cause and its blame. One cause may hide several bugs. */
    private static void adopt(CaseResult result, Path from, ReportFolder folder, Set<List<?>> reduced)
            throws IOException {
        Function<FindingRecord, List<?>> key =
                finding -> List.of(finding.cause(), Optional.ofNullable(finding.blame()));
        folder.adopt(result.withoutReductions(finding -> reduced.contains(key.apply(finding))), from);
        result.findings().stream()
                .filter(finding -> finding.minimal() != null)
                .map(key)
                .forEach(reduced::add);
    }

    private Run whole(@Nullable Baseline baseline, @Nullable Standings driver) {
        Run first = parts.get(0).run();
        Map<Status, Long> fuzzed = new EnumMap<>(Status.class);
        parts.stream()
                .flatMap(part -> Stream.ofNullable(part.run().fuzz()))
                .forEach(fuzz -> fuzz.counts().forEach((status, count) -> fuzzed.merge(status, count, Long::sum)));
        return new Run(
                Run.FORMAT,
                first.backend(),
                Collections.min(parts.stream().map(part -> part.run().started()).toList()),
                first.surface(),
                first.images(),
                first.filters(),
                selected(),
                first.catalogue(),
                first.implementation(),
                "",
                first.seed(),
                first.command(),
                first.digest(),
                null,
                first.fuzz() == null ? null : new Fuzzing(first.fuzz().millis(), true, fuzzed),
                baseline,
                first.build(),
                first.rerunOf(),
                driver,
                first.suite(),
                first.program());
    }

    private int selected() {
        return parts.stream().mapToInt(part -> part.run().selected()).sum();
    }

    private Part at(int position) {
        return parts.get(position % parts.size());
    }
}
