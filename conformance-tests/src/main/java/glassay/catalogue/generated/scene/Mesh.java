package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;

import glassay.catalogue.generated.random.RandomSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/** Primitives in normalised device coordinates. None is so thin or short that rounding could turn it over. */
public record Mesh(int mode, List<Vector3D> places) {
    /** Within the view volume, and further from its sides than any rounding reaches. */
    public static final float INSIDE = 0.94f;

    private static final double LEAST_HEIGHT = 0.3;
    private static final int MOST_TRIES = 1000;

    public static Mesh triangles(RandomSource dice, float reach) {
        int mode = dice.pick(GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN);
        // A vertex that completes no triangle is ignored (ES 1.1 §2.6.1).
        return of(dice, mode, mode == GL_TRIANGLES ? dice.pick(3, 6, 7, 9) : dice.between(4, 6), reach);
    }

    public static Mesh lines(RandomSource dice, float reach) {
        return of(dice, dice.pick(GL_LINES, GL_LINE_STRIP, GL_LINE_LOOP), dice.between(4, 7), reach);
    }

    public static Mesh points(RandomSource dice) {
        return of(dice, GL_POINTS, dice.between(4, 8), INSIDE);
    }

    /** Tries values until one is clear of an edge. Each try succeeds far more often than not. */
    public static <T> T clearOf(Supplier<T> values, Predicate<T> isClear) {
        return Stream.generate(values)
                .limit(MOST_TRIES)
                .filter(isClear)
                .findFirst()
                .orElseThrow();
    }

    public static Vector3D vector(RandomSource dice, float reach) {
        return new Vector3D(dice.real(-reach, reach), dice.real(-reach, reach), dice.real(-reach, reach));
    }

    public static Vector3D direction(RandomSource dice) {
        return clearOf(() -> vector(dice, 1), vector -> vector.getNorm() > 0.2).normalize();
    }

    Mesh turned() {
        return new Mesh(
                mode,
                places.stream()
                        .map(place -> new Vector3D(-place.getX(), -place.getY(), place.getZ()))
                        .toList());
    }

    public int size() {
        return places.size();
    }

    private static Mesh of(RandomSource dice, int mode, int count, float reach) {
        Mesh mesh = new Mesh(mode, new ArrayList<>());
        while (mesh.size() < count) {
            mesh.places.add(clearOf(() -> place(dice, reach), mesh::canTake));
        }
        return mesh;
    }

    /** Some vertices lie on the corners and centres of pixels, where ties arise. */
    private static Vector3D place(RandomSource dice, float reach) {
        Vector3D free = vector(dice, reach);
        double grid = dice.oneIn(3) ? SceneBuilder.SIDE : 1 << 16;
        return new Vector3D(Math.rint(free.getX() * grid) / grid, Math.rint(free.getY() * grid) / grid, free.getZ());
    }

    private boolean canTake(Vector3D next) {
        if (places.isEmpty()) {
            return true;
        }
        Vector3D fromLast = flat(next.subtract(places.get(size() - 1)));
        Vector3D fromFirst = flat(next.subtract(places.get(0)));
        if (Math.min(fromLast.getNorm(), fromFirst.getNorm()) < 2 * LEAST_HEIGHT && mode != GL_POINTS) {
            return false;
        } else if (size() < 2 || mode < GL_TRIANGLES || (mode == GL_TRIANGLES && size() % 3 != 2)) {
            return true;
        }
        Vector3D fromOther = mode == GL_TRIANGLE_FAN ? fromFirst : flat(next.subtract(places.get(size() - 2)));
        double longest = Math.max(fromLast.distance(fromOther), Math.max(fromLast.getNorm(), fromOther.getNorm()));
        return fromLast.crossProduct(fromOther).getNorm() / longest >= LEAST_HEIGHT;
    }

    private static Vector3D flat(Vector3D vector) {
        return new Vector3D(vector.getX(), vector.getY(), 0);
    }
}
