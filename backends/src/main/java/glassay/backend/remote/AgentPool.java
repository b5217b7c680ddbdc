package glassay.backend.remote;

import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.backend.worker.Replay;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Decides which script goes to which agent, and when. An agent runs one process at a time, so all the jobs of a run send it
 * their scripts without waiting for each other, which hides the latency. A job that needs a process to itself waits until the
 * link is idle, and has the agent start a new one.
 */
final class AgentPool {
    /** A job that holds a process may be waiting for another job. */
    private static final Duration LONGEST_UNUSED_CLAIM = Duration.ofSeconds(2);

    /** Changing between GL and EGL costs a new process, so the kind that is running may go on for a while. */
    private static final Duration PAUSE_BEFORE_A_CHANGE = Duration.ofMillis(300);

    private static final Duration LONGEST_WAIT_FOR_A_CHANGE = Duration.ofSeconds(10);

    private static final Duration LONGEST_RESTART = Duration.ofSeconds(10);

    private final List<AgentLink> links = new ArrayList<>();
    private final List<Request> waiting = new ArrayList<>();

    /** When an agent was restarted for a request, so that not every other is restarted for it meanwhile. */
    private final Map<Request, Long> restarts = new HashMap<>();

    private int mostLinks = 1;

    /** A job's wish for a process that has run nothing else. Its identity counts. */
    static final class Claim {
        /** The one that used it last. */
        volatile Thread thread = Thread.currentThread();

        volatile boolean isReleased;
    }

    /** @param alone whether nothing may be sent before the script has been answered */
    record Request(Exchange exchange, Optional<Claim> claim, boolean alone, Thread thread, long since) {}

    synchronized void add(AgentLink link) {
        links.add(link);
        mostLinks = Math.max(mostLinks, links.size());
        restarts.clear();
        dispatch();
    }

    synchronized void submit(Exchange exchange, Optional<Claim> claim, boolean alone) {
        claim.ifPresent(held -> held.thread = Thread.currentThread());
        waiting.add(new Request(exchange, claim, alone, Thread.currentThread(), System.nanoTime()));
        dispatch();
    }

    synchronized void withdraw(Exchange exchange) {
        waiting.removeIf(request -> request.exchange().equals(exchange));
    }

    /** The exchange that a link's agent is at. Empty once the link has left the pool. */
    synchronized Optional<Exchange> awaitNext(AgentLink link) throws InterruptedException {
        while (links.contains(link) && link.inFlight.isEmpty()) {
            wait();
        }
        return links.contains(link) ? Optional.of(link.inFlight.element()) : Optional.empty();
    }

    synchronized void answered(AgentLink link, Replay replay) {
        if (!links.contains(link)) {
            return;
        }
        link.inFlight.remove().outcome.complete(new Exchange.Answered(link, replay));
        link.isReserved = false;
        link.isUnfit |= !replay.leavesWorkerFit();
        link.idleSince = System.nanoTime();
        if (replay.ending() == Replay.Ending.TIMED_OUT) {
            remove(link);
        }
        dispatch();
    }

    /** Called by the link's reader alone, since it must have stopped filling the first exchange. */
    synchronized void lost(AgentLink link, IOException cause) {
        Exchange first = link.inFlight.poll();
        if (first != null) {
            first.outcome.complete(new Exchange.Lost(link, cause, link.inFlight.isEmpty()));
        }
        remove(link);
        dispatch();
    }

    /** Ends the links of an agent that has dialled again. */
    synchronized void supersede(String id) {
        for (AgentLink link : List.copyOf(links)) {
            if (link.hello.id().equals(id) && link.inFlight.isEmpty()) {
                remove(link);
            } else if (link.hello.id().equals(id)) {
                link.socket.close();
            }
        }
    }

    private void remove(AgentLink link) {
        links.remove(link);
        link.close();
        link.inFlight.forEach(exchange -> exchange.outcome.complete(new Exchange.NotReached()));
        link.inFlight.clear();
        notifyAll();
    }

    /** The most that there have been at once. An agent has none while it restarts. */
    synchronized int mostLinks() {
        return mostLinks;
    }

    synchronized boolean hasAgents() {
        return !links.isEmpty();
    }

    synchronized void dismissAll() {
        for (AgentLink link : List.copyOf(links)) {
            if (link.inFlight.isEmpty()) {
                link.end(new Message(Protocol.DISMISSED));
            }
            remove(link);
        }
    }

    /** Serves the requests in their order. Some conditions are times, so those who wait call this now and then. */
    synchronized void dispatch() {
        Set<AgentLink> draining = new HashSet<>();
        for (Request request : List.copyOf(waiting)) {
            List<AgentLink> open = links.stream()
                    .filter(link -> !draining.contains(link) && !link.isReserved && !isHeldAgainst(link, request))
                    .sorted(Comparator.comparing((AgentLink link) -> !isHeldFor(link, request))
                            .thenComparing(link -> !suits(link, request))
                            .thenComparing(link -> link.inFlight.size()))
                    .toList();
            if (open.isEmpty()) {
                continue;
            }
            AgentLink link = open.get(0);
            boolean mustBeIdle = request.alone() || (request.claim().isPresent() && !isHeldFor(link, request));
            boolean awaitsRestart = restarts.containsKey(request)
                    && since(restarts.get(request)).compareTo(LONGEST_RESTART) < 0;
            if (suits(link, request) && (!mustBeIdle || link.inFlight.isEmpty())) {
                send(link, request);
            } else if (!awaitsRestart
                    && (mustBeIdle || link.isUnfit || isHeldFor(link, request) || isTimeForAChange(link, request))) {
                draining.add(link);
                if (link.inFlight.isEmpty()) {
                    link.end(new Message(Protocol.RESTART));
                    remove(link);
                    restarts.put(request, System.nanoTime());
                }
            }
        }
    }

    private void send(AgentLink link, Request request) {
        withdraw(request.exchange());
        link.inFlight.add(request.exchange());
        link.isAboutEgl = Optional.of(request.exchange().script.isAboutEgl());
        link.isUsed = true;
        link.holder = request.claim().orElse(null);
        link.isReserved = request.alone();
        link.send(request.exchange().messages);
        notifyAll();
    }

    /** An agent that cannot restart itself has only new contexts to offer. */
    private static boolean suits(AgentLink link, Request request) {
        boolean isAboutEgl = request.exchange().script.isAboutEgl();
        return !link.hello.restartsItself()
                || (!link.isUnfit
                        && link.isAboutEgl.orElse(isAboutEgl) == isAboutEgl
                        && (request.claim().isEmpty() || !link.isUsed || isHeldFor(link, request)));
    }

    private static boolean isHeldFor(AgentLink link, Request request) {
        return request.claim().filter(claim -> claim.equals(link.holder)).isPresent();
    }

    /** A job has two hosts, and one must not wait for the other. */
    private static boolean isHeldAgainst(AgentLink link, Request request) {
        Claim holder = link.holder;
        return holder != null
                && !holder.isReleased
                && !holder.thread.equals(request.thread())
                && !isHeldFor(link, request)
                && !isIdleFor(link, LONGEST_UNUSED_CLAIM);
    }

    private static boolean isTimeForAChange(AgentLink link, Request request) {
        return !link.isUsed
                || isIdleFor(link, PAUSE_BEFORE_A_CHANGE)
                || since(request.since()).compareTo(LONGEST_WAIT_FOR_A_CHANGE) > 0;
    }

    private static boolean isIdleFor(AgentLink link, Duration time) {
        return link.inFlight.isEmpty() && since(link.idleSince).compareTo(time) > 0;
    }

    private static Duration since(long nanos) {
        return Duration.ofNanos(System.nanoTime() - nanos);
    }
}
