package glassay.raster.pixel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class QuantizerTest {
    @Property(seed = "1", tries = 200)
    void aComponentIsTheByteNearestToTheLevelBelow(
            @ForAll @IntRange(min = 1, max = 8) int bits,
            @ForAll @IntRange(max = 3) int x,
            @ForAll @IntRange(max = 3) int y) {
        int max = (1 << bits) - 1;
        int threshold = Quantizer.threshold(x, y);
        Quantizer.Component component = Quantizer.Component.of(max, 0, true);

        assertThat(IntStream.rangeClosed(0, Fraction.ONE).filter(fraction -> {
                    double level = Math.floor(((double) fraction * max + threshold) / Fraction.ONE);
                    return component.toByte(fraction, threshold) != Math.round(255 * level / max);
                }))
                .isEmpty();
    }
}
