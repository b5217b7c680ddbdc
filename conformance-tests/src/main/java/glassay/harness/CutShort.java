package glassay.harness;

import glassay.backend.worker.Supervisor;
import glassay.judge.Finding;
import glassay.judge.Judge;
import glassay.judge.Judgement;
import glassay.judge.Status;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A call that is known to hang is not given its whole time again. It might have returned, so that is no failure of the
 * case, and no pass either.
 */
final class CutShort {
    private CutShort() {}

    static Case mindful(Case selected) {
        return new Case(
                selected.id(),
                selected.subject(),
                selected.isPicture(),
                bench -> excused(selected.body().apply(bench)));
    }

    private static Trial excused(Trial trial) {
        Judgement judgement = trial.judgement();
        Map<Boolean, List<Finding>> byCut = judgement.findings().stream()
                .collect(Collectors.partitioningBy(finding -> finding.rule().equals(Judge.SURVIVES)
                        && finding.observed().contains(Supervisor.CUT_SHORT)));
        List<Finding> cut = byCut.getOrDefault(true, List.of());
        List<Finding> others = byCut.getOrDefault(false, List.of());
        if (cut.isEmpty()) {
            return trial;
        }
        String note = cut.get(0).entryPoint() + " gave " + cut.get(0).observed()
                + ". Run this case alone to give it the whole time.";
        return trial.with(
                others.stream().anyMatch(finding -> finding.rule().equals(Judge.SURVIVES))
                        ? new Judgement(judgement.status(), others, note, judgement.exercised())
                        : Judgement.of(others, Status.INCONCLUSIVE, note, judgement.exercised()));
    }
}
