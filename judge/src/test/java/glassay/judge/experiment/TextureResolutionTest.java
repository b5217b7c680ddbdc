package glassay.judge.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.binding.Binding;
import glassay.model.ReferenceEngine;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.rewrite.Es10Subset;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.Limit;
import glassay.state.image.BaseFormat;
import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.SurfaceFormat;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextureResolutionTest {
    private static final DeviceCapabilities DEVICE =
            DeviceCapabilities.reference(EnumSet.allOf(Extension.class), SurfaceFormat.DEFAULT);
    private static final Image.Layout USUAL = new Image.Layout(PixelFormat.RGBA_8888, 8, 8, 0);
    private static final BitDepths BYTES = BitDepths.color(8, 8, 8, 8);
    private static final BitDepths NIBBLES = BitDepths.color(4, 4, 4, 4);

    static Stream<Image.Layout> layouts() {
        return Stream.of(
                        Stream.of(PixelFormat.values()),
                        Stream.of(PalettedFormat.values()),
                        Stream.of(BaseFormat.values())
                                .filter(BaseFormat::isColor)
                                .map(ImageFormat.Unsized::new))
                .<ImageFormat>flatMap(formats -> formats)
                .flatMap(format -> Stream.of(new Image.Layout(format, 32, 16, 0), new Image.Layout(format, 2, 1, 2)));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void eachImageIsMeasuredApartFromTheOtherLevelsOfItsMipmap(Image.Layout layout) {
        BitDepths nominal = layout.format().nominalBits();
        BitDepths fewer = BitDepths.of(channel -> Math.min(3, nominal.get(channel)));
        Image.Layout large = new Image.Layout(layout.format(), 64, 64, 0);

        assertThat(measure(DEVICE, Map.of(), layout)).isEqualTo(nominal);
        assertThat(measure(DEVICE, Map.of(layout, fewer, large, nominal), layout))
                .isEqualTo(fewer);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 5, 6, 7})
    void eachComponentHasItsOwnBits(int bits) {
        BitDepths stored = BitDepths.color(bits, 8, 8 - bits, bits);

        assertThat(measure(DEVICE, Map.of(USUAL, stored), USUAL)).isEqualTo(stored);
    }

    @Test
    void aTypeMayBeStoredWithMoreBitsThatCannotHoldItsLevels() {
        Image.Layout packed = new Image.Layout(PixelFormat.RGBA_4444, 8, 8, 0);
        BitDepths stored = BitDepths.color(5, 5, 5, 1);

        assertThat(measure(DEVICE, Map.of(packed, stored), packed)).isEqualTo(stored);
    }

    @Test
    void aShallowSurfaceShowsTwoBitsMoreThanItHas() {
        DeviceCapabilities shallow =
                DEVICE.with(DEVICE.limits(), new SurfaceFormat(64, 64, BitDepths.color(5, 6, 5, 0), 0));
        BitDepths stored = BitDepths.color(5, 6, 5, 4);

        assertThat(measure(shallow, Map.of(USUAL, stored), USUAL)).isEqualTo(stored);
        assertThat(measure(shallow, Map.of(), USUAL).red()).isGreaterThanOrEqualTo(7);
    }

    @Test
    void anImplementationOfEs10IsMeasuredWithItsOwnCalls() {
        DeviceCapabilities es10 = new DeviceCapabilities(
                "", "", "OpenGL ES-CM 1.0", Set.of(), DEVICE.limits(), Map.of(), DEVICE.surface());
        Experiment real =
                experiment(es10, es10.withChoices(ImplementationChoices.REFERENCE.withTexturesOf(4)), gl -> gl);
        Experiment checked = new Experiment(es10, script -> {
            assertThat(script.calls()).allMatch(Es10Subset::has);
            return real.replay().apply(script);
        });

        assertThat(TextureResolution.of(checked, USUAL)).isEqualTo(NIBBLES);
    }

    @Test
    void keepingTheLeadingBitsIsAResolutionToo() {
        assertThat(measure(uploading(each(value -> 17 * (value >> 4))))).isEqualTo(NIBBLES);
    }

    @Test
    void aFaultIsNoResolution() {
        List<Consumer<ByteBuffer>> faults = List.of(
                // White is no longer white.
                each(value -> value & 0xF0),
                each(value -> Math.max(0, value - 6)),
                each(value -> 17 * ((value + 8) / 17) ^ (value == 3 ? 2 : 0)),
                each(value -> Math.min(255, 17 * (value / 17 + 1))),
                each(value -> 0),
                // Every second texel repeats the one before.
                texels -> {
                    for (int at = 0; at < texels.capacity(); at += 8) {
                        texels.putInt(at + 4, texels.getInt(at));
                    }
                });

        assertThat(faults)
                .allSatisfy(fault -> assertThat(measure(uploading(fault))).isEqualTo(BYTES));
    }

    @Test
    void roundingAfterTheCombinerIsNoResolution() {
        Experiment real = experiment(DEVICE, DEVICE, gl -> gl);
        Experiment rounding = new Experiment(DEVICE, script -> {
            List<Observation> seen = real.replay().apply(script);
            seen.get(seen.size() - 1)
                    .memories()
                    .values()
                    .forEach(read -> each(value -> 17 * ((value + 8) / 17)).accept(ByteBuffer.wrap(read.content())));
            return seen;
        });

        assertThat(TextureResolution.of(rounding, USUAL)).isEqualTo(BYTES);
    }

    @Test
    void anImageThatIsRefusedKeepsItsBits() {
        Image.Layout odd = new Image.Layout(PixelFormat.RGBA_8888, 3, 3, 0);
        DeviceCapabilities plain = DeviceCapabilities.reference(EnumSet.noneOf(Extension.class), SurfaceFormat.DEFAULT);

        assertThat(measure(plain, Map.of(odd, NIBBLES), odd)).isEqualTo(BYTES);
        assertThat(measure(DEVICE, Map.of(odd, NIBBLES), odd)).isEqualTo(NIBBLES);
    }

    private static BitDepths measure(
            DeviceCapabilities capabilities, Map<Image.Layout, BitDepths> stored, Image.Layout layout) {
        return TextureResolution.of(
                experiment(
                        capabilities,
                        capabilities.withChoices(new ImplementationChoices(stored, true, false)),
                        gl -> gl),
                layout);
    }

    private static BitDepths measure(UnaryOperator<Gles> fault) {
        return TextureResolution.of(experiment(DEVICE, DEVICE, fault), USUAL);
    }

    private static Experiment experiment(
            DeviceCapabilities known, DeviceCapabilities actual, UnaryOperator<Gles> alteration) {
        return new Experiment(known, script -> {
            Replayer replayer =
                    new Replayer(alteration.apply(Binding.over(new ReferenceEngine(actual))), script.errors());
            return script.calls().stream().map(replayer::next).toList();
        });
    }

    private static UnaryOperator<Gles> uploading(Consumer<ByteBuffer> change) {
        return gl -> (Gles) Proxy.newProxyInstance(
                Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("glTexImage2D")) {
                        change.accept((ByteBuffer) arguments[8]);
                    }
                    return method.invoke(gl, arguments);
                });
    }

    private static Consumer<ByteBuffer> each(IntUnaryOperator change) {
        return bytes -> {
            for (int at = 0; at < bytes.capacity(); at++) {
                bytes.put(at, (byte) change.applyAsInt(bytes.get(at) & 0xFF));
            }
        };
    }

    /** Level 4 of this size would need a base beyond the limit, or one of more than 2^20 texels. */
    @ParameterizedTest
    @CsvSource({"16, 2, 1", "2048, 128, 64"})
    void aLevelWhoseMipmapCannotBeBuiltIsMeasuredAsABase(float limit, int width, int height) {
        Map<Limit, List<Float>> limits = new EnumMap<>(DEVICE.limits());
        limits.put(Limit.MAX_TEXTURE_SIZE, List.of(limit));
        Image.Layout base = new Image.Layout(PixelFormat.RGBA_8888, width, height, 0);
        Image.Layout level = new Image.Layout(PixelFormat.RGBA_8888, width, height, 4);
        assertThat(measure(DEVICE.with(limits, DEVICE.surface()), Map.of(base, NIBBLES, level, BYTES), level))
                .isEqualTo(NIBBLES);
    }
}
