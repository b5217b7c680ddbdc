package glassay.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.kit.Cases;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.harness.runner.CaseRunner;
import glassay.harness.runner.ScriptRun;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.report.result.Subject;
import glassay.rule.Rule;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.script.parser.ScriptParser;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** That the legal variants and an implementation of ES 1.0 fail none of these is tested with the whole catalogue. */
class DisputeCasesTest {
    private static final List<Case> CASES = disputeCases();

    @Test
    void everyScriptThatTheJudgeCanFollowIsACase() {
        List<Dispute> scripted = Disputes.all().stream()
                .filter(dispute -> dispute.script().isPresent())
                .toList();

        assertThat(CASES)
                .extracting(Case::id)
                .containsExactlyInAnyOrderElementsOf(scripted.stream()
                        .filter(dispute -> ScriptRun.on(
                                                new CaseRunner(new LocalHost(new ReferenceBackend())),
                                                ScriptParser.parse(
                                                        "a.gls",
                                                        dispute.script().orElseThrow()))
                                        .execution()
                                        .judgement()
                                        .status()
                                != Status.INCONCLUSIVE)
                        .map(dispute -> "dispute." + dispute.id())
                        // The envelope holds only one of its two legal pictures.
                        .filter(id -> !id.equals("dispute.texgen-reflection-normal"))
                        .toList());
    }

    /** Otherwise an implementation would pass by refusing the calls, and seem to have taken a side. */
    @Test
    void withOneExtensionMissingACaseIsUnsupportedOrMeetsNoRefusalForIt() {
        Set<String> aboutAbsence =
                Set.of("dispute.capability-source", "dispute.uoe-on-core-methods", "dispute.uoe-before-iae");
        for (Extension missing : Extension.PACK) {
            CaseRunner caseRunner =
                    new CaseRunner(new LocalHost(new ReferenceBackend(EnumSet.complementOf(EnumSet.of(missing)))));
            for (Case each : CASES) {
                Judgement judgement = caseRunner.run(each).judgement();
                assertThat(judgement.status()).as(each.id()).isIn(Status.PASS, Status.UNSUPPORTED);
                if (!aboutAbsence.contains(each.id())) {
                    assertThat(judgement.exercised().values().stream()
                                    .flatMap(Set::stream)
                                    .map(Rule::id))
                            .as(each.id() + " without " + missing)
                            .doesNotContain("binding.extension", "token.of-absent-extension");
                }
            }
        }
    }

    @Test
    void theScriptsRunOnTheDefaultSurfaceOfTheRun() {
        CaseRunner caseRunner =
                new CaseRunner(new LocalHost(new ReferenceBackend()), ImageComparison.ENVELOPE, DefaultSurface.RGB_565);

        assertThat(CASES)
                .filteredOn(each -> !each.subject().equals(Subject.EGL))
                .allSatisfy(each -> {
                    Execution trial = caseRunner.run(each);
                    assertThat(trial.judgement().status()).as(each.id()).isEqualTo(Status.PASS);
                    assertThat(trial.script().orElseThrow().surface().bits().green())
                            .isEqualTo(6);
                });
    }

    @Test
    void aScriptThatDrawsWithAStencilBufferIsUnsupportedWithoutOne() {
        Backend noStencil = surface -> {
            if (surface.format().bits().stencil() > 0) {
                throw new UnsupportedOperationException("no config has a stencil buffer");
            }
            return new ReferenceBackend().open(surface);
        };
        CaseRunner caseRunner = new CaseRunner(new LocalHost(noStencil));

        assertThat(CASES)
                .filteredOn(each -> !each.subject().equals(Subject.EGL))
                .filteredOn(each -> caseRunner.run(each).judgement().status() != Status.PASS)
                .extracting(Case::id)
                .containsExactly("dispute.incr-wrap-typo");
    }

    private static List<Case> disputeCases() {
        Cases cases = new Cases();
        DisputeCases.addTo(cases);
        return cases.toList();
    }
}
