package glassay.judge.envelope;

import glassay.judge.envelope.fragment.FragmentOperations;
import glassay.judge.envelope.fragment.FragmentShader;
import glassay.judge.envelope.image.PendingWrite;
import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.primitive.Footprint;
import glassay.judge.envelope.primitive.SharedEdges;
import glassay.judge.envelope.primitive.TriangleFootprint;
import glassay.judge.envelope.primitive.UndefinedAttributes;
import glassay.judge.envelope.range.Extent;
import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.PixelSet;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.pixel.Bounds;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.image.RenderTarget;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the primitives of one draw, in order, to the ranges of the target. */
final class DrawRanges {
    /** Up to this many pixels of a row are quicker to try than it is to find where the primitive starts. */
    private static final int NARROW = 4;

    private final RenderTarget target;
    private final Bounds bounds;
    private final List<Footprint> footprints;
    private final FragmentShader shader;
    private final FragmentOperations operations;
    private final PixelBatch batch;
    private @Nullable SharedEdges sharedEdges;

    /** By position in the draw. A primitive has one from its first fragment until its last has left the batch. */
    private final FragmentShader.@Nullable Prepared[] prepared;

    private int released;

    /** The position of the primitive that is being scanned. */
    private int current;

    /** Takes all that it needs of the state, which may then change. */
    DrawRanges(
            ContextState state,
            RangeImages contents,
            List<ActiveUnit> units,
            UndefinedAttributes undefined,
            List<Footprint> footprints,
            ScratchBuffers scratch) {
        scratch.reset();
        this.footprints = footprints;
        target = state.drawTarget();
        bounds = Bounds.drawable(state, target);
        shader = new FragmentShader(state, contents, units, undefined, scratch);
        operations = new FragmentOperations(state, contents, scratch);
        batch = scratch.batch;
        prepared = new FragmentShader.Prepared[footprints.size()];
    }

    PendingWrite write() {
        return new PendingWrite(operations.images(), false, shader.sampled(), footprints.size(), this::run);
    }

    private void run(PixelSet pixels, Extent extent) {
        batch.extent = extent;
        batch.begin(target.width(), target.height());
        released = 0;
        Bounds region = pixels.limit(bounds);
        for (current = 0; current < footprints.size(); current++) {
            scan(footprints.get(current), region, pixels);
        }
        flush();
    }

    private void scan(Footprint footprint, Bounds region, PixelSet pixels) {
        int left = bounds.limitX((long) Math.ceil(footprint.columns.low - 0.5));
        int right = bounds.limitX((long) Math.floor(footprint.columns.high + 0.5));
        int bottom = region.limitY((long) Math.ceil(footprint.rows.low - 0.5));
        int top = region.limitY((long) Math.floor(footprint.rows.high + 0.5));
        int end = left;
        for (int y = bottom; y < top; y++) {
            int x = pixels.next(left, right, y);
            if (right - x > NARROW) {
                x = pixels.next(Math.max(x, bounds.limitX((long) footprint.leftOf(y + 0.5))), right, y);
            }
            for (boolean entered = false; x < right; x = pixels.next(x, right, y)) {
                Possibility covered = covers(footprint, x, y);
                if (covered == Possibility.MUST) {
                    end = endOfCertainty(footprint, x, right, y, end);
                    drawCertain(x, end, y, pixels);
                    x = end;
                } else if (covered == Possibility.MAY) {
                    drawUncertain(footprint, x++, y);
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
    private void drawCertain(int left, int right, int y, PixelSet pixels) {
        boolean uniform = prepared(current).isUniform();
        waitFor(left, right, y);
        for (int x = left; x < right; x = pixels.next(x, right, y)) {
            int end = pixels.nextAbsent(x, right, y);
            makeRoom();
            if (uniform) {
                end = operations.endOfRun(x, end, y);
                batch.addAlike(x, y, end - x, current);
                x = end;
            } else {
                x += batch.add(x, y, end - x, current, Possibility.MUST);
            }
        }
    }

    /** The first triangle of a seam draws for all of them. */
    private void drawUncertain(Footprint footprint, int x, int y) {
        int members = footprint instanceof TriangleFootprint triangle ? seams().find(triangle, x + 0.5, y + 0.5) : 0;
        if (members == 0) {
            waitFor(x, x + 1, y);
            makeRoom();
            batch.add(x, y, 1, current, Possibility.MAY);
        } else if (seams().member(0) == current) {
            waitFor(x, x + 1, y);
            for (int i = 0; i < members; i++) {
                makeRoom();
                batch.addAlike(x, y, i == members - 1 ? 1 : 0, seams().member(i));
            }
        }
    }

    /** Lets the earlier fragments of some pixels go first. */
    private void waitFor(int left, int right, int y) {
        if (batch.holds(left, right, y)) {
            flush();
        }
    }

    private void makeRoom() {
        if (batch.count == PixelBatch.CAPACITY) {
            flush();
        }
    }

    private void flush() {
        if (batch.count > 0) {
            Ranges depths = shader.depths(batch, this::prepared);
            operations.begin(batch, depths);
            operations.end(batch, shader.colors(batch, this::prepared, operations::needsColor), depths);
            batch.clear();
        }
        Arrays.fill(prepared, released, current, null);
        released = current;
    }

    private FragmentShader.Prepared prepared(int position) {
        FragmentShader.Prepared known = prepared[position];
        return known != null ? known : prepare(position);
    }

    private FragmentShader.Prepared prepare(int position) {
        FragmentShader.Prepared fresh = shader.prepare(footprints.get(position));
        prepared[position] = fresh;
        return fresh;
    }

    private SharedEdges seams() {
        if (sharedEdges == null) {
            sharedEdges = new SharedEdges(footprints);
        }
        return sharedEdges;
    }
}
