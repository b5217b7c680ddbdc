package glassay.harness.check;

import glassay.backend.worker.Replay;
import glassay.egl.state.Config;
import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.harness.runner.CaseRunner;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Script;
import glassay.script.trace.ReplayCalls;
import glassay.script.trace.Survey;
import glassay.script.trace.Trace;
import glassay.state.DeviceCapabilities;
import glassay.state.image.Channel;
import glassay.state.image.SurfaceFormat;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL10;

/**
 * A backend, with the surfaces that it gives for those of a trace. All are found out first, since any other script would end a
 * replay that is under way.
 */
final class ReplayDevice {
    private final CaseRunner runner;
    private final Survey survey;
    private final boolean needsEgl;
    private final Map<SurfaceFormat, SurfaceFormat> given = new HashMap<>();
    private final Map<SurfaceFormat, Integer> configIds = new HashMap<>();
    private final SurfaceFormat asked;
    private final DeviceCapabilities capabilities;

    /** @throws UsageException if the backend has no surface for one of the trace's */
    ReplayDevice(CaseRunner runner, Survey survey) {
        this.runner = runner;
        this.survey = survey;
        needsEgl = survey.contexts() > 1 || survey.surfaces().size() > 1;
        DeviceCapabilities usual = runner.capabilities().start();
        SurfaceFormat first = survey.surfaces().isEmpty()
                ? usual.surface()
                : survey.surfaces().get(0).format();
        if (needsEgl) {
            asked = runner.capabilities().surface();
            capabilities = usual;
            survey.surfaces().forEach(surface -> chooseConfig(surface.format()));
        } else {
            asked = Stream.of(
                            first,
                            new SurfaceFormat(first.width(), first.height(), first.bits(), 0),
                            new SurfaceFormat(
                                    first.width(),
                                    first.height(),
                                    runner.capabilities().surface().bits(),
                                    0))
                    .filter(this::isOffered)
                    .findFirst()
                    .orElseThrow(() -> new UsageException("The backend has no surface of " + first.width() + " x "
                            + first.height() + " pixels, which the program draws to."));
            capabilities = runner.capabilities().gl(asked);
            given.put(first, capabilities.surface());
        }
    }

    private boolean isOffered(SurfaceFormat surface) {
        try {
            runner.capabilities().gl(surface);
            return true;
        } catch (Case.Unsupported noSuchSurface) {
            return false;
        }
    }

    private void chooseConfig(SurfaceFormat wanted) {
        String need = "The program has several contexts or surfaces, so its replay needs pbuffers of the backend's EGL";
        try {
            Config nearest = runner.capabilities().egl().configs().stream()
                    .filter(config -> config.supports(EGL10.EGL_PBUFFER_BIT))
                    .min(Comparator.comparingInt(config -> distance(wanted, config.format(0, 0))))
                    .orElseThrow(() -> new UsageException(need + ", which has none."));
            configIds.put(wanted, nearest.id());
            given.put(wanted, nearest.format(wanted.width(), wanted.height()));
        } catch (Case.Unsupported e) {
            throw new UsageException(need + ": " + e.getMessage(), e);
        }
    }

    /** A bit too few counts for more than any number of bits too many. */
    private static int distance(SurfaceFormat wanted, SurfaceFormat offered) {
        return IntStream.concat(
                        IntStream.of(offered.samples() - wanted.samples()),
                        Arrays.stream(Channel.values())
                                .mapToInt(channel -> offered.bits().get(channel)
                                        - wanted.bits().get(channel)))
                .map(surplus -> surplus < 0 ? -surplus * Byte.MAX_VALUE : surplus)
                .sum();
    }

    CaseRunner runner() {
        return runner;
    }

    Survey survey() {
        return survey;
    }

    DeviceCapabilities capabilities() {
        return capabilities;
    }

    /** The surface that stands for one of the trace's. */
    SurfaceFormat surfaceFor(SurfaceFormat recorded) {
        return Objects.requireNonNull(given.get(recorded));
    }

    /** Those that stand for the trace's, the largest first. */
    List<SurfaceFormat> surfaces() {
        return given.values().stream()
                .distinct()
                .sorted(Comparator.comparing((SurfaceFormat surface) -> -surface.width() * surface.height())
                        .thenComparing(String::valueOf))
                .toList();
    }

    ReplayCalls callsFor(Trace trace, ReplayCalls.Names naming) {
        return new ReplayCalls(
                needsEgl ? Optional.of(format -> Objects.requireNonNull(configIds.get(format))) : Optional.empty(),
                trace.isJava(),
                survey,
                naming);
    }

    /** A whole script, as the runner takes it. */
    Script script(List<Call> calls) {
        return new Script(asked, Script.Errors.POLLED, calls);
    }

    /** @throws Case.Unsupported if the agent cannot make the calls */
    Replay replay(List<Call> calls, Script.Part part) {
        // The first call of each part tells that it is about EGL.
        List<Call> lead = needsEgl ? List.of(new Call(EglCalls.ON_THREAD, List.of(new Argument.Scalar(0)))) : List.of();
        Script script = new Script(
                asked,
                Script.Errors.POLLED,
                Stream.concat(lead.stream(), calls.stream()).toList(),
                part);
        Replay replay = runner.connection().replay(runner.capabilities().on(asked, script));
        return replay.with(replay.observations().stream().skip(lead.size()).toList());
    }

    /** What experiments show the backend to choose for textures and points, and how it converts the colours that it reads. */
    UnaryOperator<DeviceCapabilities> measuredChoices() {
        DeviceCapabilities measured = runner.measured(script(survey.samples()), capabilities);
        return said -> said.withChoices(measured.choices()).withReformatting(measured.reformatting());
    }
}
