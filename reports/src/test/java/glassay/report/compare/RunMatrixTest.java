package glassay.report.compare;

import static glassay.report.Samples.finding;
import static glassay.report.Samples.judgement;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.report.Samples;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunMatrixTest {
    private static final String MODE = "texgen.mode";
    private static final String IGNORED = "error.ignored";
    private static final String FREE = "attachment.query-empty";
    private static final String DISPUTE = "query-none-attachment";
    private static final Judgement KEPT = judgement(Status.PASS, List.of(MODE, IGNORED));
    private static final Judgement BROKEN =
            judgement(Status.PASS, List.of(MODE, IGNORED), finding(Finding.Kind.FAILURE, MODE, "GL_INVALID_ENUM"));

    @TempDir
    Path folder;

    @Test
    void aRuleIsBrokenPassedOrUntestedInEachRun() throws IOException {
        RunMatrix matrix = RunMatrix.of(
                List.of(run("a", BROKEN), run("b", KEPT), run("c", judgement(Status.INCONCLUSIVE, List.of(MODE)))));

        assertThat(labels(matrix, MODE)).containsExactly("broken", "passed", "untested");
        assertThat(labels(matrix, IGNORED)).containsExactly("passed", "passed", "untested");
        assertThat(labels(matrix, "OpenGL ES 1.1")).containsExactly("not judged", "pass", "not judged");
        assertThat(labels(matrix, "GL_OES_texture_cube_map")).startsWith("fail", "not advertised");
        assertThat(row(matrix, FREE).differs()).isFalse();
    }

    @Test
    void aFaultThatSpreadsIsADifference() throws IOException {
        RunMatrix matrix = RunMatrix.of(List.of(run("old", BROKEN, KEPT), run("new", BROKEN, BROKEN)));

        assertThat(MatrixText.of(matrix, true))
                .containsPattern("\\* texgen.mode +broken +broken\n +A: glFlush in 1 case\n +B: glFlush in 2 cases")
                .doesNotContain(IGNORED);
        assertThat(MatrixText.of(matrix, false)).containsPattern("\n  error.ignored +passed +passed\n");
    }

    @Test
    void aDisputeShowsWhatEachRunDid() throws IOException {
        RunMatrix matrix = RunMatrix.of(List.of(dispute("a", choice("GL_INVALID_ENUM")), dispute("b", choice("{0}"))));
        Row row = row(matrix, DISPUTE);

        assertThat(row.cells())
                .extracting(Row.Cell::seen)
                .containsExactly(List.of("chose GL_INVALID_ENUM"), List.of("chose {0}"));
        assertThat(labels(matrix, DISPUTE)).containsOnly("legal choice");
        assertThat(row.differs()).isTrue();
        assertThat(matrix.writePage(folder, false))
                .content(StandardCharsets.UTF_8)
                .contains("a/index.html#case/dispute." + DISPUTE);
    }

    @Test
    void onlyAFindingUnderItsOwnRuleDecidesADispute() throws IOException {
        RunMatrix matrix = RunMatrix.of(List.of(
                dispute("a", found(Finding.Kind.FAILURE, FREE)),
                dispute("b", found(Finding.Kind.WARNING, FREE)),
                dispute("c", found(Finding.Kind.FAILURE, MODE)),
                dispute("d", found(Finding.Kind.CHOICE, MODE)),
                dispute("e", Judgement.of(Status.INCONCLUSIVE, "lost"))));

        assertThat(labels(matrix, DISPUTE))
                .containsExactly("breaks the ruling", "tolerated", "other fault", "follows the ruling", "not seen");
        assertThat(row(matrix, DISPUTE).cells().get(2).seen()).containsExactly("glFlush: {1} [texgen.mode]");
    }

    @Test
    void anotherCaseThatBreaksItsRuleSaysNothingOfADispute() throws IOException {
        RunMatrix matrix = RunMatrix.of(List.of(
                run("a", found(Finding.Kind.FAILURE, FREE)),
                dispute("b", Judgement.of(Status.UNSUPPORTED, "lacking"))));

        assertThat(labels(matrix, FREE)).startsWith("broken");
        assertThat(labels(matrix, DISPUTE)).containsOnly("not seen");
        assertThat(row(matrix, DISPUTE).differs()).isFalse();
    }

    @Test
    void resultsThatDoNotRecordWhatTheyTestedDifferOnlyByFindings() throws IOException {
        RunMatrix matrix = RunMatrix.of(List.of(run("old", Judgement.of(Status.PASS, "")), run("new", BROKEN)));

        assertThat(labels(matrix, IGNORED)).containsExactly("no finding", "passed");
        assertThat(Stream.of(IGNORED, FREE, MODE).map(id -> row(matrix, id).differs()))
                .containsExactly(false, false, true);
    }

    @Test
    void runsOfDifferentCasesComeWithACaveat() throws IOException {
        assertThat(RunMatrix.of(List.of(run("a", KEPT), run("b", KEPT, KEPT))).caveats())
                .singleElement()
                .asString()
                .contains("sets of cases");
        assertThat(RunMatrix.of(List.of(run("a", KEPT), run("b", BROKEN))).caveats())
                .isEmpty();
    }

    @Test
    void thePageLinksToEachReportAndKeepsTextAsText() throws IOException {
        RunMatrix matrix = RunMatrix.of(List.of(Samples.write(folder.resolve("a #1"), "<b>\u001b[2J", choice("<b>"))));

        assertThat(matrix.writePage(folder.resolve("page"), false))
                .content(StandardCharsets.UTF_8)
                .contains("href=\"./../a%20%231/index.html#rule/texgen.mode\"", "&lt;b&gt;\\u001B[2J")
                .doesNotContain("<b>", "\u001b");
        assertThat(MatrixText.of(matrix, false)).contains("<b>\\u001B[2J");
    }

    @Test
    void thePageReplacesItsOwnKindAndNoOtherFile() throws IOException {
        RunMatrix matrix = RunMatrix.of(List.of(run("a", KEPT)));
        matrix.writePage(folder, false);
        Path page = Files.writeString(matrix.writePage(folder, true), "mine");

        assertThatThrownBy(() -> matrix.writePage(folder, false)).hasMessageContaining("would be overwritten");
        assertThat(page).hasContent("mine");
    }

    private static Judgement choice(String observed) {
        return judgement(Status.PASS, List.of(FREE), finding(Finding.Kind.CHOICE, FREE, observed));
    }

    private static Judgement found(Finding.Kind kind, String rule) {
        return judgement(Status.PASS, List.of(rule), finding(kind, rule, "{1}"));
    }

    private Path dispute(String name, Judgement judgement) throws IOException {
        return Samples.write(folder.resolve(name), name, index -> "dispute." + DISPUTE, judgement);
    }

    private Path run(String name, Judgement... cases) throws IOException {
        return Samples.write(folder.resolve(name), name, cases);
    }

    private static Row row(RunMatrix matrix, String id) {
        return matrix.sections().stream()
                .flatMap(section -> section.rows().stream())
                .filter(row -> row.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> labels(RunMatrix matrix, String id) {
        return row(matrix, id).cells().stream()
                .map(cell -> cell.badge().label())
                .toList();
    }
}
