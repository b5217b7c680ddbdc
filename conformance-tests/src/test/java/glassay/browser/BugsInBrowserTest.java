package glassay.browser;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.judge.Es10Programs;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Evidence;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Obstacle;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.report.bug.Bug;
import glassay.report.result.Subject;
import glassay.report.run.Results;
import glassay.report.run.Verdict;
import glassay.rule.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the line of verdict to the bugs, and from each bug and verdict to its cases. */
class BugsInBrowserTest extends BrowserTest {
    private static final String IDS = "#view .cases td:nth-child(2)";
    private static final Subject SUBTRACT = Subject.of(Extension.BLEND_SUBTRACT);
    private static final Subject CUBE_MAP = Subject.of(Extension.TEXTURE_CUBE_MAP);
    private static final Rule BASIC_RULE = SampleRun.rule("pixel.store");

    @TempDir
    static Path folder;

    private static Results results;

    /** It is to blame on another method than the one that shows it, and two cases of an extension meet it. */
    private static Bug basic;

    @BeforeAll
    static void write() throws IOException {
        SampleRun run = new SampleRun(folder, "sample", 9);
        Finding shown = run.findingAt(3, Finding.Kind.FAILURE, BASIC_RULE);
        Blame blame = new Blame(
                "glLoadIdentity",
                "glLoadIdentity",
                Evidence.STATE,
                Symptom.VALUE,
                BASIC_RULE.id(),
                "no error",
                List.of(),
                List.of(),
                true,
                List.of());
        List<Obstacle> obstacles = List.of(new Obstacle("basic.wrong", BASIC_RULE.id(), "glPushMatrix"));
        Judgement passed = Judgement.of(Status.PASS, "");
        results = run.add("core.old", Subject.CORE, Es10Programs.marked(passed))
                .add(
                        "basic.wrong",
                        Subject.CORE,
                        Es10Programs.marked(Judgement.of(List.of(shown), Status.PASS, "", Map.of())),
                        it -> it.blaming(finding -> Optional.of(blame).filter(unused -> finding.equals(shown))))
                .add("core.new", Subject.CORE, passed)
                .finding("core.odd", Subject.CORE, Finding.Kind.WARNING, SampleRun.rule("attachment.detach"), 0)
                .finding("core.texgen", Subject.CORE, Finding.Kind.FAILURE, SampleRun.rule("texgen.mode"), 0)
                .add("cube.right", CUBE_MAP, passed)
                .add(
                        "subtract.blocked",
                        SUBTRACT,
                        Judgement.of(Status.BLOCKED, "no way round"),
                        it -> it.meeting(obstacles))
                .add("subtract.right", SUBTRACT, passed, it -> it.meeting(obstacles))
                .fatal("worker.dies", Subject.CORE, Status.CRASH, 0)
                .fatal("worker.stalls", Subject.CORE, Status.TIMEOUT, 1)
                .finish();
        basic = results.bugsByCase().get("basic.wrong").get(0);
    }

    @Test
    void theReportLeadsWithTheVerdictAndThenTheBugsWorstFirst() {
        openReport(folder, "");

        assertThat(browser.texts(".masthead + p")).containsExactly(results.headline());
        assertThat(browser.texts("#overview-view h2")).startsWith("Bugs, worst first", "Verdicts");
        assertThat(browser.texts(".bug h3 a"))
                .isEqualTo(results.bugs().stream().map(Bug::title).toList());
        List<String> kinds = browser.texts(".bug h3 .badge");
        assertThat(kinds.subList(0, 2)).containsExactlyInAnyOrder("crash", "hang");
        assertThat(kinds).endsWith("warning");
    }

    @Test
    void theCountsOfBugsAreThoseOfTheVerdictAndFollowASearchForCrashes() {
        openReport(folder, "");
        assertThat(browser.one(".headline").getText()).contains("4 bugs", "1 warning");
        assertThat(browser.texts("#overview-view output")).containsExactly("4 of 4 bugs, 1 of 1 warning");

        browser.one("#overview-view [type=search]").sendKeys("crash");

        assertThat(browser.texts(".bug h3 .badge")).containsExactly("crash");
        assertThat(browser.texts("#overview-view output")).containsExactly("1 of 4 bugs, 0 of 1 warning");
    }

    @Test
    void eachCountOfCasesLeadsToThatMany() {
        openReport(folder, "");
        assertThat(browser.one(".tally").getText()).contains("10 cases", "(9 selected, and 1 basic case)");
        List<String> counts = browser.texts(".tally a");
        assertThat(counts).containsExactly("4 pass", "1 warn", "1 blocked", "4 failed", "1 crash", "1 timeout");

        for (String count : counts) {
            String[] words = count.replace("failed", "fail").split(" ");
            browser.follow(".tally [href$='=" + words[1] + "']");
            assertThat(browser.texts(IDS)).hasSize(Integer.parseInt(words[0]));
        }
    }

    @Test
    void aBugShowsItsBlameRuleCausesCasesAndVerdicts() {
        openReport(folder, "");

        browser.follow(".bug h3 [href='#bug/" + basic.number() + "']");

        assertThat(browser.one("#view h2").getText()).endsWith(basic.title());
        assertThat(browser.one("#view blockquote").getText()).contains(BASIC_RULE.statement());
        assertThat(browser.facts())
                .containsEntry("To blame", "glLoadIdentity" + Evidence.STATE.explanation())
                .containsEntry("Rule", BASIC_RULE.id())
                .containsEntry("Cases", "fails 1 case, blocks 1 case, 1 case went round it")
                .containsEntry("Fails", "OpenGL ES 1.0, OpenGL ES 1.1")
                .containsEntry("Holds back", "Extension Pack, " + SUBTRACT.name());
        assertThat(browser.texts("#view mark")).containsExactly("glPushMatrix()");
        assertThat(browser.texts(IDS)).containsExactly("basic.wrong", "subtract.blocked", "subtract.right");
        browser.follow("#view [href$='effect=blocked']");
        assertThat(browser.texts(IDS)).containsExactly("subtract.blocked");
        browser.follow(".causes a");
        assertThat(browser.address()).isEqualTo("cause/failure/pixel.store/glPushMatrix");
        assertThat(browser.facts().get("Part of")).endsWith(basic.title());
    }

    @ParameterizedTest
    @CsvSource({"basic.wrong, Shows", "subtract.blocked, Blocked by", "subtract.right, Went round"})
    void aCaseLinksToItsBug(String id, String relation) {
        openReport(folder, "case/" + id);

        assertThat(browser.facts().get(relation)).endsWith(basic.title());
        browser.follow("#view .facts [href^='#bug']");
        assertThat(browser.address()).isEqualTo("bug/" + basic.number());
    }

    @Test
    void aBlockedCaseLooksLikeNoOther() {
        openReport(folder, "cases");
        List<String> signs = browser.leadIns(".cases .badge");

        assertThat(signs)
                .containsOnlyOnce(signs.get(browser.texts(".cases .badge").indexOf("blocked")));
        browser.one("#view [name=status] [value=blocked]").click();
        assertThat(browser.texts(".cases td:last-child"))
                .singleElement()
                .asString()
                .endsWith(basic.title());
    }

    @Test
    void aVerdictThatIsHeldBackSaysByWhichBug() {
        openReport(folder, "verdicts");

        assertThat(browser.texts(row(SUBTRACT) + " td"))
                .contains("partly judged", verdict(SUBTRACT).reason());
        assertThat(verdict(SUBTRACT).reason()).isNotEmpty();
        browser.follow(row(SUBTRACT) + " [href^='#bug']");
        assertThat(browser.address()).isEqualTo("bug/" + basic.number());
        browser.go("verdict/" + SUBTRACT.name());
        assertThat(browser.facts().get("Held back by")).endsWith(basic.title());
        assertThat(browser.texts(IDS)).containsExactly("subtract.blocked", "subtract.right");
    }

    @Test
    void aVerdictThatACaseOfAnotherSubjectFailsCountsAndListsThatCase() {
        openReport(folder, "verdicts");

        assertThat(browser.texts(row(CUBE_MAP) + " td")).contains("fail", "1 pass, and 1 about other subjects");
        browser.follow(row(CUBE_MAP) + " a");
        assertThat(browser.texts(IDS)).containsExactly("core.texgen", "cube.right");
    }

    @Test
    void aFailedVerdictOnEs10LeadsToItsBugAndToOnlyItsCases() {
        openReport(folder, "");

        browser.follow(".layers [href$='1.0']");

        assertThat(browser.texts("#view h2")).containsExactly("fail OpenGL ES 1.0");
        assertThat(browser.facts().get("Its bugs")).contains(basic.title());
        assertThat(browser.texts(IDS)).containsExactly("basic.wrong", "core.old");
    }

    @Test
    void onAPhoneTheVerdictsKeepTheirHeadings() {
        browser.showOnPhone();
        openReport(folder, "");

        assertThat(browser.leadIns(row(CUBE_MAP) + " td"))
                .containsExactly("Subject", "Advertised", "Verdict", "Why", "Cases");
        assertThat(browser.scrollsSideways()).isFalse();
    }

    private static String row(Subject subject) {
        return ".verdicts tr:has([href$='" + subject.name() + "'])";
    }

    private static Verdict verdict(Subject subject) {
        return results.verdicts().stream()
                .filter(verdict -> verdict.subject().equals(subject.name()))
                .findFirst()
                .orElseThrow();
    }
}
