package glassay.catalogue;

import glassay.catalogue.kit.Cases;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.report.result.Subject;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.state.image.SurfaceFormat;
import java.util.List;
import javax.microedition.khronos.egl.EGL;

/** The disputes' scripts as cases. Only the judge decides: what a script expects is the side that the reference takes. */
final class DisputeCases {
    /** It asks whether Khronos's number works, so the implementation's own must not take its place. */
    private static final String UNTRANSLATED = "cube-face-values";

    private DisputeCases() {}

    static void addTo(Cases cases) {
        for (Dispute dispute : Disputes.all()) {
            dispute.scope()
                    .ifPresent(scope -> cases.put(new Case(
                            dispute.caseId().orElseThrow(),
                            subject(scope),
                            scope.extensions(),
                            List.of(),
                            false,
                            implementation -> procedure(dispute, implementation))));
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

    private static Procedure procedure(Dispute dispute, Capabilities implementation) {
        Script parsed = ScriptParser.parse(
                        dispute.id() + ".gls", dispute.script().orElseThrow())
                .script();
        Script script = parsed.surface().equals(SurfaceFormat.DEFAULT)
                ? new Script(implementation.surface(), parsed.errors(), parsed.calls())
                : parsed;
        return Procedure.of(
                script, dispute.id().equals(UNTRANSLATED) ? Procedure.Mode.UNTRANSLATED : Procedure.Mode.WHOLE);
    }
}
