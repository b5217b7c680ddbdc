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
            for (int x = left; x < right; x++) {
                Chance covered =
                        footprint.covers(x + 0.5 - footprint.frame.originX(), y + 0.5 - footprint.frame.originY());
                if (covered == Chance.MUST_NOT) {
                    continue;
                }
                List<TriangleFootprint> seam = covered == Chance.MAY && footprint instanceof TriangleFootprint triangle
                        ? Seam.at(triangle, x + 0.5, y + 0.5, all)
                        : List.of();
                if (seam.isEmpty()) {
                    operations.begin(x, y);
                    operations.add(own.shade(x, y, covered), covered);
                    operations.end(x, y);
                } else if (seam.get(0).equals(footprint)) {
                    operations.begin(x, y);
                    for (Footprint member : seam) {
                        operations.add(prepare(member).shade(x, y, Chance.MUST), Chance.MUST);
                    }
                    operations.end(x, y);
                }
            }
        }
    }

    private Shader.Prepared prepare(Footprint footprint) {
        return prepared.computeIfAbsent(footprint, shader::prepare);
    }
}
