package glassay.catalogue.generated.picture;

import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Capabilities;
import glassay.harness.Procedure;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.frames.Invariance;
import glassay.judge.frames.ReadFrame;
import glassay.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Compares an implementation's frames with each other. Whether they are right in themselves is left to cases that can say why not. */
public final class FrameRelations {
    private FrameRelations() {}

    /** Two drawings, each in a fresh context, that end by reading the same frame. */
    public static Procedure sameFrames(
            Capabilities implementation,
            Rule rule,
            String label,
            Consumer<ScriptBuilder> first,
            Consumer<ScriptBuilder> second) {
        return withFrame(implementation, label, first, frame -> sameAs(implementation, rule, label, second, frame));
    }

    /** Runs figures about a relation, and drops what the envelope has to say of them. */
    static Procedure judge(Capabilities implementation, List<Rule> rules, Consumer<PixelChecks> figures) {
        return PixelChecks.procedure(implementation, rules, figures).map(result -> {
            Judgement whole = result.judgement();
            List<Finding> findings = whole.findings().stream()
                    .filter(finding -> finding.picture().isEmpty())
                    .toList();
            boolean byFindings = whole.status() == Status.FAIL || whole.status() == Status.WARN;
            return result.with(
                    Judgement.of(findings, byFindings ? Status.PASS : whole.status(), whole.note(), whole.exercised()));
        });
    }

    /** Makes a drawing and, unless a call goes wrong, hands its frame on. */
    static Procedure withFrame(
            Capabilities implementation,
            String label,
            Consumer<ScriptBuilder> drawing,
            Function<ReadFrame, Procedure> next) {
        List<ReadFrame> frames = new ArrayList<>();
        return judge(
                        implementation,
                        List.of(),
                        checks -> checks.add(label, drawing, frame -> {
                            frames.add(frame);
                            return List.of();
                        }))
                .then(first -> frames.isEmpty() ? Procedure.done(first) : next.apply(frames.get(0)));
    }

    static Procedure sameAs(
            Capabilities implementation, Rule rule, String label, Consumer<ScriptBuilder> drawing, ReadFrame earlier) {
        return judge(
                implementation,
                List.of(rule),
                checks -> checks.add(label, drawing, frame -> Invariance.judge(rule, earlier, frame)));
    }
}
