package glassay.judge.envelope.image;

import static glassay.judge.envelope.Ends.STEP;
import static glassay.judge.envelope.Ends.assertEnds;
import static glassay.judge.envelope.Ends.range;
import static glassay.judge.envelope.Ends.ranges;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.judge.envelope.EnvelopeRenderer;
import glassay.judge.envelope.range.PixelSet;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.PixelLimits;
import glassay.raster.pixel.Rgba;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.image.SurfaceFormat;
import glassay.state.object.Texture;
import glassay.state.token.texture.TextureKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Conversion to the bits of an image, and what uploads and copies leave in a texture. */
class ImageRangesTest {
    private final EnvelopeRenderer renderer = EnvelopeRenderer.of(4, EnvelopeRenderer.RGBA8888, 0);

    private static Range converted(UnaryOperator<Ranges> conversion, double low, double high) {
        return conversion.apply(ranges(range(0, 1), range(low, high))).get(1);
    }

    /** ES 1.1 §2.12.8. With three bits the levels are sevenths, and with more the rounding is to fifteenths or finer. */
    @Test
    void aColourIsCarriedWithTheBitsOfTheBufferOrMore() {
        ComponentBits known = new ComponentBits(3, true);
        assertEnds(converted(known::convert, 2.5 / 7, 4.5 / 7), 2.0 / 7, 5.0 / 7);
        assertEnds(converted(known::convert, 2.0 / 7, 4.0 / 7), 2.0 / 7 - 1.0 / 30, 4.0 / 7 + 1.0 / 30);
        assertEnds(
                converted(color -> new ComponentBits(3, false).store(color, false), 0.4, 0.5),
                0.4 - 1.0 / 7,
                0.5 + 1.0 / 7);
        assertEnds(converted(new ComponentBits(3, false)::convert, 0.4, 0.5), 0.4 - 1.0 / 7, 0.5 + 1.0 / 7);
    }

    /** §4.1.8. */
    @Test
    void ditheringGoesFromALevelBelowTheNearestToTheCeilingInEighths() {
        ComponentBits known = new ComponentBits(3, true);
        assertEnds(converted(color -> known.store(color, true), 2.5 / 7, 4.0 / 8), 1.0 / 7, 4.0 / 7);
        assertEnds(converted(color -> known.store(color, true), 2.6 / 7, 4.1 / 8), 2.0 / 7, 5.0 / 7);
        assertEnds(
                converted(color -> new ComponentBits(3, false).store(color, true), 0.4, 0.5),
                0.4 - 1.5 / 7,
                0.5 + 2.0 / 7);
    }

    @Test
    void aFloatNextToALevelIsThatLevel() {
        ComponentBits bits = new ComponentBits(8, true);
        assertEnds(converted(color -> bits.store(color, false), 0.2 - 1e-7, 0.2 + 1e-7), 0.2, 0.2);
        assertEnds(converted(color -> bits.store(color, false), 0.2 - 1e-6, 0.2 + 1e-6), 50 * STEP, 52 * STEP);
        assertThat(bits.ceiling(0)).isEqualTo(Double.valueOf(0));
    }

    /** Their ranges do not keep them from being collected. */
    private final List<Image> images = new ArrayList<>();

    private Image image(ImageFormat format) {
        Image image = new Image(new Image.Layout(format, 2, 2, 0), format.nominalBits(), 1);
        images.add(image);
        return image;
    }

    private static ImageBits bits(
            Set<Extension> extensions, ImplementationChoices choices, Optional<Integer> reported) {
        return new ImageBits(
                DeviceCapabilities.reference(extensions, SurfaceFormat.DEFAULT).withChoices(choices),
                Set.of(EnvelopeRenderer.RGBA8888, EnvelopeRenderer.RGB565),
                (image, channel) -> reported);
    }

    @Test
    void anImageHasTheFewestLegalBitsUntilItsOwnAreReported() {
        ImageBits unseen = bits(Set.of(), ImplementationChoices.REFERENCE, Optional.empty());
        Image copy = image(new ImageFormat.Unsized(BaseFormat.RGBA));
        assertThat(unseen.of(image(PixelFormat.RGBA_4444), Channel.RED)).isEqualTo(new ComponentBits(4, false));
        assertThat(unseen.of(image(PixelFormat.RGB_565), Channel.ALPHA)).isEqualTo(new ComponentBits(1, true));
        assertThat(unseen.ofColor(copy)).extracting(ComponentBits::bits).containsExactly(5, 6, 5, 8);
        assertThat(unseen.of(image(RenderbufferFormat.RGBA4), Channel.RED)).isEqualTo(new ComponentBits(1, false));
        assertThat(bits(Set.of(), ImplementationChoices.REFERENCE, Optional.of(7))
                        .ofTexels(copy))
                .containsOnly(new ComponentBits(7, true));
    }

    @Test
    void measuredBitsHoldForTexelsButACopyKeepsNoMoreThanItsSource() {
        ImageBits measured = bits(Set.of(), ImplementationChoices.REFERENCE.withTexturesOf(6), Optional.empty());
        assertThat(measured.ofTexels(image(PixelFormat.RGBA_8888))).containsOnly(new ComponentBits(6, true));
        assertThat(measured.ofColor(image(PixelFormat.RGBA_8888))).containsOnly(new ComponentBits(6, false));
        assertThat(measured.ofTexels(image(PixelFormat.RGBA_4444))).containsOnly(new ComponentBits(4, false));
        assertThat(measured.ofTexels(image(new ImageFormat.Unsized(BaseFormat.RGBA))))
                .startsWith(new ComponentBits(5, false), new ComponentBits(6, true));
    }

    private Range texel(int x, int y, int channel) {
        Texture texture = renderer.clientState().texture(TextureKind.TEXTURE_2D);
        return renderer.stored(texture.images().findFirst().orElseThrow(), x, y, channel);
    }

    @Test
    void aSubImageChangesItsOwnTexelsAlone() {
        renderer.run("""
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 4, 4, 0, GL_RGB, GL_UNSIGNED_BYTE, direct(new byte[] {repeat(51, 48)}))
    glTexSubImage2D(GL_TEXTURE_2D, 0, 2, 1, 1, 2, GL_RGB, GL_UNSIGNED_BYTE, direct(new byte[] {1, 2, 3, 0, 4, 5, 6, 0}))
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 3, 4, 1, GL_RGB, GL_UNSIGNED_BYTE, direct(new byte[] {repeat(9, 12)}))
    """);
        assertEnds(texel(2, 1, 0), STEP, STEP);
        assertEnds(texel(2, 2, 2), 6 * STEP, 6 * STEP);
        assertEnds(texel(1, 3, 1), 9 * STEP, 9 * STEP);
        assertEnds(texel(1, 1, 0), 0.2, 0.2);
        assertEnds(texel(2, 0, 0), 0.2, 0.2);
        assertEnds(texel(1, 1, 3), 1, 1);
    }

    @Test
    void aTexelOfFewBitsMayBeWidenedAStepOff() {
        renderer.run(
                "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, direct(new byte[] {0x55, 0x55, 0, 0}))");
        assertEnds(texel(0, 0, 0), 84 * STEP, 86 * STEP);
    }

    @Test
    void anAlphaTextureIsBlackEvenIfItIsUndefined() {
        renderer.run("glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, 0, 0, 1, 1, 0)");
        assertEnds(texel(0, 0, 2), 0, 0);
        assertEnds(texel(0, 0, 3), 0, 1);
    }

    /** Entry 1 of the palette is 0x18 throughout, between the four-bit levels 0x11 and 0x22. Only texel (1, 1) uses it. */
    @Test
    void aPalettedTexelGoesToTheMeasuredLevelOnEitherSide() {
        EnvelopeRenderer coarse = new EnvelopeRenderer(renderer.clientState()
                        .capabilities()
                        .withChoices(ImplementationChoices.REFERENCE.withTexturesOf(4)))
                .run(
                        "glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_PALETTE4_RGBA8_OES, 2, 2, 0, 66, direct(new byte[] {repeat(0, 4), repeat(0x18, 4), repeat(0, 57), 1}))");
        Image level = coarse.clientState()
                .texture(TextureKind.TEXTURE_2D)
                .images()
                .findFirst()
                .orElseThrow();
        assertEnds(coarse.stored(level, 1, 1, 3), 0x11 * STEP, 0x22 * STEP);
        assertEnds(coarse.stored(level, 1, 0, 3), 0, 0);
    }

    /** The copy starts a pixel below and left of the surface, of which only pixel (1, 0) has any red. */
    @ParameterizedTest
    @ValueSource(strings = {"GL_LUMINANCE", "GL_LUMINANCE_ALPHA"})
    void aCopyTakesLuminanceFromRedAndKnowsNothingOutsideItsSource(String format) {
        renderer.clear(0, 1);
        renderer.run("glEnable(GL_SCISSOR_TEST); glScissor(1, 0, 1, 1)").clear(0.2f, 1);
        renderer.run("glCopyTexImage2D(GL_TEXTURE_2D, 0, %s, -1, -1, 8, 8, 0)", format);
        assertEnds(texel(2, 1, 1), 0.2 - STEP, 0.2 + STEP);
        assertEnds(texel(2, 1, 2), 0.2 - STEP, 0.2 + STEP);
        assertEnds(texel(4, 4, 0), 0, 0);
        Stream.of(texel(0, 1, 0), texel(2, 0, 0), texel(5, 4, 0), texel(4, 5, 0))
                .forEach(outside -> assertEnds(outside, 0, 1));
    }

    @Test
    void anUpdateOfSharedRowsLeavesEachItsOwnCopyToChange() {
        RangeImage ranges =
                renderer.contents.of(renderer.clientState().drawTarget().color().orElseThrow());
        renderer.clear(0.2f, 1);
        assertThat(ranges.isFlat()).isTrue();
        ranges.update(new Bounds(0, 2, 4, 3), PixelSet.ALL, false, pixel -> pixel[0].put(0, 0.5, 0.6));
        assertThat(ranges.isFlat()).isFalse();
        ranges.update(new Bounds(1, 0, 2, 1), PixelSet.ALL, false, pixel -> pixel[2].put(0, 0.7, 0.8));
        assertEnds(ranges.pixel(1, 3)[0].get(0), 0.2, 0.2);
        assertEnds(ranges.pixel(1, 1)[2].get(0), 0, 0);
        assertEnds(ranges.hull()[0].get(0), 0.2, 0.6);
        assertEnds(ranges.hull()[2].get(0), 0, 0.8);
        assertEnds(ranges.hull()[3].get(0), 1, 1);
    }

    @Test
    void aReadGoesToTheLevelOfItsFormatOnEitherSide() {
        renderer.clear(0.5f, 1);
        PixelLimits limits = new PixelTransferRanges(renderer.contents)
                .read(
                        renderer.clientState().drawTarget().color().orElseThrow(),
                        new Bounds(1, 2, 3, 4),
                        PixelSet.ALL,
                        PixelFormat.RGB_565,
                        0);
        assertThat(limits.low()).hasSize(4).containsOnly(Rgba.of(123, 0, 0, 255));
        assertThat(limits.high()).hasSize(4).containsOnly(Rgba.of(132, 0, 0, 255));
    }

    @Test
    void onlyBytesThatAreKeptAsTheyCameAreExact() {
        BiPredicate<PixelFormat, Integer> exact = (format, bits) -> {
            RangeImage ranges = new RangeImage(
                    image(format),
                    bits(Set.of(), ImplementationChoices.REFERENCE.withTexturesOf(bits), Optional.empty()));
            ranges.followUpload(0);
            ranges.followUpload(1);
            return ranges.isExact();
        };
        assertThat(Stream.of(PixelFormat.values()).filter(format -> exact.test(format, 8)))
                .containsExactlyInAnyOrderElementsOf(Stream.of(PixelFormat.values())
                        .filter(format -> format.type() == GL_UNSIGNED_BYTE)
                        .toList());
        assertThat(PixelFormat.values()).noneMatch(format -> exact.test(format, 6));
    }

    @Test
    void anImageWithoutAlphaIsOpaqueWhateverIsStored() {
        RangeImage ranges = new RangeImage(image(PixelFormat.RGB_565), renderer.contents.imageBits);
        assertEnds(ranges.pixel(1, 1)[Rgba.ALPHA].get(0), 1, 1);
        assertThat(ranges.pixel(1, 1)).allMatch(component -> component.count == 1);
        assertThat(ranges.complete(Rgba.of(1, 2, 3, 4))).isEqualTo(Rgba.of(1, 2, 3, 255));
    }

    @Test
    void aPalettedTexelOfEightBitsIsExact() {
        renderer.run(
                "glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_PALETTE4_RGBA8_OES, 1, 1, 0, 65, direct(new byte[] {51, repeat(0, 64)}))");
        assertEnds(texel(0, 0, 0), 0.2, 0.2);
    }

    @Test
    void aCopyOfColoursKeepsThemApart() {
        renderer.clear(1, 1);
        renderer.run("glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 1, 1, 0)");
        assertEnds(texel(0, 0, 0), 1, 1);
        assertEnds(texel(0, 0, 1), 0, 0);
    }

    @Test
    void aRowThatWasWrittenIsSharedAgainOnceTheImageIsFilled() {
        RangeImage ranges = new RangeImage(image(PixelFormat.RGBA_8888), renderer.contents.imageBits);
        Ranges[] undefined = ranges.pixel(0, 0);
        Runnable write =
                () -> ranges.update(new Bounds(0, 0, 1, 1), PixelSet.ALL, false, pixel -> pixel[0].put(0, 0.5, 0.5));
        write.run();
        ranges.fill(undefined);
        write.run();
        assertEnds(ranges.pixel(0, 1)[0].get(0), 0, 1);
    }
}
