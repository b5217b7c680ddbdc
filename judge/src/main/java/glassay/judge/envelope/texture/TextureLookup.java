package glassay.judge.envelope.texture;

import glassay.judge.envelope.primitive.Divisors;
import glassay.judge.envelope.primitive.Footprint;
import glassay.judge.envelope.primitive.LinearAttribute;
import glassay.judge.envelope.primitive.UndefinedAttributes;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.PixelCenters;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.geometry.Vertex;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.CubeFace;
import glassay.state.StateTable;
import glassay.state.token.texture.TextureKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds where one unit's texture may be sampled, and at which levels of detail (ES 1.1 §3.7.7, OES_texture_cube_map). */
public final class TextureLookup {
    private final int set;
    private final TextureFilter filter;
    private final boolean cube;
    private final boolean anywhere;
    private final boolean replaceable;
    private final @Nullable LevelOfDetailRange levelOfDetail;
    private final Ranges[] color;

    /** The places that sample under one projection, if not all do. */
    private final PixelCenters sampling;

    private final Divisors q;
    private final Ranges s;
    private final Ranges t;

    public TextureLookup(
            ActiveUnit unit, int set, TextureFilter filter, UndefinedAttributes undefined, ScratchBuffers scratch) {
        sampling = scratch.places();
        q = new Divisors(scratch);
        s = scratch.ranges();
        t = scratch.ranges();
        this.set = set;
        this.filter = filter;
        color = filter.color();
        cube = unit.texture().kind() == TextureKind.CUBE_MAP;
        anywhere = undefined.anyCoordinates().contains(unit.number());
        replaceable = unit.state().get(StateTable.COORD_REPLACE);
        double span = cube ? 2 : 1;
        levelOfDetail = filter.dependsOnLevelOfDetail()
                ? new LevelOfDetailRange(unit.base().width() / span, unit.base().height() / span, scratch)
                : null;
    }

    /** Where sampling leaves the texture source colour. */
    public Ranges[] color() {
        return color;
    }

    public Prepared prepare(Footprint footprint) {
        return new Prepared(footprint);
    }

    /** The mapping of one primitive. Each way to interpolate is sampled apart, so the texels between them do not count. */
    public final class Prepared {
        private final boolean sprite;
        private final Range stretch;
        private final List<CoordinateInterpolation> projections = new ArrayList<>();

        private Prepared(Footprint footprint) {
            sprite = footprint.sprite;
            stretch = footprint.stretch;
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

        public void sample(PixelCenters places) {
            for (Ranges component : color) {
                if (projections.isEmpty()) {
                    component.fill(places.count, 0, 1);
                } else {
                    component.empty(places.count);
                }
            }
            for (CoordinateInterpolation projection : projections) {
                if (cube && projection.missesFace(places)) {
                    continue;
                }
                if (cube ? projection.hitsFace(places) : projection.q().across(places).low > 0) {
                    sample(projection, places);
                } else if (select(projection, places)) {
                    sample(projection, sampling);
                }
            }
            filter.finish();
        }

        /** Finds the places that sample, and says whether there are any. Where q may not be positive, any colour is legal. */
        private boolean select(CoordinateInterpolation projection, PixelCenters places) {
            sampling.clear();
            for (int i = 0; i < places.count; i++) {
                double x = places.x[i];
                double y = places.y[i];
                if (cube && projection.missesFace(x, y)) {
                    continue;
                }
                if (Divisors.isPositive(projection.q().at(x, y).low)) {
                    sampling.add(x, y, i);
                } else {
                    for (Ranges component : color) {
                        component.put(i, 0, 1);
                    }
                }
            }
            return sampling.count > 0;
        }

        private void sample(CoordinateInterpolation projection, PixelCenters places) {
            q.set(projection.q(), places, 0);
            locate(projection.s().at(places, s));
            locate(projection.t().at(places, t));
            // The scale factor of a point is 1 (§3.7.7), but the issues of OES_point_sprite give a sprite that of a
            // quad.
            if (levelOfDetail == null || stretch.high == 0 || sprite) {
                filter.magnify(projection.face(), places, s, t);
            }
            if (levelOfDetail != null && stretch.high != 0) {
                filter.sample(projection.face(), places, s, t, levelOfDetail.find(projection, stretch, places));
            }
        }

        private void locate(Ranges coordinate) {
            q.divide(coordinate);
            if (cube) {
                coordinate.linear(coordinate, 0.5, 0.5).clamp();
            }
        }

        /** Adds the interpolation that is linear in the coordinates over some weight of each vertex. */
        private void project(Footprint footprint, ToDoubleFunction<Vertex> weight) {
            double largest = 0;
            double lightest = Double.POSITIVE_INFINITY;
            for (Vertex vertex : footprint.frame.vertices()) {
                lightest = Math.min(lightest, Math.abs(weight.applyAsDouble(vertex)));
                for (int axis = 0; axis < (cube ? 3 : 4); axis++) {
                    largest = Math.max(largest, Math.abs(vertex.texture(set, axis) / weight.applyAsDouble(vertex)));
                }
            }
            double transformed =
                    footprint.fixedPoint.texture(set) == 0 ? 0 : footprint.fixedPoint.texture(set) / lightest;
            double error = Allowance.arithmetic(largest) + transformed + Allowance.fixedPoint(footprint.fixedPoint);
            IntFunction<LinearAttribute> plane = axis -> LinearAttribute.of(
                    footprint,
                    vertex -> vertex.texture(set, axis) / weight.applyAsDouble(vertex),
                    axis == 3 ? 0 : error);
            if (!cube) {
                projections.add(new CoordinateInterpolation(0, plane.apply(0), plane.apply(1), plane.apply(3)));
                return;
            }
            List<LinearAttribute> direction =
                    IntStream.range(0, 3).mapToObj(plane).toList();
            Function<CubeFace.Axis, LinearAttribute> along =
                    axis -> direction.get(axis.index()).times(axis.sign());
            for (CubeFace face : CubeFace.values()) {
                projections.add(new CoordinateInterpolation(
                        face.index(), along.apply(face.s()), along.apply(face.t()), along.apply(face.major())));
            }
        }
    }

    private static boolean varies(List<Vertex> vertices, ToDoubleFunction<Vertex> datum) {
        return vertices.stream()
                .anyMatch(vertex -> datum.applyAsDouble(vertex) != datum.applyAsDouble(vertices.get(0)));
    }
}
