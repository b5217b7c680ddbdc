package glassay.harness.runner;

import glassay.api.ApiDeclarations;
import glassay.api.Flavour;
import glassay.backend.worker.Replay;
import glassay.egl.state.Config;
import glassay.egl.state.ConfigAttribute;
import glassay.egl.state.EglCapabilities;
import glassay.harness.Case;
import glassay.judge.EglJudge;
import glassay.judge.execution.Execution;
import glassay.script.EglCalls;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.EglRecorder;
import glassay.script.recording.EglRecording;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;
import org.jspecify.annotations.Nullable;

/** The part of a {@link CaseRunner} that runs scripts about EGL. */
public final class EglBench {
    /** Far more than any driver has. It bounds the probe of one that reports nonsense. */
    private static final int MOST_CONFIGS = 2048;

    /** What the probe's arrays hold where nothing was written. */
    private static final int UNWRITTEN = Integer.MIN_VALUE;

    private final CaseRunner bench;
    private @Nullable EglCapabilities profile;

    EglBench(CaseRunner bench) {
        this.bench = bench;
    }

    /** Records a script for this implementation, replays it and judges it. */
    public <T extends EglRecording> Execution run(Class<T> type, Consumer<? super T> body) {
        return run(EglRecorder.record(profile(), bench.profile(), type, body));
    }

    /** Runs a finished script that makes pbuffers, which are optional. */
    Execution runOnPbuffers(Script script) {
        if (profile().configs().stream().noneMatch(config -> config.supports(EGL10.EGL_PBUFFER_BIT))) {
            throw new Case.Unsupported("eglGetConfigAttrib shows no pbuffer config");
        }
        return run(script);
    }

    Execution run(Script script) {
        EglCapabilities probed = profile();
        Replay replay = replay(script);
        return CaseRunner.conclude(
                script,
                replay,
                bench.readBack()
                        .judge(
                                script,
                                bench.profile(),
                                gl -> EglJudge.judge(probed, gl, script, replay.observations(), bench.images())),
                List.of());
    }

    /** The implementation's copy of the API, its EGL package included. */
    public ApiDeclarations api() {
        profile();
        return bench.api();
    }

    private Replay replay(Script script) {
        Replay replay = bench.replay(script);
        if (replay.ending() == Replay.Ending.NO_CONTEXT) {
            throw new Case.Unsupported(replay.detail());
        }
        return replay;
    }

    EglCapabilities profile() {
        if (profile == null) {
            profile = probe();
        }
        return profile;
    }

    /** It judges nothing and goes on with whatever it could read: the cases find the faults, by the same queries. */
    private EglCapabilities probe() {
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
        ApiDeclarations api = bench.api();
        return new EglCapabilities(
                Math.max(0, written(first, 0).orElse(0)),
                DeviceCapabilities.parseExtensions(extensions),
                configs,
                Flavour.of(api).allowsNullConstants() ? api.nullConstants() : Set.of());
    }

    /** What some queries of the initialised display gave, as far as the implementation got. */
    private List<Observation> ask(BiConsumer<EglRecording, EGLDisplay> queries) {
        Script script = EglRecorder.record(EglCapabilities.REFERENCE, bench.profile(), EglRecording.class, egl -> {
            EGLDisplay display = egl.eglGetDisplay(EGL10.EGL_DEFAULT_DISPLAY);
            egl.eglInitialize(display, new int[2]);
            queries.accept(egl, display);
        });
        return replay(script).observations().stream().skip(2).toList();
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
