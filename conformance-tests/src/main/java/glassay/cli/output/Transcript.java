package glassay.cli.output;

import static glassay.report.Printable.oneLine;

import glassay.harness.runner.ScriptRun;
import glassay.judge.CallReport;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.outcome.Legality;
import glassay.report.Printable;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.parser.Expectation;
import glassay.script.parser.ParsedScript;
import glassay.script.text.ScriptText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The output of {@code run}: each call with what it may do and what each implementation did, then the rules and the verdicts. */
public final class Transcript {

    private static final int LINES_OF_OUTPUT = 12;
    private static final Pattern CALL_NUMBER = Pattern.compile("\\bcall ([1-9]\\d{0,5})\\b");
    private static final String TOLERATED = "tolerated";

    private final ParsedScript parsed;
    private final Map<String, ScriptRun> runs;
    private final Map<Integer, List<Path>> pictures;
    private final Map<String, Map<Integer, List<Finding>>> findings = new HashMap<>();
    private final Map<String, Set<Integer>> unmet = new HashMap<>();
    private final Set<Rule> rules = new TreeSet<>(Comparator.comparing(Rule::id));
    private final PrintWriter out;
    private final int margin;

    /** {@code runs} is by label, in the user's order, and {@code pictures} by the index of the call. */
    public Transcript(
            ParsedScript parsed, Map<String, ScriptRun> runs, Map<Integer, List<Path>> pictures, PrintWriter out) {
        this.parsed = parsed;
        this.runs = runs;
        this.pictures = pictures;
        this.out = out;
        margin = Stream.concat(runs.keySet().stream(), Stream.of(TOLERATED))
                .mapToInt(String::length)
                .max()
                .orElseThrow();
        runs.forEach((label, run) -> {
            findings.put(
                    label, run.execution().judgement().faults().stream().collect(Collectors.groupingBy(Finding::step)));
            unmet.put(label, Set.copyOf(run.unmet()));
        });
    }

    public void print() {
        int count = parsed.script().calls().size();
        if (runs.values().stream().anyMatch(run -> run.capabilities().isPresent())) {
            IntStream.range(0, count).forEach(this::call);
        }
        line(rules.isEmpty() ? "" : "Rules");
        for (Rule rule : rules) {
            line("  " + rule.id() + " (" + rule.source() + ")");
            line("    " + rule.statement());
            if (!rule.source().inference().isEmpty()) {
                line("    Inferred: " + rule.source().inference());
            }
            if (!rule.disputes().isEmpty()) {
                line("    Disputed: " + String.join(", ", rule.disputes()) + ". 'explain' has the ruling.");
            }
        }
        line("");
        runs.forEach(this::verdict);
        out.flush();
    }

    private void call(int step) {
        Call call = parsed.script().calls().get(step);
        line(parsed.fileName() + ":" + parsed.lines().get(step) + ": " + oneLine(ScriptText.of(call)));
        if (call.signature().equals(EglCalls.ON_THREAD)) {
            line("");
            return;
        }
        Map<List<CallReport.Option>, List<String>> allowed = new LinkedHashMap<>();
        runs.forEach((label, run) -> Optional.ofNullable(run.callReports().get(step))
                .ifPresent(account -> allowed.computeIfAbsent(account.options(), unused -> new ArrayList<>())
                        .add(label)));
        allowed.forEach((options, labels) -> options.forEach(
                option -> option(option, allowed.size() > 1 ? "for " + String.join(", ", labels) + ": " : "")));
        Expectation expectation = parsed.expectations().get(step);
        if (expectation != null) {
            row("expected", "", expectation.text());
        }
        runs.forEach((label, run) -> observation(step, label, run));
        pictures.getOrDefault(step, List.of()).forEach(file -> row("picture", "", file.toString()));
        line("");
    }

    private void option(CallReport.Option option, String audience) {
        rules.add(option.rule());
        boolean open = option.rule().strength() == Strength.UNDEFINED || option.isAnything();
        String kind = switch (option.legality()) {
            case LEGAL, DECLINED -> "allowed";
            case TOLERATED -> TOLERATED;
            case UNDEFINED -> open ? "undefined" : "allowed";
        };
        row(
                kind,
                "",
                audience + oneLine(option.outcome())
                        + (option.legality() == Legality.UNDEFINED && !open
                                ? ", after which the state is undefined"
                                : "")
                        + "  [" + option.rule().id() + ", " + option.rule().source() + "]");
    }

    private void observation(int step, String label, ScriptRun run) {
        List<Finding> faults = faults(label, step);
        Optional<String> observed = run.observed(step)
                .or(() -> faults.stream().map(Finding::observed).findFirst());
        if (observed.isEmpty()) {
            if (run.capabilities().isPresent()) {
                row(label, "-", "not reached");
            }
            return;
        }
        boolean surprising = unmet.getOrDefault(label, Set.of()).contains(step);
        boolean fails = faults.stream().anyMatch(finding -> finding.kind() == Finding.Kind.FAILURE);
        Optional<CallReport> account = Optional.ofNullable(run.callReports().get(step));
        Optional<String> withheld = account.flatMap(CallReport::withheld);
        boolean judged = account.isPresent() && withheld.isEmpty();
        row(
                label,
                fails || surprising ? "FAIL" : !faults.isEmpty() ? "WARN" : judged ? "ok" : "?",
                oneLine(observed.get()) + (judged || !faults.isEmpty() ? "" : " (no verdict)"));
        if (surprising) {
            row("", "", "is not what the script expects");
        }
        // The last lines have room for one reason only.
        withheld.filter(reason -> !reason.equals(run.execution().judgement().note()))
                .ifPresent(reason -> row("", "", byLine(reason)));
        List<CallReport.Option> options = account.map(CallReport::options).orElse(List.of());
        faults.forEach(finding -> fault(finding, options, observed.get()));
    }

    private List<Finding> faults(String label, int step) {
        return findings.getOrDefault(label, Map.of()).getOrDefault(step, List.of());
    }

    /** It repeats nothing that the rows above say. */
    private void fault(Finding finding, List<CallReport.Option> options, String said) {
        rules.add(finding.rule());
        row(
                "",
                "",
                (finding.kind() == Finding.Kind.FAILURE ? "breaks " : "is only tolerated by ")
                        + finding.rule().id() + ", " + finding.rule().source()
                        + (finding.shownAt() == finding.step()
                                ? ""
                                : ", as line " + parsed.lines().get(finding.shownAt()) + " shows"));
        if (finding.shownAt() != finding.step()
                || options.stream().noneMatch(option -> option.outcome().equals(finding.expected()))) {
            row("", "", "  allowed   " + oneLine(finding.expected()));
        }
        if (!finding.observed().equals(said)) {
            row("", "", "  observed  " + oneLine(finding.observed()));
        }
        trace(finding).forEach(text -> row("", "", "  " + text));
    }

    /** All of it, since {@code run} keeps no log to point to. */
    private static Stream<String> trace(Finding finding) {
        return finding.diagnostic().stream()
                .flatMap(diagnostic -> diagnostic.trace().strip().lines());
    }

    private void verdict(String label, ScriptRun run) {
        Judgement judgement = run.execution().judgement();
        int count = parsed.script().calls().size();
        List<String> parts = new ArrayList<>();
        judgement.faults().stream()
                .map(finding -> finding.rule().id()
                        + (finding.step() < count
                                ? " on line " + parsed.lines().get(finding.step())
                                : " in " + finding.call() + " (" + finding.observed() + ")"))
                .distinct()
                .forEach(parts::add);
        run.unmet()
                .forEach(step ->
                        parts.add("the expectation on line " + parsed.lines().get(step)));
        Status status = run.status();
        line(label
                + run.capabilities()
                        .map(capabilities ->
                                " (" + oneLine(capabilities.renderer()) + ", " + oneLine(capabilities.version()) + ")")
                        .orElse("")
                + ": " + status.label() + (parts.isEmpty() ? "" : ": " + oneLine(String.join("; ", parts))));
        judgement.note().lines().forEach(note -> line("  " + byLine(note)));
        judgement.lostAt().stream()
                .filter(step -> step < run.execution().observations().size() - 1)
                .forEach(step -> line("  Its state is not known after line "
                        + parsed.lines().get(step) + ", so the later calls are not judged."));
        judgement.faults().stream()
                .filter(finding -> finding.step() >= count)
                .flatMap(Transcript::trace)
                .forEach(text -> line("  " + text));
        if (status.isFatal()) {
            List<String> printed = run.execution().output().lines().toList();
            printed.stream()
                    .skip(Math.max(0, printed.size() - LINES_OF_OUTPUT))
                    .forEach(text -> line("  | " + oneLine(text)));
        }
    }

    /** The judge counts calls, and the reader has lines. */
    private String byLine(String note) {
        return CALL_NUMBER.matcher(note).replaceAll(call -> {
            int step = Integer.parseInt(call.group(1)) - 1;
            return step < parsed.lines().size()
                    ? "the call on line " + parsed.lines().get(step)
                    : "$0";
        });
    }

    private void row(String label, String mark, String text) {
        line("  " + label + " ".repeat(margin - label.length()) + "  " + mark
                + " ".repeat("FAIL".length() - mark.length()) + "  " + text);
    }

    private void line(String text) {
        out.print(Printable.of(text) + System.lineSeparator());
    }
}
