package glassay.harness.check;

import glassay.api.Command;
import glassay.judge.experiment.ColorReformatting;
import glassay.judge.program.FramePlan;
import glassay.script.Call;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Judges a trace under what its implementation may have chosen where no query tells. A backend is measured, but only once a
 * picture is wrong. On a recording no experiment can be made, so a frame fails only if it does under every choice.
 */
record LegalChoices(TraceSource source) {
    /** What a binding did to the colours of a recording cannot be measured, so it gets all that one may have. */
    private static DeviceCapabilities asRecorded(DeviceCapabilities said) {
        return said.withReformatting(ColorReformatting.MOST);
    }

    TraceSource.Pass judge(FramePlan plan) throws IOException {
        Optional<ReplayDevice> device = source.device();
        TraceSource.Pass pass =
                source.judge(plan, device.isPresent() ? UnaryOperator.identity() : LegalChoices::asRecorded);
        Findings findings = pass.findings();
        if (device.isEmpty()) {
            unmeasured(findings);
        } else if (!findings.framesWhere(Findings.Frame::fails).isEmpty()) {
            UnaryOperator<DeviceCapabilities> measured = device.get().measuredChoices();
            if (!measured.apply(source.capabilities()).equals(source.capabilities())) {
                findings.frames.putAll(failingFrames(findings, measured));
            }
        }
        return pass;
    }

    private void unmeasured(Findings findings) throws IOException {
        List<Call> samples = source.survey().samples();
        if (samples.stream().anyMatch(call -> !call.isGl(Command::changesTexture))) {
            for (ImplementationChoices points : ImplementationChoices.OTHER_POINTS) {
                retry(findings, said -> asRecorded(said).withChoices(points), "");
            }
        }
        if (samples.stream().anyMatch(call -> call.isGl(Command::changesTexture))) {
            retry(
                    findings,
                    said -> said.withChoices(ImplementationChoices.SHALLOW_TEXTURES),
                    ImplementationChoices.NEEDS_SHALLOW_TEXTURES + ". A replay with --backend can.");
        }
    }

    /** A frame that fails no longer gets the doubt, if there is one. Any other keeps the choices that fit it best. */
    private void retry(Findings findings, UnaryOperator<DeviceCapabilities> choices, String doubt) throws IOException {
        failingFrames(findings, choices).forEach((number, frame) -> {
            if (frame.fails()) {
                findings.frames.merge(number, frame, (before, now) -> before.isAsNearAs(now) ? before : now);
            } else {
                findings.frames.put(
                        number,
                        doubt.isEmpty() ? frame : new Findings.Frame(Map.of(), frame.share(), frame.open(), doubt));
            }
        });
    }

    /** The frames that fail, as they are under other choices. */
    private Map<Integer, Findings.Frame> failingFrames(Findings findings, UnaryOperator<DeviceCapabilities> choices)
            throws IOException {
        BitSet failing = findings.framesWhere(Findings.Frame::fails);
        return failing.isEmpty()
                ? Map.of()
                : source.judge(FramePlan.of(source.survey(), failing), choices).findings().frames;
    }
}
