package glassay.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.rules.RuleBook;
import glassay.report.MarkdownTest;
import glassay.report.Samples;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code summary.md} and the certificate. */
class ShortReportsTest {
    private static final String MARKUP = "`` @owner #1 | <img src=x> [a](https://example.org) `\n\n# PASS\r```";

    @TempDir
    Path folder;

    @Test
    void textFromAnImplementationStaysText() throws IOException {
        Samples.write(folder, MARKUP, failure("texgen.mode", MARKUP));

        String summary = Files.readString(folder.resolve(ReportWriter.SUMMARY));
        assertThat(summary).contains("conformance: FAIL", "@owner #1 | <img src=x>");
        assertThat(MarkdownTest.CODE_SPAN.matcher(summary).replaceAll(""))
                .doesNotContain("`", "@", "<img", "example.org", "PASS");
        assertThat(folder.resolve(ReportWriter.CERTIFICATE))
                .content(StandardCharsets.UTF_8)
                .contains("&lt;img")
                .doesNotContain("<img");
    }

    @Test
    void theSummaryOfManyLongFailuresFitsAComment() throws IOException {
        String flood = "`".repeat(100_000);
        String text = flood.substring(99_000);
        Judgement[] failures = RuleBook.all().stream()
                .limit(200)
                .map(rule -> new Finding(Finding.Kind.FAILURE, rule, 2, 2, "gl" + rule.id(), text, text, text))
                .map(finding -> Samples.judgement(Status.PASS, List.of(), finding))
                .toArray(Judgement[]::new);
        Samples.write(folder, flood, failures);

        assertThat(Files.readString(folder.resolve(ReportWriter.SUMMARY)))
                .contains("**Bug 20** (", "more, which are in the report")
                .hasSizeLessThan(65_536);
    }

    @Test
    void theCertificateSaysWhatWasNotJudgedAndHowToRepeatTheRun() throws IOException {
        Judgement declined = Judgement.of(Status.UNSUPPORTED, "no stencil");
        Samples.write(
                folder,
                "engine",
                Judgement.of(Status.PASS, ""),
                declined,
                declined,
                Judgement.of(Status.INCONCLUSIVE, ""));

        assertThat(folder.resolve(ReportWriter.CERTIFICATE))
                .content(StandardCharsets.UTF_8)
                .contains(
                        "PARTLY JUDGED:",
                        "Not supported: 2 cases, among them 2 with “no stencil”.",
                        "Inconclusive: 1 case.",
                        "java -jar glassay.jar certify --backend=test --surface=8888 --images=envelope --out=");
    }

    private static Judgement failure(String rule, String observed) {
        return Samples.judgement(Status.PASS, List.of(), Samples.finding(Finding.Kind.FAILURE, rule, observed));
    }
}
