package glassay.judge.envelope.texture;

import glassay.judge.envelope.primitive.Divisor;
import glassay.judge.envelope.primitive.Footprint;
import glassay.judge.envelope.primitive.LinearAttribute;
import glassay.judge.envelope.primitive.UndefinedAttributes;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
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
    private final int set;
    private final TextureFilter filter;
    private final boolean cube;
    private final boolean anywhere;
    private final boolean replaceable;
    private final @Nullable LevelOfDetailRange levelOfDetail;
    private final Divisor q = new Divisor();
    private final Range s = new Range();
    private final Range t = new Range();
    private final Range lambda = new Range();

    public TextureLookup(ActiveUnit unit, int set, TextureFilter filter, UndefinedAttributes undefined) {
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
            if ((anywhere && !replaced) || !(cube || positive)) {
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

        /** Adds to a place of the filter's colour what the pixel with this centre, from the frame's origin, may get. */
        public void sample(double x, double y, int place) {
            if (projections.isEmpty()) {
                allowAnything(place);
            }
            double leastMajorAxis = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < projections.size(); i++) {
                CoordinateInterpolation projection = projections.get(i);
                if (cube && projection.face() == 0) {
                    leastMajorAxis = projection.leastMajorAxis(x, y);
                }
                if (!(projection.q().high(x, y) < leastMajorAxis)) {
                    sample(projection, x, y, place);
                }
            }
        }

        private void sample(CoordinateInterpolation projection, double x, double y, int place) {
            q.set(projection.q().low(x, y), projection.q().high(x, y));
            if (!q.isPositive()) {
                allowAnything(place);
                return;
            }
            locate(projection.s(), x, y, s);
            locate(projection.t(), x, y, t);
            Range stretch = footprint.stretch;
            // The scale factor of a point is 1 (§3.7.7), but the issues of OES_point_sprite give a sprite a quad's.
            if (levelOfDetail == null || stretch.high == 0 || footprint.sprite) {
                filter.magnify(projection.face(), s, t, place);
            }
            if (levelOfDetail != null && stretch.high != 0) {
                Range level = projection.level() != null
                        ? projection.level()
                        : levelOfDetail.find(projection.s(), projection.t(), projection.q(), stretch, x, y, lambda);
                filter.sample(projection.face(), s, t, level, place);
            }
        }

        private void allowAnything(int place) {
            for (Ranges component : filter.color()) {
                component.put(place, 0, 1);
            }
        }

        private void locate(LinearAttribute coordinate, double x, double y, Range out) {
            out.set(q.low(coordinate.low(x, y)), q.high(coordinate.high(x, y)));
            if (cube) {
                out.scale(0.5).plus(0.5).clamp();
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
