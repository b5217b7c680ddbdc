package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.golden.ImageFiles;
import glassay.golden.Plane;
import glassay.judge.Judge;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.rules.RuleBook;
import glassay.raster.pixel.Rgba;
import glassay.report.folder.ReportFolder;
import glassay.report.html.ReportWriter;
import glassay.report.result.CaseResult;
import glassay.report.result.PictureRecord;
import glassay.report.result.Subject;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.Run;
import glassay.rule.Rule;
import glassay.rule.statement.Statement;
import glassay.rule.statement.Statements;
import glassay.script.Call;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.Box;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Uses the pages as a reader would, from {@code file://}. */
@Tag("slow")
class ReportInBrowserTest {
    /** {@code docs/internals/performance.md} gives the times that {@code -Dreport.cases=100000} prints. */
    private static final int MANY = Integer.getInteger("report.cases", 400);

    private static final String MARKUP = "</script><img src=x onerror=alert(1)><!-- \"' \u001b[31m \u2028 \u202e";
    private static final String PRINTED = "</script><img src=x onerror=alert(1)><!-- \"' \\u001B[31m \u2028 \\u202E";

    private static Chromium browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        browser = Chromium.start();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void theConsoleHasNoError() {
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void aReaderOfAMesaReportFiltersOpensAFailureAndInspectsAPixel() throws IOException {
        glassay(
                "certify",
                "--backend",
                "lwjgl",
                "--jobs",
                "1",
                "--out",
                folder.toString(),
                "--include",
                "texgen.mode.glTexGen?,picture.texgen.normal-map.transforms,dispute.detach-ignores-arguments");
        Results results = ResultsFile.read(folder.resolve(ResultsFile.NAME));
        Chromium.require(
                results.run().implementation().version().contains("Mesa"),
                "no Mesa to test: " + results.run().problem());
        List<CaseResult> failed = results.cases().stream()
                .filter(result -> result.status() == Status.FAIL)
                .toList();
        Optional<CaseResult> drawn = failed.stream()
                .filter(result -> result.findings().get(0).picture() != null)
                .findFirst();
        Chromium.require(drawn.isPresent(), "this Mesa has mended the faults that the test looks at");

        browser.open(folder.resolve(ReportWriter.INDEX), "");
        assertThat(browser.one("header").getText())
                .contains(results.run().implementation().renderer(), "The run is filtered", "no official Khronos");
        browser.one("#overview-view [type=search]").sendKeys("texgen.mode GLTEXGENX");
        assertThat(browser.texts(".cause h3")).containsExactly("failure glTexGenx breaks texgen.mode");
        browser.one(".cause:not([hidden]) a").sendKeys(Keys.ENTER);
        assertThat(browser.texts("#view mark")).hasSize(2).allMatch(line -> line.contains("glTexGenx("));
        assertThat(browser.one("#view").getText())
                .contains(
                        "Minimal script",
                        "Java reproducer",
                        "GL_INVALID_ENUM",
                        results.run().rerun("texgen.mode.glTexGenx"));

        browser.one("#tabs [href='#cases']").click();
        browser.one("[data-view=cases] [name=status]").sendKeys("fail");
        assertThat(browser.texts("#view td:nth-child(2)"))
                .isEqualTo(failed.stream().map(CaseResult::id).toList());
        new Actions(browser.driver())
                .click(browser.one("h1"))
                .sendKeys("/picture")
                .perform();
        assertThat(browser.driver().getCurrentUrl()).endsWith("#cases?q=picture&status=fail");
        browser.one("#view [href='#case/" + drawn.orElseThrow().id() + "']").click();
        inspect(drawn.orElseThrow().findings().get(0).picture());

        browser.driver().navigate().back();
        assertThat(browser.one("[data-view=cases] [type=search]").getDomProperty("value"))
                .isEqualTo("picture");
        browser.open(folder.resolve(ReportWriter.INDEX), "rules?status=untested");
        assertThat(browser.texts("#view .badge")).containsOnly("untested");
        browser.open(folder.resolve(ReportWriter.INDEX), "rule/texgen.mode");
        assertThat(browser.texts("#view td:nth-child(2)")).contains("texgen.mode.glTexGeni", "texgen.mode.glTexGenx");
        browser.one("#tabs [href='#disputes']").click();
        browser.one("[data-view=disputes] [name=choice]").sendKeys("breaks");
        assertThat(browser.texts("#view td a"))
                .containsExactly("detach-ignores-arguments", "dispute.detach-ignores-arguments");
        browser.one("#view td a").click();
        assertThat(browser.one("[data-view=dispute]").getText())
                .contains("Ruling", "breaks the ruling", "GL_INVALID_ENUM");
        browser.one("#view [href='#case/dispute.detach-ignores-arguments']").click();
        assertThat(browser.one("[data-view=case]").getText()).contains("attachment.detach");
        browser.one("#tabs [href='#gallery']").click();
        assertThat(browser.one(".gallery img").getDomAttribute("src")).endsWith(".scene.png");
    }

    /** The expected values come from the results file and the PNG, and the page takes its own from another file. */
    private void inspect(PictureRecord figure) {
        PictureRecord.Pixel worst = figure.worst();
        assertThat(browser.one(".readout").getText())
                .contains("Pixel (" + worst.x() + ", " + worst.y() + ")", "outside its range");
        assertThat(browser.texts(".readout td:nth-child(3)").subList(0, 4))
                .isEqualTo(IntStream.range(0, 4)
                        .mapToObj(at -> worst.low().get(at)
                                + (worst.low().get(at).equals(worst.high().get(at))
                                        ? ""
                                        : "–" + worst.high().get(at)))
                        .toList());

        // Three quarters across and a quarter down, so that a mirrored axis would show.
        WebElement whole = browser.one(".panes canvas");
        browser.driver().executeScript("arguments[0].scrollIntoView({block: 'center'})", whole);
        new Actions(browser.driver())
                .moveToElement(whole, whole.getSize().width / 4, -whole.getSize().height / 4)
                .perform();
        Matcher place = Pattern.compile("Pixel \\((\\d+), (\\d+)\\)")
                .matcher(browser.one(".readout").getText());
        assertThat(place.find()).isTrue();
        Box area = figure.area();
        int x = Integer.parseInt(place.group(1));
        int y = Integer.parseInt(place.group(2));
        assertThat(x - area.x()).isBetween(area.width() * 3 / 4 - 2, area.width() * 3 / 4 + 2);
        assertThat(y - area.y()).isBetween(area.height() * 3 / 4 - 2, area.height() * 3 / 4 + 2);
        Plane observed = ImageFiles.readColor(folder.resolve(figure.files().get("observed")))
                .plane();
        assertThat(browser.texts(".readout td:nth-child(4)").subList(0, 3))
                .isEqualTo(IntStream.range(0, 3)
                        .mapToObj(at -> Integer.toString(Rgba.component(observed.at(x - area.x(), y - area.y()), at)))
                        .toList());

        browser.one(".panes").sendKeys(Keys.ARROW_LEFT, Keys.ARROW_DOWN, Keys.ARROW_DOWN, "+");
        assertThat(browser.one(".inspector").getText())
                .contains("Pixel (" + (x - 1) + ", " + (y - 2) + ")", "The close-up: 8 × ");
    }

    @Test
    void whatAnImplementationSaysStaysText() throws IOException {
        write(folder, MARKUP, 1, Finding.Kind.FAILURE);

        for (String address : List.of("", "case/area.case-0")) {
            browser.open(folder.resolve(ReportWriter.INDEX), address);
            assertThat(browser.texts("h1")).containsExactly(PRINTED);
            assertThat(browser.texts(address.isEmpty() ? ".cause code" : "#view code"))
                    .contains(PRINTED);
            assertThat(browser.driver().executeScript("return document.images.length"))
                    .isEqualTo(0L);
        }
    }

    @Test
    void anInferredRuleShowsItsReason() throws IOException {
        write(folder, "first", 1, Finding.Kind.FAILURE);

        browser.open(folder.resolve(ReportWriter.INDEX), "rule/" + Judge.SURVIVES.id());

        assertThat(browser.one("#view blockquote").getText())
                .contains("inferred from OpenGL ES", Judge.SURVIVES.source().inference());
    }

    @Test
    void theStatementsAreCountedByDocumentAndSectionAndCanBeSearched() throws IOException {
        Statement first = Statements.all().get(0);
        List<String> ids = RuleBook.all().stream().map(Rule::id).toList();
        write(folder, "first", ids.indexOf(first.rules().get(0)) + 1, Finding.Kind.FAILURE);
        browser.open(folder.resolve(ReportWriter.INDEX), "");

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

        browser.open(folder.resolve(ReportWriter.INDEX), "statements?status=untestable");
        assertThat(browser.texts(".statements td:nth-child(3)"))
                .isEqualTo(Statements.all().stream()
                        .map(Statement::whyUntestable)
                        .filter(why -> !why.isEmpty())
                        .toList());
    }

    @Test
    void aComparisonShowsOnlyTheDifferencesWhenAsked() throws IOException {
        write(folder.resolve("a"), "first", 2, Finding.Kind.FAILURE);
        write(folder.resolve("b"), "first", 3, Finding.Kind.FAILURE);
        assertThat(glassay(
                        "compare",
                        folder.resolve("a").toString(),
                        folder.resolve("b").toString(),
                        "--out",
                        folder.toString()))
                .isZero();

        browser.open(folder.resolve("compare.html"), "");
        assertThat(browser.texts("section:has(#rules) th code"))
                .hasSize(RuleBook.all().size());
        browser.one("[value=differs]").sendKeys(Keys.SPACE);
        String third = RuleBook.all().get(2).id();
        assertThat(browser.texts("section:has(#rules) th code")).containsExactly(third);
        browser.one("section:has(#rules) tr:not([hidden]) td:last-child a").click();
        assertThat(browser.one("#view h2").getText()).contains("broken", third);
    }

    @ParameterizedTest
    @EnumSource(names = {"CHOICE", "FAILURE"})
    void aRunOfManyCasesShowsOnePageOfThemAtATime(Finding.Kind inEachCase) throws IOException {
        write(folder, "renderer", MANY, inEachCase);
        String last = "area.case-" + (MANY - 1);
        Map<String, Long> millis = new LinkedHashMap<>();

        browser.open(folder.resolve(ReportWriter.INDEX), "");
        browser.one("#tabs [aria-current]");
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

    /** Each case has one finding. They go through every rule, with each of four methods in turn. */
    private static void write(Path out, String said, int cases, Finding.Kind kind) throws IOException {
        Script script =
                Recorder.record(DeviceCapabilities.reference(Set.of(), SurfaceFormat.DEFAULT), Recording.class, gl -> {
                    gl.glFlush();
                    gl.glFinish();
                    gl.glLoadIdentity();
                    gl.glPushMatrix();
                });
        List<Rule> rules = RuleBook.all();
        ReportFolder report = new ReportFolder(
                out,
                new Run(
                        Run.FORMAT,
                        said,
                        Run.now(),
                        "8888",
                        "envelope",
                        List.of(),
                        cases,
                        cases,
                        new Run.Implementation(said, said, said, List.of(said), Map.of()),
                        "",
                        null,
                        null,
                        null,
                        null,
                        null,
                        null));
        for (int index = 0; index < cases; index++) {
            Rule rule = rules.get(index % rules.size());
            int step = index / rules.size() % script.calls().size();
            String id = "area.case-" + index;
            Call call = script.calls().get(step);
            Finding finding = Finding.of(kind, rule, step, call, "no error", said);
            Judgement judgement = Judgement.of(
                    List.of(finding), Status.PASS, "note of " + id, Map.of(call.signature(), Set.of(rule)));
            report.append(
                    CaseResult.of(id, Subject.CORE, judgement, ("output of " + id + "\n").repeat(200)),
                    new Execution(judgement, script, "", List.of(), List.of()));
        }
        report.finish();
    }

    private static long busyWith(Runnable action) {
        long before = browser.busyMillis();
        action.run();
        return browser.busyMillis() - before;
    }

    private static int glassay(String... arguments) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return Glassay.commandLine().setOut(nowhere).setErr(nowhere).execute(arguments);
    }
}
