package glassay.raster.fragment;

import glassay.raster.table.ActiveUnit;
import glassay.raster.table.CubeFace;
import glassay.raster.table.Filtering;
import glassay.state.token.texture.TextureKind;
import java.util.Arrays;

/** Where each fragment falls in one unit's texture, and at what scale (ES 1.1 §3.7.7, OES_texture_cube_map). */
class TextureMapping {
    private static final CubeFace.Axis S = new CubeFace.Axis(0, 1);
    private static final CubeFace.Axis T = new CubeFace.Axis(1, 1);
    private static final CubeFace.Axis Q = new CubeFace.Axis(3, 1);

    /** The coordinates in the 2D image or in the face, after division. */
    final float[] s;

    final float[] t;

    /** A position in {@link Texture#targets}. */
    final int[] face;

    /** As {@link LevelOfDetail} gives it, or 0 if the filters do not depend on it. */
    final int[] levelOfDetail;

    private final Gradients frame;
    private final Weights weights;
    private final int set;
    private final boolean cube;
    private final boolean needsScale;

    /** The size of level 0, in texels for each unit of a divided coordinate. */
    final float width;

    final float height;

    /** s, t, r and q before division. */
    private final float[][] undivided;

    private final float[] inverse;

    /** The squared step in texels for one pixel, before division. */
    final float[] alongX;

    final float[] alongY;

    /** The derivatives of s, t, r and q, each times the weights' divisor. */
    final float[] byX = new float[4];

    final float[] byY = new float[4];

    TextureMapping(Scratch scratch, Gradients frame, Weights weights, ActiveUnit unit, int set) {
        this.frame = frame;
        this.weights = weights;
        this.set = set;
        cube = unit.texture().kind() == TextureKind.CUBE_MAP;

        needsScale = Filtering.of(unit.texture()).dependsOnLevelOfDetail();
        // Across a face, sc / |ma| runs from -1 to 1.
        width = unit.base().width() * (cube ? 0.5f : 1);
        height = unit.base().height() * (cube ? 0.5f : 1);
        s = scratch.floats();
        t = scratch.floats();
        undivided = new float[][] {scratch.floats(), scratch.floats(), scratch.floats(), scratch.floats()};
        inverse = scratch.floats();
        alongX = scratch.floats();
        alongY = scratch.floats();
        face = scratch.constant(0);
        levelOfDetail = scratch.constant(0);
    }

    void interpolate(int from, int to) {
        if (needsScale) {
            differentiate();
        }
        boolean unitQ = frame.a.texture(set, 3) == 1 && frame.b.texture(set, 3) == 1 && frame.c.texture(set, 3) == 1;
        if (cube || !unitQ) {
            int last = cube ? 2 : 3;
            interpolate(0, undivided[0], from, to);
            interpolate(1, undivided[1], from, to);
            interpolate(last, undivided[last], from, to);
            if (cube) {
                projectOnCube(from, to);
            } else {
                project(S, T, Q, from, to);
            }
            return;
        }
        interpolate(0, s, from, to);
        interpolate(1, t, from, to);
        if (needsScale) {
            // Without perspective one fragment stands for all.
            int end = weights.isPerspective() ? to : from + 1;
            Arrays.fill(inverse, from, end, 1);
            scale(S, T, Q, from, end);
            Arrays.fill(levelOfDetail, end, to, levelOfDetail[from]);
        }
    }

    private void interpolate(int coordinate, float[] out, int from, int to) {
        weights.interpolate(
                frame.a.texture(set, coordinate),
                frame.b.texture(set, coordinate),
                frame.c.texture(set, coordinate),
                out,
                from,
                to);
    }

    void differentiate() {
        if (frame.kind == Gradients.Kind.POINT) {
            differentiate(0, 0, byX);
            differentiate(0, 0, byY);
        } else if (frame.kind == Gradients.Kind.LINE) {
            differentiate(Math.sqrt(frame.bByX * frame.bByX + frame.bByY * frame.bByY), 0, byX);
            differentiate(0, 0, byY);
        } else {
            differentiate(frame.bByX, frame.cByX, byX);
            differentiate(frame.bByY, frame.cByY, byY);
        }
    }

    final void differentiate(double byB, double byC, float[] out) {
        for (int i = 0; i < 4; i++) {
            out[i] = (float)
                    weights.slope(frame.a.texture(set, i), frame.b.texture(set, i), frame.c.texture(set, i), byB, byC);
        }
    }

    private void projectOnCube(int from, int to) {
        float[] x = undivided[0];
        float[] y = undivided[1];
        float[] z = undivided[2];
        for (int start = from; start < to; ) {
            CubeFace chosen = CubeFace.of(x[start], y[start], z[start]);
            int end = start + 1;
            while (end < to && CubeFace.of(x[end], y[end], z[end]) == chosen) {
                end++;
            }
            Arrays.fill(face, start, end, chosen.index());
            project(chosen.s(), chosen.t(), chosen.major(), start, end);
            start = end;
        }
        for (int i = from; i < to; i++) {
            s[i] = (s[i] + 1) * 0.5f;
            t[i] = (t[i] + 1) * 0.5f;
        }
    }

    /** Divides two coordinates by a third. */
    private void project(CubeFace.Axis across, CubeFace.Axis up, CubeFace.Axis divisor, int from, int to) {
        float[] divisors = undivided[divisor.index()];
        float sign = divisor.sign();
        for (int i = from; i < to; i++) {
            inverse[i] = sign / divisors[i];
        }
        multiply(across.sign(), undivided[across.index()], inverse, s, from, to);
        multiply(up.sign(), undivided[up.index()], inverse, t, from, to);
        if (needsScale) {
            scale(across, up, divisor, from, to);
        }
    }

    /** Equation 3.14, with the derivatives found by the quotient rule. */
    private void scale(CubeFace.Axis across, CubeFace.Axis up, CubeFace.Axis divisor, int from, int to) {
        findSteps(across, up, divisor, from, to);
        if (weights.isPerspective()) {
            multiply(1, inverse, weights.inverseDivisor, inverse, from, to);
        }
        for (int i = from; i < to; i++) {
            alongX[i] = Math.max(alongX[i], alongY[i]) * (inverse[i] * inverse[i]);
        }
        for (int i = from; i < to; i++) {
            levelOfDetail[i] = LevelOfDetail.of(alongX[i]);
        }
    }

    void findSteps(CubeFace.Axis across, CubeFace.Axis up, CubeFace.Axis divisor, int from, int to) {
        squaredStep(across.of(byX), up.of(byX), divisor.of(byX), alongX, from, to);
        squaredStep(across.of(byY), up.of(byY), divisor.of(byY), alongY, from, to);
    }

    private void squaredStep(float ofS, float ofT, float ofDivisor, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            float du = (ofS - s[i] * ofDivisor) * width;
            float dv = (ofT - t[i] * ofDivisor) * height;
            out[i] = du * du + dv * dv;
        }
    }

    private static void multiply(float factor, float[] a, float[] b, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = factor * a[i] * b[i];
        }
    }
}
