package glassay.backend.remote;

import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.Replay;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Who has connected during a run: which implementation each agent has, and what became of its processes. */
final class AgentRegister {
    private static final Script IDENTITY =
            ScriptParser.parse("identity.gls", """
            surface(width = 16, height = 16, red = 5, green = 6, blue = 5, alpha = 0, depth = 0, stencil = 0)
            glGetString(GL_VENDOR)
            glGetString(GL_RENDERER)
            glGetString(GL_VERSION)
            """).script();

    private final Map<String, Arrival> latest = new HashMap<>();
    private final Set<String> asked = new HashSet<>();
    private final Map<String, String> strangers = new HashMap<>();
    private Optional<List<String>> implementation = Optional.empty();

    /** The count of arrivals when an agent last came that had not been here before. */
    private long lastNewcomer;

    private long arrivals;

    private record Arrival(AgentLink link, Optional<ExitReport> past) {}

    /** What has become of the process behind a link that was lost. */
    sealed interface Fate {}

    /** It has dialled again, so only the link had dropped. */
    record Alive() implements Fate {}

    /** Another has taken its place. */
    record Ended(Optional<ExitReport> report) implements Fate {}

    /** Says whether the agent is a new one. */
    synchronized boolean arrived(AgentLink link, Optional<ExitReport> past) {
        link.arrival = ++arrivals;
        boolean isNew = latest.put(link.hello.id(), new Arrival(link, past)) == null;
        lastNewcomer = isNew ? arrivals : lastNewcomer;
        return isNew;
    }

    synchronized long arrivals() {
        return arrivals;
    }

    /**
     * Empty while nothing is known.
     *
     * @param before the count of {@link #arrivals} when the script was sent. An agent that is new since then is taken for this
     *     one, started again by hand
     */
    synchronized Optional<Fate> fateOf(AgentLink lost, long before) {
        Arrival next = latest.get(lost.hello.id());
        if (next == null || next.link().equals(lost)) {
            return lastNewcomer > Math.max(before, lost.arrival)
                    ? Optional.of(new Ended(Optional.empty()))
                    : Optional.empty();
        }
        return Optional.of(
                next.link().hello.generation() == lost.hello.generation()
                        ? new Alive()
                        : new Ended(next.past().filter(past -> past.generation() == lost.hello.generation())));
    }

    /** The script that says which implementation an agent has. Each is asked once, since the question may crash it. */
    synchronized Optional<Exchange> questionFor(AgentListener.Hello hello) {
        return asked.add(hello.id())
                ? Optional.of(new Exchange(IDENTITY, step -> BackendOptions.DEFAULT_TIMEOUT))
                : Optional.empty();
    }

    /** Whether the answer is that of the first agent. One that gives none has the benefit of the doubt. */
    synchronized boolean isTheSame(AgentListener.Hello hello, Replay answer) {
        if (answer.ending() != Replay.Ending.FINISHED) {
            return true;
        }
        List<String> strings = answer.observations().stream()
                .map(seen -> seen.text().orElse(""))
                .toList();
        implementation = implementation.or(() -> Optional.of(strings));
        if (!implementation.get().equals(strings)) {
            strangers.put(
                    hello.id(),
                    "It has the implementation " + strings + ", and this run is about " + implementation.get()
                            + ". Give each implementation a run of its own.");
        }
        return !strangers.containsKey(hello.id());
    }

    /** Why an agent does not belong in this run. */
    synchronized Optional<String> mismatch(AgentListener.Hello hello) {
        return Optional.ofNullable(strangers.get(hello.id()));
    }
}
