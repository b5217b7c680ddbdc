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

    public static final Rule WITHOUT_FINISH = Rule.required(
            "picture.same-without-finish",
            "Draws give the same pixels whether or not glFinish is called between them.",
            ES.section("2.1 and A.3")
                    .inferred(
                            "Commands complete in order, and glFinish changes no state, on which alone the result of a command depends."));

    public static final Rule ANY_HISTORY = Rule.required(
            "picture.same-after-return",
            "State that was changed and set back gives the same pixels as state that was never changed.",
            ES.section("A.3")
                    .inferred("The result of a command depends on the state alone, and not on how that was reached."));

    public static final Rule ANY_SOURCE = Rule.required(
            "picture.same-from-buffers",
            "The same vertices and indices give the same pixels from buffer objects as from client memory.",
            ES.section("2.9.1 and A.1").inferred("A buffer object changes only where a draw takes its data from."));

    public static final Rule ANY_SPLIT = Rule.required(
            "picture.same-in-parts",
            "The same primitives give the same pixels in one draw as in several.",
            ES.section("2.1 and 2.8")
                    .inferred(
                            "A draw is defined by the primitives that it makes, each of which is drawn completely before the next."));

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
