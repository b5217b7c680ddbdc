package glassay.backend.worker;

import glassay.agent.Agent;
import glassay.agent.CallReplayer;
import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.script.Argument;
import glassay.script.Diagnostic;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.ScriptCodec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers what an agent says about one script, and believes none of it until it fits that script. */
public final class ReplayCollector implements Agent.Receiver {
    /** In bytes, for all that is not the content of an array: declarations, strings and stack traces. */
    private static final int TEXT_OF_A_MESSAGE = 1 << 20;

    private static final int TEXT_OF_A_SCRIPT = 4 << 20;
    private static final int TEXT_OF_A_CALL = 4 << 10;

    /** A copy of the API has about 3,000. */
    private static final int MOST_DECLARATIONS = 20_000;

    private final Script script;
    private final Map<String, Integer> declarations;
    private final List<Observation> observations = new ArrayList<>();
    private Replay.Ending ending = Replay.Ending.FINISHED;
    private Optional<String> refusal = Optional.empty();
    private Optional<Diagnostic> diagnostic = Optional.empty();
    private long textLeft;
    private int step = -1;

    /** The agent has said what no agent of this version says. */
    public static final class MalformedException extends IOException {
        public MalformedException(String problem) {
            super(problem);
        }
    }

    /** Adds to {@code declarations} those that the agent sends. */
    public ReplayCollector(Script script, Map<String, Integer> declarations) {
        this.script = script;
        this.declarations = declarations;
        textLeft = TEXT_OF_A_SCRIPT + (long) TEXT_OF_A_CALL * script.calls().size();
    }

    @Override
    public void begin() {}

    /** The most bytes that the next message may have. */
    public int longestMessage() {
        return (int)
                Math.min(Integer.MAX_VALUE / 2, contentBytes() + Math.min(TEXT_OF_A_MESSAGE, Math.max(textLeft, 0)));
    }

    /** The bytes of the arrays and buffers that the next message must bring back. */
    public long contentBytes() {
        long bytes = 0;
        if (isInCall()) {
            for (Argument argument : script.calls().get(step).arguments()) {
                bytes += Math.max(0, bytesOf(argument));
            }
        }
        return bytes;
    }

    /** Of what comes back in an argument's place, or -1 if nothing does. */
    private static long bytesOf(Argument argument) {
        if (argument instanceof Memory memory) {
            return memory.state().content().length;
        }
        return argument instanceof Argument.Configs configs ? (long) Integer.BYTES * configs.length() : -1;
    }

    private boolean isInCall() {
        return step >= 0 && step < script.calls().size();
    }

    @Override
    public void receive(Message message) throws MalformedException {
        char due = step < 0 ? Protocol.OPENED : isInCall() ? Protocol.OBSERVED : Protocol.CLOSED;
        char kind = message.kind();
        textLeft -= message.length() - contentBytes();
        try {
            if (kind == Protocol.UNSUPPORTED) {
                ending = Replay.Ending.UNSUPPORTED;
                refusal = Optional.of(message.getText());
            } else if (kind == Protocol.REFUSED && step < 0) {
                ending = Replay.Ending.NO_CONTEXT;
                refusal = Optional.of(message.getText());
                diagnostic = Diagnostic.ofTrace(Diagnostic.Kind.EXCEPTION, ScriptCodec.trace(message));
            } else if (kind != due) {
                throw new MalformedException(
                        "a message of kind " + (kind & 0xFF) + " came where " + (int) due + " was due");
            } else if (kind == Protocol.OPENED) {
                declare(message);
            } else if (kind == Protocol.OBSERVED) {
                observations.add(checked(ScriptCodec.observation(message)));
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new MalformedException(String.valueOf(e.getMessage()));
        }
        step++;
    }

    private void declare(Message opened) throws MalformedException {
        Map<String, Integer> sent = new HashMap<>();
        while (opened.hasMore()) {
            sent.put(opened.getText(), opened.getInt());
        }
        if (sent.size() > MOST_DECLARATIONS) {
            throw new MalformedException("it declares " + sent.size() + " names");
        }
        declarations.putAll(sent);
    }

    private Observation checked(Observation seen) throws MalformedException {
        List<Argument> arguments = script.calls().get(step).arguments();
        int fitting = 0;
        for (int place = 0; place < arguments.size(); place++) {
            MemoryState state = seen.memories().get(place);
            Argument argument = arguments.get(place);
            if (state == null ? argument instanceof Memory : !fits(state, argument)) {
                throw new MalformedException("argument " + place + " of call " + step + " came back with another size");
            }
            fitting += state == null ? 0 : 1;
        }
        if (fitting != seen.memories().size() || seen.errors().size() > CallReplayer.MOST_ERRORS) {
            throw new MalformedException("call " + step + " came back with more than it had");
        }
        return seen;
    }

    private static boolean fits(MemoryState state, Argument argument) {
        int element = argument instanceof Memory memory ? memory.type().bytes() : Integer.BYTES;
        return state.content().length == bytesOf(argument)
                && state.position() >= 0
                && state.position() <= state.limit()
                && state.limit() <= state.content().length / element;
    }

    /** What the agent is doing. Step -1 opens the context, and the one after the last call closes it. */
    public int step() {
        return step;
    }

    public boolean isComplete() {
        return refusal.isPresent() || step > script.calls().size();
    }

    public Replay complete(String output) {
        return new Replay(ending, observations, false, refusal.orElse(""), output, diagnostic);
    }

    public Replay interrupted(WorkerDeath death) {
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
