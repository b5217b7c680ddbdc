package glassay.judge.frames;

import glassay.rule.Rule;

/** How some frames break a rule, in the words of a finding. */
public record Lapse(Rule rule, String expected, String observed) {}
