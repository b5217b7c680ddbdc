package glassay.raster.fragment;

import glassay.raster.geometry.Vertex;
import java.util.List;

/**
 * How data vary over a primitive. Every kind is described alike, by three vertices and by the window-space gradients of
 * the weights of the second and the third, which are both 0 at the origin.
 */
public final class Gradients {
    private static final Vertex NONE = new Vertex(0);

    Vertex a = NONE;
    Vertex b = a;
    Vertex c = a;
    double originX;
    double originY;
    double bByX;
    double bByY;
    double cByX;
    double cByY;

    /** What is added to every depth, with 1 for the whole range. */
    double depthOffset;

    Kind kind = Kind.POINT;

    /** The kinds differ in whether weights leave [0, 1] and in how the scale factor is found (ES 1.1 §3.7.7). */
    enum Kind {
        POINT,
        LINE,
        TRIANGLE,
        RECTANGLE
    }

    public double originX() {
        return originX;
    }

    public double originY() {
        return originY;
    }

    /** The point where the first vertex's data hold. */
    public void setOrigin(double x, double y) {
        originX = x;
        originY = y;
    }

    /** A point: {@code right} and {@code up} hold the data one pixel from the origin, which differ only in a sprite. */
    public void setPoint(Vertex center, Vertex right, Vertex up) {
        set(Kind.POINT, center, right, up);
        setGradients(1, 0, 0, 1);
    }

    /** A texture rectangle: {@code right} and {@code up} hold the data one pixel from the origin. */
    public void setRectangle(Vertex origin, Vertex right, Vertex up) {
        set(Kind.RECTANGLE, origin, right, up);
        setGradients(1, 0, 0, 1);
    }

    /** A line whose end is (dx, dy) from the origin (ES 1.1 equation 3.3). */
    public void setLine(Vertex from, Vertex to, double dx, double dy) {
        set(Kind.LINE, from, to, from);
        double squared = dx * dx + dy * dy;
        setGradients(dx / squared, dy / squared, 0, 0);
    }

    /** A triangle whose other corners are (bx, by) and (cx, cy) from the origin. */
    public void setTriangle(Vertex first, Vertex second, Vertex third, double bx, double by, double cx, double cy) {
        set(Kind.TRIANGLE, first, second, third);
        double inverse = 1 / (bx * cy - cx * by);
        setGradients(cy * inverse, -cx * inverse, -by * inverse, bx * inverse);
    }

    /** Adds {@code factor} times the maximum depth slope, and a constant, to every depth (ES 1.1 §3.5.2). */
    public void offsetDepth(double factor, double constant) {
        double x = depthByX();
        double y = depthByY();
        double offset = factor * Math.sqrt(x * x + y * y) + constant;
        depthOffset = Double.isNaN(offset) ? 0 : Math.max(-1, Math.min(1, offset));
    }

    public List<Vertex> vertices() {
        return List.of(a, b, c);
    }

    /** The first, the second or the third. */
    public Vertex vertex(int number) {
        return number == 0 ? a : number == 1 ? b : c;
    }

    /** The change over one pixel to the right of a linear datum that has these values at the vertices. */
    public double slopeX(double atA, double atB, double atC) {
        return (atB - atA) * bByX + (atC - atA) * cByX;
    }

    /** Like {@link #slopeX}, upwards. */
    public double slopeY(double atA, double atB, double atC) {
        return (atB - atA) * bByY + (atC - atA) * cByY;
    }

    double depthByX() {
        return slopeX(a.z(), b.z(), c.z());
    }

    double depthByY() {
        return slopeY(a.z(), b.z(), c.z());
    }

    private void set(Kind newKind, Vertex first, Vertex second, Vertex third) {
        kind = newKind;
        a = first;
        b = second;
        c = third;
        depthOffset = 0;
    }

    private void setGradients(double bx, double by, double cx, double cy) {
        bByX = bx;
        bByY = by;
        cByX = cx;
        cByY = cy;
    }
}
