package glassay.raster.variant;

/** A choice that ES 1.1 leaves open, made otherwise than the reference makes it. */
public enum Deviation {
    /** A sample on a right or a top edge is inside, and one on a left or a bottom edge is not (§3.5.1). */
    TOP_RIGHT_FILL,
    /** Window coordinates are truncated to 4 subpixel bits, the fewest that table 6.20 allows. */
    FOUR_SUBPIXEL_BITS,
    /**
     * An aliased line has a fragment in each column whose centre it passes, at the height at which it enters the column,
     * and likewise for rows. That keeps the four rules of §3.4.1.
     */
    STEPPED_LINES,
    /** A smooth point or line covers a pixel fully if it covers its centre, and otherwise not at all (§3.2). */
    HARD_SMOOTH_EDGES,
    /** A colour becomes the level at or below it, when it is stored undithered (§4.1.8) and when it is read (§4.3.1). */
    TRUNCATED_COLORS,
    /** Dithering always takes the lower of its two values, even for a colour that the buffer can hold (§4.1.8). */
    LOW_DITHER,
    /** Data are linear in window coordinates, and s and t are divided by q at the vertices (§3.4.1 and §3.5.1). */
    NO_PERSPECTIVE_CORRECTION,
    /** The scale factor is max(mu, mv) (§3.7.7). */
    LOWEST_LEVEL_OF_DETAIL,
    /** The scale factor is mu + mv (§3.7.7). */
    HIGHEST_LEVEL_OF_DETAIL,
    /** A sprite has the scale factor of a quad, as the issues of OES_point_sprite resolve; §3.7.7 gives it 1. */
    MIPMAPPED_SPRITES,
    /** Sprites come in whole sizes only, and any other becomes the nearest of those (§3.3.1). */
    WHOLE_SPRITES,
    /** A multisampled point keeps its size and its alpha below the fade threshold (§3.3). */
    UNFADED_POINTS,
    /** No component of a texture has more than 4 bits (§3.7.1). */
    FOUR_BIT_TEXTURES,
    /** The fog factor is found at the vertices and interpolated (§3.8). */
    FOG_AT_VERTICES,
    /** Fog goes by the true distance from the eye, not by |z| (§3.8). */
    FOG_BY_DISTANCE,
    /** The slope of polygon offset is the larger partial derivative (equation 3.8). */
    OFFSET_BY_LARGER_SLOPE
}
