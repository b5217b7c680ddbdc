package glassay.raster.scan;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.raster.Scene;
import glassay.state.token.PrimitiveMode;
import java.math.BigDecimal;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Lines against the definition of ES 1.1 §3.4.1, evaluated in exact decimal arithmetic. */
class LinePropertiesTest {
    private static final int SIZE = 8;
    private static final BigDecimal EPSILON = new BigDecimal("1e-9");
    private static final BigDecimal HALF = new BigDecimal("0.5");

    /** Coarse grids make ties common. */
    private static double[] ends(Random random, int count) {
        int grid = 1 << random.nextInt(9);
        return random.ints(2L * count, 0, SIZE * grid + 1)
                .mapToDouble(value -> (double) value / grid)
                .toArray();
    }

    private static int[] drawn(double... ends) {
        return new Scene(SIZE)
                .counting()
                .draw(PrimitiveMode.LINE_STRIP, 2, ends)
                .stencils();
    }

    /** Rules 1 and 2 hold with nothing to spare, since the fragments are the ideal ones. */
    @Property(seed = "4", tries = 1000)
    void producesExactlyTheDiamondExitFragments(@ForAll long seed) {
        double[] ends = ends(new Random(seed), 2);

        assertThat(drawn(ends))
                .isEqualTo(IntStream.range(0, SIZE * SIZE)
                        .map(i -> exits(ends, i % SIZE, i / SIZE) ? 1 : 0)
                        .toArray());
    }

    /** Rules 3 and 4. */
    @Property(seed = "5", tries = 500)
    void joinedSegmentsHaveOneFragmentAtEachStepOfTheMajorAxis(@ForAll long seed) {
        Random random = new Random(seed);
        int major = random.nextInt(2);
        double direction = random.nextBoolean() ? 1 : -1;
        double[] ends = new double[8];
        ends[major] = 4 - 3.5 * direction;
        ends[1 - major] = 4.5;
        for (int i = 2; i < ends.length; i += 2) {
            int quarters = 4 + random.nextInt(5);
            ends[i + major] = ends[i - 2 + major] + direction * quarters / 4;
            ends[i + 1 - major] = ends[i - 1 - major] + (random.nextInt(7) - 3) / 4.0;
        }
        int[] counts = drawn(ends);
        StringBuilder steps = new StringBuilder();
        for (int step = 0; step < SIZE; step++) {
            int first = major == 0 ? step : step * SIZE;
            steps.append(IntStream.range(0, SIZE)
                    .map(i -> counts[first + (major == 0 ? i * SIZE : i)])
                    .sum());
        }

        assertThat(steps.toString()).matches(direction > 0 ? "1{3,}0*" : "0*1{3,}");
    }

    private static boolean exits(double[] ends, int column, int row) {
        BigDecimal[] x = new BigDecimal[2];
        BigDecimal[] y = new BigDecimal[2];
        for (int end = 0; end < 2; end++) {
            x[end] = new BigDecimal(ends[2 * end] - column - 0.5).subtract(EPSILON);
            y[end] = new BigDecimal(ends[2 * end + 1] - row - 0.5).subtract(EPSILON.pow(2));
        }
        // Separating axes: the diamond's two normals, and the segment's own.
        BigDecimal dx = x[1].subtract(x[0]);
        BigDecimal dy = y[1].subtract(y[0]);
        BigDecimal offLine = x[0].multiply(dy).subtract(y[0].multiply(dx)).abs();
        boolean meets = overlaps(x[0].add(y[0]), x[1].add(y[1]))
                && overlaps(x[0].subtract(y[0]), x[1].subtract(y[1]))
                && offLine.compareTo(dx.abs().max(dy.abs()).multiply(HALF)) < 0;
        return meets && x[1].abs().add(y[1].abs()).compareTo(HALF) >= 0;
    }

    private static boolean overlaps(BigDecimal a, BigDecimal b) {
        return a.min(b).compareTo(HALF) < 0 && a.max(b).compareTo(HALF.negate()) > 0;
    }
}
