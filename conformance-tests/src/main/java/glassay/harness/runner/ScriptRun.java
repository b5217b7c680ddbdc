package glassay.harness.runner;

import glassay.api.Command;
import glassay.backend.BackendException;
import glassay.harness.Case;
import glassay.judge.CallReport;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.Tile;
import glassay.judge.reduction.ScriptEdits;
import glassay.script.Call;
import glassay.script.Script;
import glassay.script.parser.ParsedScript;
import glassay.state.DeviceCapabilities;
import glassay.state.value.Box;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one implementation did with a user's script.
 *
 * @param capabilities what it says of itself, if it got that far
 * @param callReports by the index of the call, as far as the judge could follow
 * @param unmet the indices of the calls that did not do what the script expects
 */
public record ScriptRun(
        ParsedScript parsed,
        Optional<DeviceCapabilities> capabilities,
        Execution execution,
        Map<Integer, CallReport> callReports,
        List<Integer> unmet) {

    /** A backend that cannot start gives the status {@code ERROR}, and one that lacks the surface or EGL {@code UNSUPPORTED}. */
    public static ScriptRun on(CaseRunner runner, ParsedScript parsed) {
        Script script = parsed.script();
        try {
            runner.capabilities().start();
            DeviceCapabilities capabilities = runner.glFor(script, script.surface());
            Execution execution = runner.run(script, List.of());
            return new ScriptRun(
                    parsed,
                    Optional.of(capabilities),
                    execution,
                    runner.callReports(capabilities, script, execution.observations()),
                    parsed.unmet(execution.observations()));
        } catch (Case.Unsupported | BackendException e) {
            Judgement none = Judgement.of(
                    e instanceof BackendException ? Status.ERROR : Status.UNSUPPORTED, String.valueOf(e.getMessage()));
            return new ScriptRun(parsed, Optional.empty(), Execution.of(none), Map.of(), List.of());
        }
    }

    /** A script also fails if a call does not do what the script expects of it. */
    public Status status() {
        Status judged = execution.judgement().status();
        return unmet.isEmpty() || judged.isFailure() ? judged : Status.FAIL;
    }

    public boolean failed() {
        return status().isFailure();
    }

    /** What a call did, in words. It is empty if the call did not return. */
    public Optional<String> observed(int step) {
        return Optional.ofNullable(callReports.get(step))
                .map(CallReport::observed)
                .or(() -> step < execution.observations().size()
                        ? Optional.of(CallReport.unjudged(
                                parsed.script().calls().get(step),
                                execution.observations().get(step)))
                        : Optional.empty());
    }

    /**
     * The same, with what only the case that wrote the script knows: which rule each tile of its picture stands for, and
     * the rules that tie several reads together. The case is run to find out.
     */
    public ScriptRun judgedAs(Case origin, CaseRunner runner) {
        Judgement own = execution.judgement();
        if (!Set.of(Status.PASS, Status.WARN, Status.FAIL, Status.INCONCLUSIVE).contains(own.status())) {
            return this;
        }
        List<Call> calls = parsed.script().calls();
        Execution whole = runner.run(origin);
        String note = "Its pixels are judged as the case " + origin.id() + " judges them.";
        List<Finding> borrowed = whole.judgement().faults().stream()
                .filter(finding -> finding.entryPoint().equals(Command.READ_PIXELS.stem()))
                .flatMap(finding -> Stream.concat(
                                whole.script().map(script -> new Execution.Origin(script, finding)).stream(),
                                whole.origin(finding).stream())
                        .filter(found -> found.script().upTo(calls.size() - 1).equals(parsed.script()))
                        .map(Execution.Origin::finding)
                        .filter(found -> callReports.containsKey(found.shownAt()))
                        .limit(1))
                .toList();
        if (!borrowed.isEmpty()) {
            Stream<Finding> others = own.findings().stream()
                    .filter(finding -> borrowed.stream()
                            .noneMatch(other -> other.step() == finding.step()
                                    && (other.rule().equals(finding.rule())
                                            || (other.picture().isPresent()
                                                    && finding.picture().isPresent()))));
            return with(Judgement.of(
                    Stream.concat(others, borrowed.stream()).toList(), Status.PASS, note, own.exercised()));
        }
        Optional<Box> read = own.findings().stream()
                .filter(finding -> finding.step() == calls.size() - 1)
                .flatMap(finding -> finding.picture().stream())
                .map(picture -> picture.pixels().area())
                .findFirst();
        List<Tile> tiles = whole.tiles().stream()
                .filter(tile -> read.equals(Optional.of(tile.box())))
                .map(tile -> new Tile(tile.label(), tile.box(), tile.rule(), tile.right(), Map.of()))
                .toList();
        // Another seed, or an edit, gives a script of which the case's tiles say nothing.
        Set<Call> known = whole.script().stream()
                .flatMap(script -> script.calls().stream())
                .flatMap(call -> Stream.of(call, ScriptEdits.plain(call)))
                .collect(Collectors.toSet());
        return tiles.isEmpty() || !known.containsAll(calls.subList(0, calls.size() - 1))
                ? this
                : with(runner.judge(capabilities.orElseThrow(), parsed.script(), execution.observations(), tiles, true)
                        .noting(note));
    }

    private ScriptRun with(Judgement judgement) {
        return new ScriptRun(parsed, capabilities, execution.with(judgement), callReports, unmet);
    }
}
