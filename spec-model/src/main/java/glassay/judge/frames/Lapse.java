package glassay.judge.frames;

import glassay.judge.Extent;
import glassay.rule.Rule;

/** How some frames break a rule, in the words of a finding. */
public record Lapse(Rule rule, String expected, String observed, Extent extent) {
    /** One that is about fragments: so many are missing or too many. */
    Lapse(Rule rule, String expected, String observed, long fragments) {
        this(rule, expected, observed, Extent.of(fragments, ReadFrame.HIT));
    }
}
