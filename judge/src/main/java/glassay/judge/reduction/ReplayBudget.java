package glassay.judge.reduction;

import glassay.judge.execution.Execution;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.script.Script;
import java.util.function.Function;
import java.util.function.IntSupplier;

/** Bounds the replays that are spent on one failure. It counts work and not time, so results do not depend on the machine. */
public final class ReplayBudget {
    /** In calls replayed. */
    private static final int WHOLE = 80_000;

    private static final int COST_OF_CONTEXT = 40;

    /** A new worker takes about a second, and a hang takes the time-out. */
    private static final int COST_OF_CRASH = WHOLE / 16;

    private static final int COST_OF_WORKER = WHOLE / 32;
    private static final int COST_OF_HANG = WHOLE / 3;

    private final IntSupplier workers;
    private int left = WHOLE;
    private boolean lastDied = true;

    /** @param workers how many have been taken so far */
    public ReplayBudget(IntSupplier workers) {
        this.workers = workers;
    }

    public boolean isSpent() {
        return left <= 0;
    }

    /** Replays a script, unless nothing is left. */
    public Execution spend(Script script, Function<Script, Execution> runner) {
        if (isSpent()) {
            return Execution.of(Judgement.of(Status.INCONCLUSIVE, ""));
        }
        int before = workers.getAsInt();
        Execution execution = runner.apply(script);
        // A death has paid for the next worker, and whether the first script needs one depends on what ran before it.
        boolean tookAWorker = !lastDied && workers.getAsInt() > before;
        lastDied = execution.judgement().status().isFatal();
        left -= script.calls().size()
                + switch (execution.judgement().status()) {
                    case CRASH -> COST_OF_CRASH;
                    case TIMEOUT -> COST_OF_HANG;
                    default -> tookAWorker ? COST_OF_WORKER : COST_OF_CONTEXT;
                };
        return execution;
    }
}
