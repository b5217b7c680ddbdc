package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.Possibility;
import glassay.raster.geometry.Vertex;
import java.util.Arrays;

/** A triangle (ES 1.1 §3.5.1). A pixel is in doubt when an edge can be moved onto its sample; no fill rule is assumed. */
public final class TriangleFootprint extends Footprint {
    /** The position among the primitives of the draw. */
    final int order;

    private final Edge[] edges;

    /** An edge in window coordinates, with the inside on its left. */
    record Edge(double fromX, double fromY, double toX, double toY) {
        /** Far finer than any subpixel, and far coarser than what rounding adds in clipping. */
        private static final double GRID = 1 << 14;

        /** The same for all starts that differ only by rounding. */
        long weldedFrom() {
            return weld(fromX, fromY);
        }

        long weldedTo() {
            return weld(toX, toY);
        }

        private static long weld(double x, double y) {
            return (Math.round(x * GRID) << Integer.SIZE) + Math.round(y * GRID);
        }

        Edge reversed() {
            return new Edge(toX, toY, fromX, fromY);
        }
    }

    TriangleFootprint(Vertex a, Vertex b, Vertex c, PositionError positionError, int order) {
        this.order = order;
        double bx = b.x() - a.x();
        double by = b.y() - a.y();
        double cx = c.x() - a.x();
        double cy = c.y() - a.y();
        frame.setOrigin(a.x(), a.y());
        frame.setTriangle(a, b, c, bx, by, cx, cy);
        double area = bx * cy - cx * by;
        edges = area > 0
                ? new Edge[] {edge(a, b), edge(b, c), edge(c, a)}
                : new Edge[] {edge(a, c), edge(c, b), edge(b, a)};
        reachX = positionError.total();
        reachY = positionError.total();
        surround(3, positionError.total());
        double longest = Math.max(
                Math.abs(bx) + Math.abs(cx) + Math.abs(bx - cx), Math.abs(by) + Math.abs(cy) + Math.abs(by - cy));
        distort(2 * positionError.vertex() * longest / Math.abs(area));
    }

    Edge edge(int index) {
        return edges[index];
    }

    /** Whether two of its corners differ only by rounding. */
    boolean hasNoWidth() {
        return Arrays.stream(edges).anyMatch(edge -> edge.weldedFrom() == edge.weldedTo());
    }

    /** Whether moving the vertices could turn the triangle over. */
    boolean isSliver() {
        return stretch.low == 0;
    }

    @Override
    public Possibility covers(double x, double y) {
        Possibility possibility = Possibility.MUST;
        for (int edge = 0; edge < 3 && possibility != Possibility.MUST_NOT; edge++) {
            Possibility inside = inside(edge, x, y);
            possibility = inside == Possibility.MUST ? possibility : inside;
        }
        return possibility;
    }

    /** The edges that run downwards have the inside on their right. A pixel is given away to rounding. */
    @Override
    public double leftOf(double windowY) {
        double left = Double.NEGATIVE_INFINITY;
        for (Edge edge : edges) {
            double dx = edge.toX - edge.fromX;
            double dy = edge.toY - edge.fromY;
            if (dy <= -1) {
                left = Math.max(left, edge.fromX + (dx * (windowY - edge.fromY) + positionError(dx, dy)) / dy - 1);
            }
        }
        return left;
    }

    /** Whether a sample is on the inner side of one edge. */
    Possibility inside(int index, double x, double y) {
        Edge edge = edges[index];
        double dx = edge.toX - edge.fromX;
        double dy = edge.toY - edge.fromY;
        return Possibility.inside(
                dx * (y + frame.originY() - edge.fromY) - dy * (x + frame.originX() - edge.fromX),
                positionError(dx, dy));
    }

    /** Whether a sample of the pixel with this centre can lie in the box of an edge, and not only on the line through it. */
    boolean isBeside(int index, double x, double y) {
        Edge edge = edges[index];
        return x >= Math.min(edge.fromX, edge.toX) - reachX
                && x <= Math.max(edge.fromX, edge.toX) + reachX
                && y >= Math.min(edge.fromY, edge.toY) - reachY
                && y <= Math.max(edge.fromY, edge.toY) + reachY;
    }

    /** How far an edge may move, times its length. */
    private double positionError(double dx, double dy) {
        return reachX * (Math.abs(dx) + Math.abs(dy));
    }

    private static Edge edge(Vertex from, Vertex to) {
        return new Edge(from.x(), from.y(), to.x(), to.y());
    }
}
