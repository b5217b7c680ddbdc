package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.composite;
import static glassay.catalogue.generated.random.RandomValues.dependent;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.scene.SceneValues.vector;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/** Primitives in normalised device coordinates. None is so thin or short that rounding could turn it over. */
public record Mesh(int mode, List<Vector3D> places) {
    /** Within the view volume, and further from its sides than any rounding reaches. */
    public static final float INSIDE = 0.94f;

    public static final Arbitrary<Mesh> POINTS = of(GL_POINTS, between(4, 8), INSIDE);

    private static final double LEAST_HEIGHT = 0.3;

    public static Arbitrary<Mesh> triangles(float reach) {
        // A vertex that completes no triangle is ignored (ES 1.1 §2.6.1).
        return dependent(
                Arbitraries.of(GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN),
                mode -> of(mode, mode == GL_TRIANGLES ? Arbitraries.of(3, 6, 7, 9) : between(4, 6), reach));
    }

    public static Arbitrary<Mesh> lines(float reach) {
        return dependent(Arbitraries.of(GL_LINES, GL_LINE_STRIP, GL_LINE_LOOP), mode -> of(mode, between(4, 7), reach));
    }

    Mesh rotated() {
        return new Mesh(
                mode,
                places.stream()
                        .map(at -> new Vector3D(-at.getX(), -at.getY(), at.getZ()))
                        .toList());
    }

    public int size() {
        return places.size();
    }

    private static Arbitrary<Mesh> of(int mode, Arbitrary<Integer> sizes, float reach) {
        return composite(random -> {
            Mesh mesh = new Mesh(mode, new ArrayList<>());
            for (int left = random.next(sizes); left > 0; left--) {
                mesh.places.add(random.next(place(reach).filter(mesh::canTake)));
            }
            return mesh;
        });
    }

    /** Some vertices lie on the corners and centres of pixels, where ties arise. */
    private static Arbitrary<Vector3D> place(float reach) {
        return Combinators.combine(vector(reach), oneIn(3)).as((free, snapped) -> {
            double grid = snapped ? SceneBuilder.SIDE : 1 << 16;
            return new Vector3D(
                    Math.rint(free.getX() * grid) / grid, Math.rint(free.getY() * grid) / grid, free.getZ());
        });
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
