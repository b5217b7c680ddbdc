package glassay.catalogue.generated.program;

import glassay.api.Command;
import glassay.catalogue.generated.picture.SurfaceKind;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.LastWrites;
import glassay.judge.picture.Tile;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Runs a program, with a tile for each cell. If cells are wrong, {@link ProgramBlame} gives them their rules. */
record ProgramCase(
        Capabilities implementation, SurfaceFormat surface, Predicate<OffscreenTarget> accepted, Script.Errors errors) {
    /** Errors are held at first, because a port may send its batch whenever it is asked for one. */
    static Procedure run(Capabilities implementation, SurfaceKind surface, Program program) {
        SurfaceFormat format = surface.of(implementation);
        if (format.samples() > 0 && implementation.gl(format).surface().samples() == 0) {
            throw new Case.Unsupported("the implementation has no multisample buffer");
        }
        return new ProgramCase(implementation, format, Program.targetsOf(implementation), Script.Errors.HELD)
                .run(program);
    }

    private Procedure run(Program program) {
        List<ProgramWriter.Cell> cells = new ArrayList<>();
        List<Call> calls = record(program, cells);
        return judge(program, calls, cells, Map.of()).then(first -> {
            if (errors == Script.Errors.HELD && mayHaveFailedCalls(first.judgement())) {
                return new ProgramCase(implementation, surface, accepted, Script.Errors.POLLED)
                        .run(program)
                        .map(polled -> polled.judgement().faults().isEmpty()
                                        && !first.judgement().faults().isEmpty()
                                ? first
                                : polled);
            }
            Set<Integer> wrong = wrongDraws(first);
            return wrong.isEmpty()
                    ? Procedure.done(first)
                    : new ProgramBlame(program, cells, wrong, this::experiment)
                            .find(rules -> judge(program, calls, cells, rules)
                                    .map(again -> wrongDraws(again).isEmpty() ? first : again));
        });
    }

    /** Only polling shows which call failed, or whether one did. */
    private static boolean mayHaveFailedCalls(Judgement held) {
        return held.status() == Status.INCONCLUSIVE
                || held.faults().stream().anyMatch(fault -> fault.picture().isEmpty());
    }

    private Procedure experiment(Program variant, Function<Set<Integer>, Procedure> next) {
        List<ProgramWriter.Cell> cells = new ArrayList<>();
        return judge(variant, record(variant, cells), cells, Map.of()).then(result -> next.apply(wrongDraws(result)));
    }

    private List<Call> record(Program program, List<ProgramWriter.Cell> cells) {
        return Recorder.record(
                        implementation.gl(surface),
                        ScriptBuilder.class,
                        gl -> cells.addAll(program.write(gl, accepted)))
                .calls();
    }

    private Procedure judge(
            Program program, List<Call> calls, List<ProgramWriter.Cell> cells, Map<Integer, Rule> rules) {
        List<Tile> tiles = new ArrayList<>();
        for (ProgramWriter.Cell cell : cells) {
            String with = cell.inEffect().stream().map(Choice::label).collect(Collectors.joining(", "));
            String label = "draw " + (tiles.size() + 1) + (with.isEmpty() ? "" : ", with " + with);
            int number = tiles.size();
            Supplier<Script> alone =
                    () -> script(record(program.alone(number, cell, enabledIn(calls)), new ArrayList<>()));
            tiles.add(new Tile(
                    label,
                    cell.box(),
                    rules.getOrDefault(number, LastWrites.DRAWING),
                    new int[0],
                    Map.of(),
                    Optional.of(alone)));
        }
        return new Procedure.Single(surface, script(calls), tiles, Procedure.Mode.FILTERED);
    }

    private Script script(List<Call> calls) {
        return new Script(implementation.gl(surface).surface(), errors, calls);
    }

    private static Set<Integer> enabledIn(List<Call> calls) {
        return calls.stream()
                .filter(call -> call.is(Command.ENABLE))
                .map(call -> call.word(0))
                .collect(Collectors.toSet());
    }

    private static Set<Integer> wrongDraws(Execution result) {
        List<Box> boxes = result.tiles().stream().map(Tile::box).toList();
        return result.judgement().findings().stream()
                .filter(Finding::isWrongPicture)
                .flatMap(finding -> finding.picture().stream())
                .flatMap(picture -> picture.tiles().values().stream())
                .map(boxes::indexOf)
                .collect(Collectors.toSet());
    }
}
