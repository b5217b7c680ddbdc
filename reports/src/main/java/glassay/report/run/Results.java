package glassay.report.run;

import static glassay.report.Printable.counted;

import glassay.judge.finding.Status;
import glassay.report.Printable;
import glassay.report.bug.Bug;
import glassay.report.bug.Bugs;
import glassay.report.change.Changes;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.result.FindingRecord;
import glassay.report.result.Subject;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run, the cases that it finished, and the bugs that they show, worst first. */
public record Results(Run run, List<CaseResult> cases, List<Bug> bugs) {
    public Results(Run run, List<CaseResult> cases) {
        this(run, cases, Bugs.onDemand(cases));
    }

    /** Whether the implementation conforms, in one line. A baseline has no bearing on it. */
    public String headline() {
        ProgramReport program = run.program();
        if (program == null) {
            return headlineOfImplementation();
        }
        String line = headlineOfImplementation() + " " + program.verdict();
        return program.failures() == 0 ? line : "FAIL" + line.substring(line.indexOf(':'));
    }

    private String headlineOfImplementation() {
        String name = Printable.oneLine(run.name());
        List<Bug> failures = bugs.stream().filter(Bug::fails).toList();
        long fatal = failures.stream().filter(bug -> bug.symptom().isFatal()).count();
        Map<Status, Integer> counts = counts();
        if (!failures.isEmpty()) {
            return "FAIL: " + name + " has " + counted(failures.size(), "bug")
                    + (fatal == 0 ? "" : ", of which " + fatal + (fatal == 1 ? " crashes or hangs" : " crash or hang"))
                    + (failures.size() == bugs.size()
                            ? "."
                            : ", and " + counted(bugs.size() - failures.size(), "warning") + ".");
        } else if (counts.containsKey(Status.ERROR) || counts.containsKey(Status.BLOCKED) || !judgedAnything()) {
            return "NO VERDICT: " + (judgedAnything() ? "some cases" : "no case") + " of " + name
                    + (judgedAnything() ? " could not be judged." : " was judged.");
        }
        if (lacksJudgedFrame()) {
            return "NO VERDICT: too little of any frame of " + name + " could be judged.";
        }
        String warnings = bugs.isEmpty() ? "." : ", and " + counted(bugs.size(), "warning") + ".";
        int open = counts.getOrDefault(Status.INCONCLUSIVE, 0);
        ProgramReport program = run.program();
        if (program != null) {
            return (open == 0 && program.pictures() > 0 ? "PASS: " : "PARTLY JUDGED: ") + name + " shows no bug in "
                    + (program.pictures() == 0 ? "the calls of this program" : "this program")
                    + (open == 0 ? "" : ", with " + counted(open, "inconclusive case")) + warnings;
        }
        return isWhole() && open == 0
                ? "PASS: " + name + " has no bug that glassay finds" + warnings
                : "PARTLY JUDGED: " + name + " shows no bug in "
                        + (isWhole()
                                ? "a run with " + counted(open, "inconclusive case")
                                : cases.size() + " of " + run.catalogue() + " cases")
                        + warnings;
    }

    /** For each case that shows a bug or is blocked by one, those bugs. */
    public Map<String, List<Bug>> bugsByCase() {
        Map<String, List<Bug>> byCase = new HashMap<>();
        bugs.forEach(bug -> bug.cases()
                .forEach(id ->
                        byCase.computeIfAbsent(id, unused -> new ArrayList<>()).add(bug)));
        return byCase;
    }

    /** For a rerun, what has become of each case since the run that it starts from. */
    public Optional<Changes> changes() {
        return Optional.ofNullable(run.rerunOf()).map(earlier -> earlier.changesIn(this));
    }

    /** Whether this is a rerun of a run that had left nothing to fix. */
    public boolean hadNothingToFix() {
        return run.rerunOf() != null && !run.rerunOf().hasFault() && isFinished();
    }

    /** Whether the {@linkplain Run#driver run of the native driver} has a bug too. False if none was given. */
    public boolean isDrivers(Bug bug) {
        return run.driver() != null && new DriverBugs(run.driver(), run).includes(bug);
    }

    public boolean isFinished() {
        return run.isFinishedBy(cases.size());
    }

    /** Whether every case of the catalogue was run. */
    public boolean isWhole() {
        return isFinished() && run.selected() == run.catalogue() && run.program() == null;
    }

    /** Whether this is the check of a program that has frames to judge, of which none came to a verdict. Its calls come first. */
    public boolean lacksJudgedFrame() {
        return run.program() != null
                && cases.size() > 1
                && cases.stream().skip(1).noneMatch(result -> result.status().isJudged());
    }

    /** Whether the run shows enough to meet a baseline. */
    public boolean isConclusive() {
        return isFinished() && judgedAnything() && !lacksJudgedFrame() && !counts().containsKey(Status.ERROR);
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
                .filter(unused -> run.isCertification())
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
