package glassay.cli.output;

import static glassay.report.Printable.oneLine;

import glassay.report.bug.Bug;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.result.FindingRecord;
import glassay.report.result.ReducedScript;
import glassay.report.run.Results;
import java.nio.file.Path;
import java.util.ArrayList;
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
     * @param label says how it stands to an earlier run, or is empty
     */
    record Entry(String label, Bug bug, Cause.Occurrence shown) {}

    List<Entry> all() {
        return results.bugs().stream()
                .map(bug -> new Entry("", bug, bug.example()))
                .toList();
    }

    /** The bugs that have any of some findings, each shown by one of those. */
    List<Entry> having(List<Cause> causes, String label) {
        Set<List<String>> wanted = causes.stream()
                .flatMap(cause -> cause.occurrences().stream())
                .map(BugText::key)
                .collect(Collectors.toSet());
        return results.bugs().stream()
                .flatMap(bug -> Stream.concat(
                                Stream.of(bug.example()),
                                bug.causes().stream().flatMap(cause -> cause.occurrences().stream()))
                        .filter(occurrence -> wanted.contains(key(occurrence)))
                        .limit(1)
                        .map(shown -> new Entry(label, bug, shown)))
                .toList();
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

    private static String heading(Entry entry) {
        Bug bug = entry.bug();
        return (entry.label() + " Bug " + bug.number() + " (" + bug.kind() + "): " + oneLine(bug.title())).strip();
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
        if (!bug.holdsBack().isEmpty()) {
            lines.add("  hinders   " + some(bug.holdsBack()));
        }
        lines.add("  call      " + oneLine(minimal == null ? finding.call() : minimal.call()));
        lines.add("  allowed   " + oneLine(minimal == null ? finding.expected() : minimal.expected()));
        lines.add("  observed  " + oneLine(minimal == null ? finding.observed() : minimal.observed()));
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
