package glassay.backend.remote;

import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.backend.BackendException;
import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.FailedStartException;
import glassay.backend.worker.Replay;
import glassay.backend.worker.Workers;
import glassay.script.Diagnostic;
import glassay.script.ScriptCodec;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The agents of one run. It listens from the first script until the last of its {@link Workers} is closed. */
public final class RemoteAgents implements Supplier<Workers> {
    /** Loading a driver may take far longer than any one call. */
    private static final Duration LONGEST_START = Duration.ofSeconds(60);

    /** A crash log, a stack trace and some output, each cut at 65,536 characters. */
    private static final int LONGEST_REPORT = 1 << 20;

    private static final int MOST_FAILED_STARTS = 3;

    /** A stranger must not flood the terminal or the memory. */
    private static final int MOST_REFUSALS_TOLD = 20;

    private static final int MOST_DECLARATIONS = 40_000;
    private static final long DISMISSAL_MILLIS = 3000;

    final AgentPool pool = new AgentPool();
    final AgentRegister register = new AgentRegister();
    final Settings settings;
    private final Set<String> refusalsTold = new HashSet<>();

    /** Those that are still loading their backend count too. */
    private final AtomicInteger connected = new AtomicInteger();

    /** An agent that is starting a new process when the run ends would otherwise wait for ever. */
    private final CountDownLatch lateDismissal = new CountDownLatch(1);

    private volatile long lastSeen;
    private @Nullable AgentListener listener;
    private int users;
    private int failedStarts;
    private boolean hasAdmitted;
    private volatile boolean isOver;
    private volatile @Nullable BackendException failure;
    private volatile Map<String, Integer> constants = Map.of();
    private volatile boolean isThirdParty = true;

    /**
     * Where agents come from, and how long they are waited for.
     *
     * @param token gives the one that agents must say
     * @param longestAbsence how long the run may be without any agent
     * @param grace how long a peer may be silent beyond what a call may take
     * @param notices takes what the user must know now, on any thread
     */
    public record Settings(
            InetSocketAddress address,
            Supplier<String> token,
            Optional<AgentStarter> starter,
            Duration longestAbsence,
            Duration grace,
            Consumer<String> notices) {
        public static final Duration USUAL_GRACE = Duration.ofSeconds(10);
    }

    public RemoteAgents(Settings settings) {
        this.settings = settings;
    }

    @Override
    public synchronized Workers get() {
        users++;
        return new RemoteWorkers(this);
    }

    /** Starts to listen unless it has, and gives the port. */
    public synchronized int open() {
        if (listener != null) {
            return listener.port();
        }
        String token = settings.token().get();
        String host = settings.address().getHostString();
        try {
            listener = new AgentListener(settings.address(), token, settings.grace(), this::serve, this::tellRefusal);
        } catch (IOException e) {
            throw new BackendException(
                    "Cannot listen on " + host + ":" + settings.address().getPort() + ": " + e.getMessage()
                            + ". Give --listen another address or port.",
                    e);
        }
        int port = listener.port();
        try {
            settings.starter()
                    .ifPresentOrElse(
                            starter -> starter.start(port, token, this::giveUp),
                            () -> tell("Waiting for an agent on " + host + ":" + port + "."));
        } catch (BackendException e) {
            failure = e;
        }
        lastSeen = System.nanoTime();
        return port;
    }

    /** An agent's own refusal says more than its starter can. */
    private synchronized void giveUp(String reason) {
        failure = failure == null ? new AgentsLostException(reason) : failure;
    }

    /** Throws if it is no use to wait for an agent. */
    void checkHope() {
        if (failure == null
                && connected.get() == 0
                && System.nanoTime() - lastSeen > settings.longestAbsence().toNanos()) {
            failure = new AgentsLostException("No agent has connected for "
                    + settings.longestAbsence().toMillis() / 1000.0
                    + " s. Start one that 'glassay agent' has made for this address, or give a longer --agent-wait.");
        }
        BackendException known = failure;
        if (known != null) {
            throw known;
        }
    }

    Map<String, Integer> constants() {
        return constants;
    }

    boolean isThirdParty() {
        return isThirdParty;
    }

    void tell(String notice) {
        settings.notices().accept(notice);
    }

    private void tellRefusal(String notice) {
        synchronized (refusalsTold) {
            if (refusalsTold.size() < MOST_REFUSALS_TOLD && refusalsTold.add(notice)) {
                tell(notice);
            }
        }
    }

    /** Runs for as long as a connection lasts. */
    private void serve(AgentSocket socket, AgentListener.Hello hello) {
        AgentLink link = new AgentLink(socket, hello);
        boolean hasServed = false;
        connected.incrementAndGet();
        try {
            pool.supersede(hello.id());
            hasServed = admit(link);
            if (hasServed) {
                for (Optional<Exchange> next = pool.awaitNext(link); next.isPresent(); next = pool.awaitNext(link)) {
                    pool.answered(link, read(link, next.get()));
                }
            }
        } catch (IOException e) {
            pool.lost(link, e);
        } catch (InterruptedException | RuntimeException | OutOfMemoryError e) {
            pool.lost(link, new IOException(e));
        } finally {
            lastSeen = hasServed ? System.nanoTime() : lastSeen;
            connected.decrementAndGet();
            link.close();
        }
    }

    private Replay read(AgentLink link, Exchange exchange) throws IOException {
        try {
            return exchange.read(link.socket, settings.grace());
        } finally {
            declare(exchange.declarations);
        }
    }

    private synchronized void declare(Map<String, Integer> more) {
        if (!more.isEmpty() && constants.size() < MOST_DECLARATIONS) {
            Map<String, Integer> all = new HashMap<>(constants);
            all.putAll(more);
            constants = Map.copyOf(all);
        }
    }

    private boolean admit(AgentLink link) throws IOException {
        Optional<String> mismatch = register.mismatch(link.hello);
        if (mismatch.isPresent()) {
            link.end(new Message(Protocol.REFUSED).putText(mismatch.get()));
            tellRefusal(link.name() + " is refused. " + mismatch.get());
            return false;
        }
        link.socket.write(new Message(Protocol.ADMITTED));
        boolean isNew;
        try {
            Optional<ExitReport> past = ExitReport.of(link.socket.read(LONGEST_REPORT, settings.grace()));
            isNew = register.arrived(link, past);
            if (!hasStarted(link, past)) {
                return false;
            }
        } catch (IllegalArgumentException | Message.OversizedException e) {
            tellRefusal(link.name() + " is refused, because " + e.getMessage() + ".");
            return false;
        }
        if (isNew) {
            tell(link.name() + " has connected.");
        }
        Optional<Exchange> identity = register.questionFor(link.hello);
        if (identity.isPresent()) {
            link.isAboutEgl = Optional.of(false);
            link.send(identity.get().messages);
            Replay answer = identity.get().read(link.socket, settings.grace());
            if (!register.isTheSame(link.hello, answer) || !answer.leavesWorkerFit()) {
                // It dials again, and one of another implementation is then told why it is refused.
                return false;
            }
            declare(identity.get().declarations);
        }
        synchronized (this) {
            if (isOver) {
                link.end(new Message(Protocol.DISMISSED));
                lateDismissal.countDown();
                return false;
            }
            hasAdmitted = true;
            isThirdParty = !BackendOptions.isOwn(link.hello.backend());
            pool.add(link);
        }
        return true;
    }

    /** Waits until the agent has loaded its backend. An implementation that cannot be loaded ends a run that has no other. */
    private boolean hasStarted(AgentLink link, Optional<ExitReport> past) throws IOException {
        Optional<ExitReport> crash = past.filter(report -> report.status() != 0 && !report.wasKilled());
        synchronized (this) {
            if (!hasAdmitted && crash.isPresent() && ++failedStarts >= MOST_FAILED_STARTS) {
                failure = new FailedStartException(
                        link.name() + " did not start: " + crash.get().death().how() + ".",
                        Optional.of(crash.get().death().diagnostic()),
                        crash.get().output());
            }
        }
        Message answer = link.socket.read(LONGEST_REPORT, LONGEST_START);
        if (answer.kind() == Protocol.REFUSED) {
            FailedStartException refusal = new FailedStartException(
                    link.name() + " cannot start. " + answer.getText(),
                    Diagnostic.ofTrace(Diagnostic.Kind.EXCEPTION, ScriptCodec.trace(answer)),
                    "");
            synchronized (this) {
                if (hasAdmitted) {
                    tellRefusal(String.valueOf(refusal.getMessage()));
                } else {
                    failure = refusal;
                }
            }
        }
        return answer.kind() == Protocol.READY;
    }

    /** One of the {@link Workers} is closed. */
    void leave() {
        AgentListener closing;
        boolean isBetweenProcesses;
        synchronized (this) {
            if (--users > 0 || listener == null) {
                return;
            }
            closing = listener;
            isOver = true;
            isBetweenProcesses = hasAdmitted && failure == null && !pool.hasAgents();
            pool.dismissAll();
        }
        try {
            lateDismissal.await(isBetweenProcesses ? DISMISSAL_MILLIS : 0, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        closing.close();
        settings.starter().ifPresent(AgentStarter::stop);
    }
}
