package glassay.harness.probe;

import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.harness.runner.CaseRunner;
import glassay.judge.experiment.ClearReadback;
import glassay.judge.experiment.ColorReformatting;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.rule.Rule;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What an implementation's reads do to known colours. It is measured only once a picture lies outside its limits. */
public final class ReadBackProbe {
    private final CaseRunner bench;
    private final ChoiceProbe choices;
    private final Map<SurfaceFormat, Integer> steps = new HashMap<>();
    private @Nullable List<Rule> fault;

    public ReadBackProbe(CaseRunner bench) {
        this.bench = bench;
        choices = new ChoiceProbe(bench);
    }

    /** The steps that pictures on a surface are allowed. It may read framebuffer objects, so those of 8 bits count too. */
    public int reformatting(SurfaceFormat surface) {
        return bench.host().isThirdParty()
                ? Math.max(measure(surface), measure(DefaultSurface.RGBA_8888.surface()))
                : 0;
    }

    /** Judges pictures by the envelope alone, and if one lies outside, again with what is measured. */
    public Judgement judge(Script script, DeviceCapabilities profile, Function<DeviceCapabilities, Judgement> judge) {
        Judgement strict = judge.apply(profile);
        boolean wrong =
                strict.findings().stream().anyMatch(finding -> finding.picture().isPresent());
        if (!wrong && strict.status() != Status.INCONCLUSIVE) {
            return strict;
        }
        // Experiments are dear, and held errors leave a script inconclusive whatever its pictures show.
        DeviceCapabilities allowed = wrong || script.errors() != Script.Errors.HELD
                ? allowing(script, profile)
                : reformatted(script, profile);
        return allowed.equals(profile) ? strict : judge.apply(allowed);
    }

    /** The profile with its allowance and its choices. */
    public DeviceCapabilities allowing(Script script, DeviceCapabilities profile) {
        return reformatted(script, profile).withChoices(choices.of(script));
    }

    /** A script about EGL may make surfaces of any depth. */
    private DeviceCapabilities reformatted(Script script, DeviceCapabilities profile) {
        return profile.withReformatting(
                reformatting(script.isAboutEgl() ? DefaultSurface.RGB_565.surface() : script.surface()));
    }

    /** See {@link ClearReadback}. */
    public Judgement blamingPlainReads(Judgement judgement) {
        if (judgement.findings().stream().noneMatch(Finding::isWrongPicture)) {
            return judgement;
        }
        if (fault == null) {
            DeviceCapabilities profile = bench.profile().withReformatting(reformatting(bench.surface()));
            fault = ClearReadback.fault(profile, script -> bench.observe(bench.surface(), script)).stream()
                    .toList();
        }
        return fault.isEmpty() ? judgement : ClearReadback.blame(fault.get(0), judgement);
    }

    private int measure(SurfaceFormat surface) {
        // The size says nothing about the conversion, and a large surface is slow to clear.
        SurfaceFormat usual =
                new SurfaceFormat(bench.surface().width(), bench.surface().height(), surface.bits(), surface.samples());
        return steps.computeIfAbsent(usual, this::measureAnew);
    }

    private int measureAnew(SurfaceFormat surface) {
        try {
            return ColorReformatting.measure(bench.profile(surface), script -> bench.observe(surface, script));
        } catch (Case.Unsupported noSuchSurface) {
            return 0;
        }
    }
}
