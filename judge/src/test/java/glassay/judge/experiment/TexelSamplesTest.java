package glassay.judge.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.ObservedScript;
import glassay.raster.pixel.Rgba;
import glassay.state.image.BaseFormat;
import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TexelSamplesTest {
    private static final BitDepths BYTES = BitDepths.color(8, 8, 8, 8);

    private static TexelSamples samples(ImageFormat format, int width, int height, int level) {
        return new TexelSamples(new Image.Layout(format, width, height, level), BYTES);
    }

    private static List<Integer> component(TexelSamples samples, int channel) {
        return IntStream.range(0, TexelSamples.COUNT)
                .mapToObj(sample -> Rgba.component(samples.color(sample), channel))
                .toList();
    }

    @Test
    void eachComponentTakesTheLowestBytesAndEverySeventhInAnOrderOfItsOwn() {
        List<Integer> bytes = IntStream.range(0, 256)
                .filter(value -> value < 32 || (255 - value) % 7 == 0)
                .boxed()
                .toList();
        List<List<Integer>> components = IntStream.range(0, 4)
                .mapToObj(channel -> component(samples(PixelFormat.RGBA_8888, 8, 8, 0), channel))
                .toList();
        assertThat(components)
                .doesNotHaveDuplicates()
                .allSatisfy(values -> assertThat(values).containsExactlyInAnyOrderElementsOf(bytes));
        assertThat(component(samples(PixelFormat.RGBA_4444, 8, 8, 0), 1))
                .allMatch(value -> value % 17 == 0)
                .contains(0, 255);
    }

    static Stream<Image.Layout> layouts() {
        return Stream.of(
                        PixelFormat.RGB_888,
                        PixelFormat.RGBA_4444,
                        PalettedFormat.values()[0],
                        new ImageFormat.Unsized(BaseFormat.RGB))
                .<Image.Layout>flatMap(
                        format -> Stream.of(new Image.Layout(format, 16, 8, 0), new Image.Layout(format, 2, 4, 1)));
    }

    /** The reference gives back what it is given, so each pixel of a view is its sample times the scale. */
    @ParameterizedTest
    @MethodSource("layouts")
    void eachViewShowsEachSampleOnAPixelOfItsOwn(Image.Layout layout) {
        TexelSamples samples = new TexelSamples(layout, BYTES);
        List<TexelSamples.View> views = Stream.of(1, 4)
                .flatMap(scale -> Stream.of(new TexelSamples.View(false, scale), new TexelSamples.View(true, scale)))
                .toList();
        int[] frame = new Experiment(
                        ObservedScript.REFERENCE, script -> ObservedScript.replay(ObservedScript.REFERENCE, script))
                .frame(gl -> samples.draw(gl, views))
                .orElseThrow();
        for (TexelSamples.View view : views) {
            assertThat(IntStream.range(0, TexelSamples.COUNT)
                            .map(sample -> Rgba.component(frame[view.index(sample)], 1)))
                    .containsExactlyElementsOf(component(samples, view.alpha() ? Rgba.ALPHA : 1).stream()
                            .map(value -> Math.min(255, value * view.scale()))
                            .toList());
        }
    }

    @Test
    void aCopiedLuminanceHasTheBitsOfRedAndItsAlphaThoseOfAlpha() {
        BitDepths surface = BitDepths.color(5, 6, 4, 3);
        assertThat(new TexelSamples(
                                new Image.Layout(new ImageFormat.Unsized(BaseFormat.LUMINANCE_ALPHA), 8, 8, 0), surface)
                        .bits())
                .isEqualTo(BitDepths.color(5, 5, 5, 3));
        assertThat(new TexelSamples(new Image.Layout(new ImageFormat.Unsized(BaseFormat.RGB), 8, 8, 0), surface).bits())
                .isEqualTo(BitDepths.color(5, 6, 4, 0));
    }
}
