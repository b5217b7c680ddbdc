package glassay.judge;

import static glassay.rule.Document.*;

import glassay.egl.model.Contexts;
import glassay.egl.state.EglCapabilities;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.picture.ImageComparison;
import glassay.judge.picture.KnownImages;
import glassay.judge.picture.Tile;
import glassay.rule.Rule;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Judges scripts, be they about the GL or about EGL. It judges as many calls as there are observations, and stops once it can
 * no longer know the implementation's state.
 *
 * @param gl what the implementation's contexts say of themselves
 * @param egl what its EGL does; asked only for a script about EGL
 * @param images what pictures are held to
 */
public record Judge(DeviceCapabilities gl, Supplier<EglCapabilities> egl, ImageComparison images) {
    public static final Rule SURVIVES = Rule.required(
            "process.survives",
            "No call ends the process or fails to return: bad arguments give an error, an exception or an unspecified result.",
            ES.section("2.1.1 and 2.5")
                    .inferred(
                            "The text forbids termination only for some bad values, and has an error ignore its command; JSR 239 has the binding throw where the engine could touch invalid memory."));

    public static final Rule IGNORED = Rule.required(
            "error.ignored",
            "A command that gives an error other than GL_OUT_OF_MEMORY changes no state and writes nothing.",
            ES.section("2.5"));
    /** The classes of this package's judges that declare rules. */
    public static List<Class<?>> ruleClasses() {
        return List.of(Judge.class, GlJudge.class, EglJudge.class, QueryHistory.class);
    }

    /** Judges a script about the GL, with its pictures held to the envelope. */
    public static Judgement judge(DeviceCapabilities gl, Script script, List<Observation> observations) {
        return new Judge(gl, () -> EglCapabilities.REFERENCE, ImageComparison.ENVELOPE)
                .judge(script, observations, List.of());
    }

    /** {@code tiles} are those of the picture that the last call reads. */
    public Judgement judge(Script script, List<Observation> observations, List<Tile> tiles) {
        return judge(script, observations, tiles, null);
    }

    /** What each call might have done and what it did, by its index, as far as they can be judged. */
    public Map<Integer, CallReport> reports(Script script, List<Observation> observations) {
        Map<Integer, CallReport> reports = new TreeMap<>();
        judge(script, observations, List.of(), reports);
        return reports;
    }

    private Judgement judge(
            Script script,
            List<Observation> observations,
            List<Tile> tiles,
            @Nullable Map<Integer, CallReport> reports) {
        if (!script.isAboutEgl()) {

            return run(
                    new GlJudge(new ContextState(gl), new HashMap<>(), new KnownImages(images), tiles),
                    script,
                    observations,
                    reports);
        }
        // Contexts may share their framebuffer objects or not, so a script that refutes the one is judged by the other.
        Judgement shared = run(new EglJudge(egl.get(), gl, images, true), script, observations, reports);
        boolean refuted = shared.findings().stream()
                .anyMatch(finding ->
                        finding.kind() == Finding.Kind.FAILURE && finding.rule().equals(Contexts.FRAMEBUFFERS));
        return refuted ? run(new EglJudge(egl.get(), gl, images, false), script, observations, reports) : shared;
    }

    private static Judgement run(
            CallJudge<?> judge,
            Script script,
            List<Observation> observations,
            @Nullable Map<Integer, CallReport> reports) {
        if (reports != null) {
            reports.clear();
        }
        JudgeLog log = new JudgeLog(script.errors(), reports);
        for (int step = 0; step < observations.size() && !log.stopped; step++) {
            log.moveTo(step, script.calls().get(step), step == script.calls().size() - 1);
            log.variables.update(log.call());
            judge.judge(log, observations.get(step));
        }
        return log.judgement()
                .rewording(finding -> finding.kind() == Finding.Kind.CHOICE
                        ? finding
                        : finding.diagnosedBy(
                                observations.get(finding.shownAt()).thrown().flatMap(Observation.Thrown::diagnostic)));
    }
}
