package glassay.report.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What a reader must know before trusting the verdicts of a run. */
public final class Notices {
    private Notices() {}

    public static List<String> of(Results results) {
        Run run = results.run();
        List<String> notices = new ArrayList<>();
        if (!run.problem().isEmpty()) {
            notices.add("The run could not start. " + run.problem());
        } else if (results.cases().size() < run.selected()) {
            notices.add("The run is unfinished: it stopped after "
                    + results.cases().size() + " of " + run.selected() + " cases.");
        } else if (!results.isFinished()) {
            notices.add("The run is unfinished: it stopped before its time for fuzzing was up.");
        }
        String share = run.selected() + " of " + run.catalogue() + " cases";
        Shard shard = run.shard();
        if (run.program() != null) {
            notices.add(run.program().scope());
        } else if (run.checksAFrame()) {
            notices.add(
                    "This is one frame, captured elsewhere. The device’s limits and extensions were given or assumed, and its other calls were not seen."
                            + results.cases().stream()
                                    .map(result -> " " + result.note())
                                    .collect(Collectors.joining())
                                    .stripTrailing());
        } else if (!run.filters().isEmpty()) {
            notices.add("The run is filtered" + (shard == null ? " to " + share : "") + ": "
                    + String.join(" ", run.filters()));
        }
        if (run.rerunOf() != null) {
            notices.add("This is a rerun of only the cases that did not pass in "
                    + run.rerunOf().folder() + ". A whole run shows whether a fix has broken others.");
        }
        if (shard != null) {
            notices.add("This is shard " + shard + ", with " + share + ". Merge all the shards for a verdict.");
        }
        if (run.backend().equals("reference") || run.backend().equals("glassay.backend.reference.ReferenceBackend")) {
            notices.add(
                    "This is the reference, judged by its own model. That shows the two are consistent, and no more.");
        }
        return notices;
    }
}
