package glassay.catalogue.generated.program;

import glassay.catalogue.generated.program.setting.DrawSettings;
import glassay.catalogue.generated.program.setting.Topics;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.harness.Procedure;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.frames.Invariance;
import glassay.rule.Rule;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the rule that each wrong cell of a program breaks, by running variants of it. A cell that none explains gets no rule. */
final class ProgramBlame {
    private static final int MOST_ROUNDS_OF_TRIALS = 3;

    /** Of the choices that a fault needs, one with a rule of its own is blamed, or else the latest in the pipeline. */
    private static final Comparator<Choice> SUSPICION = Comparator.comparing((Choice choice) -> choice.isSpecial()
                    && !choice.setting().equals(DrawSettings.KIND)
                    && !Topics.HABITS.contains(choice.setting()))
            .thenComparing(choice -> !Topics.HABITS.contains(choice.setting()))
            .thenComparing(choice -> Topics.SETTINGS.indexOf(choice.setting()));

    /** Runs a variant, and goes on with the numbers of its wrong draws. */
    interface Experiment {
        Procedure run(Program variant, Function<Set<Integer>, Procedure> next);
    }

    private final Program program;
    private final List<ProgramWriter.Cell> cells;
    private final Experiment experiment;
    private final Set<Integer> open;
    private final Set<Choice> guilty = new LinkedHashSet<>();
    private final Map<Integer, Rule> rules = new HashMap<>();

    ProgramBlame(Program program, List<ProgramWriter.Cell> cells, Set<Integer> wrong, Experiment experiment) {
        this.program = program;
        this.cells = cells;
        this.open = new TreeSet<>(wrong);
        this.experiment = experiment;
    }

    /** Goes on with the rules, by the numbers of the draws. */
    Procedure find(Function<Map<Integer, Rule>, Procedure> next) {
        return tryAlone(1).then(unused -> next.apply(rules));
    }

    private Procedure tryAlone(int round) {
        CellTrials trials = new CellTrials(open.stream().map(this::choicesOf));
        return experiment.run(new Program(trials.steps(), program.forms()), wrong -> {
            List<List<Choice>> causes = trials.causes(wrong::contains);
            for (List<Choice> needed : causes) {
                Choice blamed = Collections.max(needed, SUSPICION);
                guilty.add(blamed);
                blame(draw -> choicesOf(draw).containsAll(needed), blamed.rule());
            }
            return open.isEmpty()
                    ? finished()
                    : causes.isEmpty() || round == MOST_ROUNDS_OF_TRIALS ? tryWhole() : tryAlone(round + 1);
        });
    }

    /** The rest are wrong only after other draws: after one that shows a fault, or when no glFinish parts them, or from stale state. */
    private Procedure tryWhole() {
        if (!guilty.isEmpty()) {
            return experiment.run(program.without(guilty), wrong -> {
                List<Integer> explained = List.copyOf(rules.keySet());
                open.stream()
                        .filter(draw -> !wrong.contains(draw))
                        .forEach(draw -> explained.stream()
                                .min(Comparator.comparingInt(other -> Math.abs(other - draw)))
                                .ifPresent(nearest -> rules.put(draw, rules.get(nearest))));
                return finished();
            });
        }
        return experiment.run(program.finishingEachDraw(), wrong -> {
            blame(draw -> !wrong.contains(draw), Invariance.WITHOUT_FINISH);
            List<Setting> settings = program.settings();
            return open.isEmpty() ? finished() : search(settings, -1, settings.size(), Set.copyOf(open));
        });
    }

    /** Finds the fewest settings from the start of a list with which some cells are wrong. With the first {@code right} none is. */
    private Procedure search(List<Setting> settings, int right, int wrong, Set<Integer> shown) {
        if (wrong - right == 1) {
            shown.forEach(draw -> settings.stream()
                    .limit(wrong)
                    .skip(Math.max(0, right))
                    .flatMap(last -> program.nearest(last, cells.get(draw).step()).stream())
                    .forEach(choice -> rules.put(draw, choice.rule())));
            return finished();
        }
        int middle = (right + wrong + 1) / 2;
        return experiment.run(program.only(settings.subList(0, middle)::contains), seen -> {
            Set<Integer> again = seen.stream().filter(open::contains).collect(Collectors.toSet());
            return again.isEmpty() ? search(settings, middle, wrong, shown) : search(settings, right, middle, again);
        });
    }

    private void blame(Predicate<Integer> draws, Rule rule) {
        open.stream().filter(draws).forEach(draw -> rules.put(draw, rule));
        open.removeAll(rules.keySet());
    }

    private List<Choice> choicesOf(int draw) {
        return program.choicesBefore(cells.get(draw).step());
    }

    private static Procedure finished() {
        return Procedure.done(Judgement.of(Status.PASS, ""));
    }
}
