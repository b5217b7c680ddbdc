package glassay.raster.table;

import glassay.state.token.BlendFactor;

/**
 * What a blend factor is for one component (ES 1.1 table 4.1).
 *
 * @param channel the component of the input, 0 to 3
 * @param complement whether the weight is one minus the input
 */
public record BlendWeight(Input input, int channel, boolean complement) {
    /** Where a weight comes from. */
    public enum Input {
        ZERO,
        SOURCE,
        DESTINATION,
        /** The lesser of the source's alpha and one minus the destination's. */
        SATURATION
    }

    public boolean isComplementOf(BlendWeight other) {
        return input == other.input && channel == other.channel && complement != other.complement;
    }

    public static BlendWeight of(BlendFactor factor, int channel) {
        return switch (factor) {
            case ZERO -> new BlendWeight(Input.ZERO, 0, false);
            case ONE -> new BlendWeight(Input.ZERO, 0, true);
            case SRC_COLOR -> new BlendWeight(Input.SOURCE, channel, false);
            case ONE_MINUS_SRC_COLOR -> new BlendWeight(Input.SOURCE, channel, true);
            case DST_COLOR -> new BlendWeight(Input.DESTINATION, channel, false);
            case ONE_MINUS_DST_COLOR -> new BlendWeight(Input.DESTINATION, channel, true);
            case SRC_ALPHA -> new BlendWeight(Input.SOURCE, 3, false);
            case ONE_MINUS_SRC_ALPHA -> new BlendWeight(Input.SOURCE, 3, true);
            case DST_ALPHA -> new BlendWeight(Input.DESTINATION, 3, false);
            case ONE_MINUS_DST_ALPHA -> new BlendWeight(Input.DESTINATION, 3, true);
            case SRC_ALPHA_SATURATE ->
                channel == 3 ? of(BlendFactor.ONE, channel) : new BlendWeight(Input.SATURATION, 3, false);
        };
    }
}
