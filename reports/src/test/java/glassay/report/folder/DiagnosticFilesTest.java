package glassay.report.folder;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.report.Samples;
import glassay.report.result.DiagnosticRecord;
import glassay.report.run.ResultsFile;
import glassay.script.Diagnostic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The way of a stack trace into an output folder, and out of it again. */
class DiagnosticFilesTest {
    private static final String LOG = "logs/area.0.3.log";
    private static final String TRACE = "port.Oops: </failure>\u0007\n\tat port.Gl.glFlush(Gl.java:7)";

    @TempDir
    Path folder;

    @Test
    void aTraceIsInTheResultsItsLogAndJunitXml() throws Exception {
        DiagnosticRecord diagnostic = write(folder, TRACE);

        assertThat(diagnostic)
                .isEqualTo(new DiagnosticRecord(
                        "exception", "port.Oops: </failure>\u0007", List.of("port.Gl.glFlush(Gl.java:7)"), TRACE, LOG));
        String printable = TRACE.replace("\u0007", "\\u0007");
        assertThat(folder.resolve(LOG)).hasContent(printable);
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("junit.xml").toFile())
                        .getElementsByTagName("failure")
                        .item(0)
                        .getTextContent())
                .endsWith("In glFlush():\n" + printable + "\nLog: " + LOG);
    }

    @Test
    void onlyTheLogHasAllOfAnEndlessRecursion() throws IOException {
        String trace = "java.lang.StackOverflowError" + "\n\tat port.Gl.glFlush(Gl.java:7)".repeat(1024);

        DiagnosticRecord diagnostic = write(folder, trace);

        assertThat(diagnostic.toString()).hasSizeLessThan(17_000);
        assertThat(diagnostic.brief(Optional.of(folder)))
                .hasSize(6)
                .last()
                .asString()
                .endsWith("area.0.3.log");
        assertThat(folder.resolve(LOG)).hasContent(trace);
    }

    @Test
    void mergeCopiesLogsAndTheNextRunRemovesThem() throws IOException {
        Path merged = folder.resolve("merged");
        DiagnosticRecord diagnostic = write(folder.resolve("shard"), TRACE);

        ShardMerge.of(List.of(folder.resolve("shard"))).writeTo(merged, Optional.empty(), Optional.empty(), List::of);
        FailedStartLog.write(merged, "an earlier crash");

        assertThat(read(merged)).isEqualTo(diagnostic);
        assertThat(merged.resolve(LOG))
                .hasSameTextualContentAs(folder.resolve("shard").resolve(LOG));
        assertThat(Samples.outlivingARun(merged)).isEmpty();
    }

    private static DiagnosticRecord write(Path folder, String trace) throws IOException {
        Finding finding = Samples.finding(Finding.Kind.FAILURE, "binding.no-exception", "Oops")
                .diagnosedBy(Diagnostic.ofTrace(Diagnostic.Kind.EXCEPTION, trace));
        return read(Samples.write(folder, "port", Samples.judgement(Status.PASS, List.of(), finding)));
    }

    private static DiagnosticRecord read(Path folder) throws IOException {
        return ResultsFile.read(folder.resolve(ResultsFile.NAME))
                .cases()
                .get(0)
                .findings()
                .get(0)
                .diagnostic();
    }
}
