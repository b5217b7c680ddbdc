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
        face = cube ? scratch.ints() : Scratch.ZEROS;
        levelOfDetail = needsScale ? scratch.ints() : Scratch.ZEROS;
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
            if (needsScale) {
                findLevels(from, to);
            }
            return;
        }
        interpolate(0, s, from, to);
        interpolate(1, t, from, to);
        if (needsScale) {
            // Without perspective one fragment stands for all.
            int end = weights.isPerspective() ? to : from + 1;
            Arrays.fill(inverse, from, end, 1);
            findSteps(S, T, Q, from, end);
            findLevels(from, end);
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
            int end = endOfFace(chosen, start + 1, to);
            Arrays.fill(face, start, end, chosen.index());
            project(chosen.s(), chosen.t(), chosen.major(), start, end);
            start = end;
        }
        for (int i = from; i < to; i++) {
            s[i] = (s[i] + 1) * 0.5f;
            t[i] = (t[i] + 1) * 0.5f;
        }
    }

    /** The first fragment that does not plainly point at a face. */
    private int endOfFace(CubeFace chosen, int from, int to) {
        float[] major = undivided[chosen.major().index()];
        float[] across = undivided[chosen.s().index()];
        float[] up = undivided[chosen.t().index()];
        float sign = chosen.major().sign();
        int end = from;
        while (end < to && sign * major[end] > Math.max(Math.abs(across[end]), Math.abs(up[end]))) {
            end++;
        }
        return end;
    }

    /** Divides two coordinates by a third. */
    private void project(CubeFace.Axis across, CubeFace.Axis up, CubeFace.Axis divisor, int from, int to) {
        float[] divisors = undivided[divisor.index()];
        float[] acrosses = undivided[across.index()];
        float[] ups = undivided[up.index()];
        float sign = divisor.sign();
        float signAcross = across.sign();
        float signUp = up.sign();
        for (int i = from; i < to; i++) {
            float reciprocal = sign / divisors[i];
            inverse[i] = reciprocal;
            s[i] = signAcross * acrosses[i] * reciprocal;
            t[i] = signUp * ups[i] * reciprocal;
        }
        if (needsScale) {
            findSteps(across, up, divisor, from, to);
        }
    }

    /** Equation 3.14, from the steps. */
    private void findLevels(int from, int to) {
        float[] perspective = weights.inverseDivisor;
        if (weights.isPerspective()) {
            for (int i = from; i < to; i++) {
                inverse[i] *= perspective[i];
            }
        }
        for (int i = from; i < to; i++) {
            alongX[i] = Math.max(alongX[i], alongY[i]) * (inverse[i] * inverse[i]);
        }
        for (int i = from; i < to; i++) {
            levelOfDetail[i] = LevelOfDetail.of(alongX[i]);
        }
    }

    /** By the quotient rule. */
    void findSteps(CubeFace.Axis across, CubeFace.Axis up, CubeFace.Axis divisor, int from, int to) {
        squaredStep(across.of(byX), up.of(byX), divisor.of(byX), alongX, from, to);
        squaredStep(across.of(byY), up.of(byY), divisor.of(byY), alongY, from, to);
    }

    /** In one loop the compiler takes the two axes for each other, and then does not vectorise it. */
    private void squaredStep(float ofS, float ofT, float ofDivisor, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            float du = (ofS - s[i] * ofDivisor) * width;
            out[i] = du * du;
        }
        for (int i = from; i < to; i++) {
            float dv = (ofT - t[i] * ofDivisor) * height;
            out[i] += dv * dv;
        }
    }
}
