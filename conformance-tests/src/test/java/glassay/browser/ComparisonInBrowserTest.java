package glassay.browser;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.finding.Finding;
import glassay.judge.rules.RuleBook;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class ComparisonInBrowserTest extends BrowserTest {
    private static final String RULES = "section:has(#rules) th code";
    private static final String THIRD = RuleBook.all().get(2).id();

    @TempDir
    static Path folder;

    @BeforeAll
    static void compare() throws IOException {
        SampleRun.writeEachRule(folder.resolve("a"), "first", 2, Finding.Kind.FAILURE);
        SampleRun.writeEachRule(folder.resolve("b"), "second", 3, Finding.Kind.FAILURE);
        String[] runs = {folder.resolve("a").toString(), folder.resolve("b").toString()};
        assertThat(glassay("compare", runs[0], runs[1], "--out", folder.toString()))
                .isZero();
        assertThat(glassay(
                        "compare",
                        runs[0],
                        runs[1],
                        "--only-differences",
                        "--out",
                        folder.resolve("only").toString()))
                .isZero();
    }

    @Test
    void theFiltersAreInTheAddressAndHoldAfterBack() {
        browser.open(folder.resolve("compare.html"), "");
        assertThat(browser.texts(RULES)).hasSize(RuleBook.all().size());

        browser.one("[name=differences]").sendKeys(Keys.SPACE);
        assertThat(browser.texts(RULES)).containsExactly(THIRD);
        browser.one("header [href='#rules']").click();
        assertThat(browser.address()).isEqualTo("rules?differences=only");
        browser.one("section:has(#rules) tr:not([hidden]) td:last-child a").click();
        assertThat(browser.one("#view h2").getText()).contains("broken", THIRD);

        browser.driver().navigate().back();
        assertThat(browser.one("[name=differences]").isSelected()).isTrue();
        assertThat(browser.texts(RULES)).containsExactly(THIRD);
    }

    @Test
    void theOptionForOnlyDifferencesYieldsToTheAddress() {
        browser.open(folder.resolve("only/compare.html"), "");
        browser.one("[name=differences]:checked");
        assertThat(browser.texts(RULES)).containsExactly(THIRD);

        browser.one("[name=differences]").click();
        browser.driver().navigate().refresh();

        browser.one("[name=differences]");
        assertThat(browser.texts(RULES)).hasSize(RuleBook.all().size());
    }

    @Test
    void aVerdictLinksToItsViewInThatRunsReport() {
        browser.open(folder.resolve("compare.html"), "verdicts?q=OpenGL+ES+1.1");

        browser.one("section:has(#verdicts) tr:not([hidden]) td:last-child a").click();

        assertThat(browser.texts("#view h2")).containsExactly("fail OpenGL ES 1.1");
        assertThat(browser.texts("h1")).containsExactly("second");
    }

    @Test
    void onAPhoneEachCellNamesItsRun() {
        browser.showOnPhone();
        browser.open(folder.resolve("compare.html"), "");

        assertThat(browser.leadIns(".matrix tbody tr:first-child td")).containsOnly("A · first", "B · second");
        assertThat(browser.scrollsSideways()).isFalse();
    }
}
