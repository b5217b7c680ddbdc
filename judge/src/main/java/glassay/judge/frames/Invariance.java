package glassay.judge.frames;

import static glassay.rule.Document.ES;

import glassay.judge.finding.PixelError;
import glassay.model.pixel.Readout;
import glassay.model.pixel.Reads;
import glassay.rule.Rule;
import glassay.state.value.Box;
import java.util.List;

/** Two pictures of one implementation that must be the same, whatever it chose to draw. */
public final class Invariance {
    public static final Rule REPEATABLE = Rule.required(
            "picture.repeatable", "The same commands on the same state draw the same pixels.", ES.section("A.3"));
    public static final Rule SHIFT = Rule.required(
            "picture.shift",
            "Moving an unclipped primitive by whole pixels moves its fragments, and changes nothing else about them.",
            ES.section("3.1"));
    public static final Rule NO_SIDE_EFFECT = Rule.required(
            "picture.no-side-effect",
            "The framebuffer's contents, lower matrices, the scissor box, write masks, clear values, current values and materials do not affect the use of any other state.",
            ES.section("A.3"));

    private Invariance() {}

    /** Compares two frames of one size. A difference that the two reads can have made breaks only the rule that tolerates it. */
    public static List<FrameViolation> judge(Rule rule, ReadFrame first, ReadFrame second) {
        Box area = new Box(0, 0, first.width(), first.colors().length / first.width());
        int tolerance = first.tolerance() + second.tolerance();
        Readout pixels = new Readout(area, first.colors(), second.colors(), first.colors(), first.colors(), tolerance);
        return pixels.worst(pixels.within(area)).stream()
                .mapToObj(worst -> new FrameViolation(
                        pixels.excess(worst) > tolerance ? rule : Reads.BINDING_STEPS,
                        pixels.allowed(worst) + ", as in the first picture",
                        pixels.seen(worst),
                        PixelError.of(pixels, pixels.within(area))))
                .toList();
    }
}
