package glassay.judge.frames;

import glassay.judge.finding.PixelError;
import glassay.rule.Rule;

/** How some frames break a rule, in the words of a finding. */
public record FrameViolation(Rule rule, String expected, String observed, PixelError extent) {
    /** One that is about fragments: so many are missing or too many. */
    FrameViolation(Rule rule, String expected, String observed, long fragments) {
        this(rule, expected, observed, PixelError.of(fragments, ReadFrame.HIT));
    }
}
