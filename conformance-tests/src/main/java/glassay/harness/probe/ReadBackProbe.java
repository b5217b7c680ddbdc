package glassay.harness.probe;

import glassay.harness.Capabilities;
import glassay.harness.DefaultSurface;
import glassay.judge.experiment.ClearReadback;
import glassay.judge.experiment.Experiment;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.rule.Rule;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.image.SurfaceFormat;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Grants pictures what the implementation is measured to do legally: its choices, and its binding's conversion of colours.
 * The experiments are slow, so they are made only once a picture lies outside the envelope.
 */
public final class ReadBackProbe {
    private final Capabilities implementation;
    private final ImageComparison images;
    private final ChoiceProbe choices;
    private @Nullable List<Rule> brokenByPlainReads;

    public ReadBackProbe(Capabilities implementation, ImageComparison images) {
        this.implementation = implementation;
        this.images = images;
        this.choices = new ChoiceProbe(implementation);
    }

    /** Judges pictures by the envelope alone, and again with what is measured if one lies outside or must be conclusive and is not. */
    public Judgement judge(
            Script script, DeviceCapabilities gl, boolean mustConclude, Function<DeviceCapabilities, Judgement> judge) {
        Judgement strict = judge.apply(gl);
        boolean wrong =
                strict.findings().stream().anyMatch(finding -> finding.picture().isPresent());
        if (!wrong && !(mustConclude && strict.status() == Status.INCONCLUSIVE)) {
            return strict;
        }
        // Held errors leave a script inconclusive whatever its pictures show.
        DeviceCapabilities measured =
                wrong || script.errors() != Script.Errors.HELD ? measured(script, gl) : withReadTolerance(script, gl);
        return measured.equals(gl) ? strict : judge.apply(measured);
    }

    /** The capabilities with all that is measured for a script. */
    public DeviceCapabilities measured(Script script, DeviceCapabilities gl) {
        return withReadTolerance(script, gl)
                .withChoices(images == ImageComparison.EXACT ? ImplementationChoices.REFERENCE : choices.of(script));
    }

    /** A script about EGL may make surfaces of any depth. */
    private DeviceCapabilities withReadTolerance(Script script, DeviceCapabilities gl) {
        return gl.withReformatting(implementation.readTolerance(
                script.isAboutEgl() ? DefaultSurface.RGB_565.surface() : script.surface()));
    }

    /** See {@link ClearReadback}. */
    public Judgement blamingPlainReads(Judgement judgement) {
        if (judgement.findings().stream().noneMatch(Finding::isWrongPicture)) {
            return judgement;
        }
        if (brokenByPlainReads == null) {
            SurfaceFormat surface = implementation.surface();
            DeviceCapabilities gl = implementation.gl().withReformatting(implementation.readTolerance(surface));
            brokenByPlainReads =
                    ClearReadback.fault(new Experiment(gl, script -> implementation.observe(surface, script))).stream()
                            .toList();
        }
        return brokenByPlainReads.isEmpty() ? judgement : ClearReadback.blame(brokenByPlainReads.get(0), judgement);
    }
}
