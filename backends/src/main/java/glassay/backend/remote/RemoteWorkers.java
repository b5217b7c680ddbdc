package glassay.backend.remote;

import glassay.backend.BackendException;
import glassay.backend.worker.Replay;
import glassay.backend.worker.WorkerDeath;
import glassay.backend.worker.Workers;
import glassay.script.Script;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/**
 * One host's turns on the agents of a run. A script whose link ends is sent again. A call is blamed only if its process is known
 * to have ended, and only if that has happened at the same call so often that chance is ruled out.
 */
final class RemoteWorkers implements Workers {
    private static final long POLL_MILLIS = 50;

    /** An agent that restarts itself is back within this time, so the user is not troubled. */
    private static final Duration USUAL_RETURN = Duration.ofSeconds(5);

    private static final int MOST_LOSSES = 25;
    private static final int MOST_MALFORMED_ANSWERS = 3;

    /** The system may kill a process for the memory that one call takes. */
    private static final int KILLS_THAT_BLAME = 5;

    private final RemoteAgents agents;
    private Optional<AgentPool.Claim> claim = Optional.empty();
    private boolean shares;
    private boolean isClosed;

    RemoteWorkers(RemoteAgents agents) {
        this.agents = agents;
    }

    @Override
    public Replay replay(Script script, IntFunction<Duration> waits, ObjIntConsumer<Duration> waited)
            throws InterruptedException {
        agents.open();
        claim = shares ? Optional.empty() : claim.or(() -> Optional.of(new AgentPool.Claim()));
        int losses = 0;
        int malformed = 0;
        int deaths = 0;
        int deadlyStep = 0;
        while (true) {
            Exchange exchange = new Exchange(script, waits);
            long arrivals = agents.register.arrivals();
            Exchange.Outcome outcome = await(exchange, losses > 0);
            if (outcome instanceof Exchange.Answered answered) {
                for (int i = 0; i < exchange.times.size(); i++) {
                    waited.accept(exchange.times.get(i), i - 1);
                }
                return told(exchange, answered);
            } else if (outcome instanceof Exchange.Lost lost) {
                if (lost.isMalformed() ? ++malformed == MOST_MALFORMED_ANSWERS : ++losses == MOST_LOSSES) {
                    throw new BackendException(lost.link().name() + " " + problem(lost, exchange) + " each time that "
                            + "this script was sent. No call is blamed for that.");
                } else if (lost.isMalformed()) {
                    agents.tell(lost.link().name() + " " + problem(lost, exchange) + ". The link is closed.");
                } else if (fate(lost, exchange, arrivals).orElse(null) instanceof AgentRegister.Ended ended) {
                    int step = exchange.collector.step();
                    deaths = step == deadlyStep ? deaths + 1 : 1;
                    deadlyStep = step;
                    if (lost.wasAlone() && deaths >= deathsThatBlame(lost.link(), ended, step)) {
                        return exchange.collector.interrupted(death(lost, ended, exchange));
                    }
                }
            }
        }
    }

    private Replay told(Exchange exchange, Exchange.Answered answered) {
        if (answered.replay().ending() == Replay.Ending.TIMED_OUT
                && !answered.link().hello.restartsItself()) {
            agents.tell(answered.link().name() + " hangs " + place(exchange) + ". Close it and start it again.");
        }
        return answered.replay();
    }

    private Exchange.Outcome await(Exchange exchange, boolean alone) throws InterruptedException {
        agents.pool.submit(exchange, claim, alone);
        try {
            while (true) {
                try {
                    return exchange.outcome.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException notYet) {
                    agents.checkHope();
                    agents.pool.dispatch();
                }
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } finally {
            agents.pool.withdraw(exchange);
        }
    }

    /** Waits for the agent to come back. Empty if it does not, but others are there to take the script. */
    private Optional<AgentRegister.Fate> fate(Exchange.Lost lost, Exchange exchange, long arrivals)
            throws InterruptedException {
        long since = System.nanoTime();
        boolean hasTold = false;
        while (true) {
            Optional<AgentRegister.Fate> fate = agents.register.fateOf(lost.link(), arrivals);
            if (fate.isPresent()) {
                return fate;
            }
            boolean isOverdue = System.nanoTime() - since > USUAL_RETURN.toNanos();
            if (!hasTold && (isOverdue || !lost.link().hello.restartsItself())) {
                hasTold = true;
                agents.tell(lost.link().name() + " " + problem(lost, exchange) + " " + place(exchange) + ". "
                        + (agents.settings.starter().isPresent()
                                ? "Check the device"
                                : "If it has ended, start it again")
                        + ". The run goes on when it is back.");
            }
            if (isOverdue && agents.pool.hasAgents()) {
                return agents.register.fateOf(lost.link(), arrivals);
            }
            agents.checkHope();
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** An agent that ends while it is idle, or while a new process loads its classes, seems to end as it opens a context. */
    private static int deathsThatBlame(AgentLink link, AgentRegister.Ended ended, int step) {
        if (ended.report().filter(ExitReport::provesACrash).isPresent()) {
            return 1;
        } else if (ended.report().filter(ExitReport::wasKilled).isPresent()) {
            return step < 0 ? MOST_LOSSES : KILLS_THAT_BLAME;
        } else if (ended.report().isPresent()) {
            return step < 0 ? 3 : 2;
        }
        return step < 0 ? KILLS_THAT_BLAME : link.hello.restartsItself() ? 3 : 2;
    }

    private static WorkerDeath death(Exchange.Lost lost, AgentRegister.Ended ended, Exchange exchange) {
        boolean wasSilent = lost.cause() instanceof SocketTimeoutException;
        return ended.report()
                .filter(report -> !wasSilent || report.provesACrash())
                .map(ExitReport::death)
                .orElseGet(() -> wasSilent
                        ? WorkerDeath.unexplained(Replay.Ending.TIMED_OUT, WorkerDeath.noAnswer(exchange.allowed()))
                        : WorkerDeath.unexplained(Replay.Ending.CRASHED, "the agent ended"));
    }

    private String problem(Exchange.Lost lost, Exchange exchange) {
        if (lost.isMalformed()) {
            return "broke the protocol (" + lost.cause().getMessage() + ")";
        }
        return lost.cause() instanceof SocketTimeoutException
                ? "was silent for "
                        + exchange.allowed().plus(agents.settings.grace()).toMillis() / 1000.0 + " s"
                : "lost its link";
    }

    private static String place(Exchange exchange) {
        int step = exchange.collector.step();
        if (step < 0) {
            return "before a script's first call";
        }
        return step < exchange.script.calls().size()
                ? "at " + exchange.script.calls().get(step).signature().name()
                : "after a script's last call";
    }

    @Override
    public Map<String, Integer> constants() {
        return agents.constants();
    }

    @Override
    public boolean isThirdParty() {
        return agents.isThirdParty();
    }

    @Override
    public boolean share() {
        reset();
        shares = true;
        return true;
    }

    @Override
    public int mostWorkers() {
        return agents.pool.mostLinks();
    }

    @Override
    public void reset() {
        shares = false;
        claim.ifPresent(held -> {
            held.isReleased = true;
            agents.pool.dispatch();
        });
        claim = Optional.empty();
    }

    @Override
    public void close() {
        if (!isClosed) {
            isClosed = true;
            reset();
            agents.leave();
        }
    }
}
