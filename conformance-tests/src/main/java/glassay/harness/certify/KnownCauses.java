package glassay.harness.certify;

import glassay.harness.Case;
import glassay.judge.blame.CallFeatures;
import glassay.judge.blame.Swap;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Finding;
import glassay.report.result.CaseIds;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.report.result.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What earlier cases have taught of each cause, so that only findings which may be new bugs are examined. Cases come here
 * in their order, so a cause gets the same reduced scripts however many workers there are.
 */
final class KnownCauses {
    /** A cause may hide several bugs, but each look at it takes a reduction. */
    private static final int MOST_EXAMINATIONS = 3;

    private final Map<Key, CompletableFuture<Knowledge>> byCause = new HashMap<>();

    /** A generated case says little about a fixed one with the same cause, and a case about one extension nothing about another. */
    private record Key(String cause, String subject, boolean isSeeded) {
        static Key of(String cause, String subject, String caseId) {
            // Only pictures share a cause among many bugs.
            boolean isPicture = cause.endsWith("/" + FindingRecord.PICTURE);
            return new Key(
                    cause,
                    isPicture && Subject.isExtension(subject) ? subject : "",
                    isPicture && CaseIds.isSeeded(caseId));
        }
    }

    /** @param isCarried whether it turned out to come from other cases */
    private record Knowledge(int examinations, List<Blame> blames, boolean isCarried) {
        static final Knowledge NONE = new Knowledge(0, List.of(), false);

        Optional<Blame> blameFor(Execution execution, Finding finding) {
            return blames.stream()
                    .filter(blame -> fits(blame, execution, finding))
                    .findFirst();
        }
    }

    /** Examines some findings of a case. A suspect case has shown a cause that is known to come from other cases. */
    interface Examiner {
        CompletableFuture<FailureConfirmer.Result> examine(List<Finding> findings, boolean isSuspect);
    }

    /**
     * Gives a case's findings their blame, once earlier cases with the same causes have theirs.
     *
     * @param expected the findings that need no examination
     */
    CompletableFuture<Execution> settle(
            Case selected, Execution execution, Predicate<Finding> expected, Examiner examiner) {
        Function<String, Key> key = cause -> Key.of(cause, selected.subject().name(), selected.id());
        Map<String, CompletableFuture<Knowledge>> before = new HashMap<>();
        execution.judgement().faults().stream()
                .map(Finding::cause)
                .forEach(cause -> before.put(
                        cause,
                        byCause.getOrDefault(key.apply(cause), CompletableFuture.completedFuture(Knowledge.NONE))));
        Function<Finding, Knowledge> known =
                finding -> before.getOrDefault(finding.cause(), CompletableFuture.completedFuture(Knowledge.NONE))
                        .join();
        Map<String, Finding> chosen = new LinkedHashMap<>();
        CompletableFuture<FailureConfirmer.Result> examined = CompletableFuture.allOf(
                        before.values().toArray(CompletableFuture<?>[]::new))
                .thenCompose(unused -> {
                    List<Finding> faults = execution.judgement().faults();
                    faults.stream()
                            .filter(finding ->
                                    isNew(known.apply(finding), execution, finding) && !expected.test(finding))
                            .forEach(finding -> chosen.putIfAbsent(finding.cause(), finding));
                    boolean isSuspect = faults.stream().map(known).anyMatch(Knowledge::isCarried);
                    return chosen.isEmpty() && !isSuspect
                            ? CompletableFuture.completedFuture(
                                    new FailureConfirmer.Result(execution, Map.of(), Set.of()))
                            : examiner.examine(List.copyOf(chosen.values()), isSuspect);
                });
        before.forEach((cause, earlier) -> byCause.put(
                key.apply(cause),
                examined.thenApply(result -> learn(earlier.join(), cause, chosen.containsKey(cause), result))));
        return examined.thenApply(result -> {
            Map<String, Knowledge> after = new HashMap<>();
            return result.execution()
                    .blaming(finding -> after.computeIfAbsent(
                                    finding.cause(), cause -> learn(known.apply(finding), cause, false, result))
                            .blameFor(result.execution(), finding));
        });
    }

    /** Takes over what the results of a resumed run have found out. */
    void recall(List<CaseResult> recorded) {
        Map<Key, List<FindingRecord>> found = new HashMap<>();
        for (CaseResult result : recorded) {
            result.findings()
                    .forEach(finding -> found.computeIfAbsent(
                                    Key.of(finding.cause(), result.subject(), result.id()), unused -> new ArrayList<>())
                            .add(finding));
        }
        found.forEach((cause, findings) -> {
            List<Blame> blames = findings.stream()
                    .flatMap(finding -> Stream.ofNullable(finding.blame()))
                    .distinct()
                    .toList();
            int reduced = (int) findings.stream()
                    .filter(finding -> finding.minimal() != null)
                    .count();
            byCause.put(
                    cause,
                    CompletableFuture.completedFuture(new Knowledge(Math.max(reduced, blames.size()), blames, false)));
        });
    }

    private static boolean isNew(Knowledge known, Execution execution, Finding finding) {
        return !execution.blames().containsKey(finding)
                && (known.examinations == 0
                        || (known.examinations < MOST_EXAMINATIONS
                                && !known.blames.isEmpty()
                                && known.blameFor(execution, finding).isEmpty()));
    }

    private static Knowledge learn(
            Knowledge earlier, String cause, boolean wasExamined, FailureConfirmer.Result result) {
        Execution execution = result.execution();
        List<Blame> blames = Stream.concat(
                        earlier.blames.stream(),
                        execution.judgement().faults().stream()
                                .filter(finding -> finding.cause().equals(cause))
                                .flatMap(finding ->
                                        Stream.ofNullable(execution.blames().get(finding))))
                .distinct()
                .toList();
        return new Knowledge(
                Math.max(blames.size(), earlier.examinations + (wasExamined ? 1 : 0)),
                blames,
                earlier.isCarried || result.carried().contains(cause));
    }

    /** A finding is taken for a known bug of its cause if its script makes the call that was blamed. */
    private static boolean fits(Blame blame, Execution execution, Finding finding) {
        if (blame.method().isEmpty()
                || (blame.method().equals(finding.entryPoint())
                        && !blame.evidence().isAboutMemory())) {
            return true;
        }
        boolean ofOneForm = blame.evidence().isAboutForm();
        String stem = CallFeatures.stem(blame.feature());
        return execution.origin(finding).stream()
                .flatMap(origin -> origin.script().upTo(origin.finding().shownAt()).calls().stream())
                .filter(call -> call.name().startsWith(stem))
                .anyMatch(call -> ofOneForm
                        ? call.name().equals(blame.method()) && Swap.concerns(blame.evidence(), call)
                        : CallFeatures.coarse(CallFeatures.of(call)).equals(CallFeatures.coarse(blame.feature())));
    }
}
