package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Possibility;
import glassay.raster.geometry.Vertex;

/**
 * A line segment (ES 1.1 §3.4). An aliased one may stray a pixel from the ideal, so only the core of a wide one is certain.
 * Its shape is then a band along the major axis; a smooth or multisampled one is a rectangle.
 */
final class LineFootprint extends Footprint {
    private final double halfWidth;
    private final double length;
    private final double alongX;
    private final double alongY;
    private final double acrossX;
    private final double acrossY;
    private final double endError;
    private final double sideError;

    LineFootprint(Vertex from, Vertex to, double width, boolean aliased, PositionError positionError) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double span = Math.hypot(dx, dy);
        frame.setOrigin(from.x(), from.y());
        frame.setLine(from, to, dx, dy);
        halfWidth = width / 2;
        smooth = !aliased && positionError.sample() == 0;
        // Moving the ends turns the line, which tells most at the far side of its width.
        double turn = 4 * positionError.vertex() / span;
        if (aliased) {
            boolean xMajor = Math.abs(dx) >= Math.abs(dy);
            boolean eitherMajor = Math.abs(Math.abs(dx) - Math.abs(dy)) <= 4 * positionError.vertex();
            double stray = Allowance.LINE_DEVIATION.value() + positionError.vertex();
            length = xMajor ? Math.abs(dx) : Math.abs(dy);
            alongX = xMajor ? Math.signum(dx) : 0;
            alongY = xMajor ? 0 : Math.signum(dy);
            acrossX = xMajor ? -dy / dx : 1;
            acrossY = xMajor ? 1 : -dx / dy;
            endError = 0.5 + stray + (eitherMajor ? halfWidth : 0);
            sideError = stray * (Math.abs(acrossX) + Math.abs(acrossY)) + turn * endError;
            // A column of a wide line has the data of one of its fragments.
            reachX = !xMajor || eitherMajor ? halfWidth - 0.5 : 0;
            reachY = xMajor || eitherMajor ? halfWidth - 0.5 : 0;
            surround(2, halfWidth + endError + 2 * stray);
        } else {
            length = span;
            alongX = dx / span;
            alongY = dy / span;
            acrossX = -alongY;
            acrossY = alongX;
            endError = positionError.around(smooth) + turn * halfWidth;
            sideError = positionError.around(smooth) * (1 + turn);
            surround(2, Math.sqrt(2) * (halfWidth + positionError.around(smooth)));
        }
        double shift = Allowance.LINE_DATA_REACH.value()
                + positionError.total()
                + turn * (columns.high - columns.low - Math.abs(dx));
        reachX += shift;
        reachY += shift;
        distort(turn);
        // Equation 3.15, and differences along the major axis, exceed the bounds that hold for polygons.
        stretch.high *= 2;
    }

    /** A line of no length has no direction. Its distances are NaN, which leaves every pixel near it in doubt. */
    @Override
    public Possibility covers(double x, double y) {
        double along = x * alongX + y * alongY;
        return Possibility.inside(Math.min(along, length - along), endError)
                .and(Possibility.inside(halfWidth - Math.abs(x * acrossX + y * acrossY), sideError));
    }
}
