package glassay.harness;

import glassay.judge.Finding;
import glassay.judge.Status;
import glassay.report.Reduction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Looks into the first finding of each cause. An implementation may carry state from one context to the next, so a
 * failure is believed only once a fresh worker has shown it too.
 *
 * @param bench the one that has run other cases
 * @param fresh one whose worker has run nothing
 */
record Inquiry(Bench bench, Bench fresh) {
    Trial into(Case selected, Trial trial, List<Finding> firsts) {
        Map<Finding, Reduction> reductions = new HashMap<>();
        List<Finding> doubtful = new ArrayList<>();
        for (Finding finding : firsts) {
            if (finding.kind() != Finding.Kind.WARNING) {
                fresh.host().prepare();
            }
            Optional<Reduction> reduced = Reducer.reduce(bench, trial, finding);
            if (finding.kind() == Finding.Kind.WARNING
                    || reduced.filter(reduction -> showsAfresh(reduction, trial))
                            .isPresent()) {
                reduced.ifPresent(reduction -> reductions.put(
                        finding,
                        new Reduction(
                                reduction.script(), reduction.finding().under(finding.rule()), reduction.isMinimal())));
            } else {
                doubtful.add(finding);
            }
        }
        if (doubtful.isEmpty()) {
            return trial.reducedTo(reductions);
        }
        Trial second = afresh(() -> selected.run(fresh));
        Map<Boolean, List<Finding>> repeated = doubtful.stream()
                .collect(Collectors.partitioningBy(
                        finding -> new Symptom(finding).in(second).isPresent()));
        for (Finding finding : repeated.getOrDefault(true, List.of())) {
            trial.origin(finding)
                    .ifPresent(origin -> reductions.put(
                            finding,
                            new Reduction(
                                    origin.script().upTo(origin.finding().shownAt()),
                                    origin.finding().under(finding.rule()),
                                    false)));
        }
        return (repeated.getOrDefault(false, List.of()).isEmpty() ? trial : dependingOnOrder(trial, second))
                .reducedTo(reductions);
    }

    private boolean showsAfresh(Reduction reduction, Trial trial) {
        Trial alone = afresh(() -> fresh.run(reduction.script(), trial.tiles()));
        return new Symptom(reduction.finding()).in(alone).isPresent();
    }

    private Trial afresh(Supplier<Trial> run) {
        try {
            return Case.orUnsupported(run);
        } finally {
            fresh.host().reset();
        }
    }

    private static Trial dependingOnOrder(Trial first, Trial second) {
        Status alone = second.judgement().status();
        return first.with(first.judgement()
                .noting("This result depends on what ran before: alone in a fresh worker the case ends in '"
                        + alone.label() + "'" + (alone.isFailure() ? ", for another cause." : ".")));
    }
}
