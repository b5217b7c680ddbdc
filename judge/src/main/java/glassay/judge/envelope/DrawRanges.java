package glassay.judge.envelope;

import glassay.judge.envelope.fragment.FragmentOperations;
import glassay.judge.envelope.fragment.FragmentShader;
import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.primitive.Footprint;
import glassay.judge.envelope.primitive.SharedEdges;
import glassay.judge.envelope.primitive.TriangleFootprint;
import glassay.judge.envelope.primitive.UndefinedAttributes;
import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.pixel.Bounds;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes the primitives of one draw, in order, to the ranges of the target. */
final class DrawRanges {
    private final Bounds bounds;
    private final FragmentShader shader;
    private final FragmentOperations operations;
    private final Map<Footprint, FragmentShader.Prepared> prepared = new HashMap<>();

    private final PendingPixels certain;
    private final PendingPixels doubtful;
    private final PendingPixels seam;

    /** Pixels that wait for a fragment from one of the same primitives. */
    private final class PendingPixels {
        private final PixelBatch batch;
        private final Possibility covered;
        private List<? extends Footprint> sources = List.of();

        PendingPixels(PixelBatch batch, Possibility covered) {
            this.batch = batch;
            this.covered = covered;
        }

        void from(List<? extends Footprint> next) {
            if (!next.equals(sources)) {
                flush();
                sources = next;
            }
        }

        void add(int left, int right, int y, boolean alike) {
            for (int x = left; x < right; ) {
                x += batch.add(x, y, right - x, alike);
                if (batch.count == PixelBatch.CAPACITY) {
                    flush();
                }
            }
        }

        void flush() {
            if (batch.count > 0) {
                operations.begin();
                for (Footprint source : sources) {
                    prepare(source).shade(batch, covered);
                    operations.add(batch, shader.color(), shader.depth(), covered);
                }
                operations.end(batch);
                batch.clear();
            }
        }
    }

    DrawRanges(
            ContextState state,
            RangeImages contents,
            List<ActiveUnit> units,
            UndefinedAttributes undefined,
            ScratchBuffers scratch) {
        scratch.reset();
        bounds = Bounds.drawable(state, state.drawTarget());
        shader = new FragmentShader(state, contents, units, undefined, scratch);
        operations = new FragmentOperations(state, contents, scratch);
        certain = new PendingPixels(scratch.batch(), Possibility.MUST);
        doubtful = new PendingPixels(scratch.batch(), Possibility.MAY);
        seam = new PendingPixels(scratch.batch(), Possibility.MUST);
    }

    void run(List<Footprint> footprints) {
        for (Footprint footprint : footprints) {
            certain.from(List.of(footprint));
            doubtful.from(List.of(footprint));
            scan(footprint, footprints);
            // A primitive meets each pixel once, so only the next one has to wait for these.
            certain.flush();
            doubtful.flush();
            seam.flush();
            prepared.remove(footprint);
        }
    }

    private void scan(Footprint footprint, List<Footprint> all) {
        int left = bounds.limitX((long) Math.ceil(footprint.columns.low - 0.5));
        int right = bounds.limitX((long) Math.floor(footprint.columns.high + 0.5));
        int bottom = bounds.limitY((long) Math.ceil(footprint.rows.low - 0.5));
        int top = bounds.limitY((long) Math.floor(footprint.rows.high + 0.5));
        int end = left;
        for (int y = bottom; y < top; y++) {
            boolean entered = false;
            for (int x = Math.max(left, bounds.limitX((long) footprint.leftOf(y + 0.5))); x < right; ) {
                Possibility covered = covers(footprint, x, y);
                if (covered == Possibility.MUST) {
                    end = endOfCertainty(footprint, x, right, y, end);
                    fill(prepare(footprint).isUniform(), x, end, y);
                    x = end;
                } else if (covered == Possibility.MAY) {
                    drawUncertain(footprint, x++, y, all);
                } else {
                    x = entered ? right : x + 1;
                }
                entered |= covered != Possibility.MUST_NOT;
            }
        }
    }

    private static Possibility covers(Footprint footprint, int x, int y) {
        return footprint.covers(x + 0.5 - footprint.frame.originX(), y + 0.5 - footprint.frame.originY());
    }

    /** Footprints are convex, so the certain pixels of a row are adjacent. They end near where the last row's did. */
    private static int endOfCertainty(Footprint footprint, int certain, int limit, int y, int guess) {
        int last = certain;
        int end = limit;
        for (int probe = Math.min(guess, limit) - 1, step = 1; end - last > 1; step = Math.min(2 * step, end - last)) {
            if (probe <= last || probe >= end) {
                probe = (last + end) >>> 1;
            }
            if (covers(footprint, probe, y) == Possibility.MUST) {
                last = probe;
                probe += step;
            } else {
                end = probe;
                probe -= step;
            }
        }
        return end;
    }

    /** Equal fragments leave equal pixels equal, so a uniform primitive needs only one of each run. */
    private void fill(boolean uniform, int left, int right, int y) {
        for (int x = left; x < right; ) {
            int end = uniform ? operations.endOfRun(x, right, y) : right;
            certain.add(x, end, y, uniform);
            x = end;
        }
    }

    private void drawUncertain(Footprint footprint, int x, int y, List<Footprint> all) {
        List<TriangleFootprint> members = footprint instanceof TriangleFootprint triangle
                ? SharedEdges.at(triangle, x + 0.5, y + 0.5, all)
                : List.of();
        if (members.isEmpty()) {
            doubtful.add(x, x + 1, y, false);
        } else if (members.get(0).equals(footprint)) {
            seam.from(members);
            seam.add(x, x + 1, y, false);
        }
    }

    private FragmentShader.Prepared prepare(Footprint footprint) {
        return prepared.computeIfAbsent(footprint, shader::prepare);
    }
}
