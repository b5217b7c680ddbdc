package glassay.harness;

import glassay.judge.Finding;
import glassay.judge.Judgement;
import glassay.script.Observation;
import glassay.script.Script;
import java.util.List;
import java.util.Optional;

/**
 * What came of running a case.
 *
 * @param output what the worker printed meanwhile
 * @param observations what each call that returned did, for a case that judges more than its calls
 */
public record Trial(Judgement judgement, Optional<Script> script, String output, List<Observation> observations) {
    public Trial(Judgement judgement, Optional<Script> script, String output) {
        this(judgement, script, output, List.of());
    }

    public static Trial of(Judgement judgement) {
        return new Trial(judgement, Optional.empty(), "");
    }

    /** The script up to its last failure or warning. What follows cannot have caused one. */
    Optional<Script> reproducer() {
        int last = judgement.findings().stream()
                .filter(finding -> finding.kind() != Finding.Kind.CHOICE)
                .mapToInt(Finding::shownAt)
                .max()
                .orElse(0);
        return script.map(whole -> new Script(
                whole.surface(),
                whole.errors(),
                whole.calls().subList(0, Math.min(last + 1, whole.calls().size()))));
    }
}
