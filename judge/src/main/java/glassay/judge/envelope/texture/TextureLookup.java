package glassay.judge.envelope.texture;

import glassay.judge.envelope.primitive.Footprint;
import glassay.judge.envelope.primitive.LinearAttribute;
import glassay.judge.envelope.primitive.UndefinedAttributes;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Divisor;
import glassay.judge.envelope.range.Extent;
import glassay.judge.envelope.range.Places;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.geometry.Vertex;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.CubeFace;
import glassay.state.StateTable;
import glassay.state.token.texture.TextureKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Finds where one unit's texture may be sampled, and at which levels of detail (ES 1.1 §3.7.7, OES_texture_cube_map). */
public final class TextureLookup {
    private static final double LARGEST = Allowance.LARGEST_COORDINATE.value();

    private final int set;
    private final TextureFilter filter;
    private final boolean cube;
    private final boolean anywhere;
    private final boolean replaceable;
    private final @Nullable LevelOfDetailRange levelOfDetail;
    private final Divisor q = new Divisor();
    private final Range lambda = new Range();
    private final Lookups lookups;

    /** What the major axis of a cube map's direction is at least, for each place. */
    private final double[] majorAxes;

    public TextureLookup(
            ActiveUnit unit, int set, TextureFilter filter, UndefinedAttributes undefined, ScratchBuffers scratch) {
        lookups = new Lookups(scratch);
        majorAxes = scratch.ranges().low;
        this.set = set;
        this.filter = filter;
        cube = unit.texture().kind() == TextureKind.CUBE_MAP;
        anywhere = undefined.anyCoordinates().contains(unit.number());
        replaceable = unit.state().get(StateTable.COORD_REPLACE);
        double span = cube ? 2 : 1;
        levelOfDetail = filter.dependsOnLevelOfDetail()
                ? new LevelOfDetailRange(unit.base().width() / span, unit.base().height() / span)
                : null;
    }

    public Prepared prepare(Footprint footprint) {
        return new Prepared(footprint);
    }

    /** The mapping of one primitive. Each way to interpolate is sampled apart, so the texels between them do not count. */
    public final class Prepared {
        private final Footprint footprint;

        /** For each way, every face in order. */
        private final List<CoordinateInterpolation> projections = new ArrayList<>();

        private Prepared(Footprint footprint) {
            this.footprint = footprint;
            double[] w = atVertices(Vertex::w);
            double[] divisors = atVertices(vertex -> vertex.texture(set, 3));
            boolean positive = divisors[0] > 0 && divisors[1] > 0 && divisors[2] > 0;
            boolean replaced = replaceable && footprint.sprite;
            if ((anywhere && !replaced) || !(cube || positive) || !isRepresentable()) {
                return;
            }
            project(w);
            if (varies(w)) {
                project(new double[] {1, 1, 1});
            }
            if (positive && varies(divisors)) {
                project(divisors);
            }
        }

        private boolean isRepresentable() {
            for (int i = 0; i < 3; i++) {
                for (int axis = 0; axis < 4; axis++) {
                    boolean used = axis != (cube ? 3 : 2);
                    if (used && !(Math.abs(footprint.vertex(i).texture(set, axis)) <= LARGEST)) {
                        return false;
                    }
                }
            }
            return true;
        }

        /** Gives some places of the filter's colour what their pixels may get. The inner ranges are those of the first way. */
        public void sample(Places places) {
            lookups.extent = places.extent;
            if (projections.isEmpty()) {
                filter.allowAnything(places.from, places.to);
            } else if (places.extent == Extent.INNER) {
                sample(cube ? CubeFace.values().length : 1, places);
            } else {
                filter.begin(places.from, places.to);
                sample(projections.size(), places);
                filter.finish(places.from, places.to);
            }
        }

        private void sample(int count, Places places) {
            for (int i = 0; i < count; i++) {
                if (cube) {
                    sampleFace(projections.get(i), places);
                } else {
                    sample(projections.get(i), places, places.from, places.to);
                }
            }
        }

        /** Samples those places whose direction may point at the face. */
        private void sampleFace(CoordinateInterpolation projection, Places places) {
            for (int i = places.from; i < places.to && projection.face() == 0; i++) {
                majorAxes[i] = projection.leastMajorAxis(places.x[i], places.y[i]);
            }
            for (int from = endOf(false, projection.q(), places, places.from), to;
                    from < places.to;
                    from = endOf(false, projection.q(), places, to)) {
                to = endOf(true, projection.q(), places, from);
                sample(projection, places, from, to);
            }
        }

        /** The end of the places from one on where an axis may be the major one, or else of those where it may not. */
        private int endOf(boolean major, LinearAttribute axis, Places places, int from) {
            int end = from;
            while (end < places.to && major != (axis.high(places.x[end], places.y[end]) < majorAxes[end])) {
                end++;
            }
            return end;
        }

        private void sample(CoordinateInterpolation projection, Places places, int from, int to) {
            lookups.face = projection.face();
            for (int start = from, end; start < to; start = end + 1) {
                end = locate(projection, places, start, to);
                double stretch = footprint.stretch.high;
                // The scale factor of a point is 1 (§3.7.7), but the issues of OES_point_sprite give a sprite a quad's.
                if (levelOfDetail == null || stretch == 0 || footprint.sprite) {
                    filter.magnify(lookups, start, end);
                }
                if (levelOfDetail != null && stretch != 0) {
                    findLevels(levelOfDetail, projection, places, start, end);
                    filter.sample(lookups, start, end);
                }
                if (end < to) {
                    filter.allowAnything(end, end + 1);
                }
            }
        }

        /** Finds coordinates until it comes to a place whose divisor may not be positive, and returns that one. */
        private int locate(CoordinateInterpolation projection, Places places, int from, int to) {
            LinearAttribute s = projection.s();
            LinearAttribute t = projection.t();
            int end = from;
            for (; end < to; end++) {
                double x = places.x[end];
                double y = places.y[end];
                q.set(projection.q().low(x, y), projection.q().high(x, y));
                if (!q.isPositive()) {
                    break;
                }
                lookups.s.put(end, q.low(s.low(x, y)), q.high(s.high(x, y)));
                lookups.t.put(end, q.low(t.low(x, y)), q.high(t.high(x, y)));
            }
            if (cube) {
                toFace(lookups.s, from, end);
                toFace(lookups.t, from, end);
            }
            return end;
        }

        /** Across a face, sc / |ma| runs from -1 to 1. */
        private static void toFace(Ranges coordinate, int from, int to) {
            for (int i = from; i < to; i++) {
                coordinate.put(
                        i,
                        Range.clampLow(coordinate.low[i] * 0.5 + 0.5),
                        Range.clampHigh(coordinate.high[i] * 0.5 + 0.5));
            }
        }

        private void findLevels(
                LevelOfDetailRange levels, CoordinateInterpolation projection, Places places, int from, int to) {
            Range level = projection.level();
            if (level != null) {
                lookups.lambda.fill(from, to, level.low, level.high);
                return;
            }
            LinearAttribute s = projection.s();
            LinearAttribute t = projection.t();
            for (int i = from; i < to; i++) {
                double x = places.x[i];
                double y = places.y[i];
                lookups.lambda.put(
                        i,
                        places.extent == Extent.INNER
                                ? lambda.set(levels.findOne(s, t, projection.q(), footprint.stretch, x, y))
                                : levels.find(s, t, projection.q(), footprint.stretch, x, y, lambda));
            }
        }

        /** Adds the interpolation that is linear in the coordinates over some weight of each vertex. */
        private void project(double[] weights) {
            double[][] values = new double[4][3];
            double largest = 0;
            double lightest = Double.POSITIVE_INFINITY;
            for (int i = 0; i < 3; i++) {
                lightest = Math.min(lightest, Math.abs(weights[i]));
                for (int axis = 0; axis < (cube ? 3 : 4); axis++) {
                    values[axis][i] = footprint.vertex(i).texture(set, axis) / weights[i];
                    largest = Math.max(largest, Math.abs(values[axis][i]));
                }
            }
            double transformed =
                    footprint.fixedPoint.texture(set) == 0 ? 0 : footprint.fixedPoint.texture(set) / lightest;
            double error = Allowance.arithmetic(largest) + transformed + Allowance.fixedPoint(footprint.fixedPoint);
            if (!cube) {
                add(0, plane(values[0], error), plane(values[1], error), plane(values[3], 0));
                return;
            }
            Function<CubeFace.Axis, LinearAttribute> along =
                    axis -> plane(values[axis.index()], error).times(axis.sign());
            for (CubeFace face : CubeFace.values()) {
                add(face.index(), along.apply(face.s()), along.apply(face.t()), along.apply(face.major()));
            }
        }

        /** Without a divisor that varies, the level of detail is the same everywhere. */
        private void add(int face, LinearAttribute across, LinearAttribute up, LinearAttribute divisor) {
            Range level = levelOfDetail != null && divisor.isConstant()
                    ? levelOfDetail.find(across, up, divisor, footprint.stretch, 0, 0, new Range())
                    : null;
            projections.add(new CoordinateInterpolation(face, across, up, divisor, level));
        }

        private LinearAttribute plane(double[] values, double error) {
            return LinearAttribute.of(footprint, values[0], values[1], values[2], error);
        }

        private double[] atVertices(ToDoubleFunction<Vertex> datum) {
            double[] values = new double[3];
            Arrays.setAll(values, i -> datum.applyAsDouble(footprint.vertex(i)));
            return values;
        }
    }

    private static boolean varies(double[] values) {
        return values[0] != values[1] || values[0] != values[2];
    }
}
