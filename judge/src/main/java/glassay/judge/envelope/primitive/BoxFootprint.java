package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;

/** A rectangle along the axes or a disc, around the frame's origin: a point of any kind, or a texture rectangle. */
final class BoxFootprint extends Footprint {
    private final double halfWidth;
    private final double halfHeight;
    private final boolean round;
    private final double positionError;
    private final Range overlappedColumns = new Range().empty();
    private final Range overlappedRows = new Range().empty();

    BoxFootprint(double x, double y, double width, double height, boolean round, double positionError) {
        this.halfWidth = width / 2;
        this.halfHeight = height / 2;
        this.round = round;
        this.positionError = positionError;
        frame.setOrigin(x, y);
        columns.set(x).widen(halfWidth + positionError);
        rows.set(y).widen(halfHeight + positionError);
        reachX = positionError;
        reachY = positionError;
    }

    /** Lets every pixel that a rectangle overlaps be covered too, wherever its centre lies (OES_draw_texture §5.7). */
    void mayCover(double left, double bottom, double right, double top) {
        overlappedColumns.set(Math.floor(left), Math.ceil(right));
        overlappedRows.set(Math.floor(bottom), Math.ceil(top));
        columns.include(overlappedColumns);
        rows.include(overlappedRows);
    }

    @Override
    public Possibility covers(double x, double y) {
        Possibility byCentre = Possibility.inside(
                round
                        ? halfWidth - Math.sqrt(x * x + y * y)
                        : Math.min(halfWidth - Math.abs(x), halfHeight - Math.abs(y)),
                positionError);
        return byCentre == Possibility.MUST_NOT
                        && holds(overlappedColumns, frame.originX() + x)
                        && holds(overlappedRows, frame.originY() + y)
                ? Possibility.MAY
                : byCentre;
    }

    private static boolean holds(Range range, double place) {
        return range.low < place && place < range.high;
    }
}
