package glassay.raster.table;

/** Which coordinates of a direction address each face of a cube map (OES_texture_cube_map), in the order of {@link ImageTarget#FACES}. */
public enum CubeFace {
    POSITIVE_X(new Axis(0, 1), new Axis(2, -1), new Axis(1, -1)),
    NEGATIVE_X(new Axis(0, -1), new Axis(2, 1), new Axis(1, -1)),
    POSITIVE_Y(new Axis(1, 1), new Axis(0, 1), new Axis(2, 1)),
    NEGATIVE_Y(new Axis(1, -1), new Axis(0, 1), new Axis(2, -1)),
    POSITIVE_Z(new Axis(2, 1), new Axis(0, 1), new Axis(1, -1)),
    NEGATIVE_Z(new Axis(2, -1), new Axis(0, -1), new Axis(1, -1));

    private final Axis major;
    private final Axis s;
    private final Axis t;

    /** A coordinate of the direction, 0 to 2, and the sign that it takes. */
    public record Axis(int index, int sign) {
        public float of(float[] vector) {
            return sign * vector[index];
        }
    }

    CubeFace(Axis major, Axis s, Axis t) {
        this.major = major;
        this.s = s;
        this.t = t;
    }

    /** The face that a direction points at. A tie goes to x before y before z. */
    public static CubeFace of(float x, float y, float z) {
        if (Math.abs(x) >= Math.abs(y) && Math.abs(x) >= Math.abs(z)) {
            return x < 0 ? NEGATIVE_X : POSITIVE_X;
        }
        if (Math.abs(y) >= Math.abs(z)) {
            return y < 0 ? NEGATIVE_Y : POSITIVE_Y;
        }
        return z < 0 ? NEGATIVE_Z : POSITIVE_Z;
    }

    /** The face's position in {@link ImageTarget#FACES}. */
    public int index() {
        return 2 * major.index() + (major.sign() < 0 ? 1 : 0);
    }

    /** Gives |ma|. */
    public Axis major() {
        return major;
    }

    /** Gives sc. */
    public Axis s() {
        return s;
    }

    /** Gives tc. */
    public Axis t() {
        return t;
    }
}
