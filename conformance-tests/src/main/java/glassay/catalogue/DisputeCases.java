package glassay.catalogue;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.report.result.Subject;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.state.image.SurfaceFormat;
import javax.microedition.khronos.egl.EGL;

/** The disputes' scripts as cases. Only the judge decides: what a script expects is the side that the reference takes. */
final class DisputeCases {
    /** It asks whether Khronos's number works, so the implementation's own must not take its place. */
    private static final String UNTRANSLATED = "cube-face-values";

    private DisputeCases() {}

    static void addTo(Cases cases) {
        for (Dispute dispute : Disputes.all()) {
            dispute.scope()
                    .ifPresent(scope -> cases.about(subject(scope))
                            .addCheck(dispute.caseId().orElseThrow(), bench -> run(dispute, scope, bench)));
        }
    }

    private static Subject subject(Dispute.Scope scope) {
        return scope.layer()
                .map(layer -> switch (layer) {
                    case BINDING -> Subject.BINDING;
                    case ENGINE -> Subject.CORE;
                    case EGL -> Subject.EGL;
                })
                .orElseGet(() -> Subject.of(scope.extensions().get(0)));
    }

    private static Execution run(Dispute dispute, Dispute.Scope scope, CaseRunner bench) {
        for (Extension extension : scope.extensions()) {
            if (!bench.profile().has(extension)) {
                throw new Case.Unsupported(extension.glName() + " is not advertised");
            }
        }
        Script parsed = ScriptParser.parse(
                        dispute.id() + ".gls", dispute.script().orElseThrow())
                .script();
        Script script = parsed.surface().equals(SurfaceFormat.DEFAULT)
                ? new Script(bench.surface(), parsed.errors(), parsed.calls())
                : parsed;
        return dispute.id().equals(UNTRANSLATED) ? bench.runUntranslated(script) : bench.runWhole(script);
    }
}
