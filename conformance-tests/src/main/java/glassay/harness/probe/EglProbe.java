package glassay.harness.probe;

import glassay.api.ApiDeclarations;
import glassay.api.Flavour;
import glassay.backend.worker.Replay;
import glassay.egl.state.Config;
import glassay.egl.state.ConfigAttribute;
import glassay.egl.state.EglCapabilities;
import glassay.harness.Case;
import glassay.script.EglCalls;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.EglRecording;
import glassay.script.recording.Recorder;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;

/** Asks an EGL what it has. It judges nothing and goes on with whatever it could read: the cases find the faults. */
record EglProbe(Connection connection, DeviceCapabilities gl) {
    /** Far more than any driver has. It bounds the probe of one that reports nonsense. */
    private static final int MOST_CONFIGS = 2048;

    /** What the probe's arrays hold where nothing was written. */
    private static final int UNWRITTEN = Integer.MIN_VALUE;

    EglCapabilities measure() {
        List<Observation> first = ask((egl, display) -> {
            egl.eglInitialize(display, new int[] {UNWRITTEN, UNWRITTEN});
            egl.eglGetConfigs(display, null, 0, new int[] {UNWRITTEN});
            egl.eglQueryString(display, EGL10.EGL_EXTENSIONS);
        });
        int count = Math.max(0, Math.min(written(first, 1).orElse(0), MOST_CONFIGS));
        List<Observation> second = ask((egl, display) -> {
            EGLConfig[] configs = new EGLConfig[count];
            egl.eglGetConfigs(display, configs, count, new int[1]);
            for (EGLConfig config : configs) {
                Arrays.stream(ConfigAttribute.values())
                        .forEach(attribute ->
                                egl.eglGetConfigAttrib(display, config, attribute.code(), new int[] {UNWRITTEN}));
            }
        });
        List<Config> configs = new ArrayList<>();
        int step = 1;
        while (configs.size() < count) {
            Map<ConfigAttribute, Integer> values = new EnumMap<>(ConfigAttribute.class);
            for (ConfigAttribute attribute : ConfigAttribute.values()) {
                written(second, step++).ifPresent(value -> values.put(attribute, value));
            }
            configs.add(new Config(values));
        }
        String extensions =
                first.stream().flatMap(seen -> seen.text().stream()).findFirst().orElse("");
        ApiDeclarations api = connection.api();
        return new EglCapabilities(
                Math.max(0, written(first, 0).orElse(0)),
                DeviceCapabilities.parseExtensions(extensions),
                configs,
                Flavour.of(api).allowsNullConstants() ? api.nullConstants() : Set.of());
    }

    /** What some queries of the initialised display gave, as far as the implementation got. */
    private List<Observation> ask(BiConsumer<EglRecording, EGLDisplay> queries) {
        Script script = Recorder.record(EglCapabilities.REFERENCE, gl, EglRecording.class, egl -> {
            EGLDisplay display = egl.eglGetDisplay(EGL10.EGL_DEFAULT_DISPLAY);
            egl.eglInitialize(display, new int[2]);
            queries.accept(egl, display);
        });
        Replay replay = connection.replay(script);
        if (replay.ending() == Replay.Ending.NO_CONTEXT) {
            throw new Case.Unsupported(replay.detail());
        }
        return replay.observations().stream().skip(2).toList();
    }

    /** The last number in the only array of a query that succeeded. */
    private static Optional<Integer> written(List<Observation> observations, int step) {
        return Optional.of(step)
                .filter(index -> index < observations.size())
                .map(observations::get)
                .filter(seen -> seen.value() != 0)
                .map(seen ->
                        EglCalls.integers(seen.memories().values().iterator().next()))
                .map(numbers -> numbers[numbers.length - 1])
                .filter(number -> number != UNWRITTEN);
    }
}
