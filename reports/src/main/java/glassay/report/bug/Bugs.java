package glassay.report.bug;

import glassay.api.EntryPoint;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Obstacle;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.judge.rules.RuleBook;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.result.Subject;
import glassay.rule.Rule;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the bugs of a run from the results of its cases. */
public final class Bugs {
    private static final Map<String, Rule> RULES =
            RuleBook.all().stream().collect(Collectors.toMap(Rule::id, Function.identity()));

    private static final Map<String, String> EXTENSION_BY_METHOD = EntryPoint.all().stream()
            .filter(entry -> entry.command().extension().isPresent())
            .collect(Collectors.toMap(
                    EntryPoint::name,
                    entry -> entry.command().extension().orElseThrow().glName(),
                    (one, same) -> one));

    /** Crashes and hangs, then what legal programs meet, then the handling of illegal calls, then warnings. Within each, by reach. */
    private static final Comparator<Group> WORST_FIRST = Comparator.comparing((Group group) -> !group.fails())
            .thenComparing(group -> !group.symptom().isFatal())
            .thenComparing(group -> group.symptom().needsIllegalCall())
            .thenComparing(group -> -group.shownBy.size() - group.met.size());

    private final Map<Obstacle, List<CaseResult>> casesByObstacle = new HashMap<>();

    private Bugs(List<CaseResult> results) {
        for (CaseResult result : results) {
            result.obstacles()
                    .forEach(obstacle -> casesByObstacle
                            .computeIfAbsent(obstacle, unused -> new ArrayList<>())
                            .add(result));
        }
    }

    /** The worst first. */
    public static List<Bug> of(List<CaseResult> results) {
        Bugs bugs = new Bugs(results);
        List<Group> groups = FailureGrouping.of(Failure.of(results)).stream()
                .map(bugs::group)
                .sorted(WORST_FIRST)
                .toList();
        return IntStream.range(0, groups.size())
                .mapToObj(rank -> groups.get(rank).toBug(rank + 1))
                .toList();
    }

    /** The same, grouped when they are first read. A rerun, for one, reads only the cases of the run before it. */
    public static List<Bug> onDemand(List<CaseResult> cases) {
        return new AbstractList<>() {
            private @Nullable List<Bug> grouped;

            private synchronized List<Bug> grouped() {
                if (grouped == null) {
                    grouped = of(cases);
                }
                return grouped;
            }

            @Override
            public Bug get(int index) {
                return grouped().get(index);
            }

            @Override
            public int size() {
                return grouped().size();
            }
        };
    }

    private Group group(FailureGroup group) {
        List<Failure> failures = group.failures();
        Map<String, CaseResult> shownBy = new TreeMap<>();
        Map<String, CaseResult> met = new TreeMap<>();
        for (Failure failure : failures) {
            for (Cause.Occurrence occurrence : failure.cause().occurrences()) {
                String id = occurrence.result().id();
                shownBy.put(id, occurrence.result());
                casesByObstacle
                        .getOrDefault(
                                new Obstacle(
                                        id,
                                        failure.finding().rule(),
                                        failure.finding().entryPoint()),
                                List.of())
                        .forEach(result -> met.put(result.id(), result));
            }
        }
        return new Group(failures, group.methods(), shownBy, met);
    }

    /**
     * The failures of one bug, the most telling first.
     *
     * @param met the cases that it blocks, or that went round it
     */
    private record Group(
            List<Failure> failures,
            List<String> methods,
            Map<String, CaseResult> shownBy,
            Map<String, CaseResult> met) {
        boolean fails() {
            return failures.get(0).finding().fails();
        }

        Symptom symptom() {
            return failures.stream()
                    .map(failure -> failure.blame().symptom())
                    .min(Comparator.naturalOrder())
                    .orElseThrow();
        }

        Bug toBug(int number) {
            Failure lead = failures.get(0);

            Optional<Rule> rule = Optional.ofNullable(RULES.get(lead.blame().rule()));
            String statement = rule.map(Rule::statement).orElse(lead.finding().statement());
            Map<Boolean, List<CaseResult>> isBlocked = met.values().stream()
                    .collect(Collectors.partitioningBy(result -> result.status() == Status.BLOCKED));
            List<CaseResult> blocked = isBlocked.getOrDefault(true, List.of());
            List<String> subjects = subjects();
            return new Bug(
                    number,
                    BugTitle.of(failures, methods),
                    fails(),
                    symptom(),
                    lead.blame().evidence(),
                    methods,
                    failures.stream()
                            .map(failure -> failure.blame().rule())
                            .distinct()
                            .toList(),
                    statement,
                    rule.map(known -> known.source().toString())
                            .orElse(lead.finding().source()),
                    lead.cause().example(),
                    causes(),
                    List.copyOf(shownBy.keySet()),
                    blocked.stream().map(CaseResult::id).toList(),
                    isBlocked.getOrDefault(false, List.of()).stream()
                            .map(CaseResult::id)
                            .toList(),
                    subjects,
                    Stream.concat(
                                    shownBy.values().stream().filter(result -> fails() && !result.isBesideItsSubject()),
                                    blocked.stream())
                            .map(CaseResult::subject)
                            .filter(subject -> !subjects.contains(subject))
                            .distinct()
                            .sorted()
                            .toList());
        }

        private List<Cause> causes() {
            Map<String, Map<String, Cause.Occurrence>> byCause = new TreeMap<>();
            for (Failure failure : failures) {
                failure.cause()
                        .occurrences()
                        .forEach(occurrence -> byCause.computeIfAbsent(
                                        failure.cause().id(), unused -> new LinkedHashMap<>())
                                .putIfAbsent(occurrence.result().id(), occurrence));
            }
            return byCause.values().stream()
                    .map(byCase -> List.copyOf(byCase.values()))
                    .map(occurrences -> new Cause(occurrences.get(0).finding(), occurrences))
                    .toList();
        }

        /** A case about an extension may fail for a reason that has nothing to do with it. */
        private static Stream<String> charged(Blame blame, String subject) {
            List<String> needed = blame.extensions();
            if (!blame.knowsExtensions() || !Subject.isExtension(subject) || needed.contains(subject)) {
                return Stream.of(subject);
            }
            return needed.isEmpty() ? Stream.of(Subject.CORE.name()) : needed.stream();
        }

        /** A bug that also shows without extensions counts only against those that its blame or its best example needs. */
        private List<String> subjects() {
            Set<String> charged = new TreeSet<>();
            for (Failure failure : failures) {
                failure.cause().occurrences().stream()
                        // A pass may carry a warning about what ran before it, on which no verdict may depend.
                        .filter(occurrence -> occurrence.result().status() != Status.PASS
                                && occurrence.finding().fails() == fails())
                        .map(occurrence -> occurrence.finding().subject())
                        .flatMap(subject -> charged(failure.blame(), subject))
                        .forEach(charged::add);
            }
            if (!charged.stream().allMatch(Subject::isExtension)) {
                Set<String> own = methods.stream()
                        .flatMap(method -> Stream.ofNullable(EXTENSION_BY_METHOD.get(method)))
                        .collect(Collectors.toSet());
                charged.removeIf(subject -> Subject.isExtension(subject)
                        && !own.contains(subject)
                        && !failures.get(0).blame().extensions().contains(subject));
            }
            return List.copyOf(charged);
        }
    }
}
