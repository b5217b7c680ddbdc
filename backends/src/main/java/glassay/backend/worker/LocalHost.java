package glassay.backend.worker;

import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.backend.Surface;
import glassay.judge.Declarations;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Runs scripts in this process. It is the inside of a worker, and suits trusted code only. */
public final class LocalHost implements Host {
    private final Backend backend;
    private Map<String, Integer> constants = Map.of();

    public LocalHost(Backend backend) {
        this.backend = backend;
    }

    @Override
    public Replay replay(Script script) {
        List<Observation> observations = new ArrayList<>();
        Optional<String> refusal = replay(script, () -> {}, observations::add);
        return new Replay(
                refusal.isPresent() ? Replay.Ending.NO_CONTEXT : Replay.Ending.FINISHED,
                observations,
                false,
                refusal.orElse(""),
                "");
    }

    /** Reports each step as it happens. If there is no context, says why. */
    Optional<String> replay(Script script, Runnable opened, Consumer<Observation> observed) {
        Backend.Context context;
        Object gl;
        try {
            context = backend.open(Surface.of(script.surface()));
            gl = Objects.requireNonNull(context.gl(), "the context's GL is null");
        } catch (RuntimeException | LinkageError e) {
            return Optional.of(e instanceof BackendException ? String.valueOf(e.getMessage()) : e.toString());
        }
        try (context) {
            if (constants.isEmpty()) {
                constants = Replayer.interfaces(gl.getClass())
                        .flatMap(api -> Declarations.of(api).entrySet().stream())
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
            }
            opened.run();
            Replayer replayer = new Replayer(gl, script.errors());
            script.calls().forEach(call -> observed.accept(replayer.next(call)));
        }
        return Optional.empty();
    }

    @Override
    public Map<String, Integer> constants() {
        return constants;
    }

    @Override
    public void reset() {}

    @Override
    public void close() {}
}
