package glassay.report.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.program.PixelShare;
import glassay.report.CaseTimes;
import glassay.report.Samples;
import glassay.report.baseline.Baseline;
import glassay.report.baseline.Expectation;
import glassay.report.result.CaseResult;
import glassay.report.result.Subject;
import glassay.report.run.ProgramReport;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.Run;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.script.trace.Place;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ReportFolderTest {
    private static final String HOSTILE = "<script>alert(\"x\")</script> ${1+1} ]]> & \u001b[31m \u0000 \ud800";
    private static final Rule RULE = Rule.required("area.rule", "A statement.", Document.ES.section("2.5"));
    private static final Script SCRIPT = Recorder.record(
            DeviceCapabilities.reference(Set.of(), SurfaceFormat.DEFAULT), Recording.class, Recording::glFlush);

    @TempDir
    Path folder;

    @Test
    void textFromAnImplementationStaysText() throws Exception {
        write(failure("area.one", HOSTILE));

        assertThat(Files.readString(folder.resolve("index.html")))
                .contains("&lt;script&gt;", "${1+1}", "\\u001B[31m")
                .doesNotContain("<script>", "\u001b", "\u0000");
        assertThat(Files.readString(folder.resolve("details/1.js")))
                .contains("\\u003Cscript>", "\\\\u001B[31m")
                .doesNotContain("<");
        assertThat(junit().getElementsByTagName("failure").item(0).getTextContent())
                .contains("<script>alert(\"x\")</script> ${1+1} ]]> &");
    }

    @Test
    void theResultsFileHasTheDocumentedFieldsAndReadsBack() throws IOException {
        Results written = write(failure("area.one", "two\nlines"), result("area.two", Status.UNSUPPORTED));

        List<String> lines = Files.readAllLines(folder.resolve("results.jsonl"));
        assertThat(lines).hasSize(3);
        assertThat(lines.get(0)).startsWith("{\"format\":1,");
        assertThat(lines.get(1))
                .contains(
                        "\"id\":\"area.one\"",
                        "\"status\":\"fail\"",
                        "\"findings\":[{\"rule\":\"area.rule\",\"call\":\"glFlush()\",\"expected\":\"no error\",\"observed\":\"two\\nlines\"");
        assertThat(ResultsFile.read(folder.resolve("results.jsonl")).cases()).isEqualTo(written.cases());
    }

    @Test
    void junitCountsWhatWasNotJudgedAsSkipped() throws Exception {
        write(Arrays.stream(Status.values())
                .map(status -> result("area." + status.label(), status))
                .toArray(CaseResult[]::new));

        assertThat(Stream.of("tests", "failures", "errors", "skipped").map(junit()::getAttribute))
                .containsExactly("9", "3", "1", "3");
    }

    @Test
    void junitHasTimesAndTypesAndAttachesNoFile() throws Exception {
        ReportFolder report = new ReportFolder(folder, run(3, "renderer"));
        for (CaseResult result : List.of(failure("area.one", "[[ATTACHMENT|key]]"), result("area.two", Status.ERROR))) {
            report.append(result, Execution.of(Judgement.of(result.status(), "")));
        }
        CaseTimes.append(folder, Map.of("area.one", Duration.ofMillis(1_234_500)));
        CaseTimes.append(folder, Map.of("area.two", Duration.ofNanos(6_600_000)));
        report.finish();

        assertThat(junit().getAttribute("time")).isEqualTo("1234.507");
        assertThat(attributes("testcase", "time")).containsExactly("0.000", "1234.500", "0.007");
        assertThat(attributes("error", "type")).containsExactly("unfinished", "error");
        assertThat(attributes("failure", "type")).containsExactly("fail");
        assertThat(junit().getElementsByTagName("system-err").item(0).getTextContent())
                .isEqualTo("[ [ATTACHMENT|key]]");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void junitFailsForAFaultOfACheckedProgramWhereTheRunDoes(boolean gated) throws Exception {
        List<ProgramReport.Fault> faults = Stream.of(true, false)
                .map(fails -> new ProgramReport.Fault(
                        "error",
                        fails,
                        "area.rule",
                        "A statement.",
                        "a source",
                        "glFlush()",
                        "wrong",
                        1,
                        new Place(1, 1, "")))
                .toList();
        write(
                Run.ofProgram(
                        Optional.empty(),
                        Run.now(),
                        DeviceCapabilities.reference(Set.of(), SurfaceFormat.DEFAULT),
                        1,
                        gated ? new Baseline("known.txt", List.of()) : null,
                        new ProgramReport("a.glt", false, false, 1, 1, 1, 1, 0, PixelShare.NONE, faults, List.of())),
                result("area.one", Status.PASS));

        assertThat(attributes(gated ? "skipped" : "failure", "message")).containsExactly("glFlush(): wrong");
        assertThat(Stream.of("tests", "failures", "skipped").map(junit()::getAttribute))
                .containsExactly("3", gated ? "0" : "1", gated ? "1" : "0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"summary.md", "certificate.html", "times.tsv"})
    void aUsersFileBesideEarlierResultsIsNotLost(String name) throws IOException {
        write(result("area.one", Status.PASS));
        Path file = Files.writeString(folder.resolve(name), "mine");

        assertThatThrownBy(() -> StaleMark.begun(folder)).hasMessageContaining("is not from a glassay run");
        assertThatThrownBy(() -> write()).hasMessageContaining("is not from a glassay run");
        assertThat(file).hasContent("mine");
    }

    @Test
    void junitFailsWhereTheBaselineIsNotMetAndNowhereElse() throws Exception {
        Baseline baseline = new Baseline(
                "known.txt",
                Stream.of("area.known", "area.mended")
                        .map(id -> Expectation.parse("fail case " + id + " area.rule glFlush"))
                        .toList());
        write(
                run(3, baseline),
                failure("area.known", "wrong"),
                failure("area.new", "wrong"),
                result("area.mended", Status.PASS));

        NodeList failures = junit().getElementsByTagName("failure");
        assertThat(IntStream.range(0, failures.getLength())
                        .mapToObj(index -> ((Element) failures.item(index).getParentNode()).getAttribute("name")))
                .containsExactly("fail case area.mended area.rule glFlush", "area.new");
        assertThat(Stream.of("tests", "failures", "skipped").map(junit()::getAttribute))
                .containsExactly("4", "2", "1");
        assertThat(folder.resolve("index.html"))
                .content()
                .contains("baseline not met", "1 new cause", "1 unexpected pass,");
        assertThat(folder.resolve("summary.md"))
                .content()
                .contains("baseline NOT met", "Bugs with new failures", "`fail case area.mended area.rule glFlush`");
    }

    @ParameterizedTest
    @CsvSource({"1, PASS, baseline met", "2, PASS, baseline not settled", "1, UNSUPPORTED, baseline not settled"})
    void aRunThatShowsNothingOrStopsEarlyDoesNotMeetItsBaseline(int selected, Status status, String words)
            throws IOException {
        write(run(selected, new Baseline("known.txt", List.of())), result("area.one", status));

        assertThat(folder.resolve("index.html")).content().contains(">" + words + "<");
        assertThat(folder.resolve("summary.md")).content().contains("conformance: " + words + "\n");
    }

    @Test
    void aKilledRunKeepsItsFinishedCasesAndReadsAsUnfinished() throws IOException {
        ReportFolder report = new ReportFolder(folder, run(2, "renderer"));
        report.append(result("area.one", Status.PASS), Execution.of(Judgement.of(Status.PASS, "")));
        Files.writeString(folder.resolve("results.jsonl"), "{\"id\":\"area.tw", StandardOpenOption.APPEND);
        report.close();

        Results results = ResultsFile.read(folder.resolve("results.jsonl"));

        assertThat(results.cases()).extracting(CaseResult::id).containsExactly("area.one");
        assertThat(results.isFinished()).isFalse();
    }

    @Test
    void aRunRemovesOnlyWhatTheOneBeforeWrote() throws IOException {
        write(failure("area.one", "wrong"));
        assertThat(folder.resolve("reproducers/area.one.gls")).content().endsWith("glFlush()\n");
        List<Path> foreign = List.of(
                Files.writeString(folder.resolve("notes.txt"), "mine"),
                Files.writeString(folder.resolve("reproducers/mine.gls"), "mine"));

        assertThat(Samples.outlivingARun(folder)).containsExactlyInAnyOrderElementsOf(foreign);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anEditedReproducerOutlivesTheNextRuns(boolean withChecksums) throws IOException {
        write(failure("area.one", "wrong"), failure("area.two", "wrong"));
        Path results = folder.resolve(ResultsFile.NAME);
        Path edited = Files.writeString(folder.resolve("reproducers/area.one.gls"), "glFinish()\n");
        if (!withChecksums) {
            Files.writeString(results, Files.readString(results).replaceAll(",\"checksums\":\\{.*?}", ""));
        }
        // Only results without checksums leave it to the clock.
        Files.setLastModifiedTime(edited, FileTime.from(Instant.now().plusSeconds(withChecksums ? -60 : 60)));

        assertThat(write(failure("area.one", "wrong")).cases().get(0).reproducer())
                .isEqualTo("reproducers/area.one-2.gls");

        assertThat(Samples.outlivingARun(folder)).containsExactly(edited);
        assertThat(edited).hasContent("glFinish()");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"form", "{\"format\":1,\"backend\":\"refer"})
    void aFirstLineThatWasNeverFinishedDoesNotBlockTheFolder(String left) throws IOException {
        Path results = Files.writeString(folder.resolve(ResultsFile.NAME), left);

        write(result("area.one", Status.PASS));

        assertThat(ResultsFile.read(results).isFinished()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "index.html, <p>mine</p>, is not from a glassay run",
        "results.jsonl, {}, is not a glassay results file",
        "results.jsonl, '{\"format\":2}', Use a later glassay",
        "results.jsonl, nonsense, is damaged at line 1"
    })
    void someoneElsesFileIsNotOverwritten(String name, String content, String message) throws IOException {
        Path file = Files.writeString(folder.resolve(name), content + "\n");

        assertThatThrownBy(() -> write()).hasMessageContaining(message);
        assertThat(file).hasContent(content);
    }

    private Results write(CaseResult... results) throws IOException {
        return write(run(results.length, HOSTILE), results);
    }

    private Results write(Run run, CaseResult... results) throws IOException {
        ReportFolder report = new ReportFolder(folder, run);
        for (CaseResult result : results) {
            report.append(result, new Execution(Judgement.of(result.status(), ""), SCRIPT, "", List.of(), List.of()));
        }
        return report.finish();
    }

    private List<String> attributes(String element, String name) throws Exception {
        NodeList all = junit().getElementsByTagName(element);
        return IntStream.range(0, all.getLength())
                .mapToObj(index -> ((Element) all.item(index)).getAttribute(name))
                .toList();
    }

    private Element junit() throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("junit.xml").toFile())
                .getDocumentElement();
    }

    private static Run run(int cases, String text) {
        return new Run(
                text,
                "2020-01-01T00:00:00Z",
                "565",
                "exact",
                List.of(),
                cases,
                cases,
                new Run.Implementation(text, text, text, List.of(text), Map.of("GL_MAX_LIGHTS", List.of(8f))),
                null,
                null);
    }

    private static Run run(int cases, Baseline baseline) {
        return new Run("", "", "", "", List.of(), cases, cases, Run.Implementation.UNKNOWN, baseline, null);
    }

    private static CaseResult result(String id, Status status) {
        return CaseResult.of(id, Subject.CORE, Judgement.of(status, "a note"), "");
    }

    private static CaseResult failure(String id, String observed) {
        Finding finding =
                Finding.of(Finding.Kind.FAILURE, RULE, 0, SCRIPT.calls().get(0), "no error", observed);
        return CaseResult.of(id, Subject.CORE, Judgement.of(List.of(finding), Status.PASS, "", Map.of()), observed);
    }
}
