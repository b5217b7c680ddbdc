package glassay.backend.remote;

import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.backend.worker.Replay;
import glassay.backend.worker.ReplayCollector;
import glassay.backend.worker.WorkerDeath;
import glassay.script.Script;
import glassay.script.ScriptCodec;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** One try at running a script on an agent: the messages that go there, and what has come back. */
final class Exchange {
    /** Bytes a second that even the slowest link carries. */
    private static final int SLOWEST_LINK = 20_000;

    final Script script;
    final List<Message> messages;
    final ReplayCollector collector;
    final Map<String, Integer> declarations = new HashMap<>();

    /** How long each step took, from the opening of the context on. */
    final List<Duration> times = new ArrayList<>();

    final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
    private final List<Duration> waits;

    /** How an exchange ended. */
    sealed interface Outcome {}

    record Answered(AgentLink link, Replay replay) implements Outcome {}

    /** The link ended while the agent was still at an earlier script. */
    record NotReached() implements Outcome {}

    /**
     * The link ended while the agent was at this script.
     *
     * @param wasAlone whether nothing had been sent after it. A process that dies with unread input resets its connection,
     *     which may discard its last answers
     */
    record Lost(AgentLink link, IOException cause, boolean wasAlone) implements Outcome {
        boolean isMalformed() {
            return cause instanceof ReplayCollector.MalformedException || cause instanceof Message.OversizedException;
        }
    }

    Exchange(Script script, IntFunction<Duration> waits) {
        this.script = script;
        this.waits =
                IntStream.rangeClosed(-1, script.calls().size()).mapToObj(waits).toList();
        Message deadlines = new Message(Protocol.DEADLINES);
        this.waits.forEach(wait -> deadlines.putInt(Math.toIntExact(wait.toMillis())));
        messages = List.of(deadlines, ScriptCodec.message(script));
        collector = new ReplayCollector(script, declarations);
    }

    /** How long the present step may take on the device. */
    Duration allowed() {
        return waits.get(collector.step() + 1);
    }

    /** Reads the agent's answers. The agent times each step itself, so silence for {@code grace} longer is no hang. */
    Replay read(AgentSocket socket, Duration grace) throws IOException {
        while (!collector.isComplete()) {
            long bytes = collector.step() < 0 ? messages.get(1).length() : collector.contentBytes();
            long began = System.nanoTime();
            Message message = socket.read(
                    collector.longestMessage(), allowed().plus(grace).plusSeconds(bytes / SLOWEST_LINK));
            times.add(Duration.ofNanos(System.nanoTime() - began));
            if (message.kind() == Protocol.HUNG) {
                try {
                    return collector.interrupted(WorkerDeath.ofHang(allowed(), ScriptCodec.trace(message), ""));
                } catch (IllegalArgumentException e) {
                    throw new ReplayCollector.MalformedException(String.valueOf(e.getMessage()));
                }
            }
            collector.receive(message);
        }
        return collector.complete("");
    }
}
