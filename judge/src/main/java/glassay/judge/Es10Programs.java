package glassay.judge;

import glassay.api.Command;
import glassay.api.Signature;
import glassay.binding.Contract;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.Script;
import glassay.script.rewrite.Es10Subset;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Tells which scripts say something about OpenGL ES 1.0, and marks them with one rule. */
public final class Es10Programs {
    public static final Rule RULE = Rule.required(
            "es10.program",
            "A program that uses only OpenGL ES 1.0 runs unchanged on ES 1.1. The cases that exercise this rule make the verdict on ES 1.0.",
            Document.ES.section("appendix D"));

    /** These are met by calls of ES 1.0, and demand more of ES 1.1. */
    private static final Set<String> STRICTER_IN_ES11 =
            Set.of("string.version", "string.required-extensions", "limit.max-texture-units");

    private static final Set<Command> UNIT_CHOICES =
            EnumSet.of(Command.ACTIVE_TEXTURE, Command.CLIENT_ACTIVE_TEXTURE, Command.MULTI_TEX_COORD);

    private Es10Programs() {}

    /** Whether ES 1.0 has every call of a script, once it is fitted. */
    public static boolean isOne(Script script) {
        return Es10Subset.fitted(script).calls().stream().allMatch(Es10Subset::has);
    }

    /**
     * Whether an ES 1.0 program that was found right shows anything without the queries that ES 1.0 lacks. One that is
     * left with nothing but setters does not.
     */
    public static boolean showsSomething(Script whole, Judgement judgement) {
        List<Call> kept = Es10Subset.fitted(whole).calls();
        // With one texture unit the choice of a second is refused, which is rarely what a case is about.

        return kept.size() == whole.calls().size()
                || kept.stream().anyMatch(call -> call.isGl(Command::isQuery))
                || kept.stream()
                        .filter(call -> !call.isGl(UNIT_CHOICES::contains))
                        .anyMatch(call -> !Collections.disjoint(
                                judgement.exercised().getOrDefault(call.signature(), Set.of()),
                                List.of(Judge.IGNORED, Contract.EXCEPTION_ALONE)));
    }

    /** Whether an ES 1.0 program meets a finding, given the script up to the call that showed it. */
    public static boolean meets(Finding finding, Script script) {
        return !STRICTER_IN_ES11.contains(finding.rule().id())
                && isOne(script)
                && script.calls().stream()
                        .skip(Math.max(0, script.calls().size() - 1))
                        .allMatch(Es10Subset::has);
    }

    public static Judgement marked(Judgement judgement) {
        return judgement.exercising(new Signature("GL10", List.of()), Set.of(RULE));
    }
}
