package glassay.cli.output;

import static glassay.report.Printable.oneLine;

import glassay.report.bug.Bug;
import glassay.report.change.CaseChange;
import glassay.report.change.Change;
import glassay.report.gate.BaselineOutcome;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.result.FindingRecord;
import glassay.report.result.ReducedScript;
import glassay.report.run.Results;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The bugs of a run, as the terminal shows them. */
record BugText(Results results, Optional<Path> folder) {
    /** The rest get a line each, so that the worst stay within a few screens. */
    private static final int MOST_IN_FULL = 10;

    private static final int MOST_BUGS = 100;
    private static final int MOST_NAMES = 6;

    /**
     * A bug with the finding by which to show it.
     *
     * @param change what has become of the case of that finding, if the run is held to an earlier one
     */
    record Entry(String label, Bug bug, Cause.Occurrence shown, Optional<CaseChange> change) {}

    List<Entry> all() {
        return results.bugs().stream()
                .map(bug -> new Entry("", bug, bug.example(), Optional.empty()))
                .toList();
    }

    /** The bugs that have any of the new causes, each shown by the one whose case has changed most alarmingly. */
    List<Entry> newIn(BaselineOutcome outcome) {
        Set<List<String>> wanted = outcome.newCauses().stream()
                .flatMap(cause -> cause.occurrences().stream())
                .map(BugText::key)
                .collect(Collectors.toSet());
        return results.bugs().stream()
                .flatMap(bug -> Stream.concat(
                                Stream.of(bug.example()),
                                bug.causes().stream().flatMap(cause -> cause.occurrences().stream()))
                        .filter(occurrence -> wanted.contains(key(occurrence)))
                        .map(shown -> entry(
                                bug,
                                shown,
                                outcome.changes().ofCase(shown.result().id()).orElseThrow()))
                        .sorted(Comparator.comparing(
                                entry -> entry.change().orElseThrow().change()))
                        .limit(1))
                .toList();
    }

    private static Entry entry(Bug bug, Cause.Occurrence shown, CaseChange change) {
        return new Entry(
                change.change() == Change.UNCOVERED ? "UNCOVERED" : "NEW FAILURE", bug, shown, Optional.of(change));
    }

    private static List<String> key(Cause.Occurrence occurrence) {
        return List.of(occurrence.result().id(), occurrence.finding().cause());
    }

    List<String> lines(List<Entry> entries) {
        List<String> lines = new ArrayList<>();
        entries.stream().limit(MOST_IN_FULL).forEach(entry -> lines.addAll(inFull(entry)));
        if (entries.size() > MOST_IN_FULL) {
            lines.add("");
        }
        entries.stream().limit(MOST_BUGS).skip(MOST_IN_FULL).forEach(entry -> lines.add(heading(entry)));
        if (entries.size() > MOST_BUGS) {
            lines.add("The report has " + (entries.size() - MOST_BUGS) + " more bugs.");
        }
        return lines;
    }

    private String heading(Entry entry) {
        Bug bug = entry.bug();
        return (entry.label() + " Bug " + bug.number() + " (" + bug.kind()
                        + (results.isDrivers(bug) ? ", the driver's" : "") + "): " + oneLine(bug.title()))
                .strip();
    }

    private List<String> inFull(Entry entry) {
        Bug bug = entry.bug();
        CaseResult result = entry.shown().result();
        FindingRecord finding = entry.shown().finding();
        ReducedScript minimal = finding.minimal();
        List<String> lines = new ArrayList<>(List.of("", heading(entry)));
        if (!bug.methods().isEmpty()) {
            lines.add(
                    "  blame     " + some(bug.methods()) + ". " + bug.evidence().explanation());
        }
        lines.add("  rule      " + bug.rules().get(0) + " (" + bug.source() + ")");
        lines.add("  case      " + result.id() + "; it " + bug.reach());
        entry.change()
                .ifPresent(change -> lines.add("  change    " + change.change().label()
                        + (change.before().isEmpty() ? "" : "; the baseline has '" + change.before() + "'")));
        if (results.run().program() != null) {
            lines.add("  where     " + oneLine(result.note()));
        }
        if (!bug.holdsBack().isEmpty()) {
            lines.add("  hinders   " + some(bug.holdsBack()));
        }
        lines.add("  call      " + oneLine(minimal == null ? finding.call() : minimal.call()));
        lines.add("  allowed   " + oneLine(minimal == null ? finding.expected() : minimal.expected()));
        lines.add("  observed  " + oneLine(minimal == null ? finding.observed() : minimal.observed()));
        Optional.ofNullable(finding.diagnostic()).ifPresent(diagnostic -> lines.addAll(diagnostic.brief(folder)));
        Optional.ofNullable(results.run().baseline())
                .flatMap(baseline -> baseline.whyNew(result, finding))
                .ifPresent(reason -> lines.add("  baseline  " + reason));
        folder.flatMap(path -> reproducer(entry.shown(), path)).ifPresent(lines::add);
        return lines;
    }

    private static Optional<String> reproducer(Cause.Occurrence shown, Path folder) {
        ReducedScript minimal = shown.finding().minimal();
        if (minimal != null) {
            return Optional.of(
                    (minimal.isMinimal() ? "  minimal   " : "  reduced   ") + folder.resolve(minimal.script()) + " ("
                            + minimal.calls() + (minimal.calls() == 1 ? " call)" : " calls)"));
        }
        return Optional.of(shown.result().reproducer())
                .filter(link -> !link.isEmpty())
                .map(link -> "  script    " + folder.resolve(link));
    }

    private static String some(List<String> names) {
        return names.stream().limit(MOST_NAMES).collect(Collectors.joining(", "))
                + (names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more" : "");
    }
}
