package glassay.raster.scan;

import static glassay.state.StateTable.*;

import glassay.raster.fragment.Fragments;
import glassay.raster.geometry.PrimitiveSink;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Bounds;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import java.util.List;

/** Turns the primitives of one draw into fragments. */
class ScanConverter implements PrimitiveSink {
    private static final double SOLID_COST = 1.0 / 32;

    private final Bounds bounds;
    private final Fragments fragments;
    private final PointScan points;
    private final LineScan lines;
    private final TriangleScan triangles;

    ScanConverter(ContextState state, List<ActiveUnit> units, ScanTarget target) {
        fragments = target.fragments;
        bounds = target.bounds;
        points = new PointScan(state, units, target);
        lines = new LineScan(state, target);
        triangles = new TriangleScan(state, target);
    }

    @Override
    public void point(Vertex vertex, double size) {
        points.draw(vertex, size);
    }

    @Override
    public void line(Vertex from, Vertex to) {
        lines.draw(from, to);
    }

    @Override
    public void triangle(Vertex a, Vertex b, Vertex c) {
        triangles.draw(a, b, c);
    }

    /** How many pixels can be drawn to. */
    double pixels() {
        return (double) bounds.width() * (bounds.top() - bounds.bottom());
    }

    /** Roughly how long it takes to fill an area between some vertices, in shaded pixels. */
    double cost(double area, Vertex a, Vertex b, Vertex c) {
        return Math.min(area, pixels()) * (fragments.fillsSolid(a, b, c) ? SOLID_COST : 1);
    }

    /** Writes out what has come so far, and from then on draws only the even stripes of rows or the odd ones. */
    void takeStripes(int parity) {
        fragments.flush();
        fragments.takeStripes(parity);
    }

    /** Ends the draw. */
    void finish() {
        fragments.flush();
    }
}
