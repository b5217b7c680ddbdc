package glassay.catalogue.generated.picture;

import glassay.binding.Binding;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.picture.ImageComparison;
import glassay.model.Model;
import glassay.model.pixel.Picture;
import glassay.model.pixel.Readout;
import glassay.outcome.Decisions;
import glassay.outcome.Outcome;
import glassay.raster.pixel.Rgba;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a scene on the model, to learn its envelope before any implementation sees it. */
final class EnvelopePreview implements Engine {
    /** A range of more 8-bit steps than this says little. Two steps of 5 bits, at a vertex and when stored, fit in it. */
    private static final int NARROW = 40;

    private final Model model;
    private final List<Readout> reads = new ArrayList<>();

    private EnvelopePreview(DeviceCapabilities capabilities) {
        ContextState state = new ContextState(capabilities);
        Decisions decisions = Decisions.remembered();
        model = new Model(state, decisions, ImageComparison.ENVELOPE.renderer(state, decisions));
    }

    /** The reference's pixels for the last read of a script, with their ranges. */
    static Readout of(DeviceCapabilities capabilities, Script script) {
        List<Readout> reads = ofEachRead(capabilities, script);
        return reads.get(reads.size() - 1);
    }

    static List<Readout> ofEachRead(DeviceCapabilities capabilities, Script script) {
        EnvelopePreview preview = new EnvelopePreview(capabilities);
        script.calls().forEach(new Replayer(Binding.over(preview), Script.Errors.HELD)::next);
        return preview.reads;
    }

    /** How many pixels of a wrong picture would fail through any binding, among those whose red, green and blue have a narrow range. */
    static long failingPixels(Readout envelope, int[] wrong) {
        return IntStream.range(0, wrong.length)
                .filter(index -> envelope.excess(index, wrong[index]) > Allowance.BINDING_STEPS.value())
                .filter(index -> width(envelope, index) <= NARROW)
                .count();
    }

    static int width(Readout envelope, int index) {
        return IntStream.range(0, Rgba.ALPHA)
                .map(channel -> Rgba.component(envelope.high()[index], channel)
                        - Rgba.component(envelope.low()[index], channel))
                .max()
                .orElseThrow();
    }

    @Override
    public Reply execute(Request request) {
        Outcome outcome = model.outcomes(request).first();
        Reply reply = outcome.answer().preferred();
        if (outcome.answer() instanceof Picture picture) {
            reads.add(picture.compare(reply));
        }
        outcome.effect().run();
        outcome.answer().follow(reply);
        return reply;
    }

    @Override
    public ContextState clientState() {
        return model.state();
    }
}
