package glassay.raster.geometry;

import static glassay.state.StateTable.*;

import glassay.state.ContextState;
import glassay.state.token.Face;
import glassay.state.token.PrimitiveMode;
import glassay.state.token.ShadeModel;
import glassay.state.token.Winding;
import glassay.state.value.Vec4;
import glassay.state.variable.StateVector;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Runs the geometry stages of one draw: assembles primitives, culls them, picks their colours and has them clipped. */
public final class Geometry {
    private static final int CACHE_FOR_ARRAYS = 32;
    private static final int CACHE_FOR_ELEMENTS = 1024;

    private final ContextState state;
    private final IntUnaryOperator indexAt;
    private final VertexStage stage;
    private final Clipper clipper;
    private final VertexCache cache;
    private final boolean flat;
    private final boolean twoSided;
    private final boolean frontIsCounterclockwise;
    private final boolean cullFront;
    private final boolean cullBack;

    private Geometry(
            ContextState state,
            List<StateVector> units,
            PrimitiveSink sink,
            IntUnaryOperator indexAt,
            int last,
            int cacheSize) {
        this.state = state;
        this.indexAt = indexAt;
        stage = new VertexStage(state, units, last);
        clipper = new Clipper(state, units.size(), sink);
        cache = new VertexCache(cacheSize, units.size(), this::process);
        flat = state.get(SHADE_MODEL) == ShadeModel.FLAT;
        twoSided = state.get(LIGHTING) && state.get(LIGHT_MODEL_TWO_SIDE);
        frontIsCounterclockwise = state.get(FRONT_FACE) == Winding.CCW;
        cullFront = state.get(CULL_FACE) && state.get(CULL_FACE_MODE) != Face.BACK;
        cullBack = state.get(CULL_FACE) && state.get(CULL_FACE_MODE) != Face.FRONT;
    }

    /** Draws consecutive vertices, which carry the texture coordinates of the given units. */
    public static void drawArrays(
            ContextState state, List<StateVector> units, PrimitiveMode mode, int first, int count, PrimitiveSink sink) {
        if (count > 0) {
            new Geometry(state, units, sink, i -> first + i, first + count - 1, CACHE_FOR_ARRAYS).assemble(mode, count);
        }
    }

    /** Draws indexed vertices, which carry the texture coordinates of the given units. */
    public static void drawElements(
            ContextState state, List<StateVector> units, PrimitiveMode mode, int[] indices, PrimitiveSink sink) {
        int last = -1;
        for (int index : indices) {
            last = Math.max(last, index);
        }
        if (last >= 0) {
            int cacheSize = last < CACHE_FOR_ARRAYS ? CACHE_FOR_ARRAYS : CACHE_FOR_ELEMENTS;
            new Geometry(state, units, sink, i -> indices[i], last, cacheSize).assemble(mode, indices.length);
        }
    }

    /** The colours of some vertices up to a last one, as an array of RGBA bytes. Empty if a draw would have no vertices. */
    public static byte[] frontColors(ContextState state, int last, IntStream indices) {
        VertexStage stage = new VertexStage(state, List.of(), last);
        if (!stage.hasPositions()) {
            return new byte[0];
        }
        byte[] colors = new byte[4 * (last + 1)];
        Vertex vertex = new Vertex(0);
        indices.forEach(index -> {
            stage.process(index, vertex);
            for (int channel = 0; channel < 4; channel++) {
                colors[4 * index + channel] = (byte) Math.round(255 * vertex.front[channel]);
            }
        });
        return colors;
    }

    /** ES 1.1 §2.6.1. The vertex that gives a flat colour comes last. */
    private void assemble(PrimitiveMode mode, int count) {
        if (!stage.hasPositions()) {
            return;
        }
        for (int i = 0; i < count; i++) {
            switch (mode) {
                case POINTS -> point(i);
                case LINES, LINE_STRIP, LINE_LOOP -> {
                    if (mode == PrimitiveMode.LINES ? i % 2 == 1 : i >= 1) {
                        line(i - 1, i);
                    }
                }
                case TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN -> {
                    if (mode == PrimitiveMode.TRIANGLES ? i % 3 == 2 : i >= 2) {
                        int swap = mode == PrimitiveMode.TRIANGLE_STRIP ? i % 2 : 0;
                        triangle(mode == PrimitiveMode.TRIANGLE_FAN ? 0 : i - 2 + swap, i - 1 - swap, i);
                    }
                }
            }
        }
        if (mode == PrimitiveMode.LINE_LOOP && count >= 2) {
            line(count - 1, 0);
        }
    }

    private void process(int index, Vertex vertex) {
        stage.process(index, vertex);
        clipper.classify(vertex);
    }

    private void point(int position) {
        int index = indexAt.applyAsInt(position);
        Vertex vertex = cache.get(index, null, null);
        clipper.point(vertex, derivedSize(vertex, stage.pointSize(index)));
    }

    /** ES 1.1 §3.3. NaN becomes the lower bound. */
    private double derivedSize(Vertex vertex, double size) {
        Vec4 k = state.get(POINT_ATTENUATION);
        double divisor = k.x();
        if (k.y() != 0 || k.z() != 0) {
            double squared =
                    (vertex.eye(0) * vertex.eye(0) + vertex.eye(1) * vertex.eye(1) + vertex.eye(2) * vertex.eye(2))
                            / (vertex.eye(3) * vertex.eye(3));
            divisor += k.y() * Math.sqrt(squared) + k.z() * squared;
        }
        double derived = size / Math.sqrt(divisor);
        double least = state.get(POINT_SIZE_MIN);
        return derived > least ? Math.min(derived, state.get(POINT_SIZE_MAX)) : least;
    }

    private void line(int first, int second) {
        Vertex a = cache.get(indexAt.applyAsInt(first), null, null);
        Vertex b = cache.get(indexAt.applyAsInt(second), a, null);
        selectColor(a, b, false);
        selectColor(b, b, false);
        clipper.line(a, b);
    }

    private void triangle(int first, int second, int third) {
        Vertex a = cache.get(indexAt.applyAsInt(first), null, null);
        Vertex b = cache.get(indexAt.applyAsInt(second), a, null);
        Vertex c = cache.get(indexAt.applyAsInt(third), a, b);
        double orientation = orientation(a.data, b.data, c.data);
        boolean front = (orientation > 0) == frontIsCounterclockwise;
        if (a == b || b == c || c == a || !(Math.abs(orientation) > 0) || (front ? cullFront : cullBack)) {
            return;
        }
        boolean back = twoSided && !front;
        selectColor(a, c, back);
        selectColor(b, c, back);
        selectColor(c, c, back);
        clipper.triangle(a, b, c);
    }

    private void selectColor(Vertex vertex, Vertex last, boolean back) {
        Vertex source = flat ? last : vertex;
        double[] color = back ? source.back : source.front;
        // The comparison saves the collector's write barrier in the usual case.
        if (vertex.color != color) {
            vertex.color = color;
        }
    }

    /** The determinant of the clip x, y and w. It has the sign of the visible part's area, even if some w is negative. */
    private static double orientation(double[] a, double[] b, double[] c) {
        return a[3] * (b[0] * c[1] - c[0] * b[1])
                + b[3] * (c[0] * a[1] - a[0] * c[1])
                + c[3] * (a[0] * b[1] - b[0] * a[1]);
    }
}
