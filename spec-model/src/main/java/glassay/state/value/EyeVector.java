package glassay.state.value;

/**
 * A light's position or direction, or a clip plane, after its transformation to eye coordinates.
 *
 * @param tolerance how far each component may lie from {@code value} in a legal implementation; infinite if undefined
 */
public record EyeVector(Vec4 value, double tolerance) {}
