package glassay.state.value;

/** Which colour components may be written. */
public record ColorMask(boolean red, boolean green, boolean blue, boolean alpha) {}
