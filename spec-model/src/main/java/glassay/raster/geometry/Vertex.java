package glassay.raster.geometry;

import glassay.state.value.Vec4;
import java.util.Arrays;

/** A processed vertex. It is mutable so that a draw can reuse a few of them. */
public final class Vertex {
    static final int CLIP = 0;
    static final int EYE = 4;
    static final int TEXTURE = 8;

    /** What clipping interpolates besides the colour: clip coordinates, eye coordinates, and s, t, r, q for each unit. */
    final double[] data;

    final double[] front;
    final double[] back;

    /** The colour in the current primitive: one side of this vertex or, under flat shading, of another. */
    double[] color;

    /** A bit for each plane that the vertex lies outside of. */
    long outside;

    double x;
    double y;
    double z;

    /** A vertex at the eye with w = 1, and room for some sets of texture coordinates. */
    public Vertex(int textureSets) {
        data = new double[TEXTURE + 4 * textureSets];
        data[CLIP + 3] = 1;
        front = new double[4];
        back = new double[4];
        color = front;
    }

    /** A copy with one colour for both sides. */
    private Vertex(Vertex other) {
        data = other.data.clone();
        front = other.color.clone();
        back = front;
        color = front;
        x = other.x;
        y = other.y;
        z = other.z;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double z() {
        return z;
    }

    /** The clip coordinate w. */
    public double w() {
        return data[CLIP + 3];
    }

    public double eye(int axis) {
        return data[EYE + axis];
    }

    /** A component in [0, 1]. */
    public double color(int channel) {
        return color[channel];
    }

    /** One of s, t, r and q. A set is a position in the list of units that {@link Geometry} was given. */
    public double texture(int set, int coordinate) {
        return data[TEXTURE + 4 * set + coordinate];
    }

    public void setTexture(int set, double s, double t) {
        int at = TEXTURE + 4 * set;
        data[at] = s;
        data[at + 1] = t;
        data[at + 2] = 0;
        data[at + 3] = 1;
    }

    /** Gives the vertex its data without the geometry stages, as drawing a texture rectangle does. */
    public void setShade(Vec4 clampedColor, double depth) {
        Arrays.setAll(front, clampedColor::get);
        z = depth;
    }

    /** Takes the colour, depth and coordinates of another vertex. */
    public void copy(Vertex other) {
        System.arraycopy(other.data, 0, data, 0, data.length);
        System.arraycopy(other.color, 0, front, 0, 4);
        z = other.z;
    }

    /** A vertex that stays as this one is now. */
    public Vertex snapshot() {
        return new Vertex(this);
    }

    /** Whether a snapshot is still as this vertex is. */
    public boolean matches(Vertex snapshot) {
        return x == snapshot.x
                && y == snapshot.y
                && z == snapshot.z
                && Arrays.equals(data, snapshot.data)
                && Arrays.equals(color, snapshot.color);
    }

    public static boolean haveOneColor(Vertex a, Vertex b, Vertex c) {
        return Arrays.equals(a.color, b.color) && Arrays.equals(a.color, c.color);
    }

    /** Limits to [0, 1]. NaN becomes 0. */
    static double unit(double value) {
        return value > 0 ? Math.min(value, 1) : 0;
    }
}
