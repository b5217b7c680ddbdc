package glassay.report.folder;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import glassay.golden.ImageFiles;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.Tile;
import glassay.raster.pixel.Rgba;
import glassay.report.LinkedFiles;
import glassay.report.Samples;
import glassay.report.html.CaseDetails;
import glassay.report.html.Listing;
import glassay.report.result.CaseResult;
import glassay.report.result.ReducedScript;
import glassay.report.result.Subject;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.ResultsReader;
import glassay.report.run.Verdict;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.value.Box;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One case, which fails in its third call, reduces to one call, and draws a scene. */
class AttachmentWriterTest {
    private static final String ID = "area.one";
    private static final Finding FINDING = Samples.finding(Finding.Kind.FAILURE, "texgen.mode", "two\nlines");
    private static final Judgement JUDGEMENT =
            Samples.judgement(Status.PASS, List.of("texgen.mode", "error.ignored", "es10.program"), FINDING);
    private static final Script SHORT = Samples.SCRIPT.upTo(0);
    private static final Execution REDUCED = new Execution(JUDGEMENT, Samples.SCRIPT, "", List.of(), List.of())
            .reducedTo(Map.of(
                    FINDING,
                    new Reduction(
                            SHORT,
                            Finding.of(
                                    FINDING.kind(),
                                    FINDING.rule(),
                                    0,
                                    SHORT.calls().get(0),
                                    "no error",
                                    "two\nlines"),
                            true)));

    @TempDir
    Path folder;

    @Test
    void aReductionIsSavedAsAScriptAndAsJava() throws IOException {
        CaseResult result = write(folder, REDUCED);

        assertThat(result.findings().get(0).minimal())
                .isEqualTo(new ReducedScript(
                        "reproducers/area.one.minimal.gls",
                        "reproducers/area.one.minimal.java",
                        "reproducers/area.one.minimal.me.java",
                        1,
                        1,
                        "glFlush()",
                        "no error",
                        "two\nlines",
                        true,
                        null));
        assertThat(Files.readAllLines(folder.resolve("reproducers/area.one.minimal.gls")))
                .filteredOn(line -> !line.startsWith("//") && !line.startsWith("surface("))
                .containsExactly("glFlush()");
        assertThat(folder.resolve("reproducers/area.one.minimal.java"))
                .content()
                .contains(".glFlush();")
                .doesNotContain("glFinish");
        assertThat(result.links())
                .containsExactlyInAnyOrder(
                        "reproducers/area.one.gls",
                        "reproducers/area.one.minimal.gls",
                        "reproducers/area.one.minimal.java",
                        "reproducers/area.one.minimal.me.java");
        assertThat(result.withoutReductions(finding -> true).links()).containsExactly("reproducers/area.one.gls");
        assertThat(folder.resolve("results.jsonl"))
                .content()
                .contains("\"exercised\":{\"error\":[\"ignored\"],\"es10\":[\"program\"],\"texgen\":[\"mode\"]}");
    }

    @Test
    void theResultsFileHasTheFieldsOfItsFormatAndNoOthers() throws IOException {
        write(folder, REDUCED);
        List<String> lines = Files.readAllLines(folder.resolve(ResultsFile.NAME));
        JsonNode run = ResultsReader.JSON.readTree(lines.get(0));
        JsonNode result = ResultsReader.JSON.readTree(lines.get(1));
        JsonNode finding = result.path("findings").path(0);

        assertThat(fields(run))
                .isEqualTo(
                        "format backend started surface images filters selected catalogue implementation problem suite");
        assertThat(fields(run.path("implementation")))
                .isEqualTo("vendor renderer version extensions limits es flavour unadvertised");
        assertThat(fields(result))
                .isEqualTo("id status subject findings choices note output reproducer exercised checksums");
        assertThat(fields(finding))
                .isEqualTo(
                        "rule call expected observed severity entryPoint step layer subject statement source minimal symptom");
        assertThat(fields(finding.path("minimal")))
                .isEqualTo("script java javaMe calls step call expected observed isMinimal");
    }

    private static String fields(JsonNode object) {
        return object.propertyStream().map(Map.Entry::getKey).collect(Collectors.joining(" "));
    }

    @Test
    void theListingsMarkTheOffendingCall() throws IOException {
        CaseDetails.Shown shown = CaseDetails.of(write(folder, REDUCED), Samples.run("", 1), new LinkedFiles(folder))
                .findings()
                .get(0);

        assertThat(shown.script()
                        .lines()
                        .subList(shown.script().marked() - 2, shown.script().marked()))
                .containsExactly("glFinish()", "glFlush()");
        assertThat(shown.minimal().lines().get(shown.minimal().marked() - 1)).isEqualTo("glFlush()");
        assertThat(shown.java().lines().get(shown.java().marked() - 1)).endsWith(".glFlush();");
    }

    @Test
    void anExcerptOfALongScriptHoldsTheOffendingCallAndNotItsTwin() {
        List<String> lines = new ArrayList<>(List.of("// a case", "surface(width = 1)"));
        lines.addAll(Collections.nCopies(200, "glFlush()"));

        Listing excerpt = Listing.ofScript("file", lines, 100, "glFlush()", Listing.Size.EXCERPT);

        assertThat(excerpt.marked())
                .isEqualTo(102)
                .isBetween(excerpt.first(), excerpt.first() + excerpt.lines().size() - 1);
        assertThat(excerpt.isWhole()).isFalse();
        assertThat(Listing.ofScript("file", lines, 100, "glFinish()", Listing.Size.EXCERPT)
                        .marked())
                .isZero();
    }

    @Test
    void aPictureCaseKeepsWhatItReadAsAnOpaqueScene() throws IOException {
        Script read =
                Samples.record(gl -> gl.glReadPixels(0, 0, 1, 2, GL_RGBA, GL_UNSIGNED_BYTE, ByteBuffer.allocate(8)));
        Observation seen =
                new Observation(Optional.empty(), 0, Optional.empty(), List.of(), Map.of(6, MemoryState.of(new byte[] {
                    1, 2, 3, 4, 5, 6, 7, 8
                })));
        Judgement passed = Judgement.of(Status.PASS, "");
        List<Tile> tiles = List.of(new Tile("all", new Box(0, 0, 1, 2), FINDING.rule(), new int[2], Map.of()));

        CaseResult result = write(folder, new Execution(passed, read, "", List.of(seen), tiles));

        assertThat(ImageFiles.readColor(folder.resolve(result.scene())).plane().values())
                .containsExactly(Rgba.of(1, 2, 3, 255), Rgba.of(5, 6, 7, 255));
        assertThat(write(folder, new Execution(passed, read, "", List.of(), tiles))
                        .scene())
                .as("after a crash")
                .isNull();
    }

    @Test
    void theReportFollowsFromTheResultsAndTheirFilesAlone() throws IOException {
        Path first = folder.resolve("first");
        Path second = folder.resolve("second");
        write(first, REDUCED);
        Results read = ResultsFile.read(first.resolve(ResultsFile.NAME));

        ReportFolder copy = new ReportFolder(second, read.run());
        copy.adopt(read.cases().get(0), first);
        copy.finish();

        assertThat(contents(second)).isEqualTo(contents(first)).containsKeys("index.html", "details/1.js");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "details",
                "details/1.js",
                "details/1.js/mine",
                "reproducers/area.one.gls",
                "reproducers/area.one.minimal.java"
            })
    void someoneElsesFileWithOneOfOurNamesOutlivesTwoRuns(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), "mine");

        write(folder, REDUCED);
        Map<String, String> once = contents(folder);
        assertThat(write(folder, REDUCED).links()).hasSize(4).doesNotContain(name);
        assertThat(contents(folder)).isEqualTo(once);

        assertThat(Samples.outlivingARun(folder)).containsExactly(folder.resolve(name));
        assertThat(folder.resolve(name)).hasContent("mine");
    }

    @Test
    void aLinkThatLeadsOutOfTheFolderIsNotFollowed() throws IOException {
        Path out = folder.resolve("out");
        Files.writeString(folder.resolve("private.gls"), "private");
        CaseResult edited = write(out, REDUCED).relinked(link -> "reproducers/../../private.gls");

        assertThat(CaseDetails.of(edited, Samples.run("", 1), new LinkedFiles(out))
                        .findings()
                        .get(0)
                        .script())
                .isNull();
        assertThatThrownBy(() -> new ReportFolder(out, Samples.run("", 1)).adopt(edited, out))
                .hasMessageContaining("lacks the file");
    }

    @Test
    void aLargeRunIsAbridgedInMemoryAndWholeOnDisk() throws IOException {
        int cases = 30;
        ReportFolder report = new ReportFolder(folder, Samples.run("before", cases));
        for (int index = 0; index < cases; index++) {
            report.append(
                    CaseResult.of("area." + index, Subject.CORE, JUDGEMENT, "x".repeat(1 << 20)),
                    Execution.of(JUDGEMENT));
        }

        Results results = report.finish(Samples.run("after", cases));

        assertThat(results.cases().get(cases - 1).output()).isEmpty();
        assertThat(results.verdicts())
                .filteredOn(verdict -> verdict.subject().equals(Subject.ES10.name()))
                .extracting(Verdict::tally)
                .containsExactly("30 fail");
        assertThat(results.causes()).singleElement().satisfies(cause -> {
            assertThat(cause.first().observed()).isEqualTo("two\nlines");
            assertThat(cause.occurrences()).hasSize(cases);
        });
        try (ResultsReader lines = new ResultsReader(folder.resolve(ResultsFile.NAME))) {
            assertThat(lines.run().implementation().renderer()).isEqualTo("after");
            assertThat(lines.cases().map(result -> result.output().length()))
                    .hasSize(cases)
                    .containsOnly(1 << 20);
        }
    }

    private static CaseResult write(Path out, Execution execution) throws IOException {
        ReportFolder report = new ReportFolder(out, Samples.run("renderer", 1));
        CaseResult stored = report.append(CaseResult.of(ID, Subject.CORE, execution.judgement(), ""), execution);
        report.finish();
        return stored;
    }

    private static Map<String, String> contents(Path out) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(out.relativize(file).toString().replace(File.separatorChar, '/'), Files.readString(file));
            }
        }
        return contents;
    }
}
