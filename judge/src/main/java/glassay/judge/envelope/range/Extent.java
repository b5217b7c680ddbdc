package glassay.judge.envelope.range;

/** How much of each range is found. */
public enum Extent {
    WHOLE,
    /**
     * A part that is quicker to find. Where a stage takes the extremes over many legal choices, it takes one of those choices.
     * No stage makes a wider result of a narrower input, so what a pixel is left with lies within its whole range.
     */
    INNER
}
