package glassay.browser;

import glassay.judge.Judge;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.judge.rules.RuleBook;
import glassay.report.folder.ReportFolder;
import glassay.report.result.CaseResult;
import glassay.report.result.Subject;
import glassay.report.run.Results;
import glassay.report.run.Run;
import glassay.report.run.Standings;
import glassay.rule.Rule;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A run that is written and never made: a test says how each case ends. */
final class SampleRun {
    private static final Script SCRIPT =
            Recorder.record(DeviceCapabilities.reference(Set.of(), SurfaceFormat.DEFAULT), Recording.class, gl -> {
                gl.glFlush();
                gl.glFinish();
                gl.glLoadIdentity();
                gl.glPushMatrix();
            });

    private final String said;
    private final ReportFolder report;

    /** Starts a run of so many cases, whose implementation answers every question with the same words. */
    SampleRun(Path out, String said, int cases) throws IOException {
        this(out, said, cases, null);
    }

    /** The same for a rerun. */
    SampleRun(Path out, String said, int cases, @Nullable Standings rerunOf) throws IOException {
        this.said = said;
        this.report = new ReportFolder(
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
                        null,
                        null,
                        rerunOf,
                        null,
                        null,
                        null));
    }

    /** Each case has one finding. They go through every rule, with each of four methods in turn. */
    static void writeEachRule(Path out, String said, int cases, Finding.Kind kind) throws IOException {
        SampleRun run = new SampleRun(out, said, cases);
        List<Rule> rules = RuleBook.all();
        for (int index = 0; index < cases; index++) {
            int step = index / rules.size() % SCRIPT.calls().size();
            run.finding("area.case-" + index, Subject.CORE, kind, rules.get(index % rules.size()), step);
        }
        run.finish();
    }

    static Rule rule(String id) {
        return RuleBook.all().stream()
                .filter(rule -> rule.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** A finding about one of the four calls. */
    Finding findingAt(int step, Finding.Kind kind, Rule rule) {
        return Finding.of(kind, rule, step, SCRIPT.calls().get(step), "no error", said);
    }

    SampleRun finding(String id, Subject subject, Finding.Kind kind, Rule rule, int step) throws IOException {
        return add(
                id,
                subject,
                Judgement.of(
                        List.of(findingAt(step, kind, rule)),
                        Status.PASS,
                        "note of " + id,
                        Map.of(SCRIPT.calls().get(step).signature(), Set.of(rule))));
    }

    /** A case whose worker does not come back from a call. */
    SampleRun fatal(String id, Subject subject, Status status, int step) throws IOException {
        Finding end = Finding.of(
                        Finding.Kind.FAILURE,
                        Judge.SURVIVES,
                        step,
                        SCRIPT.calls().get(step),
                        "a return",
                        said)
                .as(status == Status.CRASH ? Symptom.CRASH : Symptom.HANG);
        return add(id, subject, Judgement.of(Status.PASS, "").endedBy(status, end));
    }

    SampleRun add(String id, Subject subject, Judgement judgement) throws IOException {
        return add(id, subject, judgement, UnaryOperator.identity());
    }

    /** A case of which more is known than its judgement. */
    SampleRun add(String id, Subject subject, Judgement judgement, UnaryOperator<Execution> more) throws IOException {
        Execution execution = more.apply(
                new Execution(judgement, SCRIPT, ("output of " + id + "\n").repeat(200), List.of(), List.of()));
        report.append(CaseResult.of(id, subject, execution), execution);
        return this;
    }

    Results finish() throws IOException {
        return report.finish();
    }
}
