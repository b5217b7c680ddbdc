package glassay.raster.fragment;

/** The perspective-correct weights of a primitive's second and third vertex at each fragment (ES 1.1 equation 3.6). */
final class Weights {
    final float[] b;
    final float[] c;

    /** The fragment's w over the first vertex's: one over the weights' divisor. Set only under perspective. */
    final float[] inverseDivisor;

    private final Span span;
    private final Frame frame;
    private final boolean corrected;
    private boolean perspective;
    private double ratioB;
    private double ratioC;

    Weights(Scratch scratch, Span span, Frame frame, boolean corrected) {
        this.corrected = corrected;
        this.span = span;
        this.frame = frame;
        b = scratch.floats();
        c = scratch.floats();
        inverseDivisor = scratch.floats();
    }

    boolean isPerspective() {
        return perspective;
    }

    void compute(int from, int to) {
        perspective = corrected && (frame.a.w() != frame.b.w() || frame.a.w() != frame.c.w());
        ratioB = perspective ? frame.a.w() / frame.b.w() : 1;
        ratioC = perspective ? frame.a.w() / frame.c.w() : 1;
        float bByX = (float) (frame.bByX * ratioB);
        float bByY = (float) (frame.bByY * ratioB);
        float cByX = (float) (frame.cByX * ratioC);
        float cByY = (float) (frame.cByY * ratioC);
        linear(0, bByX, span.x, bByY, span.y, b, from, to);
        linear(0, cByX, span.x, cByY, span.y, c, from, to);
        if (perspective) {
            float byX = (float) slope(1, 1, 1, frame.bByX, frame.cByX);
            float byY = (float) slope(1, 1, 1, frame.bByY, frame.cByY);
            linear(1, byX, span.x, byY, span.y, inverseDivisor, from, to);
            divide(from, to);
        }
    }

    /** Interpolates a datum that has the given values at the vertices. Equal values give exactly that value. */
    void interpolate(double atA, double atB, double atC, float[] out, int from, int to) {
        linear((float) atA, (float) (atB - atA), b, (float) (atC - atA), c, out, from, to);
    }

    /**
     * The derivative of a datum times the weights' divisor, a product that is linear in window coordinates.
     *
     * @param byB the derivative of the second vertex's window-space weight
     * @param byC the same for the third
     */
    double slope(double atA, double atB, double atC, double byB, double byC) {
        return (atB * ratioB - atA) * byB + (atC * ratioC - atA) * byC;
    }

    private void divide(int from, int to) {
        for (int i = from; i < to; i++) {
            float inverse = 1 / inverseDivisor[i];
            inverseDivisor[i] = inverse;
            b[i] *= inverse;
            c[i] *= inverse;
        }
    }

    private static void linear(float base, float byU, float[] u, float byV, float[] v, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = base + (byU * u[i] + byV * v[i]);
        }
    }
}
