package glassay.catalogue.generated.program;

import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.judge.picture.LastWrites;
import glassay.judge.picture.Tile;
import glassay.rule.Rule;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs a program, with a tile for each cell. If cells are wrong, {@link ProgramBlame} gives them their rules. */
record ProgramCase(Capabilities implementation, SurfaceFormat surface, Predicate<OffscreenTarget> accepted) {
    static Procedure run(Capabilities implementation, ProgramSurface surface, Program program) {
        SurfaceFormat format = surface.of(implementation);
        if (format.samples() > 0 && implementation.gl(format).surface().samples() == 0) {
            throw new Case.Unsupported("the implementation has no multisample buffer");
        }
        return new ProgramCase(implementation, format, Program.targetsOf(implementation)).run(program);
    }

    private Procedure run(Program program) {
        List<ProgramWriter.Cell> cells = new ArrayList<>();
        Script script = record(program, cells);
        return judge(script, cells, Map.of()).then(held -> {
            // Polling shows which call failed, or whether one did. Otherwise it is worth asking what made the picture
            // wrong.
            if (held.judgement().status() == Status.INCONCLUSIVE
                    || held.judgement().faults().stream()
                            .anyMatch(fault -> fault.picture().isEmpty())) {
                return judge(new Script(script.surface(), Script.Errors.POLLED, script.calls()), cells, Map.of())
                        .map(polled -> polled.judgement().faults().isEmpty()
                                        && !held.judgement().faults().isEmpty()
                                ? held
                                : polled);
            }
            Set<Integer> wrong = wrongDraws(held);
            return wrong.isEmpty()
                    ? Procedure.done(held)
                    : new ProgramBlame(program, cells, wrong, this::experiment)
                            .find(rules -> judge(script, cells, rules)
                                    .map(again -> wrongDraws(again).isEmpty() ? held : again));
        });
    }

    private Procedure experiment(Program variant, Function<Set<Integer>, Procedure> next) {
        List<ProgramWriter.Cell> cells = new ArrayList<>();
        return judge(record(variant, cells), cells, Map.of()).then(result -> next.apply(wrongDraws(result)));
    }

    private Script record(Program program, List<ProgramWriter.Cell> cells) {
        return Recorder.record(
                implementation.gl(surface), ScriptBuilder.class, gl -> cells.addAll(program.write(gl, accepted)));
    }

    private Procedure judge(Script script, List<ProgramWriter.Cell> cells, Map<Integer, Rule> rules) {
        List<Tile> tiles = new ArrayList<>();
        for (ProgramWriter.Cell cell : cells) {
            String with = cell.inEffect().stream().map(Choice::label).collect(Collectors.joining(", "));
            String label = "draw " + (tiles.size() + 1) + (with.isEmpty() ? "" : ", with " + with);
            tiles.add(new Tile(
                    label, cell.box(), rules.getOrDefault(tiles.size(), LastWrites.DRAWING), new int[0], Map.of()));
        }
        return new Procedure.Single(surface, script, tiles, Procedure.Mode.FILTERED);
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
