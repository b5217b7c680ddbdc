package glassay.backend.worker;

import glassay.backend.BackendException;
import glassay.script.Script;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Runs scripts in a worker, and goes on in another when that one dies. For use by one thread at a time. */
public final class Supervisor implements Host {
    private static final int SHARE_OF_TIMEOUT = 20;
    private static final Duration LEAST_WAIT = Duration.ofMillis(250);

    private final BackendOptions options;
    private final KnownHangs hangs;
    private final WorkerArchive archive;

    /** The wait for a call that is known to hang. */
    private final Duration brief;

    private final Workers workers;

    public Supervisor(BackendOptions options) {
        this(options, new KnownHangs(), new WorkerArchive());
    }

    private Supervisor(BackendOptions options, KnownHangs hangs, WorkerArchive archive) {
        this.options = options;
        this.hangs = hangs;
        this.archive = archive;
        this.workers = options.agents().map(Supplier::get).orElseGet(() -> new LocalWorkers(options, archive));
        Duration share = Collections.max(List.of(LEAST_WAIT, options.timeout().dividedBy(SHARE_OF_TIMEOUT)));
        this.brief = Collections.min(List.of(options.timeout(), share));
    }

    /** Gives supervisors for one implementation, which share what they learn of it. */
    public static Supplier<Host> several(BackendOptions options) {
        KnownHangs hangs = new KnownHangs();
        WorkerArchive archive = new WorkerArchive();
        return () -> new Supervisor(options, hangs, archive);
    }

    @Override
    public Optional<Host> another() {
        return options.agents().isPresent() ? Optional.empty() : Optional.of(new Supervisor(options, hangs, archive));
    }

    /**
     * {@inheritDoc}
     *
     * @throws BackendException if no worker can load the backend
     */
    @Override
    public Replay replay(Script script) {
        List<Integer> slow = new ArrayList<>();
        Replay replay =
                attempt(script, step -> hangs.isKnown(script, step) ? brief : options.timeout(), (took, step) -> {
                    if (took.compareTo(brief) > 0) {
                        slow.add(step);
                    }
                });
        // A step that got its whole time only because its witness had not yet run must end as it would have afterwards.
        return slow.stream()
                .filter(step -> hangs.hangs(script, step, this::witness))
                .findFirst()
                .map(step -> new Replay(
                        Replay.Ending.TIMED_OUT,
                        replay.observations().subList(0, Math.max(step, 0)),
                        step >= 0 && step < script.calls().size(),
                        WorkerDeath.noAnswer(brief) + "; in a small script of its own, "
                                + WorkerDeath.noAnswer(options.timeout()),
                        replay.output(),
                        replay.diagnostic()
                                .filter(unused -> replay.ending() == Replay.Ending.TIMED_OUT
                                        && replay.observations().size() == Math.max(step, 0))))
                .orElse(replay);
    }

    private OptionalInt witness(Script script) {
        List<Integer> steps = new ArrayList<>();
        try (Supervisor own = new Supervisor(options, hangs, archive)) {
            Replay replay = own.attempt(script, step -> options.timeout(), (took, step) -> steps.add(step));
            return replay.ending() == Replay.Ending.TIMED_OUT
                    ? OptionalInt.of(steps.get(steps.size() - 1))
                    : OptionalInt.empty();
        }
    }

    private Replay attempt(Script script, IntFunction<Duration> waits, ObjIntConsumer<Duration> waited) {
        try {
            Replay replay = workers.replay(script, waits, waited);
            // Earlier scripts may have filled the heap, and the worker is a new one now.
            return replay.ending() == Replay.Ending.UNSUPPORTED ? workers.replay(script, waits, waited) : replay;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BackendException("Interrupted while waiting for the worker.", e);
        }
    }

    @Override
    public boolean isThirdParty() {
        return workers.isThirdParty();
    }

    @Override
    public void prepare() {
        workers.prepare();
    }

    @Override
    public Map<String, Integer> constants() {
        return workers.constants();
    }

    @Override
    public boolean share() {
        return workers.share();
    }

    @Override
    public int mostWorkers() {
        return workers.mostWorkers();
    }

    @Override
    public void reset() {
        workers.reset();
    }

    @Override
    public void close() {
        workers.close();
    }
}
