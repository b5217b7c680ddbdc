package glassay.catalogue.generated.program;

import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Step;
import glassay.harness.Procedure;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.frames.Invariance;
import glassay.rule.Rule;
import glassay.state.value.Box;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the rule that each wrong cell of a program breaks, by running variants of it. Cells that come right with a glFinish after
 * each draw are blamed on that. For the rest, a search finds the fewest settings from the start of {@link Topics#SETTINGS} with
 * which a cell is wrong. The values of the last of them are taken out of the program, and the cells that come right are theirs.
 */
final class ProgramBlame {
    /** No search starts after so many variants, which is enough for two or three causes. The cells that are left get no rule. */
    private static final int MOST_EXPERIMENTS = 14;

    /** Runs a variant, and goes on with its wrong cells. */
    interface Experiment {
        Procedure run(Program variant, Function<Set<Box>, Procedure> next);
    }

    private final List<Step> steps;
    private final List<ProgramWriter.Cell> cells;
    private final Experiment experiment;
    private final Set<Box> open;
    private final Map<Box, Rule> rules = new HashMap<>();
    private Program program;
    private int experiments;

    ProgramBlame(Program program, List<ProgramWriter.Cell> cells, Set<Box> wrong, Experiment experiment) {
        this.program = program;
        this.steps = program.steps();
        this.cells = cells;
        this.open = new HashSet<>(wrong);
        this.experiment = experiment;
    }

    Procedure find(Function<Map<Box, Rule>, Procedure> next) {
        return settle(program.finishingEachDraw(), cell -> Invariance.WITHOUT_FINISH)
                .then(unused -> next.apply(rules));
    }

    /** Blames the cells that are right in a variant, and searches that variant for the cause of the others. */
    private Procedure settle(Program variant, Function<ProgramWriter.Cell, Rule> rule) {
        return run(variant, wrong -> {
            cellsAt(open)
                    .filter(cell -> !wrong.contains(cell.box()))
                    .forEach(cell -> rules.put(cell.box(), rule.apply(cell)));
            open.retainAll(wrong);
            program = variant;
            List<Setting> settings = variant.settings();
            return open.isEmpty() || experiments >= MOST_EXPERIMENTS
                    ? finished()
                    : search(settings, -1, settings.size(), Set.copyOf(open));
        });
    }

    /** No open cell is wrong with the first {@code right} settings, and those {@code shown} are with the first {@code wrong}. */
    private Procedure search(List<Setting> settings, int right, int wrong, Set<Box> shown) {
        if (wrong - right == 1) {
            return wrong == 0 ? finished() : remove(settings.get(wrong - 1), shown);
        }
        int middle = (right + wrong + 1) / 2;
        return run(program.only(settings.subList(0, middle)), seen -> {
            Set<Box> again = seen.stream().filter(open::contains).collect(Collectors.toSet());
            return again.isEmpty() ? search(settings, middle, wrong, shown) : search(settings, right, middle, again);
        });
    }

    private Procedure remove(Setting setting, Set<Box> shown) {
        List<Choice> guilty = cellsAt(shown)
                .flatMap(cell -> nearest(setting, cell).stream())
                .distinct()
                .toList();
        if (guilty.isEmpty()) {
            return finished();
        }
        Function<ProgramWriter.Cell, Rule> rule = cell -> nearest(setting, cell)
                .filter(guilty::contains)
                .orElse(guilty.get(0))
                .rule();
        // These may have a second cause, which keeps them wrong.
        cellsAt(shown).forEach(cell -> rules.put(cell.box(), rule.apply(cell)));
        open.removeAll(shown);
        return open.isEmpty() ? finished() : settle(program.without(guilty), rule);
    }

    /** The last choice of a setting before a draw, or else the first after it. Value 0 of a state counts as none. */
    private Optional<Choice> nearest(Setting setting, ProgramWriter.Cell cell) {
        return IntStream.concat(
                        IntStream.range(0, cell.step()).map(back -> cell.step() - 1 - back),
                        IntStream.range(cell.step(), steps.size()))
                .mapToObj(steps::get)
                .flatMap(step ->
                        step instanceof Choice choice && choice.setting().equals(setting)
                                ? Stream.of(choice)
                                : Stream.empty())
                .filter(choice -> choice.index() > 0 || setting.kind() == Setting.Kind.ACTION)
                .filter(program.steps()::contains)
                .findFirst();
    }

    private Stream<ProgramWriter.Cell> cellsAt(Set<Box> boxes) {
        return cells.stream().filter(cell -> boxes.contains(cell.box()));
    }

    private Procedure run(Program variant, Function<Set<Box>, Procedure> next) {
        experiments++;
        return experiment.run(variant, next);
    }

    private static Procedure finished() {
        return Procedure.done(Judgement.of(Status.PASS, ""));
    }
}
