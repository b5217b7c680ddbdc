package glassay.harness.certify;

import glassay.api.Command;
import glassay.binding.Contract;
import glassay.judge.blame.CallFeatures;
import glassay.judge.blame.Swap;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Obstacle;
import glassay.script.Call;
import java.util.List;
import java.util.Optional;

/**
 * A failure of a basic case, as other cases meet it.
 *
 * @param call the one to blame
 * @param cure the way round it, if there is one
 * @param anyTokens whether calls with other tokens are taken to fail too, because none was seen to work
 */
record BasicBug(Obstacle obstacle, Blame blame, Call call, Optional<Swap> cure, boolean anyTokens) {
    boolean isFatal() {
        return blame.symptom().isFatal();
    }

    /** Whether it leaves the rest of a script as it should be, so that nothing needs to be swapped or blocked. */
    boolean isHarmless() {
        return blame.rule().equals(Contract.POSITION.id());
    }

    /** No other form cured it, so it counts for every form. A pointer's two forms do not stand in for each other. */
    boolean isOfSameCommand(Call other) {
        boolean takesPointer = call.isGl(Command::setsPointer) || call.is(Command.DRAW_ELEMENTS);
        return takesPointer
                ? other.signature().equals(call.signature())
                : other.command().equals(call.command());
    }

    boolean isMetBy(Call other) {
        return isOfSameCommand(other) && (anyTokens || CallFeatures.of(other).equals(blame.feature()));
    }

    /** Whether it may be why a call of a script went wrong. A query spoils only its own answer. */
    boolean explains(Execution.Origin origin) {
        Finding finding = origin.finding();
        List<Call> calls = origin.script().upTo(finding.shownAt()).calls();
        if (isHarmless() || finding.rule().equals(Contract.POSITION)) {
            return finding.rule().id().equals(blame.rule())
                    && finding.entryPoint().equals(blame.method());
        }
        return !finding.symptom().isFatal()
                && calls.stream()
                        .skip(call.isGl(Command::isQuery) ? Math.max(0, calls.size() - 1) : 0)
                        .anyMatch(this::isMetBy);
    }

    BasicBug forAnyTokens(boolean any) {
        return new BasicBug(obstacle, blame, call, cure, any);
    }
}
