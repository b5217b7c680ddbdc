package glassay.raster.fragment;

import glassay.raster.table.ActiveUnit;
import glassay.raster.table.CubeFace;
import glassay.raster.table.Filtering;
import glassay.state.token.TextureKind;
import java.util.Arrays;

/** Where each fragment falls in one unit's texture, and at what scale (ES 1.1 §3.7.7, OES_texture_cube_map). */
final class TextureMapping {
    private static final int Q = 3;

    /** The coordinates in the 2D image or in the face, after division. */
    final float[] s;

    final float[] t;

    /** A position in {@link Texture#targets}. */
    final int[] face;

    /** The square of the scale factor. Set only if the filters depend on it. */
    final float[] scaleSquared;

    private final Frame frame;
    private final Weights weights;
    private final int set;
    private final boolean cube;
    private final boolean needsScale;
    private final float width;
    private final float height;

    /** Holds r for a cube map, or else q. */
    private final float[] third;

    private final float[] direction = new float[3];

    /** The derivatives of s, t, r and q, each times the weights' divisor. */
    private final float[] byX = new float[4];

    private final float[] byY = new float[4];

    TextureMapping(Scratch scratch, Frame frame, Weights weights, ActiveUnit unit, int set) {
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
        third = scratch.floats();
        scaleSquared = scratch.floats();
        face = scratch.constant(0);
    }

    void interpolate(int from, int to) {
        interpolate(0, s, from, to);
        interpolate(1, t, from, to);
        if (needsScale) {
            differentiate();
        }
        if (cube) {
            interpolate(2, third, from, to);
            projectOnCube(from, to);
        } else {
            project(from, to);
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

    private void differentiate() {
        switch (frame.kind) {
            case POINT -> {
                differentiate(0, 0, byX);
                differentiate(0, 0, byY);
            }
            case LINE -> {
                differentiate(Math.sqrt(frame.bByX * frame.bByX + frame.bByY * frame.bByY), 0, byX);
                differentiate(0, 0, byY);
            }
            case TRIANGLE, RECTANGLE -> {
                differentiate(frame.bByX, frame.cByX, byX);
                differentiate(frame.bByY, frame.cByY, byY);
            }
        }
    }

    private void differentiate(double byB, double byC, float[] out) {
        for (int i = 0; i < 4; i++) {
            out[i] = (float)
                    weights.slope(frame.a.texture(set, i), frame.b.texture(set, i), frame.c.texture(set, i), byB, byC);
        }
    }

    private void project(int from, int to) {
        boolean projective =
                frame.a.texture(set, Q) != 1 || frame.b.texture(set, Q) != 1 || frame.c.texture(set, Q) != 1;
        if (projective) {
            interpolate(Q, third, from, to);
            Weights.divide(s, t, third, from, to);
        }
        if (!needsScale) {
            return;
        }
        if (!projective && !weights.isPerspective()) {
            Arrays.fill(scaleSquared, from, to, Math.max(squared(byX[0], byX[1]), squared(byY[0], byY[1])));
            return;
        }
        for (int i = from; i < to; i++) {
            scaleSquared[i] = scale(
                    squared(byX[0] - s[i] * byX[Q], byX[1] - t[i] * byX[Q]),
                    squared(byY[0] - s[i] * byY[Q], byY[1] - t[i] * byY[Q]),
                    projective ? third[i] : 1,
                    i);
        }
    }

    private void projectOnCube(int from, int to) {
        for (int i = from; i < to; i++) {
            direction[0] = s[i];
            direction[1] = t[i];
            direction[2] = third[i];
            CubeFace chosen = CubeFace.of(s[i], t[i], third[i]);
            float major = chosen.major().of(direction);
            float inverse = 1 / major;
            float across = chosen.s().of(direction) * inverse;
            float up = chosen.t().of(direction) * inverse;
            face[i] = chosen.index();
            s[i] = (across + 1) * 0.5f;
            t[i] = (up + 1) * 0.5f;
            if (needsScale) {
                scaleSquared[i] = scale(squared(chosen, across, up, byX), squared(chosen, across, up, byY), major, i);
            }
        }
    }

    private float squared(CubeFace on, float across, float up, float[] slopes) {
        float major = on.major().of(slopes);
        return squared(on.s().of(slopes) - across * major, on.t().of(slopes) - up * major);
    }

    /** The squared length, in texels, of a step in s and t. */
    private float squared(float ds, float dt) {
        float du = ds * width;
        float dv = dt * height;
        return du * du + dv * dv;
    }

    /** Equation 3.14, after the quotient rule's last step: the division by what s and t were divided by. */
    private float scale(float alongX, float alongY, float denominator, int fragment) {
        float whole = weights.isPerspective() ? denominator * weights.divisor[fragment] : denominator;
        return Math.max(alongX, alongY) / (whole * whole);
    }
}
