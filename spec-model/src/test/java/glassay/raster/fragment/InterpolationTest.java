package glassay.raster.fragment;

import static glassay.state.StateTable.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.raster.Scene;
import glassay.state.Attribute;
import glassay.state.image.BitDepths;
import glassay.state.image.PixelFormat;
import glassay.state.token.Comparison;
import glassay.state.token.PrimitiveMode;
import glassay.state.token.texture.MagFilter;
import glassay.state.token.texture.MinFilter;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Large triangles under perspective, against ES 1.1 equation 3.6 evaluated in double precision. */
class InterpolationTest {
    private static final int SIZE = 256;

    @Property(seed = "13", tries = 30)
    void coloursDepthsAndTextureCoordinatesAreTheNearestValues(@ForAll long seed) {
        Random random = new Random(seed);
        double[] x = random.ints(3, 0, 16 * SIZE).mapToDouble(i -> i / 16.0).toArray();
        double[] y = random.ints(3, 0, 16 * SIZE).mapToDouble(i -> i / 16.0).toArray();
        double[] z = random.ints(3, 0, 1025).mapToDouble(i -> i / 1024.0).toArray();
        double[] w = random.ints(3, 1, 30).asDoubleStream().toArray();
        double[] f = random.ints(3, 0, 256).mapToDouble(i -> i / 255.0).toArray();
        Scene scene = new Scene(SIZE, new BitDepths(8, 8, 8, 8, 24, 8), 0).counting();
        scene.enable(DEPTH_TEST).set(DEPTH_FUNC, Comparison.ALWAYS);
        scene.array(Attribute.COLOR, 4, f[0], 0, 0, 1, f[1], 0, 0, 1, f[2], 0, 0, 1);
        // Between the two texels' centres the filtered alpha is a ramp from 0 to 1.
        scene.texture(MinFilter.LINEAR, MagFilter.LINEAR, Scene.upload(PixelFormat.ALPHA_8, 2, 0, 0, 255));
        scene.array(Attribute.TEXTURE_COORD, 2, 0.25 + f[0] / 2, 0, 0.25 + f[1] / 2, 0, 0.25 + f[2] / 2, 0);
        scene.draw(
                PrimitiveMode.TRIANGLES,
                4,
                IntStream.range(0, 3)
                        .boxed()
                        .flatMapToDouble(v -> DoubleStream.of(x[v] * w[v], y[v] * w[v], z[v] * w[v], w[v]))
                        .toArray());
        int[] reds = scene.plane(0);
        int[] alphas = scene.plane(3);
        int[] counts = scene.stencils();
        int[] depths = scene.depths();

        double colorError = 0;
        double depthError = 0;
        int wronglyCovered = 0;
        for (int i = 0; i < counts.length; i++) {
            double[] b = barycentric(x, y, i % SIZE + 0.5, Math.floorDiv(i, SIZE) + 0.5);
            double least = Math.min(b[0], Math.min(b[1], b[2]));
            wronglyCovered += least != 0 && counts[i] != (least > 0 ? 1 : 0) ? 1 : 0;
            if (counts[i] > 0) {
                double exact = 255
                        * (b[0] * f[0] / w[0] + b[1] * f[1] / w[1] + b[2] * f[2] / w[2])
                        / (b[0] / w[0] + b[1] / w[1] + b[2] / w[2]);
                colorError = Math.max(colorError, Math.max(Math.abs(reds[i] - exact), Math.abs(alphas[i] - exact)));
                depthError = Math.max(
                        depthError, Math.abs(depths[i] - 0xFFFFFF * (b[0] * z[0] + b[1] * z[1] + b[2] * z[2])));
            }
        }

        assertThat(wronglyCovered).isZero();
        assertThat(colorError).isLessThan(0.53);
        assertThat(depthError).isLessThan(0.501);
    }

    private static double[] barycentric(double[] x, double[] y, double px, double py) {
        double[] areas = new double[3];
        for (int v = 0; v < 3; v++) {
            areas[v] = (x[(v + 1) % 3] - px) * (y[(v + 2) % 3] - py) - (x[(v + 2) % 3] - px) * (y[(v + 1) % 3] - py);
        }
        double whole = areas[0] + areas[1] + areas[2];
        return new double[] {areas[0] / whole, areas[1] / whole, areas[2] / whole};
    }
}
