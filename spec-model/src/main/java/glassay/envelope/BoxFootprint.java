package glassay.envelope;

/** A rectangle along the axes or a disc, around the frame's origin: a point of any kind, or a texture rectangle. */
final class BoxFootprint extends Footprint {
    private final double halfWidth;
    private final double halfHeight;
    private final boolean round;
    private final double doubt;

    BoxFootprint(double x, double y, double width, double height, boolean round, double doubt) {
        this.halfWidth = width / 2;
        this.halfHeight = height / 2;
        this.round = round;
        this.doubt = doubt;
        frame.setOrigin(x, y);
        columns.set(x).widen(halfWidth + doubt);
        rows.set(y).widen(halfHeight + doubt);
        reachX = doubt;
        reachY = doubt;
    }

    @Override
    Chance covers(double x, double y) {
        return Chance.inside(
                round
                        ? halfWidth - Math.sqrt(x * x + y * y)
                        : Math.min(halfWidth - Math.abs(x), halfHeight - Math.abs(y)),
                doubt);
    }
}
