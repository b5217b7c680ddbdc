package glassay.harness.probe;

import glassay.api.ElementType;
import glassay.backend.worker.Replay;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Tries calls on an implementation of which nothing is known yet, each time in a new context. Nothing is judged. */
record CallProbe(Connection connection, DeviceCapabilities assumed) {
    CallProbe(Connection connection, SurfaceFormat surface) {
        this(connection, DeviceCapabilities.reference(Set.of(), surface));
    }

    /** A probe that keeps to the profile that a version string names. */
    CallProbe on(String version) {
        return new CallProbe(connection, assumed.withVersion(version));
    }

    SurfaceFormat surface() {
        return assumed.surface();
    }

    Script record(Consumer<Recording> calls) {
        return Recorder.record(assumed, Recording.class, calls);
    }

    /** Whether each call returns with no exception and no error. */
    boolean accepts(Consumer<Recording> calls) {
        return run(calls).isPresent();
    }

    /** What the last call leaves in its array or buffer, if all are accepted. */
    Optional<ByteBuffer> result(Consumer<Recording> calls) {
        return run(calls).map(CallProbe::memory);
    }

    private Optional<Observation> run(Consumer<Recording> calls) {
        Script script = record(calls);
        if (!script.calls().stream().map(Call::signature).allMatch(connection.api()::isImplemented)) {
            return Optional.empty();
        }
        Replay replay = connection.replay(script);
        List<Observation> seen = replay.observations();
        return replay.ending() == Replay.Ending.FINISHED && seen.stream().allMatch(Observation::succeeded)
                ? Optional.of(seen.get(seen.size() - 1))
                : Optional.empty();
    }

    static ByteBuffer memory(Observation seen) {
        return ElementType.memory(seen.memories().values().iterator().next().content());
    }
}
