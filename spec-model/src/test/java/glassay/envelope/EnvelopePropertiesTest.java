package glassay.envelope;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import glassay.raster.variant.Liberty;
import glassay.raster.variant.Variant;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class EnvelopePropertiesTest {
    private static Readout draw(Variant variant, long seed, boolean calm, BitDepths bits, int samples) {
        return Studio.judge(
                variant,
                new SurfaceFormat(RandomScene.SIZE, RandomScene.SIZE, bits, samples),
                gl -> new RandomScene(gl, seed, calm, true).draw());
    }

    private static void assertInside(Variant variant, long seed, boolean narrow, boolean multisampled) {
        Readout pixels = draw(variant, seed, false, narrow ? Studio.RGB565 : Studio.RGBA8888, multisampled ? 4 : 0);

        OptionalInt worst = pixels.worst(pixels.within(pixels.area()));
        assertThat(worst.stream().mapToObj(index -> pixels.seen(index) + ", not " + pixels.allowed(index)))
                .isEmpty();
    }

    @Property(seed = "4", tries = 400)
    void theReferenceLiesInsideItsEnvelope(@ForAll long seed, @ForAll boolean narrow, @ForAll boolean multisampled) {
        assertInside(Variant.REFERENCE, seed, narrow, multisampled);
    }

    @Property(seed = "4", tries = 1000)
    void everyVariantLiesInsideTheEnvelope(
            @ForAll("variants") Variant variant,
            @ForAll long seed,
            @ForAll boolean narrow,
            @ForAll boolean multisampled) {
        assertInside(variant, seed, narrow, multisampled);
    }

    @Provide
    Arbitrary<Variant> variants() {
        return Arbitraries.subsetOf(Liberty.values())
                .filter(taken ->
                        !taken.containsAll(Set.of(Liberty.LOWEST_LEVEL_OF_DETAIL, Liberty.HIGHEST_LEVEL_OF_DETAIL)))
                .map(Variant::new);
    }

    /** Every stage of a calm scene adds a few steps at most, so a colour that is 32 steps off is refused. Only on the
     * diagonal, where flat shading may give either triangle's colour, can a range be wider. */
    @Property(seed = "4", tries = 150)
    void theEnvelopeOfACalmSceneIsTight(@ForAll long seed) {
        Readout pixels = draw(Variant.REFERENCE, seed, true, Studio.RGBA8888, 0);
        int[] widths = pixels.within(pixels.area())
                .flatMap(index -> IntStream.range(0, 4)
                        .map(channel -> Rgba.component(pixels.high()[index], channel)
                                - Rgba.component(pixels.low()[index], channel)))
                .sorted()
                .toArray();
        assertThat(pixels.worst(pixels.within(pixels.area()))).isEmpty();
        assertThat(widths[widths.length * 95 / 100])
                .as("the 95th percentile of the widths")
                .isLessThan(32);
    }
}
