package glassay.cli;

import glassay.judge.Status;
import glassay.report.CaseResult;
import glassay.report.Cause;
import glassay.report.Fuzzing;
import glassay.report.Printable;
import glassay.report.ReportFolder;
import glassay.report.Results;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The closing words of a run, and its exit status. */
public record Summary(Results results, Optional<Path> folder) {
    public static final int NO_FAILURE = 0;
    public static final int FAILURES = 1;
    public static final int NO_VERDICT = 2;

    private static final int MOST_CAUSES = 40;
    private static final int LONGEST_QUOTE = 200;

    public int exitStatus() {
        Set<Status> seen = results.counts().keySet();
        if (seen.contains(Status.ERROR) || !results.judgedAnything()) {
            return NO_VERDICT;
        }
        return seen.stream().anyMatch(Status::isFailure) ? FAILURES : NO_FAILURE;
    }

    /** The causes, then the verdicts. */
    public String text() {
        List<String> lines = causes();
        lines.add("");
        results.verdicts().stream()
                .filter(verdict -> results.isWhole() || !verdict.cases().isEmpty())
                .forEach(verdict -> lines.add(String.format(
                        Locale.ROOT,
                        "%-34s %-19s %s",
                        verdict.subject(),
                        verdict.grade().label(),
                        verdict.tally())));
        lines.add("");
        lines.add(shortened(results.run().implementation().renderer()) + ": " + results.tally()
                + (results.cases().size() >= results.run().selected()
                        ? "."
                        : "; stopped before "
                                + (results.run().selected() - results.cases().size()) + " more."));
        Fuzzing fuzz = results.run().fuzz();
        if (fuzz != null) {
            lines.add("Fuzzing with seed " + results.run().seed() + ": " + fuzz.tally()
                    + (fuzz.finished() ? "." : "; stopped early."));
        }
        if (!results.judgedAnything()) {
            lines.add(
                    "No case came to a verdict, so this run shows nothing. Select cases that the implementation supports.");
        }
        return closed(lines);
    }

    /** The causes, then the status of each case: for a run too small to have verdicts. */
    String textOfEachCase() {
        List<String> lines = causes();
        for (CaseResult result : results.cases()) {
            lines.add(result.id() + ": " + result.status().label());
            if (!result.note().isEmpty()) {
                lines.add("  note      " + result.note());
            }
        }
        return closed(lines);
    }

    private List<String> causes() {
        List<String> lines = new ArrayList<>();
        List<Cause> causes = results.causes();
        for (Cause cause : causes.subList(0, Math.min(causes.size(), MOST_CAUSES))) {
            CaseResult.Entry finding = cause.first();
            int others = cause.occurrences().size() - 1;
            lines.add(
                    finding.severity().toUpperCase(Locale.ROOT) + " " + finding.rule() + " (" + finding.source() + ")");
            lines.add("  case      " + cause.occurrences().get(0).result().id()
                    + (others > 0 ? " and " + others + " more" : ""));
            lines.add("  call      " + shortened(finding.call()));
            lines.add("  allowed   " + shortened(finding.expected()));
            lines.add("  observed  " + shortened(finding.observed()));
        }
        if (causes.size() > MOST_CAUSES) {
            lines.add("The report has " + (causes.size() - MOST_CAUSES) + " more causes.");
        }
        results.cases().stream()
                .filter(result -> result.status() == Status.ERROR)
                .findFirst()
                .ifPresent(result -> lines.add("ERROR of glassay's own in " + result.id() + ": " + result.note()));
        return lines;
    }

    private String closed(List<String> lines) {
        folder.ifPresent(path -> lines.add(
                "Report: " + path.resolve(ReportFolder.INDEX).toAbsolutePath().normalize()));
        return Printable.of(String.join("\n", lines));
    }

    private static String shortened(String text) {
        String line = text.replace('\n', ' ');
        return line.length() <= LONGEST_QUOTE ? line : line.substring(0, LONGEST_QUOTE) + "...";
    }
}
