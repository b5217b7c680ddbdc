package glassay.browser;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.report.html.ReportWriter;
import glassay.report.result.Subject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CertificateInBrowserTest extends BrowserTest {
    private static final List<Map<String, Object>> A4_AND_LETTER =
            List.of(Map.of("paperWidth", 8.27, "paperHeight", 11.69), Map.of("paperWidth", 8.5, "paperHeight", 11));

    @Test
    void aCertificateWithEverySubjectAndLongTextsPrintsOnOnePage(@TempDir Path folder) throws IOException {
        String text = "A long name of an engine. ".repeat(12);
        SampleRun run = new SampleRun(folder, text, 1000);
        int number = 0;
        for (Subject subject : Subject.all()) {
            run.finding("a.case" + number++, subject, Finding.Kind.FAILURE, SampleRun.rule("texgen.mode"), 0);
            for (Status status :
                    List.of(Status.PASS, Status.BLOCKED, Status.UNSUPPORTED, Status.INCONCLUSIVE, Status.ERROR)) {
                run.add("a.case" + number++, subject, Judgement.of(status, number + text));
            }
        }
        run.finish();

        browser.open(folder.resolve(ReportWriter.CERTIFICATE), "");

        assertThat(browser.texts("tbody th")).hasSameSizeAs(Subject.all());
        for (Map<String, Object> paper : A4_AND_LETTER) {
            Object pdf =
                    browser.driver().executeCdpCommand("Page.printToPDF", paper).get("data");
            String objects = new String(Base64.getDecoder().decode((String) pdf), StandardCharsets.ISO_8859_1);
            assertThat(Pattern.compile("/Type /Page\\b").matcher(objects).results())
                    .as(paper.toString())
                    .hasSize(1);
        }
    }
}
