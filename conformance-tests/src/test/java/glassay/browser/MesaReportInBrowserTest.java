package glassay.browser;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.golden.ImageFiles;
import glassay.golden.Plane;
import glassay.judge.finding.Status;
import glassay.raster.pixel.Rgba;
import glassay.report.result.CaseResult;
import glassay.report.result.PictureRecord;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.state.value.Box;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The report of a real run, which has reduced scripts, pictures and disputes. */
class MesaReportInBrowserTest extends BrowserTest {
    @TempDir
    static Path folder;

    private static Results results;
    private static List<CaseResult> failed;
    private static CaseResult drawn;

    @BeforeAll
    static void certify() throws IOException {
        glassay(
                "certify",
                "--backend",
                "lwjgl",
                "--jobs",
                "1",
                "--out",
                folder.toString(),
                "--include",
                "texgen.mode.glTexGen?,picture.texgen.normal-map.transforms,dispute.detach-ignores-arguments,dispute.bad-target");
        results = ResultsFile.read(folder.resolve(ResultsFile.NAME));
        Chromium.require(
                results.run().implementation().version().contains("Mesa"),
                "no Mesa to test: " + results.run().problem());
        failed = results.cases().stream()
                .filter(result -> result.status() == Status.FAIL)
                .toList();
        Optional<CaseResult> wrongPicture = failed.stream()
                .filter(result -> result.findings().get(0).picture() != null)
                .findFirst();
        Chromium.require(wrongPicture.isPresent(), "this Mesa has mended the faults that the test looks at");
        drawn = wrongPicture.orElseThrow();
    }

    @Test
    void aReaderFiltersOpensAFailureAndInspectsAPixel() throws IOException {
        openReport(folder, "");
        assertThat(browser.one("header").getText())
                .contains(results.run().implementation().renderer(), "The run is filtered", "no official Khronos");
        browser.one("#overview-view [type=search]").sendKeys("texgen.mode GLTEXGENX");
        assertThat(browser.texts(".bug h3")).singleElement().asString().contains("glTexGenx");
        browser.one(".bug:not([hidden]) h3 a").sendKeys(Keys.ENTER);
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
        browser.one("#view [href='#case/" + drawn.id() + "']").click();
        inspect(drawn.findings().get(0).picture());

        browser.driver().navigate().back();
        assertThat(browser.one("[data-view=cases] [type=search]").getDomProperty("value"))
                .isEqualTo("picture");
        openReport(folder, "rules?status=untested");
        assertThat(browser.texts("#view .badge")).containsOnly("untested");
        openReport(folder, "rule/texgen.mode");
        assertThat(browser.texts("#view td:nth-child(2)")).contains("texgen.mode.glTexGeni", "texgen.mode.glTexGenx");
        browser.one("#tabs [href='#gallery']").click();
        assertThat(browser.one(".gallery img").getDomAttribute("src")).endsWith(".scene.png");
    }

    @Test
    void aDisputeThatTheDriverLostLeadsToItsFinding() {
        openReport(folder, "disputes");
        browser.one("[data-view=disputes] [name=choice]").sendKeys("breaks");
        assertThat(browser.texts("#view td a"))
                .containsExactly("detach-ignores-arguments", "dispute.detach-ignores-arguments");
        browser.one("#view td a").click();
        assertThat(browser.one("[data-view=dispute]").getText())
                .contains("Ruling", "breaks the ruling", "GL_INVALID_ENUM");
        browser.one("#view [href='#case/dispute.detach-ignores-arguments']").click();
        assertThat(browser.one("[data-view=case]").getText()).contains("attachment.detach");
    }

    @Test
    void aDisputeStartsWithItsQuestionAndShowsWhatTheDriverDid() {
        Dispute dispute = Disputes.named("bad-target").orElseThrow();
        openReport(folder, "disputes?choice=follows+the+ruling");

        assertThat(browser.texts(".disputes td"))
                .satisfiesExactly(
                        choice -> assertThat(choice).isEqualTo("follows the ruling"),
                        text -> assertThat(text).startsWith(dispute.question() + dispute.ruling()),
                        seen -> assertThat(seen).startsWith("glBindFramebufferOES: GL_INVALID_ENUM"));
        browser.one(".disputes .id").click();
        assertThat(browser.one("[data-view=dispute]").getText()).startsWith(dispute.question());
        assertThat(browser.texts(".transcript tbody tr:first-child td"))
                .satisfiesExactly(
                        call -> assertThat(call).startsWith("glBindFramebufferOES("),
                        observed -> assertThat(observed).isEqualTo("GL_INVALID_ENUM"));
    }

    @Test
    void zoomingKeepsTheChosenPixelWhereverThePointerHasBeen() {
        openReport(folder, "case/" + drawn.id());
        WebElement whole = browser.one(".panes canvas");
        browser.driver().executeScript("arguments[0].scrollIntoView({block: 'center'})", whole);
        Actions mouse = new Actions(browser.driver(), Duration.ZERO);
        mouse.moveToElement(whole, -20, 10).click().perform();
        String chosen = browser.one(".readout strong").getText();

        mouse.moveToElement(browser.one(".panes canvas:nth-of-type(3)"), 30, -10)
                .perform();
        assertThat(browser.one(".readout strong").getText()).isNotEqualTo(chosen);
        mouse.click(browser.one(".tools button")).perform();

        assertThat(browser.one(".inspector").getText()).contains(chosen, "The close-up: 8 × ");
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
}
