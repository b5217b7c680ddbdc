package glassay.cli.output;

import static glassay.report.Printable.oneLine;

import glassay.harness.certify.BaselineGate;
import glassay.judge.finding.Status;
import glassay.report.Printable;
import glassay.report.gate.BaselineOutcome;
import glassay.report.html.ReportWriter;
import glassay.report.result.CaseResult;
import glassay.report.run.Fuzzing;
import glassay.report.run.ProgramReport;
import glassay.report.run.Results;
import glassay.report.run.Run;
import glassay.report.run.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The closing words of a run, and its exit status. */
public record Summary(Results results, Optional<Path> folder) {
    public static final int NO_FAILURE = 0;
    public static final int FAILURES = 1;
    public static final int NO_VERDICT = 2;

    private static final int MOST_ENTRIES = 20;

    public int exitStatus() {
        Set<Status> seen = results.counts().keySet();
        ProgramReport program = results.run().program();
        boolean programFails =
                program != null && program.failures() > 0 && results.run().baseline() == null;
        if (seen.contains(Status.ERROR) || !(results.judgedAnything() || results.hadNothingToFix() || programFails)) {
            return NO_VERDICT;
        }
        boolean passed = BaselineOutcome.of(results)
                .map(BaselineOutcome::isMet)
                .orElseGet(() -> seen.stream().noneMatch(status -> status.isFailure() || status == Status.BLOCKED)
                        && !programFails);
        if (!passed) {
            return FAILURES;
        }
        return results.lacksJudgedFrame() ? NO_VERDICT : NO_FAILURE;
    }

    /** Prints the text, writes a baseline if one is asked for, and gives the exit status. */
    public int close(BaselineGate gate, Consumer<String> out) {
        out.accept(text());
        gate.write(results).map(Printable::of).ifPresent(out);
        return exitStatus();
    }

    /** One line of verdict, the bugs, and the verdict on each subject. With a baseline, only the bugs that have new causes. */
    public String text() {
        BaselineOutcome outcome = BaselineOutcome.of(results).orElse(null);
        BugText text = new BugText(results, folder);
        List<BugText.Entry> bugs = outcome == null ? text.all() : text.newIn(outcome);
        List<String> lines = new ArrayList<>(List.of(results.headline()));
        Optional.ofNullable(results.run().program())
                .ifPresent(program -> lines.addAll(ProgramText.lines(program, !bugs.isEmpty())));
        lines.addAll(text.lines(bugs));
        firstError().ifPresent(lines::add);
        if (outcome != null) {
            lines.addAll(entries(
                    "REGRESSION",
                    outcome.regressions().stream()
                            .map(regression -> regression.result().id() + " " + oneLine(regression.change()))
                            .toList()));
            lines.addAll(staleEntries(outcome));
        }
        if (results.run().isCertification()) {
            lines.add("");
        }
        results.verdicts().stream()
                .filter(verdict ->
                        results.isWhole() || !verdict.cases().isEmpty() || verdict.grade() == Verdict.Grade.FAIL)
                .forEach(verdict -> lines.add(String.format(
                        Locale.ROOT,
                        "%-34s %-18s %-19s %s",
                        verdict.subject(),
                        verdict.claim().label(),
                        verdict.grade().label(),
                        verdict.tally()
                                + (verdict.reason().isEmpty()
                                                || (!results.isWhole()
                                                        && verdict.grade() == Verdict.Grade.PARTIAL
                                                        && verdict.heldBackBy().isEmpty())
                                        ? ""
                                        : ". " + verdict.reason()))));
        lines.add("");
        lines.addAll(totals());
        results.changes().map(ChangeListing::of).ifPresent(lines::addAll);
        if (outcome != null) {
            lines.add("Cases since the baseline: " + outcome.changes().tally() + ".");
            lines.add(baselineLine(outcome));
        }
        Stream.concat(
                        bugs.stream().map(entry -> entry.shown().result()),
                        Stream.ofNullable(outcome)
                                .flatMap(known -> known.regressions().stream())
                                .map(BaselineOutcome.Regression::result))
                .findFirst()
                .map(result -> results.run().rerun(result.id()))
                .filter(command -> !command.isEmpty())
                .ifPresent(command -> lines.add("Rerun one case: " + command));
        return closed(lines);
    }

    /** The bugs, then the status of each case: for a run too small to have verdicts. */
    public String textOfEachCase() {
        BugText text = new BugText(results, folder);
        List<String> lines = text.lines(text.all());
        firstError().ifPresent(lines::add);
        for (CaseResult result : results.cases()) {
            lines.add(result.id() + ": " + result.status().label());
            if (!result.note().isEmpty()) {
                lines.add("  note      " + result.note());
            }
        }
        return closed(lines);
    }

    /** The entries of a baseline that should be taken out. */
    private static List<String> staleEntries(BaselineOutcome outcome) {
        List<String> lines = entries("UNEXPECTED PASS", outcome.unexpectedPasses());
        lines.addAll(entries("OBSOLETE", outcome.obsolete()));
        if (!lines.isEmpty()) {
            lines.add("Take these out of " + outcome.file() + ", or give that file to --write-baseline.");
        }
        return lines;
    }

    private static List<String> entries(String label, List<?> entries) {
        List<String> lines = new ArrayList<>();
        entries.stream().limit(MOST_ENTRIES).forEach(entry -> lines.add(label + "  " + entry));
        if (entries.size() > MOST_ENTRIES) {
            lines.add(label + "  and " + (entries.size() - MOST_ENTRIES) + " more");
        }
        return lines;
    }

    private List<String> totals() {
        Run run = results.run();
        int left = run.selected() - results.cases().size();
        List<String> lines = new ArrayList<>(List.of("Judged by " + oneLine(run.judgedBy()) + "."));
        lines.add(oneLine(run.name())
                + (run.shard() == null ? "" : ", shard " + run.shard()) + ": " + results.tally()
                + (left > 0 ? "; stopped before " + left + " more." : "."));
        Fuzzing fuzz = run.fuzz();
        if (fuzz != null) {
            lines.add("Fuzzing with seed " + run.seed() + ": " + fuzz.tally()
                    + (!fuzz.finished()
                            ? "; stopped early."
                            : fuzz.total() == 0
                                    ? ". No family of generated cases is selected, or the time was too short."
                                    : "."));
        }
        if (run.driver() != null) {
            lines.add("The driver " + oneLine(run.driver().name()) + " has "
                    + results.bugs().stream().filter(results::isDrivers).count() + " of the "
                    + results.bugs().size() + " bugs and warnings too, by its run in "
                    + oneLine(run.driver().folder()) + ".");
        }
        if (results.hadNothingToFix()) {
            lines.add("Nothing was left to fix" + (run.filters().isEmpty() ? "" : " among the selected cases") + " in "
                    + oneLine(Objects.requireNonNull(run.rerunOf()).folder()) + ".");
        } else if (!results.judgedAnything()) {
            lines.add("No case came to a verdict, so this run shows nothing"
                    + (run.program() == null
                            ? ". Select cases that the implementation supports."
                            : " of the implementation."));
        }
        return lines;
    }

    private static String baselineLine(BaselineOutcome outcome) {
        return "Baseline " + outcome.file() + (outcome.isMet() ? " is met" : " is NOT met") + ". New causes: "
                + outcome.newCauses().size() + ", regressions: "
                + outcome.regressions().size() + ", unexpected passes: "
                + outcome.unexpectedPasses().size()
                + ", cases that failed as expected: " + outcome.expectedCases()
                + (outcome.untested().isEmpty()
                        ? ""
                        : ", entries that this run cannot settle: "
                                + outcome.untested().size())
                + ".";
    }

    private Optional<String> firstError() {
        return results.cases().stream()
                .filter(result -> result.status() == Status.ERROR)
                .findFirst()
                .map(result -> "ERROR of glassay's own in " + result.id() + ": " + result.note());
    }

    private String closed(List<String> lines) {
        folder.ifPresent(path -> lines.add("Report: " + ReportWriter.indexIn(path)));
        return Printable.of(String.join("\n", lines));
    }
}
