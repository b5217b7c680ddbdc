package glassay.browser;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.Judge;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.report.result.Subject;
import glassay.report.run.Results;
import glassay.report.run.Standings;
import glassay.rule.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the pages say of a run beside an earlier one, a baseline, or the run of its driver. */
class ChangesInBrowserTest extends BrowserTest {
    private static final String IDS = "#view .cases td:nth-child(2)";
    private static final Judgement PASSED = Judgement.of(Status.PASS, "");
    private static final Finding.Kind FAILURE = Finding.Kind.FAILURE;
    private static final Rule OLD = SampleRun.rule("pixel.store");

    @TempDir
    static Path folder;

    /** The old bug stays in one case, and in another it shares the case with one that a crash had hidden. */
    @BeforeAll
    static void write() throws IOException {
        SampleRun first = new SampleRun(folder.resolve("before"), "sample", 4);
        Finding old = first.findingAt(0, FAILURE, OLD);
        Finding crash = first.findingAt(1, FAILURE, Judge.SURVIVES).as(Symptom.CRASH);
        Results before = first.add("area.broken", Subject.CORE, PASSED)
                .fatal("area.fixed", Subject.CORE, Status.CRASH, 1)
                .finding("area.same", Subject.CORE, FAILURE, OLD, 0)
                .add("area.uncovered", Subject.CORE, failing(old).endedBy(Status.CRASH, crash))
                .finish();
        SampleRun second = new SampleRun(folder.resolve("after"), "sample", 4, Standings.of(Path.of("before"), before));
        second.finding("area.broken", Subject.CORE, FAILURE, SampleRun.rule("attachment.detach"), 3)
                .add("area.fixed", Subject.CORE, PASSED)
                .finding("area.same", Subject.CORE, FAILURE, OLD, 0)
                .add(
                        "area.uncovered",
                        Subject.CORE,
                        failing(old, second.findingAt(2, FAILURE, SampleRun.rule("texgen.mode"))))
                .finish();
    }

    @Test
    void aRerunCountsEachChangeAndLeadsToItsCases() {
        openReport(folder.resolve("after"), "");

        assertThat(browser.texts(".changes .badge"))
                .containsExactly("1 newly broken", "1 uncovered", "1 still failing", "1 fixed");
        assertThat(marksOfBugs())
                .containsOnly(
                        Map.entry("pixel.store", "still failing"),
                        Map.entry("attachment.detach", "newly broken"),
                        Map.entry("texgen.mode", "uncovered"));
        browser.follow(".changes [href$=fixed]");
        assertThat(browser.texts(IDS)).containsExactly("area.fixed");
        browser.follow(IDS + " a");
        assertThat(browser.facts().get("Change")).isEqualTo("fixed It was crash (process.survives glFinish).");
    }

    @Test
    void aGateTellsAnUncoveredBugFromARegression() {
        String baseline = folder.resolve("baseline.txt").toString();
        String before = folder.resolve("before").toString();
        glassay("merge", before, "--write-baseline", baseline, "--out", before);
        Path gated = merged("gated", "--baseline", baseline);

        openReport(gated, "");

        assertThat(browser.one(".baseline").getText())
                .contains("baseline not met", "Cases since the baseline:", "1 uncovered");
        assertThat(marksOfBugs())
                .containsEntry("pixel.store", "still failing expected")
                .containsEntry("texgen.mode", "uncovered");
        browser.follow(".baseline [href^='#bugs']");
        assertThat(marksOfBugs()).containsOnlyKeys("attachment.detach", "texgen.mode");
    }

    @Test
    void aBugThatTheDriverHasTooIsMarkedAsItsOwn() {
        openReport(merged("port", "--driver-run", folder.resolve("before").toString()), "");

        assertThat(browser.one("p.driver").getText()).contains("has 1 of these too", "2 for the port");
        browser.follow("[href$='owner=driver']");
        assertThat(marksOfBugs()).containsOnlyKeys("pixel.store").containsValue("still failing the driver’s");
        browser.follow(".bug:not([hidden]) h3 a");
        assertThat(browser.facts().get("Owner")).startsWith("The native driver");
    }

    @Test
    void aComparisonSaysHowEachCaseHasChanged() {
        glassay(
                "compare",
                folder.resolve("before").toString(),
                folder.resolve("after").toString(),
                "--out",
                folder.toString());
        browser.open(folder.resolve("compare.html"), "");
        browser.one("[name=change]");

        assertThat(browser.texts("section:has(#cases) td:last-child > .badge"))
                .containsExactly("newly broken", "fixed", "still failing", "uncovered");
        browser.one(".tally [href$=uncovered]").click();
        browser.one("[value=uncovered]:checked");
        assertThat(browser.texts("th code")).containsExactly("area.uncovered");
    }

    private static Judgement failing(Finding... findings) {
        return Judgement.of(List.of(findings), Status.PASS, "", Map.of());
    }

    /** The later run, written again with one more option. */
    private static Path merged(String name, String option, String value) {
        Path out = folder.resolve(name);
        assertThat(glassay("merge", folder.resolve("after").toString(), option, value, "--out", out.toString()))
                .isOne();
        return out;
    }

    /** By the rule of each bug that is showing. */
    private static Map<String, String> marksOfBugs() {
        return browser.texts(".bug .id").stream()
                .collect(Collectors.toMap(
                        rule -> rule,
                        rule -> String.join(
                                " ", browser.texts(".bug:has([href='#rule/" + rule + "']) .reach .badge"))));
    }
}
