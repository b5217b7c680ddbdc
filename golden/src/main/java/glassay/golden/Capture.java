package glassay.golden;

/**
 * The colours in an image file.
 *
 * @param hasAlpha whether the file holds alpha; if it does not, every pixel of the plane is opaque
 */
public record Capture(Plane plane, boolean hasAlpha) {}
