package glassay.harness.check;

import glassay.api.Signature;
import glassay.backend.worker.Replay;
import glassay.harness.UsageException;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.WrongPicture;
import glassay.judge.program.FramePlan;
import glassay.judge.program.ProgramFault;
import glassay.judge.program.ProgramJudge;
import glassay.rule.Rule;
import glassay.script.Script;
import glassay.script.trace.PictureRequests;
import glassay.script.trace.Place;
import glassay.script.trace.Survey;
import glassay.script.trace.Trace;
import glassay.script.trace.Traces;
import glassay.state.DeviceCapabilities;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a check judges: the events of a file as they were recorded, or as a backend does them. */
record TraceSource(Path file, Survey survey, Optional<ReplayDevice> device) {
    /**
     * What came of judging them once.
     *
     * @param death the end of a replay in which the worker crashed or hung
     */
    record Pass(
            Findings findings,
            List<ProgramFault> program,
            Map<Signature, Set<Rule>> exercised,
            boolean hasLostEveryDraw,
            Optional<Replay> death) {}

    /** Reads the whole file once, so that a damaged one is refused before a backend starts. */
    static TraceSource of(Path file, CheckOptions.Backend backend) throws IOException {
        Survey survey;
        boolean replays;
        try (Trace trace = Traces.open(file)) {
            replays = backend.isAskedFor() || trace.errors() != Script.Errors.POLLED;
            survey = Survey.of(replays ? new PictureRequests(trace) : trace);
        }
        if (!survey.hasGlCalls()) {
            throw new UsageException(file + " has no call of GL, so there is nothing to judge.");
        } else if (!replays && survey.capabilities().isEmpty()) {
            throw new UsageException(
                    file + " does not say what its implementation has. Replay it with --backend NAME.");
        }
        return new TraceSource(
                file,
                survey,
                replays ? Optional.of(new ReplayDevice(new CaseRunner(backend.host()), survey)) : Optional.empty());
    }

    Trace open() throws IOException {
        return device.isPresent() ? new PictureRequests(Traces.open(file)) : Traces.open(file);
    }

    DeviceCapabilities capabilities() {
        return device.map(ReplayDevice::capabilities).or(survey::capabilities).orElseThrow();
    }

    Pass judge(FramePlan plan, UnaryOperator<DeviceCapabilities> choices) throws IOException {
        Findings findings = new Findings();
        ProgramJudge judge = new ProgramJudge(survey, plan, choices, findings);
        device.ifPresent(replaying -> replaying.runner().connection().reset());
        try (Trace trace = device.isPresent() ? new ReplayedTrace(open(), device.get(), plan) : open()) {
            judge.judge(trace);
            return new Pass(
                    findings,
                    judge.programFaults(),
                    judge.exercised(),
                    judge.hasLostEveryDraw(),
                    trace instanceof ReplayedTrace replayed ? replayed.death() : Optional.empty());
        }
    }

    /**
     * A program chose its calls by what its own device had. So one that only the backend must refuse, for want of an extension
     * or over a lower limit, is no fault of the program.
     */
    List<ProgramFault> programFaults(FramePlan plan, Pass pass) throws IOException {
        if (device.isEmpty()
                || pass.program.stream().noneMatch(fault -> fault.kind().fails())) {
            return pass.program;
        }
        List<ProgramFault> own =
                onItsOwnDevice(FramePlan.of(survey, plan.first(), plan.last(), new BitSet()))
                        .orElse(pass)
                        .program
                        .stream()
                        .filter(fault -> fault.kind().fails())
                        .toList();
        Stream<ProgramFault> others = pass.program.stream()
                .filter(fault -> own.stream()
                        .noneMatch(same ->
                                same.rule().equals(fault.rule()) && same.first().equals(fault.first())))
                .map(fault -> fault.kind().fails()
                        ? fault.doubted("That shows on this backend, and not with what the program's own device had.")
                        : fault);
        return Stream.concat(own.stream(), others)
                .sorted(Comparator.comparing(ProgramFault::kind))
                .toList();
    }

    /** Of its device, an apitrace file tells only the extensions. Empty if it tells nothing new. */
    private Optional<Pass> onItsOwnDevice(FramePlan plan) throws IOException {
        if (survey.capabilities().isPresent()) {
            return Optional.of(new TraceSource(file, survey, Optional.empty()).judge(plan, UnaryOperator.identity()));
        }
        return capabilities().advertised().containsAll(survey.extensions())
                ? Optional.empty()
                : Optional.of(judge(plan, said -> said.withAdvertised(survey.extensions())));
    }

    /** Of a picture that is wrong in the recording itself. */
    Optional<LastDraws.Draw> firstWrongDraw(WrongPicture picture, Place read) throws IOException {
        BitSet frame = new BitSet();
        frame.set(read.frame());
        LastDraws draws = new LastDraws(picture, read);
        try (Trace trace = open()) {
            new ProgramJudge(survey, FramePlan.of(survey, frame), UnaryOperator.identity(), draws).judge(trace);
        }
        return draws.first();
    }
}
