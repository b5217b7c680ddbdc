package glassay.report;

import glassay.judge.Finding;
import glassay.judge.Judgement;
import glassay.script.Observation;
import glassay.script.Script;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a result was made from, and its files are.
 *
 * @param isPicture whether the script's last call reads a picture of tiles
 * @param reductions of the findings that are the first of their cause in the run
 */
public record Exhibits(
        Judgement judgement,
        Optional<Script> script,
        List<Observation> observations,
        boolean isPicture,
        Map<Finding, Reduction> reductions) {
    public Exhibits(Judgement judgement, Optional<Script> script) {
        this(judgement, script, List.of(), false, Map.of());
    }

    /** The script up to its last failure or warning. What follows cannot have caused one. */
    Optional<Script> reproducer() {
        int last = judgement.findings().stream()
                .filter(finding -> finding.kind() != Finding.Kind.CHOICE)
                .mapToInt(Finding::shownAt)
                .max()
                .orElse(0);
        return script.map(whole -> whole.upTo(last));
    }
}
