package glassay.judge.envelope.range;

import glassay.raster.geometry.FixedPointError;
import glassay.state.value.FixedPoint;

/** Every number by which the envelope is wider than exact arithmetic. {@code docs/generated/allowances.md} gives the reasons. */
public enum Allowance {
    /** The relative error of one operation (ES 1.1 §2.1.1). */
    OPERATION_ERROR(1e-5, Origin.SPECIFICATION),
    /** The absolute error of one operation in the Common-Lite profile (§2.1.1). */
    FIXED_POINT_ERROR(FixedPoint.ERROR, Origin.SPECIFICATION),
    /** How many such errors add up in a position, a texture coordinate or an interpolated value. */
    OPERATIONS(8, Origin.POLICY),
    /** The largest magnitude of a texture coordinate that an implementation has to represent (§2.1.1). */
    LARGEST_COORDINATE(1 << 10, Origin.SPECIFICATION),
    /** How many subpixels a vertex may move along each axis: it may be rounded or truncated (table 6.20). */
    SNAP_SUBPIXELS(1, Origin.SPECIFICATION),
    /** How many pixels a fragment of a line may lie from the ideal one, along each axis (§3.4.1). */
    LINE_DEVIATION(1, Origin.SPECIFICATION),
    /** How many pixels from its centre, along each axis, a fragment of a line may take its data. */
    LINE_DATA_REACH(1, Origin.POLICY),
    /** How many pixels from the centre, along each axis, a sample of a multisampled pixel may lie. */
    SAMPLE_REACH(1, Origin.POLICY),
    /** How many pixels beyond a pixel's square the edge of a smooth point or line may bear on it. */
    SMOOTH_MARGIN(0.5, Origin.POLICY),
    /** The widest gap between the sizes of sprites that are supported. Its multiples are among them. */
    SPRITE_GRADATION(1, Origin.POLICY),
    /** The error of a lit colour. */
    LIGHTING_ERROR(1.0 / 255, Origin.POLICY),
    /** The error of an interpolated depth, in steps of the depth buffer. */
    DEPTH_STEPS(1, Origin.POLICY),
    /** The largest unit of polygon offset, in steps of the depth buffer, unless arithmetic is coarser. The least is one step. */
    OFFSET_UNIT_STEPS(4, Origin.POLICY),
    /** The fewest bits that alpha is carried with (§2.12.8). */
    LEAST_ALPHA_BITS(2, Origin.SPECIFICATION),
    /** The fewest bits of a renderbuffer's component, unless OES_required_internalformat promises more. */
    LEAST_RENDERBUFFER_BITS(1, Origin.SPECIFICATION),
    /** The error of a texel that was given with fewer than 8 bits, which may be widened to 8 or more. */
    WIDENING_ERROR(1.0 / 255, Origin.POLICY),
    /** The error of the place where a texture is sampled, in texels. It stands for coarse filter weights too. */
    TEXEL_POSITION(1.0 / 128, Origin.POLICY),
    /** The error of a weighted sum of unequal texels. */
    FILTER_ERROR(2.0 / 255, Origin.POLICY),
    /** How many pixels from a fragment its derivatives may be taken, as differences between neighbours are. */
    DERIVATIVE_REACH(1, Origin.POLICY),
    /** The error of the logarithm in the level of detail. */
    LEVEL_ERROR(1.0 / 16, Origin.POLICY),
    /** The error of a combiner before its scale, and of its constant colour. */
    COMBINER_ERROR(1.0 / 255, Origin.POLICY),
    /** The error of the fog factor, and of the fogged colour. */
    FOG_ERROR(1.0 / 255, Origin.POLICY),
    /** The error of a blend before it is converted to fixed point. */
    BLEND_ERROR(0.5 / 255, Origin.POLICY),
    /** By how many 8-bit steps JSR 239 lets a colour differ from a native program's. Using them is a warning. */
    BINDING_STEPS(16, Origin.SPECIFICATION);

    private final double value;
    private final Origin origin;

    /** Who set an allowance. */
    public enum Origin {
        SPECIFICATION,
        /** The suite, because the texts give no bound. */
        POLICY
    }

    Allowance(double value, Origin origin) {
        this.value = value;
        this.origin = origin;
    }

    public double value() {
        return value;
    }

    public Origin origin() {
        return origin;
    }

    /** The error of a computed number, given the largest magnitude that went into it. */
    public static double arithmetic(double magnitude) {
        return OPERATION_ERROR.value * OPERATIONS.value * magnitude;
    }

    /** What the operations after the vertex stage add to the error of any number. It is zero in the Common profile. */
    public static double fixedPoint(FixedPointError draw) {
        return OPERATIONS.value * draw.operation();
    }
}
