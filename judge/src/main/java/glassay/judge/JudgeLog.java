package glassay.judge;

import glassay.api.Signature;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.rule.Rule;
import glassay.script.BufferVariables;
import glassay.script.Call;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a judge notes as it goes through a script: its place, its findings, and how the script ends. */
final class JudgeLog {
    final List<Finding> findings = new ArrayList<>();
    /** Lists, since a method has few rules and meets the same ones again and again. */
    private final Map<Signature, List<Rule>> exercised = new HashMap<>();

    private final Script.Errors errors;

    /** By the index of the call. They are kept only where someone asks. */
    private final @Nullable Map<Integer, CallReport> reports;

    /** How the case ends if no finding is a failure. */
    Status otherwise = Status.PASS;

    String note = "";
    boolean stopped;
    int step;

    /** That of a finding about the current call. */
    Symptom symptom = Symptom.VALUE;

    BufferVariables variables = new BufferVariables();

    /** Told of each GL call before the model's state changes. */
    Consumer<ObservedGlCall> beforeEffect = call -> {};

    /** Whether the pixels of the current call were held to their limits. */
    boolean hasJudgedPicture;

    /** Whether the buffers of all pointer calls are kept, as {@code glGetPointerv} needs. */
    boolean keepsPointers = true;

    private @Nullable Call call;
    private @Nullable List<Rule> exercisedByCall;
    private boolean isAtLastCall;
    private int lastJudged;

    JudgeLog(Script.Errors errors, @Nullable Map<Integer, CallReport> reports) {
        this.errors = errors;
        this.reports = reports;
    }

    void moveTo(int index, Call next, boolean isLast) {
        step = index;
        call = next;
        exercisedByCall = null;
        isAtLastCall = isLast;
        hasJudgedPicture = false;
        symptom = Symptom.VALUE;
    }

    /** An empty log for the current call alone. */
    JudgeLog fork() {
        JudgeLog fork = new JudgeLog(errors, reports);
        fork.moveTo(step, call(), isAtLastCall);
        fork.variables = variables;
        return fork;
    }

    Call call() {
        return Objects.requireNonNull(call);
    }

    /** The current call as a note names it. */
    String place() {
        return "call " + (step + 1);
    }

    boolean isAtLastCall() {
        return isAtLastCall;
    }

    boolean holdsErrors() {
        return errors == Script.Errors.HELD;
    }

    Judgement judgement() {
        Map<Signature, Set<Rule>> rules = new HashMap<>();
        exercised.forEach((method, its) -> rules.put(method, new HashSet<>(its)));
        return Judgement.of(findings, otherwise, note, rules)
                .lostAt(stopped ? OptionalInt.of(lastJudged) : OptionalInt.empty());
    }

    void exercise(Rule rule) {
        lastJudged = step;
        if (exercisedByCall == null) {
            exercisedByCall = exercised.computeIfAbsent(call().signature(), unused -> new ArrayList<>());
        }
        if (!exercisedByCall.contains(rule)) {
            exercisedByCall.add(rule);
        }
    }

    /** Call it before the model's state changes. */
    void describe(Supplier<CallReport> report) {
        if (reports != null) {
            reports.put(step, report.get());
        }
    }

    /** A failure of the current call, not yet noted. */
    Finding failure(Rule rule, String expected, String observed) {
        return Finding.of(Finding.Kind.FAILURE, rule, step, call(), expected, observed)
                .as(symptom);
    }

    void fail(Rule rule, String expected, String observed) {
        add(failure(rule, expected, observed));
    }

    void add(Finding.Kind kind, Rule rule, String expected, String observed) {
        if (!repeats(kind, rule, observed)) {
            findings.add(
                    Finding.of(kind, rule, step, call(), expected, observed).as(symptom));
        }
    }

    void add(Finding finding) {
        if (!repeats(finding.kind(), finding.rule(), finding.observed())) {
            findings.add(finding);
        }
    }

    boolean mentions(Rule rule) {
        return findings.stream().anyMatch(finding -> finding.rule().equals(rule));
    }

    /** A choice is noted once. */
    private boolean repeats(Finding.Kind kind, Rule rule, String observed) {
        return kind == Finding.Kind.CHOICE
                && findings.stream()
                        .anyMatch(finding -> finding.rule().equals(rule)
                                && finding.observed().equals(observed));
    }

    /** What the model cannot follow leaves nothing unjudged if it comes in the last call. */
    void undefined(Rule rule) {
        stop(
                isAtLastCall() ? otherwise : Status.INCONCLUSIVE,
                "the model cannot follow " + place() + " (" + rule + ")");
    }

    void stop(Status status, String reason) {
        leaveOpen(status, reason);
        stopped = true;
    }

    /** Gives no verdict on the current call, and so none on the script. Later calls can still be judged. */
    void leaveOpen(Status status, String reason) {
        lastJudged = step;
        otherwise = status;
        note = reason;
        withhold(reason);
    }

    /** Notes in the current call's report that it has no verdict. */
    void withhold(String reason) {
        if (reports != null) {
            reports.computeIfPresent(step, (unused, report) -> report.withholding(reason));
        }
    }
}
