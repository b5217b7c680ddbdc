package glassay.backend.worker;

import glassay.agent.Agent;
import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.script.Diagnostic;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.ScriptCodec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers what an agent says about one script. */
final class ReplayCollector implements Agent.Receiver {
    private final Script script;
    private final Map<String, Integer> declarations;
    private final List<Observation> observations = new ArrayList<>();
    private Optional<String> refusal = Optional.empty();
    private Optional<Diagnostic> diagnostic = Optional.empty();
    private int step = -1;

    /** Adds to {@code declarations} those that the agent sends. */
    ReplayCollector(Script script, Map<String, Integer> declarations) {
        this.script = script;
        this.declarations = declarations;
    }

    @Override
    public void receive(Message message) throws IOException {
        switch (message.kind()) {
            case Protocol.OPENED -> {
                while (message.hasMore()) {
                    declarations.put(message.getText(), message.getInt());
                }
            }
            case Protocol.OBSERVED -> observations.add(ScriptCodec.observation(message));
            case Protocol.REFUSED -> {
                refusal = Optional.of(message.getText());
                diagnostic = Diagnostic.ofTrace(Diagnostic.Kind.EXCEPTION, ScriptCodec.trace(message));
            }
            case Protocol.CLOSED -> {}
            default -> throw new IOException("the agent sent a message of the unknown kind " + message.kind());
        }
        step++;
    }

    /** What the agent is doing. Step -1 opens the context, and the one after the last call closes it. */
    int step() {
        return step;
    }

    boolean isComplete() {
        return refusal.isPresent() || step > script.calls().size();
    }

    Replay complete(String output) {
        Replay.Ending ending = refusal.isPresent() ? Replay.Ending.NO_CONTEXT : Replay.Ending.FINISHED;
        return new Replay(ending, observations, false, refusal.orElse(""), output, diagnostic);
    }

    Replay interrupted(WorkerDeath death) {
        String closing = script.isAboutEgl()
                ? " while what the script had left was being destroyed"
                : " while the context was being closed";
        String when = step < 0 || refusal.isPresent()
                ? " while the context was being opened"
                : step >= script.calls().size() ? closing : "";
        return new Replay(
                death.ending(),
                observations,
                when.isEmpty(),
                death.how() + when,
                death.output(),
                Optional.of(death.diagnostic()));
    }
}
