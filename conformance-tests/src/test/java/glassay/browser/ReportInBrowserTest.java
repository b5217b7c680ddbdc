package glassay.browser;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.Judge;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.rules.RuleBook;
import glassay.report.result.Subject;
import glassay.rule.Rule;
import glassay.rule.statement.Statement;
import glassay.rule.statement.Statements;
import glassay.script.Diagnostic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** What holds for a report of any run. */
class ReportInBrowserTest extends BrowserTest {
    /** {@code docs/internals/performance.md} gives the times that {@code -Dreport.cases=100000} prints. */
    private static final int MANY = Integer.getInteger("report.cases", 400);

    private static final String MARKUP = "</script><img src=x onerror=alert(1)><!-- \"' \u001b[31m \u2028 \u202e";
    private static final String PRINTED = "</script><img src=x onerror=alert(1)><!-- \"' \\u001B[31m \u2028 \\u202E";

    @TempDir
    Path folder;

    @Test
    void whatAnImplementationSaysStaysText() throws IOException {
        SampleRun.writeEachRule(folder, MARKUP, 1, Finding.Kind.FAILURE);

        for (String address : List.of("", "case/area.case-0", "bug/1")) {
            openReport(folder, address);
            assertThat(browser.texts("h1")).containsExactly(PRINTED);
            assertThat(browser.texts(address.isEmpty() ? ".bug code" : "#view code"))
                    .contains(PRINTED);
            assertThat(browser.driver().executeScript("return document.images.length"))
                    .isEqualTo(0L);
        }
    }

    @Test
    void aDiagnosticShowsItsFramesAndLeadsToItsTraceAndLog() throws IOException {
        List<String> titles = List.of("Where it threw", "Where it crashed", "Where it hung");
        SampleRun run = new SampleRun(folder, "sample", titles.size());
        for (Diagnostic.Kind kind : Diagnostic.Kind.values()) {
            Diagnostic diagnostic =
                    new Diagnostic(kind, MARKUP, List.of("port.Gl.flush(Gl.java:7)"), "all the frames", "the log");
            Finding finding =
                    run.findingAt(0, Finding.Kind.FAILURE, Judge.SURVIVES).diagnosedBy(Optional.of(diagnostic));
            run.add("area." + kind, Subject.CORE, Judgement.of(List.of(finding), Status.PASS, "", Map.of()));
        }
        run.finish();

        openReport(folder, "");
        assertThat(browser.texts(".bug code")).contains("port.Gl.flush(Gl.java:7)");
        for (Diagnostic.Kind kind : Diagnostic.Kind.values()) {
            browser.go("case/area." + kind);
            assertThat(browser.texts(".panel:has(.diagnostic) h4")).containsExactly(titles.get(kind.ordinal()));
        }
        browser.go("bug/1");
        assertThat(browser.texts(".diagnostic code")).containsExactly(PRINTED, "at port.Gl.flush(Gl.java:7)");
        browser.one(".diagnostic summary").click();
        assertThat(browser.texts(".diagnostic pre")).containsExactly("all the frames");
        assertThat(folder.resolve(browser.one(".panel:has(.diagnostic) a").getDomAttribute("href")))
                .hasContent("the log");
    }

    @Test
    void anInferredRuleShowsItsReason() throws IOException {
        SampleRun.writeEachRule(folder, "first", 1, Finding.Kind.FAILURE);

        openReport(folder, "rule/" + Judge.SURVIVES.id());

        assertThat(browser.one("#view blockquote").getText())
                .contains("inferred from OpenGL ES", Judge.SURVIVES.source().inference());
    }

    @Test
    void theStatementsAreCountedByDocumentAndSectionAndCanBeSearched() throws IOException {
        Statement first = Statements.all().get(0);
        List<String> ids = RuleBook.all().stream().map(Rule::id).toList();
        SampleRun.writeEachRule(folder, "first", ids.indexOf(first.rules().get(0)) + 1, Finding.Kind.FAILURE);
        openReport(folder, "");

        browser.one("#tabs [href='#statements']").click();
        assertThat(browser.one("[data-view=statements]").getText()).contains("model-labelled");
        assertThat(browser.texts(".counts td:last-child").stream()
                        .mapToInt(Integer::parseInt)
                        .sum())
                .isEqualTo(Statements.all().size());
        browser.one(".counts td a").click();
        browser.one(".counts td a[href$='section=2.1&status=failed']").click();
        browser.one("[name=status] option[value=failed]:checked");
        assertThat(browser.texts(".statements .badge")).containsOnly("failed");
        browser.one("#view [type=search]").sendKeys(first.text());
        assertThat(browser.texts(".statements td:nth-child(2)"))
                .singleElement()
                .asString()
                .contains(first.text());
        browser.one(".statements td:nth-child(3) a").click();
        assertThat(browser.one("[data-view=rule] h2").getText())
                .contains("broken", first.rules().get(0));

        openReport(folder, "statements?status=untestable");
        assertThat(browser.texts(".statements td:nth-child(3)"))
                .isEqualTo(Statements.all().stream()
                        .map(Statement::whyUntestable)
                        .filter(why -> !why.isEmpty())
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(names = {"CHOICE", "FAILURE"})
    void aRunOfManyCasesShowsOnePageOfThemAtATime(Finding.Kind inEachCase) throws IOException {
        SampleRun.writeEachRule(folder, "renderer", MANY, inEachCase);
        String last = "area.case-" + (MANY - 1);
        Map<String, Long> millis = new LinkedHashMap<>();

        openReport(folder, "");
        millis.put("open", browser.busyMillis());
        millis.put("list", busyWith(() -> {
            browser.one("#tabs [href='#cases']").sendKeys(Keys.ENTER);
            assertThat(browser.texts("#view tbody tr")).hasSize(100);
        }));
        WebElement search = browser.one("#view [type=search]");
        millis.put("key", busyWith(() -> search.sendKeys(last)) / last.length());
        assertThat(browser.texts("#view td:nth-child(2)")).containsExactly(last);
        millis.put("case", busyWith(() -> {
            browser.one("#view td a").sendKeys(Keys.ENTER);
            assertThat(browser.one("[data-view=case]").getText()).contains("note of " + last, "no error");
        }));
        System.out.println(MANY + " cases, each with a " + inEachCase + ", in ms: " + millis);
    }

    private static long busyWith(Runnable action) {
        long before = browser.busyMillis();
        action.run();
        return browser.busyMillis() - before;
    }
}
