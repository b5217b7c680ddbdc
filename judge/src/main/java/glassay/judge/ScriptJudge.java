package glassay.judge;

import glassay.api.Signature;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the judges of GL and of EGL keep as they go through a script: their place, their findings and how it ends. */
abstract class ScriptJudge {
    final Script script;
    final List<Finding> findings = new ArrayList<>();
    final Map<Signature, Set<Rule>> exercised = new HashMap<>();

    /** How the case ends if no finding is a failure. */
    Status otherwise = Status.PASS;

    String note = "";
    boolean stopped;
    int step;
    private int lastJudged;

    /** By the index of the call. They are kept only where someone asks. */
    @Nullable
    Map<Integer, CallReport> accounts;

    ScriptJudge(Script script) {
        this.script = script;
    }

    final Call call() {
        return script.calls().get(step);
    }

    final Judgement judgement() {
        return Judgement.of(findings, otherwise, note, exercised)
                .lostAt(stopped ? OptionalInt.of(lastJudged) : OptionalInt.empty());
    }

    final void exercise(Rule rule) {
        lastJudged = step;
        exercised.computeIfAbsent(call().signature(), unused -> new HashSet<>()).add(rule);
    }

    /** Call it before the model's state changes. */
    final void account(Supplier<CallReport> account) {
        if (accounts != null) {
            accounts.put(step, account.get());
        }
    }

    /** Notes a finding about the current call. */
    final void report(Finding.Kind kind, Rule rule, String expected, String observed) {
        if (!repeats(kind, rule, observed)) {
            findings.add(Finding.of(kind, rule, step, call(), expected, observed));
        }
    }

    final void report(Finding finding) {
        if (!repeats(finding.kind(), finding.rule(), finding.observed())) {
            findings.add(finding);
        }
    }

    /** A choice is noted once. */
    private boolean repeats(Finding.Kind kind, Rule rule, String observed) {
        return kind == Finding.Kind.CHOICE
                && findings.stream()
                        .anyMatch(finding -> finding.rule().equals(rule)
                                && finding.observed().equals(observed));
    }

    /** What the model cannot follow leaves nothing unjudged if it comes in the last call. */
    final void undefined(Rule rule) {
        stop(
                step == script.calls().size() - 1 ? otherwise : Status.INCONCLUSIVE,
                "the model cannot follow call " + (step + 1) + " (" + rule.id() + ")");
    }

    final void stop(Status status, String reason) {
        leaveOpen(status, reason);
        stopped = true;
    }

    /** Gives no verdict on the current call, and so none on the script. Later calls can still be judged. */
    final void leaveOpen(Status status, String reason) {
        lastJudged = step;
        otherwise = status;
        note = reason;
        withhold(reason);
    }

    /** Notes in the current call's account that it has no verdict. */
    final void withhold(String reason) {
        if (accounts != null) {
            accounts.computeIfPresent(step, (unused, account) -> account.withholding(reason));
        }
    }
}
