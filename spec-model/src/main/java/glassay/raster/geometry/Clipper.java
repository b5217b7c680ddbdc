package glassay.raster.geometry;

import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.value.Vec4;
import glassay.state.variable.StateVector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts primitives to the view volume and then to the user's planes (ES 1.1 §2.11 and §2.12.7). */
final class Clipper {
    private static final int VIEW_PLANES = 6;

    /** Marks a vertex whose position is NaN or infinite. Its primitives are dropped. */
    private static final long NOT_FINITE = Long.MIN_VALUE;

    private final Vec4[] userPlanes;
    private final Viewport viewport;
    private final PrimitiveSink sink;
    private final int textureSets;
    private final List<Vertex> cuts = new ArrayList<>();
    private int usedCuts;
    private List<Vertex> polygon = new ArrayList<>();
    private List<Vertex> kept = new ArrayList<>();

    Clipper(ContextState state, int textureSets, PrimitiveSink sink) {
        List<StateVector> planes = state.enabledClipPlanes();
        this.userPlanes = new Vec4[Math.min(planes.size(), Long.SIZE - 1 - VIEW_PLANES)];
        Arrays.setAll(userPlanes, i -> planes.get(i).get(StateTable.CLIP_PLANE).value());
        this.viewport = new Viewport(state);
        this.textureSets = textureSets;
        this.sink = sink;
    }

    /** Notes the planes that a new vertex is outside of, and gives it window coordinates if there are none. */
    void classify(Vertex vertex) {
        double[] data = vertex.data;
        double w = vertex.w();
        long outside =
                Double.isFinite(data[Vertex.CLIP] + data[Vertex.CLIP + 1] + data[Vertex.CLIP + 2] + w) ? 0 : NOT_FINITE;
        // Most vertices are in the view volume, and that is quicker to see at once than plane by plane.
        boolean inView = Math.abs(data[Vertex.CLIP]) <= w
                && Math.abs(data[Vertex.CLIP + 1]) <= w
                && Math.abs(data[Vertex.CLIP + 2]) <= w;
        for (int plane = inView ? VIEW_PLANES : 0; plane < VIEW_PLANES + userPlanes.length; plane++) {
            outside |= distance(vertex, plane) < 0 ? 1L << plane : 0;
        }
        vertex.outside = outside;
        if (outside == 0) {
            viewport.project(vertex);
        }
    }

    void point(Vertex vertex, double size) {
        if (vertex.outside == 0 && vertex.w() > 0) {
            sink.point(vertex, size);
        }
    }

    void line(Vertex a, Vertex b) {
        long crossed = a.outside | b.outside;
        if (crossed < 0) {
            return;
        }
        usedCuts = 0;
        Vertex from = a;
        Vertex to = b;
        for (; crossed != 0; crossed &= crossed - 1) {
            int plane = Long.numberOfTrailingZeros(crossed);
            double start = distance(from, plane);
            double end = distance(to, plane);
            if (start < 0 || end < 0) {
                if (!(start > 0 || end > 0)) {
                    return;
                }
                Vertex cut = cut(from, start, to, end, plane);
                from = start < 0 ? cut : from;
                to = end < 0 ? cut : to;
            }
        }
        viewport.project(from);
        viewport.project(to);
        if (from == a && to == b) {
            sink.line(from, to);
        } else {
            sink.beginPieces(a, b, b);
            sink.line(from, to);
            sink.endPieces();
        }
    }

    void triangle(Vertex a, Vertex b, Vertex c) {
        long crossed = a.outside | b.outside | c.outside;
        if (crossed == 0) {
            sink.triangle(a, b, c);
        } else if (crossed > 0 && (a.outside & b.outside & c.outside) == 0) {
            usedCuts = 0;
            polygon.clear();
            polygon.add(a);
            polygon.add(b);
            polygon.add(c);
            for (; crossed != 0; crossed &= crossed - 1) {
                cutPolygon(Long.numberOfTrailingZeros(crossed));
            }
            sink.beginPieces(a, b, c);
            for (int i = 0; i < polygon.size(); i++) {
                viewport.project(polygon.get(i));
                if (i >= 2) {
                    sink.triangle(polygon.get(0), polygon.get(i - 1), polygon.get(i));
                }
            }
            sink.endPieces();
        }
    }

    private void cutPolygon(int plane) {
        kept.clear();
        for (int i = 0; i < polygon.size(); i++) {
            Vertex from = polygon.get(i);
            Vertex to = polygon.get((i + 1) % polygon.size());
            double start = distance(from, plane);
            double end = distance(to, plane);
            if (start >= 0) {
                kept.add(from);
            }
            if ((start > 0 && end < 0) || (start < 0 && end > 0)) {
                kept.add(cut(from, start, to, end, plane));
            }
        }
        List<Vertex> previous = polygon;
        polygon = kept;
        kept = previous;
    }

    /** Positive inside. The view volume's planes are x, y and z in turn, each at -w and then at w. */
    private double distance(Vertex vertex, int plane) {
        if (plane < VIEW_PLANES) {
            double coordinate = vertex.data[Vertex.CLIP + (plane >> 1)];
            return (plane & 1) == 0 ? vertex.w() + coordinate : vertex.w() - coordinate;
        }
        Vec4 p = userPlanes[plane - VIEW_PLANES];
        return p.x() * vertex.eye(0) + p.y() * vertex.eye(1) + p.z() * vertex.eye(2) + p.w() * vertex.eye(3);
    }

    private Vertex cut(Vertex a, double distanceA, Vertex b, double distanceB, int plane) {
        if (usedCuts == cuts.size()) {
            cuts.add(new Vertex(textureSets));
        }
        Vertex cut = cuts.get(usedCuts++);
        blend(a.data, distanceA, b.data, distanceB, cut.data);
        blend(a.color, distanceA, b.color, distanceB, cut.front);
        if (plane < VIEW_PLANES) {
            cut.data[Vertex.CLIP + (plane >> 1)] = (plane & 1) == 0 ? -cut.w() : cut.w();
        }
        return cut;
    }

    /** The same bits if the ends are swapped or the plane is negated, so that neighbours meet without cracks. */
    private static void blend(double[] a, double distanceA, double[] b, double distanceB, double[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = a[i] == b[i] ? a[i] : (distanceA * b[i] - distanceB * a[i]) / (distanceA - distanceB);
        }
    }
}
