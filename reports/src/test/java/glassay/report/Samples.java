package glassay.report;

import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.rules.RuleBook;
import glassay.report.folder.FolderLock;
import glassay.report.folder.ReportFolder;
import glassay.report.result.CaseResult;
import glassay.report.result.Subject;
import glassay.report.run.ResultsFile;
import glassay.report.run.Run;
import glassay.rule.Rule;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs and results for tests. */
public final class Samples {
    private static final DeviceCapabilities DEVICE = DeviceCapabilities.reference(Set.of(), SurfaceFormat.DEFAULT);

    /** {@code glFlush}, {@code glFinish}, {@code glFlush}. */
    public static final Script SCRIPT = record(gl -> {
        gl.glFlush();
        gl.glFinish();
        gl.glFlush();
    });

    private Samples() {}

    public static Script record(Consumer<Recording> calls) {
        return Recorder.record(DEVICE, Recording.class, calls);
    }

    public static Rule rule(String id) {
        return RuleBook.all().stream()
                .filter(rule -> rule.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static Run run(String renderer, int cases) {
        return new Run(
                "test",
                "2020-01-01T00:00:00Z",
                "8888",
                "envelope",
                List.of(),
                cases,
                cases,
                new Run.Implementation("vendor", renderer, "version", List.of(), Map.of()),
                null,
                null);
    }

    /** A finding about the last call of {@link #SCRIPT}. */
    public static Finding finding(Finding.Kind kind, String rule, String observed) {
        return Finding.of(kind, rule(rule), 2, SCRIPT.calls().get(2), "no error", observed);
    }

    public static Judgement judgement(Status otherwise, List<String> exercised, Finding... findings) {
        Set<Rule> rules = exercised.stream().map(Samples::rule).collect(Collectors.toSet());
        return Judgement.of(
                List.of(findings), otherwise, "", Map.of(SCRIPT.calls().get(0).signature(), rules));
    }

    /** Writes a finished run, whose cases are {@code area.0} and so on. */
    public static Path write(Path folder, String renderer, Judgement... cases) throws IOException {
        return write(folder, renderer, index -> "area." + index, cases);
    }

    public static Path write(Path folder, String renderer, IntFunction<String> ids, Judgement... cases)
            throws IOException {
        ReportFolder report = new ReportFolder(folder, run(renderer, cases.length));
        for (int index = 0; index < cases.length; index++) {
            report.append(
                    CaseResult.of(ids.apply(index), Subject.CORE, cases[index], ""),
                    new Execution(cases[index], SCRIPT, "", List.of(), List.of()));
        }
        report.finish();
        return folder;
    }

    /** Starts another run in a folder, and gives the files there that are not its own. */
    public static List<Path> outlivingARun(Path folder) throws IOException {
        new ReportFolder(folder, run("next", 0)).close();
        try (Stream<Path> left = Files.walk(folder)) {
            return left.filter(Files::isRegularFile)
                    .filter(file -> !file.endsWith(ResultsFile.NAME) && !file.endsWith(FolderLock.NAME))
                    .toList();
        }
    }
}
