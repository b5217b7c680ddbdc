package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.raster.fragment.Gradients;
import glassay.raster.geometry.FixedPointError;
import glassay.raster.geometry.Vertex;
import java.util.List;

/** Where a primitive lies in the window, and how its data vary there. Places are given from the frame's origin. */
public abstract sealed class Footprint permits TriangleFootprint, LineFootprint, BoxFootprint {
    public final Gradients frame = new Gradients();

    /** No pixel whose centre is outside these, in window coordinates, can be covered. */
    public final Range columns = new Range();

    public final Range rows = new Range();

    /** What multiplies the alpha of every fragment. */
    public final Range fade = new Range().set(1);

    /** What multiplies the ideal derivatives of the texture coordinates. */
    public final Range stretch = new Range().set(1);

    /** How far from a pixel's centre its data may have been taken. */
    double reachX;

    double reachY;

    /** How much further its data may have been taken along both axes, without any effect on coverage. */
    double dataReach;

    /** Whether a pixel that may be covered has its alpha scaled by an unknown coverage (ES 1.1 §3.2). */
    public boolean smooth;

    public boolean sprite;

    /** What the Common-Lite profile adds to the errors of the vertices' data. */
    public FixedPointError fixedPoint = FixedPointError.NONE;

    /** The vertices before clipping, or none if the primitive is whole. */
    public List<Vertex> uncut = List.of();

    /** Whether the pixel with this centre gets a fragment. */
    public abstract Possibility covers(double x, double y);

    /** One of the three vertices of the frame. */
    public final Vertex vertex(int number) {
        return frame.vertex(number);
    }

    /** A column, in window coordinates, left of which nothing is covered at some height. */
    public double leftOf(double windowY) {
        return Double.NEGATIVE_INFINITY;
    }

    /** Sets the extent to that of the first vertices of the frame, and a margin. */
    final void surround(int vertices, double margin) {
        columns.empty();
        rows.empty();
        for (int i = 0; i < vertices; i++) {
            Vertex vertex = vertex(i);
            columns.include(vertex.x() - margin, vertex.x() + margin);
            rows.include(vertex.y() - margin, vertex.y() + margin);
        }
    }

    /** Notes that the derivatives may be off by some part of themselves. NaN stands for any. */
    final void distort(double part) {
        stretch.set(part < 1 ? 1 - part : 0, part < 1 ? 1 / (1 - part) : Double.POSITIVE_INFINITY);
    }
}
