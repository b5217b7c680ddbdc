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
    private final Ranges[] color = Ranges.several(4);

    /** Where each pixel of a batch samples under one projection, if it does. */
    private final boolean[] samples = new boolean[Batch.CAPACITY];

    private final Ranges s = new Ranges();
    private final Ranges t = new Ranges();
    private final Ranges lambda = new Ranges();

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
    Ranges[] color() {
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

        void sample(Batch batch) {
            for (Ranges component : color) {
                component.fill(batch.count, projections.isEmpty() ? new Range().set(0, 1) : new Range().empty());
            }
            Range x = new Range().empty();
            Range y = new Range().empty();
            for (int i = 0; i < batch.count && cube; i++) {
                x.include(batch.x[i], batch.x[i]);
                y.include(batch.y[i], batch.y[i]);
            }
            for (Projection projection : projections) {
                if (!cube
                        || !missesFace(
                                projection.s.across(x, y), projection.t.across(x, y), projection.q.across(x, y))) {
                    sample(projection, batch);
                }
            }
        }

        private void sample(Projection projection, Batch batch) {
            locate(projection, batch);
            findLevelOfDetail(projection, batch);
            filter.sample(projection.face, s, t, lambda, samples, batch.count, color);
            if (sprite) {
                // §3.7.7 gives a sprite the scale factor 1, but the issues of OES_point_sprite give it that of a quad.
                lambda.fill(batch.count, new Range());
                filter.sample(projection.face, s, t, lambda, samples, batch.count, color);
            }
        }

        /** Where q may not be positive, any colour is legal. */
        private void locate(Projection projection, Batch batch) {
            for (int i = 0; i < batch.count; i++) {
                Range q = projection.q.at(batch.x[i], batch.y[i]);
                Range across = projection.s.at(batch.x[i], batch.y[i]);
                Range up = projection.t.at(batch.x[i], batch.y[i]);
                samples[i] = !(cube && missesFace(across, up, q));
                if (samples[i] && !(q.low > 0)) {
                    samples[i] = false;
                    for (Ranges component : color) {
                        component.put(i, new Range().set(0, 1));
                    }
                }
                s.put(i, inImage(across.over(q)));
                t.put(i, inImage(up.over(q)));
            }
        }

        private Range inImage(Range coordinate) {
            return cube
                    ? coordinate
                            .set((coordinate.low + 1) / 2, (coordinate.high + 1) / 2)
                            .clamp()
                    : coordinate;
        }

        private void findLevelOfDetail(Projection projection, Batch batch) {
            if (stretch.high == 0 || !filter.dependsOnLevelOfDetail()) {
                lambda.fill(batch.count, new Range());
            } else if (projections.size() == 1 && projection.q.isConstant()) {
                lambda.fill(batch.count, levelOfDetail(projection, batch.x[0], batch.y[0]));
            } else {
                for (int i = 0; i < batch.count; i++) {
                    if (samples[i]) {
                        lambda.put(i, levelOfDetail(projection, batch.x[i], batch.y[i]));
                    }
                }
            }
        }

        /** The scale factor lies from the larger of mu and mv up to their sum. A point's is 1. */
        private Range levelOfDetail(Projection projection, double x, double y) {
            Range q = projection.q.near(x, y, Allowance.DERIVATIVE_REACH.value());
            Range byU = derivative(projection.s, projection.q, q, x, y).scale(width);
            Range byV = derivative(projection.t, projection.q, q, x, y).scale(height);
            double least = Math.max(byU.low, byV.low) * stretch.low;
            double most = (byU.high + byV.high) * (byU.high + byV.high == 0 ? 1 : stretch.high);
            return byU.set(
                            least > 0 ? Math.log(least) / LN_2 : Double.NEGATIVE_INFINITY,
                            most >= 0 ? Math.log(most) / LN_2 : Double.POSITIVE_INFINITY)
                    .widen(Allowance.LEVEL_ERROR.value());
        }

        /** The larger magnitude of the two derivatives of a coordinate, which are (f' - q' f / q) / q. */
        private static Range derivative(Plane f, Plane divisor, Range q, double x, double y) {
            Range near = f.near(x, y, Allowance.DERIVATIVE_REACH.value()).over(q);
            Range alongX = new Range().set(near).scale(-divisor.slopeX());
            alongX.set(alongX.low + f.slopeX(), alongX.high + f.slopeX()).magnitude();
            Range alongY = near.scale(-divisor.slopeY());
            alongY.set(alongY.low + f.slopeY(), alongY.high + f.slopeY()).magnitude();
            return alongX.set(Math.max(alongX.low, alongY.low), Math.max(alongX.high, alongY.high))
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

    /** Whether another axis of a direction is certainly the major one. */
    private static boolean missesFace(Range s, Range t, Range major) {
        return major.high < new Range().set(s).magnitude().low
                || major.high < new Range().set(t).magnitude().low;
    }

    private static boolean varies(List<Vertex> vertices, ToDoubleFunction<Vertex> datum) {
        return vertices.stream()
                .anyMatch(vertex -> datum.applyAsDouble(vertex) != datum.applyAsDouble(vertices.get(0)));
    }
}
