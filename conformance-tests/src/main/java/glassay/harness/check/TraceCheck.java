package glassay.harness.check;

import glassay.backend.BackendException;
import glassay.backend.worker.Replay;
import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.harness.certify.BaselineGate;
import glassay.judge.Judge;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.judge.program.FramePlan;
import glassay.judge.program.PixelShare;
import glassay.report.folder.ReportFolder;
import glassay.report.result.CaseIds;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.report.result.Subject;
import glassay.report.run.ProgramReport;
import glassay.report.run.Results;
import glassay.report.run.Run;
import glassay.rule.Rule;
import glassay.script.text.ScriptText;
import glassay.script.trace.Place;
import glassay.script.trace.Survey;
import glassay.script.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** One check of a trace, from the file to the output folder. Its cases are the calls, and each frame that has a picture. */
public final class TraceCheck {
    /** A path that the id of a case spells out with no loss: two hyphens are a slash, and the last one is the dot. */
    private static final Pattern PLAIN_PATH = Pattern.compile("\\w+([-/]\\w+)*\\.\\w+");

    private final CheckOptions options;
    private final TraceSource source;
    private final FramePlan plan;
    private final String area;
    private final BaselineGate gate;

    /** For each cause, the blame for the last finding of it that was examined. */
    private final Map<String, Blame> blames = new HashMap<>();

    private TraceCheck(CheckOptions options, TraceSource source) {
        this.options = options;
        this.source = source;
        Survey survey = source.survey();
        if (options.first() > survey.frames()) {
            throw new UsageException(
                    options.file() + " ends with frame " + survey.frames() + ", so --frames chooses none.");
        }
        int[] offered = survey.reads().stream()
                .filter(frame -> frame >= options.first())
                .toArray();
        BitSet pictures = new BitSet();
        for (int i = 0; options.every() > 0 && i < offered.length; i += Math.min(options.every(), offered.length)) {
            pictures.set(offered[i]);
        }
        plan = FramePlan.of(survey, options.first(), options.last(), pictures);
        area = areaOf(options.file(), options.gate());
        gate = options.gate()
                .over(Stream.concat(
                                Stream.of(idOfCalls()), survey.reads().stream().mapToObj(this::idOf))
                        .toList());
    }

    /**
     * The first word of the ids. The traces that share a baseline need different ones, wherever the command is given, so it has
     * the folders that lead down to the trace from the nearest that also holds the baseline.
     */
    private static String areaOf(Path trace, BaselineGate gate) {
        Path file = trace.toAbsolutePath().normalize();
        Path common = gate.baseline()
                .map(known -> Path.of(known.file()))
                .or(() -> gate.rewrite().map(BaselineGate.Rewrite::file))
                .orElse(file)
                .toAbsolutePath()
                .normalize()
                .getParent();
        while (common != null && !file.startsWith(common)) {
            common = common.getParent();
        }
        String path = StreamSupport.stream(file.spliterator(), false)
                .skip(common == null ? 0 : common.getNameCount())
                .map(Path::toString)
                .collect(Collectors.joining("/"));
        return path.replace("/", "--").replaceAll("[^\\w-]", "-")
                + (PLAIN_PATH.matcher(path).matches() ? "" : "-" + CaseIds.digest(List.of(path)));
    }

    /** What a check has found, and the gate as it applies to it. */
    public record Outcome(Results results, BaselineGate gate) {}

    /** Throws a {@link UsageException} with the cause and the remedy if the trace cannot be judged. */
    public static Outcome run(CheckOptions options) {
        try {
            return new TraceCheck(options, TraceSource.of(options.file(), options.backend())).run();
        } catch (NoSuchFileException e) {
            throw new UsageException("There is no file " + e.getFile() + ".", e);
        } catch (IOException e) {
            throw UsageException.of(e);
        } catch (Case.Unsupported e) {
            throw new UsageException("The backend cannot replay " + options.file() + ": " + e.getMessage(), e);
        } catch (BackendException e) {
            throw new UsageException(String.valueOf(e.getMessage()), e);
        }
    }

    private Outcome run() throws IOException {
        String started = Run.now();
        try {
            // Judging may take long.
            Files.createDirectories(options.out());
        } catch (IOException e) {
            throw UsageException.cannotWrite(options.out(), e);
        }
        TraceSource.Pass pass = new LegalChoices(source).judge(plan);
        Run run = Run.ofProgram(
                source.device().map(unused -> options.backend().name()),
                started,
                source.capabilities(),
                1 + plan.pictured().cardinality(),
                gate.baseline().orElse(null),
                report(pass));
        try (ReportFolder folder = new ReportFolder(options.out(), run)) {
            appendCalls(folder, pass);
            for (int frame : plan.pictured().stream().toArray()) {
                appendFrame(folder, frame, pass);
            }
            return new Outcome(folder.finish(), gate);
        }
    }

    private ProgramReport report(TraceSource.Pass pass) throws IOException {
        Survey survey = source.survey();
        return new ProgramReport(
                options.file().toString(),
                source.device().isPresent(),
                survey.isCutOff(),
                survey.calls(),
                survey.frames(),
                plan.first(),
                Math.min(plan.last(), survey.frames()),
                pass.findings().frames.size(),
                pass.findings().frames.values().stream()
                        .map(Findings.Frame::share)
                        .reduce(PixelShare.NONE, PixelShare::plus),
                source.programFaults(plan, pass).stream()
                        .map(ProgramReport.Fault::of)
                        .toList(),
                List.copyOf(pass.findings().unjudged.values()));
    }

    private String idOfCalls() {
        return area + ".calls";
    }

    private String idOf(int frame) {
        return area + ".frame." + frame;
    }

    private void appendCalls(ReportFolder folder, TraceSource.Pass pass) throws IOException {
        Map<Finding, Place> faults = new LinkedHashMap<>();
        Map<Finding, Long> counts = new HashMap<>();
        List<Finding> findings = new ArrayList<>();
        List<String> notes = new ArrayList<>();

        for (Findings.WrongCall wrong : pass.findings().calls.values()) {
            Finding finding = wrong.finding();
            if (finding.symptom().isFatal() && pass.death().isPresent()) {
                finding = described(finding, pass.death().get());
            }
            findings.add(finding);
            counts.put(finding, wrong.count());
            if (findings.stream()
                            .map(Finding::cause)
                            .filter(finding.cause()::equals)
                            .count()
                    <= Findings.MOST_EXAMINED) {
                faults.put(finding, wrong.place());
            }
            notes.add(wrong.features() + " breaks " + finding.rule()
                    + (wrong.count() == 1 ? " in " : " " + wrong.count() + " times, first in ") + wrong.place() + ".");
        }
        if (pass.death().isPresent()
                && findings.stream().noneMatch(finding -> finding.symptom().isFatal())) {
            findings.add(described(
                    new Finding(Finding.Kind.FAILURE, Judge.SURVIVES, 0, 0, "Backend", "Context.close", "a return", ""),
                    pass.death().get()));
        }
        Status ending = findings.stream()
                .map(Finding::symptom)
                .filter(Symptom::isFatal)
                .findFirst()
                .map(symptom -> symptom == Symptom.HANG ? Status.TIMEOUT : Status.CRASH)
                .orElse(
                        pass.findings().lostAt.isPresent() || pass.hasLostEveryDraw()
                                ? Status.INCONCLUSIVE
                                : Status.PASS);
        if (pass.hasLostEveryDraw()) {
            notes.add("No draw could be judged.");
        }
        pass.findings().lostAt.ifPresent(place -> notes.add("A context was not judged after " + place + "."));
        append(
                folder,
                idOfCalls(),
                Judgement.of(findings, ending, String.join(" ", notes), pass.exercised()),
                faults,
                counts);
    }

    private static Finding described(Finding unreturned, Replay death) {
        return unreturned
                .observing(death.detail())
                .diagnosedBy(death.diagnostic())
                .as(death.ending() == Replay.Ending.TIMED_OUT ? Symptom.HANG : Symptom.CRASH);
    }

    private void appendFrame(ReportFolder folder, int number, TraceSource.Pass pass) throws IOException {
        Findings.Frame frame = pass.findings().frames.get(number);
        if (frame == null) {
            append(
                    folder,
                    idOf(number),
                    Judgement.of(Status.INCONCLUSIVE, "No picture of this frame could be judged."),
                    Map.of(),
                    Map.of());
            return;
        }
        String open = frame.open().stream().map(Rule::id).sorted().collect(Collectors.joining(", "));
        String note = frame.share() + " are judged to within " + PixelShare.WIDEST + " steps."
                + (open.isEmpty() ? "" : " Some may have any colour, by " + open + ".")
                + (frame.doubt().isEmpty() ? "" : " " + frame.doubt());
        Status ending = frame.share().suffices() && frame.doubt().isEmpty() ? Status.PASS : Status.INCONCLUSIVE;
        append(
                folder,
                idOf(number),
                Judgement.of(List.copyOf(frame.faults().keySet()), ending, note, Map.of()),
                frame.faults(),
                Map.of());
    }

    /** Examines the findings of a case, unless the baseline expects them, and records it. */
    private void append(
            ReportFolder folder, String id, Judgement judgement, Map<Finding, Place> faults, Map<Finding, Long> counts)
            throws IOException {
        boolean expected = gate.baseline()
                .filter(known -> known.expects(result(id, Execution.of(judgement), counts)))
                .isPresent();
        Map<Finding, Reduction> reductions = new HashMap<>();
        String note = judgement.note();
        for (Map.Entry<Finding, Place> fault : faults.entrySet()) {
            Finding finding = fault.getKey();
            if (expected || (finding.extent().isPresent() && finding.picture().isEmpty())) {
                continue;
            }
            Optional<LastDraws.Draw> draw = Optional.empty();
            if (source.device().isPresent()) {
                Optional<ProgramReducer.Result> result = reduce(source.device().get(), finding, fault.getValue());
                result.ifPresent(found -> {
                    reductions.put(finding, found.reduction());
                    blames.put(finding.cause(), found.blame());
                });
                draw = result.flatMap(ProgramReducer.Result::firstWrongDraw);
                note = (result.isPresent() ? "" : "No part of the program that is short enough to reduce shows this. ")
                        + note;
            } else if (finding.picture().isPresent()) {
                draw = source.firstWrongDraw(finding.picture().get(), fault.getValue());
            }
            note = draw.map(first -> "The first wrong draw is " + ScriptText.brief(first.call()) + " in "
                                    + first.place() + ". ")
                            .orElse("")
                    + note;
        }
        Execution execution = Execution.of(judgement.noting(note))
                .reducedTo(reductions)
                .blaming(finding -> Optional.ofNullable(blames.get(finding.cause())));
        folder.append(result(id, execution, counts), execution);
    }

    /** A baseline goes by how many calls each finding stands for. */
    private static CaseResult result(String id, Execution execution, Map<Finding, Long> counts) {
        CaseResult result = CaseResult.of(id, Subject.CORE, execution);
        List<FindingRecord> entries = new ArrayList<>(result.findings());
        counts.forEach(
                (finding, count) -> entries.replaceAll(entry -> entry.is(finding) ? entry.repeated(count) : entry));
        return result.with(entries, result.reproducer(), result.scene());
    }

    private Optional<ProgramReducer.Result> reduce(ReplayDevice device, Finding finding, Place place)
            throws IOException {
        try (Trace trace = source.open()) {
            return new ProgramReducer(device).reduce(trace, place, finding);
        }
    }
}
