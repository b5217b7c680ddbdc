package glassay.envelope;

import glassay.raster.geometry.Vertex;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.CubeFace;
import glassay.state.StateTable;
import glassay.state.token.TextureKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds where one unit's texture may be sampled, and at which levels of detail (ES 1.1 §3.7.7, OES_texture_cube_map). */
final class Mapping {
    private static final double LN_2 = StrictMath.log(2);

    private final int set;
    private final Filter filter;
    private final boolean cube;
    private final boolean anywhere;
    private final boolean replaceable;
    private final double width;
    private final double height;
    private final Range[] color = Range.several(4);
    private final Range s = new Range();
    private final Range t = new Range();
    private final Range q = new Range();
    private final Range lambda = new Range();
    private final Range byU = new Range();
    private final Range byV = new Range();
    private final Range near = new Range();
    private final Range slope = new Range();

    /** One legal way to interpolate. The coordinates on a face are s / q and t / q. */
    private record Projection(int face, Plane s, Plane t, Plane q) {}

    Mapping(ActiveUnit unit, int set, Filter filter, VertexDoubts doubts) {
        this.set = set;
        this.filter = filter;
        cube = unit.texture().kind() == TextureKind.CUBE_MAP;
        anywhere = doubts.anyCoordinates().contains(unit.number());
        replaceable = unit.state().get(StateTable.COORD_REPLACE);
        width = unit.base().width() / (cube ? 2.0 : 1);
        height = unit.base().height() / (cube ? 2.0 : 1);
    }

    /** Where sampling leaves the texture source colour. */
    Range[] color() {
        return color;
    }

    Prepared prepare(Footprint footprint) {
        return new Prepared(footprint);
    }

    /** The mapping of one primitive. Each way to interpolate is sampled apart, so the texels between them do not count. */
    final class Prepared {
        private final boolean sprite;
        private final Range stretch;
        private final List<Projection> projections = new ArrayList<>();

        /** The level of detail, once found, of a mapping that has the same one everywhere. */
        private @Nullable Range uniformLambda;

        private Prepared(Footprint footprint) {
            sprite = footprint.sprite;
            stretch = sprite ? new Range().set(1) : footprint.stretch;
            List<Vertex> vertices = footprint.frame.vertices();
            boolean positive = vertices.stream().allMatch(vertex -> vertex.texture(set, 3) > 0);
            boolean replaced = replaceable && footprint.sprite;
            if ((anywhere && !replaced) || !(cube || positive)) {
                return;
            }
            project(footprint, Vertex::w);
            if (varies(vertices, Vertex::w)) {
                project(footprint, vertex -> 1);
            }
            if (positive && varies(vertices, vertex -> vertex.texture(set, 3))) {
                project(footprint, vertex -> vertex.texture(set, 3));
            }
        }

        void sample(double x, double y) {
            for (Range range : color) {
                range.empty();
            }
            boolean defined = !projections.isEmpty();
            for (int i = 0; i < projections.size() && defined; i++) {
                defined = sample(projections.get(i), x, y);
            }
            if (!defined) {
                for (Range range : color) {
                    range.set(0, 1);
                }
            }
        }

        private boolean sample(Projection projection, double x, double y) {
            projection.q.at(x, y, q);
            projection.s.at(x, y, s);
            projection.t.at(x, y, t);
            if (cube
                    && (q.high < near.set(s).magnitude().low
                            || q.high < near.set(t).magnitude().low)) {
                return true;
            } else if (!(q.low > 0)) {
                return false;
            }
            s.over(q);
            t.over(q);
            if (cube) {
                s.set((s.low + 1) / 2, (s.high + 1) / 2).clamp();
                t.set((t.low + 1) / 2, (t.high + 1) / 2).clamp();
            }
            filter.sample(projection.face, s, t, levelOfDetail(projection, x, y), color);
            if (sprite) {
                // §3.7.7 gives a sprite the scale factor 1, but the issues of OES_point_sprite give it that of a quad.
                filter.sample(projection.face, s, t, lambda.set(0), color);
            }
            return true;
        }

        /** The scale factor lies from the larger of mu and mv up to their sum. A point's is 1. */
        private Range levelOfDetail(Projection projection, double x, double y) {
            if (uniformLambda != null) {
                return uniformLambda;
            } else if (stretch.high == 0 || !filter.dependsOnLevelOfDetail()) {
                return lambda.set(0);
            }
            projection.q.near(x, y, Allowance.DERIVATIVE_REACH.value(), q);
            derivative(projection.s, projection.q, x, y, byU).scale(width);
            derivative(projection.t, projection.q, x, y, byV).scale(height);
            double least = Math.max(byU.low, byV.low) * stretch.low;
            double most = (byU.high + byV.high) * (byU.high + byV.high == 0 ? 1 : stretch.high);
            lambda.set(
                            least > 0 ? StrictMath.log(least) / LN_2 : Double.NEGATIVE_INFINITY,
                            most >= 0 ? StrictMath.log(most) / LN_2 : Double.POSITIVE_INFINITY)
                    .widen(Allowance.LEVEL_ERROR.value());
            if (projections.size() == 1 && projection.q.isConstant()) {
                uniformLambda = new Range().set(lambda);
            }
            return lambda;
        }

        /** The larger magnitude of the two derivatives of a coordinate, which are (f' - q' f / q) / q. */
        private Range derivative(Plane f, Plane divisor, double x, double y, Range out) {
            f.near(x, y, Allowance.DERIVATIVE_REACH.value(), near).over(q);
            out.set(near).scale(-divisor.slopeX());
            out.set(out.low + f.slopeX(), out.high + f.slopeX()).magnitude();
            slope.set(near).scale(-divisor.slopeY());
            slope.set(slope.low + f.slopeY(), slope.high + f.slopeY()).magnitude();
            return out.set(Math.max(out.low, slope.low), Math.max(out.high, slope.high))
                    .over(q);
        }

        /** Adds the interpolation that is linear in the coordinates over some weight of each vertex. */
        private void project(Footprint footprint, ToDoubleFunction<Vertex> weight) {
            double largest = 0;
            for (Vertex vertex : footprint.frame.vertices()) {
                for (int axis = 0; axis < (cube ? 3 : 4); axis++) {
                    largest = Math.max(largest, Math.abs(vertex.texture(set, axis) / weight.applyAsDouble(vertex)));
                }
            }
            double error = Allowance.arithmetic(largest);
            IntFunction<Plane> plane = axis -> Plane.of(
                    footprint,
                    vertex -> vertex.texture(set, axis) / weight.applyAsDouble(vertex),
                    axis == 3 ? 0 : error);
            if (!cube) {
                projections.add(new Projection(0, plane.apply(0), plane.apply(1), plane.apply(3)));
                return;
            }
            List<Plane> direction = IntStream.range(0, 3).mapToObj(plane).toList();
            Function<CubeFace.Axis, Plane> along =
                    axis -> direction.get(axis.index()).times(axis.sign());
            for (CubeFace face : CubeFace.values()) {
                projections.add(new Projection(
                        face.index(), along.apply(face.s()), along.apply(face.t()), along.apply(face.major())));
            }
        }
    }

    private static boolean varies(List<Vertex> vertices, ToDoubleFunction<Vertex> datum) {
        return vertices.stream()
                .anyMatch(vertex -> datum.applyAsDouble(vertex) != datum.applyAsDouble(vertices.get(0)));
    }
}
