package glassay.judge.envelope.image;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.envelope.range.Ranges;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RangeRowTest {
    /** Few values, so that separate writes often make equal neighbours. */
    private static final int VALUES = 3;

    @Property(seed = "1", tries = 200)
    void runsReadAsIfEveryPixelWereHeld(@ForAll long seed) {
        Random random = new Random(seed);
        int width = 1 + random.nextInt(150);
        RangeRow row = new RangeRow(width, 1);
        double[] plain = new double[width];
        Ranges[] pixels = Ranges.several(1, width);
        for (int step = 0; step < 40; step++) {
            int x = random.nextInt(width);
            int length = 1 + random.nextInt(width - x);
            switch (random.nextInt(6)) {
                case 0 -> {
                    row.load(x, length, pixels, 0);
                    assertThat(Arrays.copyOf(pixels[0].high, length))
                            .isEqualTo(Arrays.copyOfRange(plain, x, x + length));
                }
                case 1 ->
                    assertThat(row.endOfRun(x, x + length))
                            .isEqualTo(IntStream.range(x, x + length)
                                    .filter(each -> plain[each] != plain[x])
                                    .findFirst()
                                    .orElse(x + length));
                case 2 -> {
                    assertThat(row.ends()[2 * x + 1]).isEqualTo(plain[x]);
                    row = random.nextBoolean() ? new RangeRow(width, 1).set(row) : row;
                }
                default -> {
                    int count = random.nextBoolean() ? 1 : length;
                    Arrays.setAll(pixels[0].high, unused -> random.nextInt(VALUES));
                    row.store(x, length, count, pixels, 0);
                    for (int i = 0; i < length; i++) {
                        plain[x + i] = pixels[0].high[i % count];
                    }
                }
            }
        }
    }
}
