package glassay.explain;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.backend.lwjgl.LwjglBackend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Supervisor;
import glassay.catalogue.ReferenceExtensions;
import glassay.docs.GeneratedPage;
import glassay.harness.runner.CaseRunner;
import glassay.harness.runner.ScriptRun;
import glassay.judge.Judge;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.model.texture.TexturePictureRules;
import glassay.report.coverage.Coverage;
import glassay.rule.Rule;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The disputes' scripts on the reference, and the page that shows them. */
class DisputeScriptsTest {
    /** Names the drivers to run before the page is written anew, or {@code none}. */
    private static final String WRITE = "glassay.disputes.write";

    private static final CaseRunner REFERENCE = new CaseRunner(new LocalHost(new ReferenceBackend()));
    private static final CaseRunner BARE =
            new CaseRunner(new LocalHost(new ReferenceBackend(ReferenceExtensions.NONE)));

    @BeforeAll
    static void writeThePageIfAsked() throws IOException {
        String drivers = System.getProperty(WRITE);
        if (drivers != null) {
            Map<String, DisputeRuns> stored = DisputeRuns.stored();
            Stream.of(drivers.split(","))
                    .filter(name -> !name.equals("none"))
                    .forEach(name -> stored.put(name, run(name)));
            DisputeRuns.store(stored);
            page().write();
        }
    }

    static Stream<Named<Dispute>> scripted() {
        return Disputes.all().stream()
                .filter(dispute -> dispute.script().isPresent())
                .map(dispute -> Named.of(dispute.id(), dispute));
    }

    @ParameterizedTest
    @MethodSource("scripted")
    void theReferenceDoesWhatTheScriptExpects(Dispute dispute) {
        ScriptRun run = DisputeRuns.run(REFERENCE, dispute);

        assertThat(run.unmet()).isEmpty();
        assertThat(run.execution().judgement().findings()).allMatch(finding -> finding.kind() == Finding.Kind.CHOICE);
        // Where a ruling leaves a pixel free, the script shows it but proves nothing.
        assertThat(run.execution().judgement().note()).matches("|.*every colour is legal in each of its pixels");
    }

    /** The rules about pictures and declarations have checks of their own, which only a case makes. */
    @ParameterizedTest
    @MethodSource("scripted")
    void theScriptReachesARuleThatSettlesItsDispute(Dispute dispute) {
        List<Rule> reached = Stream.of(REFERENCE, BARE)
                .flatMap(runner ->
                        DisputeRuns.run(runner, dispute).execution().judgement().exercised().values().stream())
                .flatMap(Set::stream)
                .toList();

        assertThat(Coverage.rulesSettling(dispute))
                .anyMatch(rule -> reached.contains(rule) || rule.id().matches("(picture|declaration)[.].*"));
    }

    @Test
    void aColourThatOnlyOpenGlBacksIsAWarningInAScriptToo() {
        Judgement judgement = judge(script("crossbar-disabled-unit"), 0);

        assertThat(judgement.status()).isEqualTo(Status.WARN);
        assertThat(judgement.findings())
                .extracting(Finding::rule)
                .containsExactly(TexturePictureRules.CROSSBAR_DISABLED);
        assertThat(judge(script("crossbar-unused-source"), 0).status()).isEqualTo(Status.FAIL);
    }

    @Test
    void aCubeMapOfMixedTypesThatIsNotAppliedDoesNotFail() {
        String plain = script("cube-face-tie");
        String mixed = plain.replaceFirst(
                Pattern.quote("GL_UNSIGNED_BYTE, direct(new byte[4]"),
                "GL_UNSIGNED_SHORT_4_4_4_4, direct(new short[2]");

        assertThat(judge(mixed, 0xFF).status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(judge(plain, 0xFF).status()).isEqualTo(Status.FAIL);
    }

    @Test
    void thePageIsCurrent() throws IOException {
        GeneratedPage page = page();

        page.assertIsCurrent();
        assertThat(page.body()).doesNotContain("| " + DisputesPage.NOT_RUN);
    }

    @Test
    void aDriversResultIsForgottenWhenItsScriptChanges() throws IOException {
        assertThat(DisputeRuns.stored().values())
                .hasSize(DisputesPage.IMPLEMENTATIONS.size() - 1)
                .allSatisfy(driver -> {
                    assertThat(driver.result("stencil-depth", script("stencil-depth")))
                            .isPresent();
                    assertThat(driver.result("stencil-depth", script("min-cube-size")))
                            .isEmpty();
                });
    }

    private static String script(String dispute) {
        return Disputes.named(dispute).flatMap(Dispute::script).orElseThrow();
    }

    /** The verdict if each byte of the pixel that a script reads last had one value. */
    private static Judgement judge(String text, int value) {
        Script script = ScriptParser.parse("dispute.gls", text).script();
        List<Observation> seen = REFERENCE.connection().replay(script).observations();
        seen.get(seen.size() - 1).memories().values().forEach(memory -> Arrays.fill(memory.content(), (byte) value));
        return Judge.judge(REFERENCE.capabilities().gl(), script, seen);
    }

    private static GeneratedPage page() throws IOException {
        Map<String, DisputeRuns> runs = DisputeRuns.stored();
        runs.put(DisputesPage.REFERENCE, DisputeRuns.on(REFERENCE));
        return new DisputesPage(runs).page();
    }

    private static DisputeRuns run(String driver) {
        assertThat(driver).isIn(DisputesPage.IMPLEMENTATIONS.subList(1, DisputesPage.IMPLEMENTATIONS.size()));
        String library = LwjglBackend.LIBRARY_PROPERTY;
        BackendOptions options = driver.equals("ANGLE")
                ? BackendOptions.of(
                        "lwjgl",
                        "-D" + library + "="
                                + Objects.requireNonNull(System.getProperty(library), "ANGLE needs -D" + library),
                        "-D" + LwjglBackend.PLATFORM_PROPERTY + "=angle-swiftshader")
                : BackendOptions.of("lwjgl").with(Map.of("GALLIUM_DRIVER", driver));
        try (Supervisor host = new Supervisor(options)) {
            CaseRunner runner = new CaseRunner(host);
            assertThat(runner.capabilities().gl().renderer()).contains(driver);
            return DisputeRuns.on(runner);
        }
    }
}
