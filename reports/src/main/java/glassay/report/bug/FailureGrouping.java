package glassay.report.bug;

import glassay.judge.finding.Blame;
import glassay.judge.finding.Evidence;
import glassay.judge.finding.Symptom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides which failures are one bug. First those join that have a key in common. Then each group whose blame is unsure
 * joins one that accounts for it, which never ties two others together.
 */
final class FailureGrouping {
    private static final Comparator<Failure> SUREST = Comparator.comparing(
                    (Failure failure) -> !failure.finding().fails())
            .thenComparing(failure -> failure.blame().evidence() == Evidence.NONE)
            .thenComparing(failure -> failure.blame().symptom().needsIllegalCall())
            .thenComparing(failure -> !failure.blame().evidence().isSure())
            .thenComparing(failure -> !failure.blame().evidence().isSure() && failure.isSeeded());

    /** The surest first, and of those the plainest. */
    private static final Comparator<Failure> MOST_TELLING = SUREST.thenComparing(
                    failure -> failure.blame().context().size())
            .thenComparing(failure -> -failure.cause().occurrences().size());

    /** The grounds on which one group accounts for another, the strongest first. */
    private static final List<BiPredicate<FailureGroup, FailureGroup>> GROUNDS = List.of(
            FailureGroup::blamesTheSameAs,
            FailureGroup::isPartOf,
            FailureGroup::underlies,
            FailureGroup::hasCauseOf,
            FailureGroup::showsWith,
            FailureGroup::isCalledBy);

    private static final Set<String> EVERY_PICTURE =
            Set.of("glClear", "glDrawArrays", "glVertexPointer", "glEnableClientState(GL_VERTEX_ARRAY)");

    private FailureGrouping() {}

    static List<FailureGroup> of(List<Failure> failures) {
        List<FailureGroup> keyed = byKeys(
                        withoutCaseRules(failures).sorted(MOST_TELLING).toList())
                .stream()
                .map(FailureGroup::new)
                .sorted(Comparator.comparing(FailureGroup::lead, SUREST).thenComparing(group -> -group.reach()))
                .toList();
        List<FailureGroup> groups = new ArrayList<>();
        keyed.stream()
                .filter(group -> group.lead().blame().evidence() != Evidence.NONE)
                .forEach(group -> add(group, groups));
        joinByCommonCall(groups);
        keyed.stream()
                .filter(group -> group.lead().blame().evidence() == Evidence.NONE)
                .forEach(group -> add(group, groups));
        return groups;
    }

    /** If cases about many rules were all reduced to the same calls, none of those rules is the one that is broken. */
    private static Stream<Failure> withoutCaseRules(List<Failure> failures) {
        Function<Failure, List<?>> calls =
                failure -> List.of(failure.command(), failure.blame().evidence(), failure.needs());
        Map<List<?>, Set<String>> rules = failures.stream()
                .filter(Failure::isUnsurePicture)
                .collect(Collectors.groupingBy(
                        calls, Collectors.mapping(failure -> failure.blame().rule(), Collectors.toSet())));
        return failures.stream()
                .map(failure -> failure.isUnsurePicture()
                                && rules.getOrDefault(calls.apply(failure), Set.of())
                                                .size()
                                        >= FailureGroup.WIDE
                        ? failure.underAnyRule()
                        : failure);
    }

    private static void add(FailureGroup group, List<FailureGroup> groups) {
        GROUNDS.stream()
                .flatMap(ground -> groups.stream()
                        .filter(earlier -> earlier.lead().finding().fails()
                                        == group.lead().finding().fails()
                                && ground.test(earlier, group)))
                .findFirst()
                .ifPresentOrElse(earlier -> earlier.absorb(group), () -> groups.add(group));
    }

    /**
     * A fault that no experiment pins down is blamed on another call in each script. If every such failure of the run needs
     * one and the same call, one bug in that call is likelier than many.
     */
    private static void joinByCommonCall(List<FailureGroup> groups) {
        List<FailureGroup> unsure =
                groups.stream().filter(FailureGroup::isUnsure).toList();
        unsure.stream()
                .filter(group -> !EVERY_PICTURE.contains(group.lead().command()))
                .filter(group -> unsure.stream()
                        .allMatch(other ->
                                other.lead().commands().contains(group.lead().command())))
                .findFirst()
                .ifPresent(common -> unsure.stream()
                        .filter(other -> !other.equals(common))
                        .forEach(other -> {
                            common.absorb(other);
                            groups.remove(other);
                        }));
    }

    private static List<List<Failure>> byKeys(List<Failure> failures) {
        int[] parents = IntStream.range(0, failures.size()).toArray();
        Map<List<Object>, Integer> firstWithKey = new HashMap<>();
        for (int index = 0; index < failures.size(); index++) {
            for (List<?> key : keys(failures.get(index))) {
                Integer first = firstWithKey.putIfAbsent(
                        List.of(
                                failures.get(index).finding().fails()
                                        || failures.get(index)
                                                .blame()
                                                .evidence()
                                                .isAboutForm(),
                                key),
                        index);
                if (first != null) {
                    int one = root(parents, first);
                    int other = root(parents, index);
                    parents[Math.max(one, other)] = Math.min(one, other);
                }
            }
        }
        Map<Integer, List<Failure>> groups = new TreeMap<>();
        IntStream.range(0, failures.size())
                .forEach(index -> groups.computeIfAbsent(root(parents, index), unused -> new ArrayList<>())
                        .add(failures.get(index)));
        return List.copyOf(groups.values());
    }

    private static int root(int[] parents, int index) {
        return parents[index] == index ? index : root(parents, parents[index]);
    }

    private static List<List<?>> keys(Failure failure) {
        Blame blame = failure.blame();
        Symptom symptom = blame.symptom();
        List<?> method = List.of(blame.method(), symptom.isFatal());
        return switch (blame.evidence()) {
            case DIRECT_BUFFER, ZERO_OFFSET, ZERO_POSITION ->
                List.of(method, List.of(blame.evidence(), symptom.isFatal()));
            case OTHER_FORM -> List.of(method, List.of(blame.rule(), failure.stem()));
            case STATE -> List.of(method, List.of(Evidence.STATE, failure.stem()));
            case ITSELF -> {
                if (symptom.isFatal() && !blame.allowed().isEmpty()) {
                    yield List.of(List.of(symptom, blame.allowed()));
                } else if (symptom.isFatal()) {
                    yield Stream.<List<?>>concat(
                                    Stream.of(method),
                                    Stream.ofNullable(failure.finding().diagnostic())
                                            .flatMap(where ->
                                                    where.frames().stream().limit(1))
                                            .map(List::of))
                            .toList();
                }
                List<List<?>> keys = new ArrayList<>(List.of(List.of(blame.rule(), symptom)));
                if (symptom.needsIllegalCall()) {
                    Stream.of(blame.allowed().split(" or "))
                            .forEach(owed -> keys.add(List.of(blame.method(), symptom, owed)));
                } else {
                    keys.add(method);
                }
                yield keys;
            }
            case NONE -> List.of(List.of(blame.rule(), failure.stem()));
            default -> List.of(List.of(failure.command(), failure.needs(), blame.rule()));
        };
    }
}
