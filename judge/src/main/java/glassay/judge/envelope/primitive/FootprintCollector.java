package glassay.judge.envelope.primitive;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Range;
import glassay.raster.fragment.Sample;
import glassay.raster.geometry.FixedPointError;
import glassay.raster.geometry.PrimitiveSink;
import glassay.raster.geometry.Vertex;
import glassay.raster.scan.PointShape;
import glassay.raster.scan.TextureRectangle;
import glassay.raster.scan.Widths;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.value.Box;
import glassay.state.value.Vec4;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Gathers the primitives of one draw. */
public final class FootprintCollector implements PrimitiveSink {
    private final ContextState state;
    private final List<ActiveUnit> units;
    private final PositionError positionError;
    private final FixedPointError fixedPoint;
    private final boolean multisampling;

    /** With GL_MULTISAMPLE off, a multisample buffer is covered by centres but may get its data as before (ES 1.1 §3.2.1). */
    private final double dataReach;

    private final List<Footprint> all = new ArrayList<>();

    /** The last snapshot of each vertex that is lent. The triangles around a vertex share it. */
    private final IdentityHashMap<Vertex, Vertex> corners = new IdentityHashMap<>();

    private List<Vertex> uncut = List.of();
    private int firstPiece;

    /**
     * Pieces without width, as when rounding puts a vertex just outside the view volume. The uncertainty of the other pieces'
     * edges covers them, and they would only spoil the seams.
     */
    private final List<List<Vertex>> degeneratePieces = new ArrayList<>();

    /** For primitives that are not transformed. */
    public FootprintCollector(ContextState state, List<ActiveUnit> units) {
        this(state, units, FixedPointError.ofRectangle(state));
    }

    public FootprintCollector(ContextState state, List<ActiveUnit> units, FixedPointError fixedPoint) {
        this.fixedPoint = fixedPoint;
        this.state = state;
        this.units = units;
        positionError = PositionError.of(state);
        multisampling = Sample.isMultisampling(state, state.drawTarget());
        dataReach = state.drawTarget().samples() > 1 && !multisampling ? Allowance.SAMPLE_REACH.value() : 0;
    }

    /** In drawing order. */
    public List<Footprint> all() {
        return all;
    }

    @Override
    public void beginPieces(Vertex a, Vertex b, Vertex c) {
        uncut = List.of(a.snapshot(), b.snapshot(), c.snapshot());
        firstPiece = all.size();
    }

    @Override
    public void endPieces() {
        if (all.size() == firstPiece) {
            degeneratePieces.forEach(piece ->
                    add(new TriangleFootprint(piece.get(0), piece.get(1), piece.get(2), errorOf(piece), all.size())));
        }
        degeneratePieces.clear();
        uncut = List.of();
    }

    @Override
    public void triangle(Vertex a, Vertex b, Vertex c) {
        TriangleFootprint triangle =
                new TriangleFootprint(corner(a), corner(b), corner(c), errorOf(List.of(a, b, c)), all.size());
        if (!uncut.isEmpty() && triangle.hasNoWidth()) {
            degeneratePieces.add(triangle.frame.vertices());
        } else {
            add(triangle);
        }
    }

    private Vertex corner(Vertex lent) {
        return corners.compute(lent, (unused, last) -> last != null && lent.matches(last) ? last : lent.snapshot());
    }

    @Override
    public void line(Vertex from, Vertex to) {
        boolean aliased = !multisampling && !state.get(LINE_SMOOTH);
        double width = Widths.ofLine(state, aliased);
        add(new LineFootprint(from.snapshot(), to.snapshot(), width, aliased, errorOf(List.of(from, to))));
    }

    /** An aliased point covers the centres within half its whole width, just as a sprite does (ES 1.1 §3.3.1). */
    @Override
    public void point(Vertex vertex, double size) {
        PointShape shape = PointShape.of(state, multisampling);
        boolean sprite = shape.sprite();
        boolean round = shape.round();
        Widths widths = shape.widths();
        Range width = new Range().set(shape.width(size));
        if (sprite) {
            width.include(supported(width.low, widths));
        }
        width.widen(Allowance.arithmetic(width.high) + attenuationError(vertex, width.high));
        if (!sprite && !round) {
            width.set(widths.whole(width.low), widths.whole(width.high));
        }
        double middle = (width.low + width.high) / 2;
        boolean smooth = round && !multisampling;
        PositionError error = errorOf(List.of(vertex));
        double edgeError = (round ? error.around(smooth) : error.total()) + (width.high - middle) / 2;
        BoxFootprint point = new BoxFootprint(vertex.x(), vertex.y(), middle, middle, round, edgeError);
        point.smooth = smooth;
        point.sprite = sprite;
        // The scale factor of a point is 1 (§3.7.7), but OES_point_sprite's issues give a sprite that of a quad.
        point.stretch.set(sprite ? middle / width.high : 0, sprite ? middle / Math.max(0, width.low) : 0);
        if (shape.fade(size) < 1) {
            point.fade.set(shape.fade(size)).widen(Allowance.arithmetic(1)).clamp();
        }
        point.frame.setPoint(
                replaced(vertex, 0.5, 0.5),
                replaced(vertex, 0.5 + 1 / middle, 0.5),
                replaced(vertex, 0.5, 0.5 - 1 / middle));
        add(point);
    }

    /** The nearest size that an implementation may have for a sprite. No query tells which it has (ES 1.1 §3.3.1). */
    private static Range supported(double size, Widths widths) {
        double gradation = Allowance.SPRITE_GRADATION.value();
        double below = Math.max(Math.floor(size / gradation) * gradation, size - gradation / 2);
        double above = Math.min(Math.ceil(size / gradation) * gradation, size + gradation / 2);
        return new Range().set(widths.limit(below), widths.limit(above));
    }

    public void rectangle(TextureRectangle rectangle) {
        double x = rectangle.x() + rectangle.width() / 2;
        double y = rectangle.y() + rectangle.height() / 2;
        if (Double.isFinite(x + y)) {
            double error = Allowance.arithmetic(
                    Math.max(Math.abs(x) + rectangle.width() / 2, Math.abs(y) + rectangle.height() / 2));
            BoxFootprint box =
                    new BoxFootprint(x, y, rectangle.width(), rectangle.height(), false, positionError.total() + error);
            box.mayCover(
                    rectangle.x(),
                    rectangle.y(),
                    rectangle.x() + rectangle.width(),
                    rectangle.y() + rectangle.height());
            box.frame.setRectangle(
                    rectangle.vertexAt(x, y, state, units),
                    rectangle.vertexAt(x + 1, y, state, units),
                    rectangle.vertexAt(x, y + 1, state, units));
            box.distort(2 * (positionError.vertex() + error) / Math.min(rectangle.width(), rectangle.height()));
            add(box);
        }
    }

    /** In fixed point, the vertex with the least w may move furthest. */
    private PositionError errorOf(List<Vertex> vertices) {
        if (fixedPoint.operation() == 0) {
            return positionError;
        }
        Box viewport = state.get(StateTable.VIEWPORT);
        double moved = vertices.stream()
                .mapToDouble(vertex -> Math.max(
                                fixedPoint.device(0, vertex.w()) * viewport.width(),
                                fixedPoint.device(1, vertex.w()) * viewport.height())
                        / 2)
                .max()
                .orElseThrow();
        return new PositionError(
                positionError.vertex() + moved + Allowance.fixedPoint(fixedPoint), positionError.sample());
    }

    /** What fixed point may do to a size that is divided by the root of the attenuation. */
    private double attenuationError(Vertex vertex, double size) {
        Vec4 k = state.get(StateTable.POINT_ATTENUATION);
        if (fixedPoint.operation() == 0 || (k.x() == 1 && k.y() == 0 && k.z() == 0)) {
            return 0;
        }
        double distance = Math.hypot(Math.hypot(vertex.eye(0), vertex.eye(1)), vertex.eye(2)) / Math.abs(vertex.eye(3));
        double divisor = k.x() + k.y() * distance + k.z() * distance * distance;
        double error = Allowance.fixedPoint(fixedPoint)
                + 2 * fixedPoint.eye() * (Math.abs(k.y()) + 2 * Math.abs(k.z()) * distance);
        return divisor > error ? size * (error / divisor + fixedPoint.operation() * Math.sqrt(divisor)) : size;
    }

    private Vertex replaced(Vertex vertex, double s, double t) {
        Vertex copy = vertex.snapshot();
        for (int set = 0; set < units.size(); set++) {
            if (state.get(POINT_SPRITE) && units.get(set).state().get(COORD_REPLACE)) {
                copy.setTexture(set, s, t);
            }
        }
        return copy;
    }

    private void add(Footprint footprint) {
        footprint.uncut = uncut;
        footprint.dataReach = dataReach;
        footprint.fixedPoint = fixedPoint;
        all.add(footprint);
    }
}
