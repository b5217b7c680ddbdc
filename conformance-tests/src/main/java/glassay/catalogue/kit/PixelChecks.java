package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Signature;
import glassay.harness.Capabilities;
import glassay.harness.Procedure;
import glassay.harness.ReferencePicture;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.PixelError;
import glassay.judge.frames.FrameViolation;
import glassay.judge.frames.Invariance;
import glassay.judge.frames.ReadFrame;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A case of several figures, each drawn in frames of its own and judged by a rule that ties their pixels together. */
public final class PixelChecks implements Requirements {
    /** The side of a frame. Within one, x and y count pixels. */
    public static final int SIDE = 32;

    private final DeviceCapabilities capabilities;
    private final SurfaceFormat surface;
    private final List<Rule> rules;
    private final List<Figure> figures = new ArrayList<>();

    private final Map<Finding, Figure> figuresByFinding = new LinkedHashMap<>();

    private record Figure(
            String label,
            List<Consumer<ScriptBuilder>> frames,
            Function<List<ReadFrame>, List<FrameViolation>> check) {}

    private record FigureViolation(Figure figure, int step, FrameViolation violation) {}

    private PixelChecks(DeviceCapabilities capabilities, SurfaceFormat surface, List<Rule> rules) {
        this.rules = rules;
        this.capabilities = capabilities;
        this.surface = surface;
    }

    /** Draws the figures in one fresh context, and judges them. */
    public static Procedure procedure(Capabilities device, List<Rule> rules, Consumer<PixelChecks> figures) {
        return procedure(device, device.surface(), rules, figures);
    }

    static Procedure procedure(
            Capabilities device, SurfaceFormat surface, List<Rule> rules, Consumer<PixelChecks> figures) {
        PixelChecks checks = new PixelChecks(device.gl(surface), surface, rules);
        figures.accept(checks);
        return checks.procedure(device)
                .then(result -> checks.figures.size() > 1 ? checks.traced(result, device) : Procedure.done(result));
    }

    private Procedure procedure(Capabilities device) {
        return Procedure.record(device, surface, ScriptBuilder.class, this::draw)
                .map(result -> judge(result, device.readTolerance(surface)));
    }

    /** Traces each finding to the script of its figure alone, if that shows it too. */
    private Procedure traced(Execution result, Capabilities device) {
        Procedure traced = Procedure.done(result);
        for (Finding finding : figuresByFinding.keySet()) {
            PixelChecks alone = new PixelChecks(capabilities, surface, rules);
            alone.figures.add(figuresByFinding.get(finding));
            traced = traced.then(whole -> alone.procedure(device)
                    .map(single -> alone.figuresByFinding.keySet().stream()
                            .filter(again -> again.rule().equals(finding.rule()))
                            .findFirst()
                            .map(again -> whole.tracedTo(Map.of(
                                    finding,
                                    new Execution.Origin(single.script().orElseThrow(), again))))
                            .orElse(whole)));
        }
        return traced;
    }

    @Override
    public DeviceCapabilities device() {
        return capabilities;
    }

    /** Adds a figure that is drawn so that its frame counts fragments. */
    public void count(String label, Consumer<ScriptBuilder> drawing, Function<ReadFrame, List<FrameViolation>> check) {
        Consumer<ScriptBuilder> counting = gl -> {
            // A multisampled line is a rectangle (ES 1.1 §3.4.4), and a partly covered pixel has no count.
            gl.disableMultisampling();
            gl.clear(Colors.BLACK);
            gl.blend(GL_ONE, GL_ONE);
            gl.glColor4f(0, ReadFrame.HIT / 255f, 0, 1);
            drawing.accept(gl);
            read(gl, 0, 0);
        };
        add(label, counting, check);
    }

    /** Adds a drawing that ends by reading its frame. */
    public void add(String label, Consumer<ScriptBuilder> drawing, Function<ReadFrame, List<FrameViolation>> check) {
        figures.add(new Figure(label, List.of(drawing), frames -> check.apply(frames.get(0))));
    }

    /** Adds two drawings that must give the same frame, by the case's first rule. Each ends by reading it. */
    public void compare(String label, Consumer<ScriptBuilder> first, Consumer<ScriptBuilder> second) {
        compare(label, rules.get(0), first, second);
    }

    /** The same by another of its rules. */
    public void compare(String label, Rule rule, Consumer<ScriptBuilder> first, Consumer<ScriptBuilder> second) {
        figures.add(new Figure(
                label, List.of(first, second), frames -> Invariance.judge(rule, frames.get(0), frames.get(1))));
    }

    public static void read(ScriptBuilder gl, int x, int y) {
        gl.readPixels(x, y, SIDE, SIDE);
    }

    /** A frame that is cleared, drawn and read. */
    public static Consumer<ScriptBuilder> frame(int background, Consumer<ScriptBuilder> drawing) {
        return gl -> {
            gl.clear(background);
            drawing.accept(gl);
            read(gl, 0, 0);
        };
    }

    private void draw(ScriptBuilder gl) {
        gl.glDisable(GL_DITHER);
        gl.glViewport(0, 0, SIDE, SIDE);
        gl.countPixels(SIDE);
        figures.forEach(figure -> figure.frames.forEach(frame -> frame.accept(gl)));
    }

    /** Where a call failed, threw or left the state undefined, the frames say nothing about these rules. */
    private Execution judge(Execution execution, int tolerance) {
        List<Call> calls = execution.script().map(Script::calls).orElse(List.of());
        Judgement before = execution.judgement();
        boolean drawn = before.lostAt().isEmpty()
                && before.findings().stream()
                        .allMatch(finding -> finding.kind() != Finding.Kind.FAILURE
                                || finding.picture().isPresent());
        if (calls.isEmpty() || execution.observations().size() < calls.size() || !drawn) {
            return execution;
        }
        List<Finding> findings = new ArrayList<>(before.findings());
        violations(calls, execution.observations(), tolerance).stream()
                .collect(Collectors.groupingBy(each -> each.violation.rule(), LinkedHashMap::new, Collectors.toList()))
                .forEach((rule, group) -> figuresByFinding.put(finding(rule, group, calls), group.get(0).figure));
        findings.addAll(figuresByFinding.keySet());
        Map<Signature, Set<Rule>> exercised = new HashMap<>(before.exercised());
        exercised.merge(
                calls.get(calls.size() - 1).signature(),
                Set.copyOf(rules),
                (one, other) -> Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet()));
        Judgement judgement = Judgement.of(findings, before.status(), before.note(), exercised);
        return execution.with(judgement);
    }

    private List<FigureViolation> violations(List<Call> calls, List<Observation> observations, int tolerance) {
        Deque<Integer> reads = IntStream.range(0, calls.size())
                .filter(step -> calls.get(step).is(Command.READ_PIXELS))
                .boxed()
                .collect(Collectors.toCollection(ArrayDeque::new));
        List<FigureViolation> violations = new ArrayList<>();
        for (Figure figure : figures) {
            List<ReadFrame> frames = new ArrayList<>();
            int step = 0;
            while (frames.size() < figure.frames.size()) {
                step = reads.removeFirst();
                frames.add(new ReadFrame(
                        calls.get(step).word(2), ReferencePicture.of(observations.subList(0, step + 1)), tolerance));
            }
            for (FrameViolation violation : figure.check.apply(frames)) {
                violations.add(new FigureViolation(figure, step, violation));
            }
        }
        return violations;
    }

    private Finding finding(Rule rule, List<FigureViolation> group, List<Call> calls) {
        FigureViolation first = group.get(0);
        return Finding.of(
                        rule.strength() == Strength.TOLERATE ? Finding.Kind.WARNING : Finding.Kind.FAILURE,
                        rule,
                        first.step,
                        calls.get(first.step),
                        "in figure '" + first.figure.label + "', " + first.violation.expected(),
                        first.violation.observed()
                                + (group.size() > 1 ? "; wrong in " + group.size() + " figures" : ""))
                .measuring(group.stream()
                        .map(each -> each.violation.extent().in(figures.indexOf(each.figure)))
                        .reduce(PixelError.NONE, PixelError::plus));
    }
}
