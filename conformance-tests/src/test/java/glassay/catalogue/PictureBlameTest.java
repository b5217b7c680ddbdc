package glassay.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.assurance.Degradation;
import glassay.assurance.DegradedBackend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Supervisor;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.state.image.SurfaceFormat;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a wrong picture is put down to, and how far it may be off. */
@Tag("slow")
class PictureBlameTest {
    @Test
    void aPictureIsNeverPutDownToTheReadThatShowedIt() {
        Map<String, Set<String>> rules = rules(run("(?!generated|picture|egl).*", Degradation.NO_DRAWS));

        assertThat(rules).hasSizeGreaterThan(100);
        assertThat(rules.get("stencil-wrap.picture")).containsExactly("picture.stencil.wrap");
        assertThat(rules.get("image.sub.rgb-565")).containsExactly("picture.texture-update");
        rules.forEach((id, broken) -> {
            assertThat(broken).as(id).doesNotContain("read.pixels");
            assertThat(broken.contains("picture.drawing"))
                    .as(id)
                    .isEqualTo(id.matches("(basics|draw\\.(mode|too-few)).*"));
        });
    }

    @Test
    void everyFeatureIsThatOfSomeCase() {
        assertThat(Disputes.all().stream()
                        .filter(dispute -> dispute.caseId().isPresent())
                        .map(Dispute::id))
                .containsAll(DisputeCases.FEATURES.keySet());
    }

    @Test
    void clearsThatDoNothingAreNotPutDownToTheReadButNoiseIs() {
        assertThat(rules(run("picture\\.fog.*", Degradation.NO_CLEARS_OR_DRAWS)).values())
                .containsOnly(Set.of("picture.plain-clear"));
        assertThat(rules(run("picture\\.fog.*", Degradation.MORE_NOISE)).values())
                .containsOnly(Set.of("read.pixels"));
    }

    @Test
    void aBindingThatReadsClearsExactlyGetsNoSteps() {
        assertThat(rules(run("picture\\.fog.*", Degradation.DARK_FOG)).values()).containsOnly(Set.of("picture.fog"));
    }

    @Test
    void aBindingThatReformatsGetsItsOwnStepsAndNoMore() {
        assertThat(run("picture.*|generated\\.(scene|relation).*000", Degradation.READS_THROUGH_565)
                        .values())
                .extracting(Judgement::status)
                .contains(Status.WARN)
                .isSubsetOf(Status.PASS, Status.WARN, Status.UNSUPPORTED);
        assertThat(new CaseRunner(new LocalHost(new DegradedBackend(Set.of(Degradation.READS_THROUGH_565))))
                        .capabilities()
                        .readTolerance(SurfaceFormat.DEFAULT))
                .isEqualTo(7);
    }

    @Test
    void glassaysOwnBindingGetsNoStepsWhateverItsEngineDoes() {
        Host noisy = new LocalHost(new DegradedBackend(Set.of(Degradation.NOISE)));
        Host own = new ForwardingHost(noisy) {
            @Override
            public boolean isThirdParty() {
                return new LocalHost(new ReferenceBackend()).isThirdParty()
                        || new Supervisor(BackendOptions.of("lwjgl")).isThirdParty();
            }
        };

        assertThat(new CaseRunner(noisy).capabilities().readTolerance(SurfaceFormat.DEFAULT))
                .isEqualTo(14);
        assertThat(new CaseRunner(own).capabilities().readTolerance(SurfaceFormat.DEFAULT))
                .isZero();
    }

    private static Map<String, Judgement> run(String ids, Degradation... faults) {
        CaseRunner caseRunner = new CaseRunner(new LocalHost(new DegradedBackend(Set.of(faults))));
        return Catalogue.all().stream()
                .filter(each -> each.id().matches(ids))
                .collect(Collectors.toMap(Case::id, each -> caseRunner.run(each).judgement()));
    }

    /** Of each case with a wrong picture. */
    private static Map<String, Set<String>> rules(Map<String, Judgement> judgements) {
        Map<String, Set<String>> rules = new TreeMap<>();
        judgements.forEach((id, judgement) -> judgement.findings().stream()
                .filter(Finding::isWrongPicture)
                .forEach(finding -> rules.computeIfAbsent(id, unused -> new TreeSet<>())
                        .add(finding.rule().id())));
        return rules;
    }
}
