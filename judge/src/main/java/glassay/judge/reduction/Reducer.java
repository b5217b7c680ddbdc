package glassay.judge.reduction;

import glassay.api.Command;
import glassay.judge.Judge;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Finding;
import glassay.judge.finding.WrongPicture;
import glassay.judge.picture.Tile;
import glassay.raster.pixel.Rgba;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Shrinks a script for as long as it breaks the same rule in the same method. */
public final class Reducer {
    /** A picture keeps its clear, without which the reader would see noise around the fault. */
    private static final double MORE_UNDEFINED = 0.05;

    private final BiFunction<Script, List<Tile>, Execution> runner;
    private final ReplayBudget budget;
    private FailureMatcher matcher;
    private List<Tile> tiles;
    private Script script;
    private Finding finding;
    private boolean endedWorker;

    private Reducer(
            BiFunction<Script, List<Tile>, Execution> runner,
            ReplayBudget budget,
            Script script,
            List<Tile> tiles,
            Finding finding) {
        this.runner = runner;
        this.budget = budget;
        this.matcher = new FailureMatcher(finding);
        this.script = script.upTo(finding.shownAt());
        this.tiles = this.script.calls().size() == script.calls().size() ? tiles : List.of();
        this.finding = finding;
    }

    /**
     * Reduces the script in which a finding was made.
     *
     * @param runner replays and judges a script, whose last call may read a picture of tiles
     */
    public static Reduction reduce(
            BiFunction<Script, List<Tile>, Execution> runner,
            ReplayBudget budget,
            DeviceCapabilities gl,
            Execution.Origin origin,
            List<Tile> tiles) {
        return new Reducer(runner, budget, origin.script(), tiles, origin.finding()).reduce(gl);
    }

    private Reduction reduce(DeviceCapabilities gl) {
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
            shrinking = dropChunks(1) || dropChunks(2) || dropBufferObjects() || dropLighting(gl);
        }
        boolean isMinimal = !budget.isSpent();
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
        Script narrow = readingOnly(tile, script);
        Script cut = new TileCalls(narrow, all).only(tile.label());
        return tile.alone()
                        .filter(alone -> startAnew(readingOnly(tile, alone.get()), other -> true))
                        .isPresent()
                || (!cut.equals(narrow) && attempt(cut))
                || attempt(narrow);
    }

    private static Script readingOnly(Tile tile, Script whole) {
        return ScriptEdits.replacing(
                whole, whole.calls().size() - 1, Call.reading(tile.box(), Memory.Carrier.DIRECT_BUFFER));
    }

    private boolean dropBufferObjects() {
        return finding.picture().isPresent()
                && BufferContents.inClientMemory(script).filter(this::attempt).isPresent();
    }

    private boolean dropLighting(DeviceCapabilities gl) {
        return finding.picture().isPresent()
                && !budget.isSpent()
                && LitColors.asArrays(script, gl)
                        .filter(unlit -> startAnew(unlit, matcher::looksAlike))
                        .isPresent();
    }

    /** The other script has other data, so a pixel that is wrong there for the same cause takes the place of the worst. */
    private boolean startAnew(Script other, Predicate<Finding> isAlike) {
        Execution execution = budget.spend(other, each -> runner.apply(each, tiles));
        Optional<Finding> shown = execution.judgement().findings().stream()
                .filter(each -> each.cause().equals(finding.cause()) && isAlike.test(each))
                .findFirst();
        shown.ifPresent(found -> {
            finding = found;
            matcher = new FailureMatcher(found);
            // The runner may have swapped calls, to go round a known bug.
            script = execution.script().orElse(other);
        });
        return shown.isPresent();
    }

    /** From the end backwards, so that a call goes before those that it needs. */
    private boolean dropChunks(int chunk) {
        boolean dropped = false;
        for (int end = script.calls().size() - 1;
                end > 0 && !budget.isSpent();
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
            for (int step = 0; step < script.calls().size() && !budget.isSpent(); step++) {
                replace(ScriptEdits.replacing(
                        script, step, ScriptEdits.plain(script.calls().get(step))));
            }
        }
    }

    private boolean drop(IntPredicate steps) {
        List<Integer> kept = ScriptEdits.remainingSteps(script, steps);
        Script smaller = ScriptEdits.keeping(script, kept);
        int last = Math.min(finding.shownAt(), script.calls().size() - 1);
        // Without a clear, a draw that is lost leaves whatever the memory held, which may be right by chance.
        return kept.contains(last)
                && smaller.isAboutEgl() == script.isAboutEgl()
                && (finding.picture().isEmpty() || ScriptEdits.clearsColor(smaller) == ScriptEdits.clearsColor(script))
                && replace(smaller);
    }

    private boolean replace(Script other) {
        return !other.equals(script) && attempt(other);
    }

    /** Takes the candidate if it shows the symptom. */
    private boolean attempt(Script candidate) {
        Execution execution = budget.spend(candidate, each -> runner.apply(each, tiles));
        endedWorker |= execution.judgement().status().isFatal();
        Optional<Finding> shown = matcher.in(execution)
                .filter(other -> undefinedShare(other) <= undefinedShare(finding) + MORE_UNDEFINED);
        if (shown.isPresent()) {
            finding = shown.get();
            script = candidate.upTo(finding.shownAt());
        }
        return shown.isPresent();
    }

    /** The share of a picture's pixels that may have any colour. */
    private static double undefinedShare(Finding finding) {
        return finding.picture()
                .map(WrongPicture::pixels)
                .map(read -> IntStream.range(0, read.low().length)
                                .filter(index -> (read.low()[index] | Rgba.OPAQUE) == Rgba.OPAQUE
                                        && (read.high()[index] | Rgba.OPAQUE) == -1)
                                .count()
                        / (double) read.low().length)
                .orElse(0.0);
    }
}
