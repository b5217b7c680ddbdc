package glassay.envelope;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import glassay.state.Profile;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.util.EnumSet;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class EnvelopePropertiesTest {
    private static Readout draw(long seed, boolean calm, BitDepths bits, int samples) {
        Studio studio = new Studio(Profile.reference(
                EnumSet.allOf(Extension.class), new SurfaceFormat(RandomScene.SIZE, RandomScene.SIZE, bits, samples)));
        new RandomScene(studio.gl, seed, calm, true).draw();
        return studio.read();
    }

    @Property(seed = "4", tries = 400)
    void theReferenceLiesInsideItsEnvelope(@ForAll long seed, @ForAll boolean narrow, @ForAll boolean multisampled) {
        Readout pixels = draw(seed, false, narrow ? Studio.RGB565 : Studio.RGBA8888, multisampled ? 4 : 0);
        OptionalInt worst = pixels.worst(pixels.within(pixels.area()));
        assertThat(worst.stream().mapToObj(index -> pixels.seen(index) + ", not " + pixels.allowed(index)))
                .isEmpty();
    }

    /** Every stage of a calm scene adds a few steps at most, so a colour that is 32 steps off is refused. Only on the
     * diagonal, where flat shading may give either triangle's colour, can a range be wider. */
    @Property(seed = "4", tries = 150)
    void theEnvelopeOfACalmSceneIsTight(@ForAll long seed) {
        Readout pixels = draw(seed, true, Studio.RGBA8888, 0);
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
