package glassay.report.run;

import glassay.judge.finding.Status;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.result.FindingRecord;
import glassay.report.result.Subject;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run and the cases that it finished. */
public record Results(Run run, List<CaseResult> cases) {
    public boolean isFinished() {
        return run.isFinishedBy(cases.size());
    }

    /** Whether every case of the catalogue was run. */
    public boolean isWhole() {
        return isFinished() && run.selected() == run.catalogue();
    }

    /** Whether any case came to a verdict. */
    public boolean judgedAnything() {
        Fuzzing fuzz = run.fuzz();
        return Stream.concat(
                        cases.stream().map(CaseResult::status),
                        fuzz == null ? Stream.empty() : fuzz.counts().keySet().stream())
                .anyMatch(Status::isJudged);
    }

    public Map<Status, Integer> counts() {
        return count(cases);
    }

    public String tally() {
        return tally(counts());
    }

    /** The layers and the nine extensions of the Pack, and any other extension that has cases or findings. */
    public List<Verdict> verdicts() {
        return Subject.all().stream()
                .map(subject -> Verdict.of(subject, this))
                .filter(verdict ->
                        verdict.inPack() || !verdict.cases().isEmpty() || verdict.grade() == Verdict.Grade.FAIL)
                .toList();
    }

    public List<Cause> causes() {
        return Cause.group(cases, CaseResult::findings, FindingRecord::entryPoint);
    }

    static Map<Status, Integer> count(List<CaseResult> results) {
        Map<Status, Integer> counts = new EnumMap<>(Status.class);
        results.forEach(result -> counts.merge(result.status(), 1, Integer::sum));
        return counts;
    }

    static String tally(Map<Status, ? extends Number> counts) {
        return counts.isEmpty()
                ? "no cases"
                : counts.entrySet().stream()
                        .map(entry -> entry.getValue() + " " + entry.getKey().label())
                        .collect(Collectors.joining(", "));
    }
}
