package glassay.raster.scan;

import static glassay.state.StateTable.*;

import glassay.raster.fragment.Fragments;
import glassay.raster.fragment.Sample;
import glassay.raster.fragment.Scratch;
import glassay.raster.geometry.PrimitiveSink;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Bounds;
import glassay.raster.table.ActiveUnit;
import glassay.raster.variant.Variant;
import glassay.state.ContextState;
import glassay.state.image.RenderTarget;
import glassay.state.token.PrimitiveMode;
import java.util.List;

/** Turns the primitives of one draw into fragments. */
final class ScanConverter implements PrimitiveSink {
    private static final double SOLID_COST = 1.0 / 32;

    private final Bounds bounds;
    private final Fragments fragments;
    private final PointScan points;
    private final LineScan lines;
    private final TriangleScan triangles;

    ScanConverter(ContextState state, Variant variant, List<ActiveUnit> units, PrimitiveMode mode, Scratch scratch) {
        RenderTarget target = state.drawTarget();
        boolean partial = switch (mode) {
            case POINTS -> state.get(POINT_SMOOTH) || Sample.isMultisampling(state, target);
            case LINES, LINE_STRIP, LINE_LOOP -> state.get(LINE_SMOOTH);
            case TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN -> false;
        };
        fragments = new Fragments(state, variant, target, units, partial, scratch);
        ScanTarget canvas = new ScanTarget(state, variant, target, fragments);
        bounds = canvas.bounds;
        points = new PointScan(state, units, canvas);
        lines = new LineScan(state, canvas);
        triangles = new TriangleScan(state, canvas);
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
