package glassay.envelope;

import glassay.raster.pixel.Bounds;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes the primitives of one draw, in order, to the ranges of the target. */
final class Draw {
    private final Bounds bounds;
    private final Shader shader;
    private final FragmentOperations operations;
    private final Map<Footprint, Shader.Prepared> prepared = new HashMap<>();

    Draw(ContextState state, Contents contents, List<ActiveUnit> units, VertexDoubts doubts) {
        bounds = Bounds.drawable(state, state.drawTarget());
        shader = new Shader(state, contents, units, doubts);
        operations = new FragmentOperations(state, contents);
    }

    void run(List<Footprint> footprints) {
        for (Footprint footprint : footprints) {
            scan(footprint, footprints);
            prepared.remove(footprint);
        }
    }

    private void scan(Footprint footprint, List<Footprint> all) {
        int left = bounds.limitX((long) Math.ceil(footprint.columns.low - 0.5));
        int right = bounds.limitX((long) Math.floor(footprint.columns.high + 0.5));
        int bottom = bounds.limitY((long) Math.ceil(footprint.rows.low - 0.5));
        int top = bounds.limitY((long) Math.floor(footprint.rows.high + 0.5));
        Shader.Prepared own = prepare(footprint);
        for (int y = bottom; y < top; y++) {
            boolean entered = false;
            for (int x = left; x < right; ) {
                Chance covered = covers(footprint, x, y);
                if (covered == Chance.MUST) {
                    int end = endOfCertainty(footprint, x, right, y);
                    fill(own, x, end, y);
                    x = end;
                } else if (covered == Chance.MAY) {
                    doubt(footprint, x++, y, all);
                } else {
                    x = entered ? right : x + 1;
                }
                entered |= covered != Chance.MUST_NOT;
            }
        }
    }

    private static Chance covers(Footprint footprint, int x, int y) {
        return footprint.covers(x + 0.5 - footprint.frame.originX(), y + 0.5 - footprint.frame.originY());
    }

    /** Footprints are convex, so the certain pixels of a row are adjacent. */
    private static int endOfCertainty(Footprint footprint, int certain, int limit, int y) {
        int last = certain;
        int end = limit;
        while (end - last > 1) {
            int middle = (last + end) >>> 1;
            if (covers(footprint, middle, y) == Chance.MUST) {
                last = middle;
            } else {
                end = middle;
            }
        }
        return end;
    }

    /** Equal fragments leave equal pixels equal, so a uniform primitive needs only one of each run. */
    private void fill(Shader.Prepared shading, int left, int right, int y) {
        boolean uniform = shading.isUniform();
        for (int x = left; x < right; ) {
            int end = uniform ? operations.endOfRun(x, right, y) : x + 1;
            operations.begin(x, y);
            operations.add(shading.shade(x, y, Chance.MUST), Chance.MUST);
            while (x < end) {
                operations.end(x++, y);
            }
        }
    }

    private void doubt(Footprint footprint, int x, int y, List<Footprint> all) {
        List<TriangleFootprint> seam =
                footprint instanceof TriangleFootprint triangle ? Seam.at(triangle, x + 0.5, y + 0.5, all) : List.of();
        if (seam.isEmpty()) {
            operations.begin(x, y);
            operations.add(prepare(footprint).shade(x, y, Chance.MAY), Chance.MAY);
            operations.end(x, y);
        } else if (seam.get(0).equals(footprint)) {
            operations.begin(x, y);
            for (Footprint member : seam) {
                operations.add(prepare(member).shade(x, y, Chance.MUST), Chance.MUST);
            }
            operations.end(x, y);
        }
    }

    private Shader.Prepared prepare(Footprint footprint) {
        return prepared.computeIfAbsent(footprint, shader::prepare);
    }
}
