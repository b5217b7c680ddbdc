package glassay.judge.reduction;

import glassay.api.Command;
import glassay.judge.Judge;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.judge.picture.Tile;
import glassay.script.Script;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;

/**
 * Shrinks a script for as long as it breaks the same rule in the same method. The budget counts work and not time, so the
 * result does not depend on the machine.
 */
public final class Reducer {
    /** In calls replayed. */
    private static final int BUDGET = 80_000;

    private static final int COST_OF_CONTEXT = 40;

    /** A new worker takes about a second, and a hang takes the time-out. */
    private static final int COST_OF_CRASH = BUDGET / 16;

    private static final int COST_OF_WORKER = BUDGET / 32;
    private static final int COST_OF_HANG = BUDGET / 3;

    private final BiFunction<Script, List<Tile>, Execution> runner;
    private final boolean isolated;
    private final FailureMatcher matcher;
    private List<Tile> tiles;
    private Script script;
    private Finding finding;
    private int budget = BUDGET;
    private boolean endedWorker;

    private Reducer(
            BiFunction<Script, List<Tile>, Execution> runner,
            boolean isolated,
            Script script,
            List<Tile> tiles,
            Finding finding) {
        this.runner = runner;
        this.isolated = isolated;
        this.matcher = new FailureMatcher(finding);
        this.script = script.upTo(finding.shownAt());
        this.tiles = this.script.calls().size() == script.calls().size() ? tiles : List.of();
        this.finding = finding;
    }

    /**
     * Empty if the finding was made without a script.
     *
     * @param runner replays and judges a script, whose last call may read a picture of tiles
     * @param isolated whether each script takes a new worker
     */
    public static Optional<Reduction> reduce(
            BiFunction<Script, List<Tile>, Execution> runner, boolean isolated, Execution execution, Finding finding) {
        return execution
                .origin(finding)
                .map(origin ->
                        new Reducer(runner, isolated, origin.script(), execution.tiles(), origin.finding()).reduce());
    }

    private Reduction reduce() {
        // A rule that ties several frames together is checked by its case, and the judge alone cannot tell if it holds.
        boolean died = finding.rule().equals(Judge.SURVIVES);
        // A replay that ends the worker tells nothing either way, and a shorter one may survive.
        if (!died && !narrowToTile() && !attempt(script) && !endedWorker) {
            return new Reduction(script, finding, false);
        }
        if (!drop(step -> step != finding.step() && step != finding.shownAt())) {
            drop(step -> step < finding.step() && script.calls().get(step).isGl(Command::isQuery));
        }
        for (int chunk = Integer.highestOneBit(script.calls().size()) / 2; chunk > 1; chunk /= 2) {
            dropChunks(chunk);
        }
        boolean shrinking = true;
        while (shrinking) {
            // Calls such as a push and its pop can only go together.
            shrinking = dropChunks(1) || dropChunks(2);
        }
        boolean isMinimal = budget > 0;
        simplify();
        return new Reduction(script, finding, isMinimal);
    }

    private boolean narrowToTile() {
        List<Tile> all = tiles;
        Optional<Tile> worst = finding.picture()
                .flatMap(picture -> all.stream()
                        .filter(tile -> picture.pixels().within(tile.box()).anyMatch(index -> index == picture.worst()))
                        .findFirst());
        if (worst.isEmpty()) {
            return false;
        }
        Tile tile = worst.get();
        tiles = List.of(new Tile(tile.label(), tile.box(), tile.rule(), tile.right(), Map.of()));
        return attempt(ScriptEdits.replacing(script, finding.step(), ScriptEdits.reading(tile.box())));
    }

    /** From the end backwards, so that a call goes before those that it needs. */
    private boolean dropChunks(int chunk) {
        boolean dropped = false;
        for (int end = script.calls().size() - 1;
                end > 0;
                end = Math.min(end - chunk, script.calls().size() - 1)) {
            int to = end;
            dropped |= drop(step -> step >= to - chunk && step < to && step != finding.step());
        }
        return dropped;
    }

    private void simplify() {
        if (script.errors() == Script.Errors.HELD) {
            attempt(new Script(script.surface(), Script.Errors.POLLED, script.calls()));
        }
        if (!replace(script.with(script.calls().stream().map(ScriptEdits::plain).toList()))) {
            for (int step = 0; step < script.calls().size(); step++) {
                replace(ScriptEdits.replacing(
                        script, step, ScriptEdits.plain(script.calls().get(step))));
            }
        }
    }

    private boolean drop(IntPredicate steps) {
        List<Integer> kept = ScriptEdits.remainingSteps(script, steps);
        Script smaller = ScriptEdits.keeping(script, kept);
        int last = Math.min(finding.shownAt(), script.calls().size() - 1);
        return kept.contains(last) && smaller.isAboutEgl() == script.isAboutEgl() && replace(smaller);
    }

    private boolean replace(Script other) {
        return !other.equals(script) && attempt(other);
    }

    /** Takes the candidate if it shows the symptom. */
    private boolean attempt(Script candidate) {
        if (budget <= 0) {
            return false;
        }
        Execution execution = runner.apply(candidate, tiles);
        Status status = execution.judgement().status();
        budget -= candidate.calls().size()
                + switch (status) {
                    case CRASH -> COST_OF_CRASH;
                    case TIMEOUT -> COST_OF_HANG;
                    default -> isolated ? COST_OF_WORKER : COST_OF_CONTEXT;
                };
        endedWorker |= status.isFatal();
        Optional<Finding> shown = matcher.in(execution);
        if (shown.isPresent()) {
            finding = shown.get();
            script = candidate.upTo(finding.shownAt());
        }
        return shown.isPresent();
    }
}
