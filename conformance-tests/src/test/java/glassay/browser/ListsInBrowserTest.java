package glassay.browser;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.rules.RuleBook;
import glassay.report.result.Subject;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Searching and filtering, and the controls that all views share. */
class ListsInBrowserTest extends BrowserTest {
    private static final String IDS = "#view .cases td:nth-child(2)";

    @TempDir
    static Path folder;

    @BeforeAll
    static void write() throws IOException {
        new SampleRun(folder, "wrong", 5)
                .add("one.right", Subject.CORE, Judgement.of(Status.PASS, ""))
                .finding(
                        "one.refused",
                        Subject.CORE,
                        Finding.Kind.FAILURE,
                        RuleBook.all().get(0),
                        0)
                .fatal("one.dies", Subject.CORE, Status.CRASH, 1)
                .fatal("two.stalls", Subject.BINDING, Status.TIMEOUT, 2)
                .add("two.right", Subject.BINDING, Judgement.of(Status.PASS, ""))
                .finish();
    }

    @Test
    void aSearchOfTheCasesLooksInTheirStatusAndSubject() {
        openReport(folder, "cases?q=crash");
        assertThat(browser.texts(IDS)).containsExactly("one.dies");

        browser.go("cases?q=java+binding");
        assertThat(browser.texts(IDS)).containsExactly("two.stalls", "two.right");
    }

    @Test
    void theFilterForFailuresKeepsCrashesAndHangs() {
        openReport(folder, "cases");

        browser.one("#view [name=status] [value=fail]").click();

        assertThat(browser.texts(IDS)).containsExactly("one.refused", "one.dies", "two.stalls");
    }

    @Test
    void theCountsInAMenuFollowTheSearchAndTheOtherMenus() {
        openReport(folder, "cases?status=pass");
        assertThat(browser.options("subject")).containsExactly("Java binding (1)", "OpenGL ES 1.1 (1)");

        browser.one("#view [type=search]").sendKeys("two.");

        assertThat(browser.options("status"))
                .containsExactly("crash (0)", "fail, crash or timeout (1)", "pass (1)", "timeout (1)");
        assertThat(browser.options("subject")).containsExactly("Java binding (1)", "OpenGL ES 1.1 (0)");
        assertThat(browser.texts("#view output")).containsExactly("1 of 5 cases");
    }

    @Test
    void theCountsOfStatementsFollowTheSearch() {
        openReport(folder, "statements");

        browser.one("#view [type=search]").sendKeys("scissor");

        int found = browser.texts(".statements tbody tr").size();
        assertThat(found).isBetween(1, 99);
        assertThat(browser.texts(".counts td:last-child").stream()
                        .mapToInt(Integer::parseInt)
                        .sum())
                .isEqualTo(found);
    }

    @Test
    void aSearchOfTheDisputesLooksInTheirTextsAndScripts() {
        Dispute dispute = Disputes.named("detach-ignores-arguments").orElseThrow();
        openReport(folder, "");

        for (String words :
                List.of(dispute.positions().get(0).says(), dispute.script().orElseThrow())) {
            browser.go("disputes?q=" + URLEncoder.encode(words.replace('\n', ' '), StandardCharsets.UTF_8));
            assertThat(browser.texts(".disputes .id")).containsExactly(dispute.id());
        }
    }

    @Test
    void theOverviewHasItsFiltersInTheAddressAndAppliesThemAfterBack() {
        openReport(folder, "");
        browser.one("#overview-view [type=search]").sendKeys("glFinish");
        List<String> found = browser.texts("[data-row] h3");
        assertThat(found).singleElement().asString().contains("glFinish");
        assertThat(browser.address()).isEqualTo("overview?q=glFinish");

        browser.driver().get("about:blank");
        browser.driver().navigate().back();

        assertThat(browser.one("#overview-view [type=search]").getDomProperty("value"))
                .isEqualTo("glFinish");
        assertThat(browser.texts("[data-row] h3")).isEqualTo(found);
        browser.go("overview");
        assertThat(browser.texts("[data-row] h3")).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({"case/one.dies, #view h2, cases", "rules, #view select, rules", "overview, #theme, overview"})
    void theSlashMovesToASearchFromAnywhere(String start, String focused, String end) {
        openReport(folder, start);
        browser.driver().executeScript("arguments[0].focus()", browser.one(focused));

        new Actions(browser.driver()).sendKeys("/dies").perform();

        assertThat(browser.address()).isEqualTo(end + "?q=dies");
    }

    @Test
    void aButtonThatHasCopiedOffersToCopyAgain() {
        openReport(folder, "case/one.dies");
        WebElement button = browser.one(".panel button");
        String record = """
                window.labels = [];
                new MutationObserver(() => labels.push(arguments[0].textContent)).observe(arguments[0], {childList: true})""";
        browser.driver().executeScript(record, button);

        button.click();

        assertThat(browser.once("labels.length > 1 && labels")).isEqualTo(List.of("Copied", "Copy"));
    }

    @Test
    void onAPhoneEachCellHasItsHeading() {
        browser.showOnPhone();
        openReport(folder, "cases?q=one.dies");

        assertThat(browser.leadIns(".cases td")).containsExactly("Status", "Case", "Subject", "Why");
        assertThat(browser.scrollsSideways()).isFalse();
        browser.go("dispute/bad-target");
        assertThat(browser.leadIns(".positions tr:first-child td")).containsExactly("Source", "Says");
        assertThat(browser.one(".positions td").getSize().width)
                .isEqualTo(browser.one(".positions").getSize().width);
    }
}
