package glassay.backend.worker;

import glassay.api.ApiDeclarations;
import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.backend.Surface;
import glassay.script.Call;
import glassay.script.EglReplayer;
import glassay.script.ForeignEgl;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs scripts in this process. It is the inside of a worker, and suits trusted code only. */
public final class LocalHost implements Host {
    private final Backend backend;
    private final Map<String, Integer> constants = new HashMap<>();
    private final Set<ApiDeclarations.Part> read = EnumSet.noneOf(ApiDeclarations.Part.class);

    /** What one script runs on: the interfaces of the implementation, a way to make each call, and a way to end. */
    private record Stage(List<Class<?>> interfaces, Function<Call, Observation> replayer, Runnable closer)
            implements AutoCloseable {
        @Override
        public void close() {
            closer.run();
        }
    }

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

    /** Reports each step as it happens. If there is no context, or no EGL, says why. */
    Optional<String> replay(Script script, Runnable opened, Consumer<Observation> observed) {
        Stage stage;
        try {
            stage = script.isAboutEgl() ? eglStage(script) : glStage(script);
        } catch (RuntimeException | LinkageError e) {
            return Optional.of(BackendLoader.describe(e));
        }
        try (stage) {
            ApiDeclarations.Part part = script.isAboutEgl() ? ApiDeclarations.Part.EGL : ApiDeclarations.Part.GL;
            if (read.add(part)) {
                constants.putAll(ApiDeclarations.read(part, stage.interfaces()).entries());
            }
            opened.run();
            script.calls().forEach(call -> observed.accept(stage.replayer().apply(call)));
        }
        return Optional.empty();
    }

    private Stage glStage(Script script) {
        Backend.Context context = backend.open(Surface.of(script.surface()));
        Object gl = Objects.requireNonNull(context.gl(), "the context's GL is null");
        List<Class<?>> interfaces = Replayer.interfaces(gl.getClass()).toList();
        if (interfaces.stream().noneMatch(api -> api.getSimpleName().equals("GL10"))) {
            context.close();
            throw new BackendException("the context's GL, a " + gl.getClass().getName() + ", does not implement GL10");
        }
        return new Stage(interfaces, new Replayer(gl, script.errors())::next, context::close);
    }

    private Stage eglStage(Script script) {
        ForeignEgl egl =
                new ForeignEgl(backend.egl().orElseThrow(() -> new BackendException("the backend offers no EGL")));
        EglReplayer replayer = new EglReplayer(egl, script.errors());
        return new Stage(egl.interfaces(), replayer::next, replayer::close);
    }

    @Override
    public Map<String, Integer> constants() {
        return Collections.unmodifiableMap(constants);
    }

    @Override
    public boolean isThirdParty() {
        return BackendLoader.isThirdParty(backend.getClass().getName());
    }

    @Override
    public void reset() {}

    @Override
    public void close() {}
}
