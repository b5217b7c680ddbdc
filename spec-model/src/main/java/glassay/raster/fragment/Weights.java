package glassay.raster.fragment;

/** The perspective-correct weights of a primitive's second and third vertex at each fragment (ES 1.1 equation 3.6). */
final class Weights {
    final float[] b;
    final float[] c;

    /** The fragment's w over the first vertex's: one over the weights' divisor. Set only under perspective. */
    final float[] inverseDivisor;

    private final Span span;
    private final Gradients frame;

    private boolean perspective;
    private double ratioB;
    private double ratioC;

    Weights(Scratch scratch, Span span, Gradients frame) {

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
        perspective = frame.a.w() != frame.b.w() || frame.a.w() != frame.c.w();
        ratioB = perspective ? frame.a.w() / frame.b.w() : 1;
        ratioC = perspective ? frame.a.w() / frame.c.w() : 1;
        float bByX = (float) (frame.bByX * ratioB);
        float bByY = (float) (frame.bByY * ratioB);
        float cByX = (float) (frame.cByX * ratioC);
        float cByY = (float) (frame.cByY * ratioC);
        float[] x = span.x;
        float[] y = span.y;
        if (!perspective) {
            for (int i = from; i < to; i++) {
                b[i] = bByX * x[i] + bByY * y[i];
                c[i] = cByX * x[i] + cByY * y[i];
            }
            return;
        }
        float byX = (float) slope(1, 1, 1, frame.bByX, frame.cByX);
        float byY = (float) slope(1, 1, 1, frame.bByY, frame.cByY);
        for (int i = from; i < to; i++) {
            float atX = x[i];
            float atY = y[i];
            float inverse = 1 / (1 + (byX * atX + byY * atY));
            inverseDivisor[i] = inverse;
            b[i] = (bByX * atX + bByY * atY) * inverse;
            c[i] = (cByX * atX + cByY * atY) * inverse;
        }
    }

    /** Interpolates a datum that has the given values at the vertices. Equal values give exactly that value. */
    void interpolate(double atA, double atB, double atC, float[] out, int from, int to) {
        float base = (float) atA;
        float toB = (float) (atB - atA);
        float toC = (float) (atC - atA);
        for (int i = from; i < to; i++) {
            out[i] = base + (toB * b[i] + toC * c[i]);
        }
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
}
