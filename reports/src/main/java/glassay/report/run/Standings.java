package glassay.report.run;

import glassay.judge.finding.Status;
import glassay.report.baseline.Expectation;
import glassay.report.baseline.ExpectationIndex;
import glassay.report.baseline.StatusRecord.Level;
import glassay.report.change.CaseChange;
import glassay.report.change.Change;
import glassay.report.change.Changes;
import glassay.report.change.Standing;
import glassay.report.result.CaseIds;
import glassay.report.result.CaseResult;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * How the cases of another run ended. A run keeps this in its first line, so that its reports need no other folder.
 *
 * @param folder that of the other run, as the user named it
 * @param name its renderer
 * @param generated its {@link Run#generatedKey}
 * @param cases by their ids
 */
public record Standings(String folder, String name, String started, String generated, Map<String, Standing> cases) {
    /** An unfinished rerun passes on what it knew of the cases that it did not reach. */
    public static Standings of(Path folder, Results results) {
        Run run = results.run();
        Map<String, Standing> cases = new LinkedHashMap<>();
        if (run.rerunOf() != null) {
            cases.putAll(run.rerunOf().cases);
            cases.values().removeIf(standing -> results.isFinished() && standing.status() != Status.PASS);
        }
        results.cases().forEach(result -> cases.put(result.id(), Standing.of(result)));
        return new Standings(folder.toString(), run.name(), run.started(), run.generatedKey(), cases);
    }

    /** The same with only some of the cases. */
    public Standings only(Predicate<String> wanted) {
        Map<String, Standing> kept = new LinkedHashMap<>(cases);
        kept.keySet().removeIf(wanted.negate());
        return new Standings(folder, name, started, generated, kept);
    }

    /** The ids of the cases with any other status than {@code pass}. */
    public List<String> notPassed() {
        return cases.entrySet().stream()
                .filter(each -> each.getValue().status() != Status.PASS)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether a case is a basic one that passed. A rerun adds its result if it has broken since, and stands in the way. */
    public boolean isPassedBasic(String id) {
        Standing standing = cases.get(id);
        return id.startsWith(CaseIds.BASICS) && standing != null && standing.status() == Status.PASS;
    }

    /** Whether any case failed, was blocked or met an error. */
    public boolean hasFault() {
        return cases.values().stream()
                .map(Standing::status)
                .anyMatch(status -> status.isFailure() || status == Status.BLOCKED || status == Status.ERROR);
    }

    /** What has become of these cases in a later run. */
    public Changes changesIn(Results later) {
        boolean sameScripts = hasScriptsOf(later.run());
        ExpectationIndex anyCase = causes();
        return new Changes(
                folder,
                later.cases().stream()
                        .map(result -> ofSameScript(result.id(), sameScripts)
                                .map(before -> new CaseChange(
                                        result,
                                        Change.of(Level.of(before.status()), result, before::shows, before::bounds),
                                        before.toString()))
                                .orElseGet(() -> withoutStanding(result, anyCase)))
                        .toList());
    }

    /** The seed decides which generated cases meet a fault, so there a cause is known if any case had it. */
    private static CaseChange withoutStanding(CaseResult result, ExpectationIndex anyCase) {
        Predicate<Expectation> known = failure -> failure.isAboutAGeneratedCase() && anyCase.covers(failure);
        return new CaseChange(result, Change.of(null, result, known, known), "");
    }

    /** Every cause that any case showed. */
    ExpectationIndex causes() {
        return new ExpectationIndex(cases.values().stream()
                .flatMap(standing -> standing.failures().stream())
                .map(failure -> failure.in(Expectation.Scope.CAUSE, ""))
                .toList());
    }

    /** Whether the generated cases of a run are those of this one. */
    boolean hasScriptsOf(Run other) {
        return generated.equals(other.generatedKey());
    }

    Optional<Standing> ofSameScript(String id, boolean sameScripts) {
        return Optional.ofNullable(cases.get(id)).filter(unused -> sameScripts || !CaseIds.isSeeded(id));
    }
}
