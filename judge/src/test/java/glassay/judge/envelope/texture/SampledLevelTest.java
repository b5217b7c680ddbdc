package glassay.judge.envelope.texture;

import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.judge.envelope.image.ImageBits;
import glassay.judge.envelope.image.RangeImage;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.state.DeviceCapabilities;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.image.SurfaceFormat;
import glassay.state.token.texture.Wrap;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SampledLevelTest {
    private static final int SIDE = 4;
    private static final ImageBits UNREPORTED = new ImageBits(
            DeviceCapabilities.reference(Extension.IMPLEMENTED, SurfaceFormat.DEFAULT),
            Set.of(SurfaceFormat.DEFAULT.bits()),
            (image, channel) -> Optional.empty());
    private static final List<PixelFormat> OF_BYTES = Arrays.stream(PixelFormat.values())
            .filter(format -> format.type() == GL_UNSIGNED_BYTE)
            .toList();

    /** Its ranges do not keep it from being collected. */
    private Image uploaded;

    @Property(seed = "1", tries = 500)
    void bytesAreReadAsTheirRangesAre(@ForAll long seed, @ForAll boolean linear, @ForAll Wrap wrap) {
        Random random = new Random(seed);
        RangeImage image = upload(OF_BYTES.get(random.nextInt(OF_BYTES.size())), random);
        Lookups at = TextureRangesTest.lookups(coordinate(random), coordinate(random), new Range());

        assertThat(image.isExact()).isTrue();
        double[] asBytes = read(image, wrap, linear, at);
        image.row(0);

        assertThat(image.isExact()).isFalse();
        double[] asRanges = read(image, wrap, linear, at);
        for (int end = 0; end < asBytes.length; end++) {
            int outwards = end % 2 == 0 ? -1 : 1;
            assertThat(outwards * (asBytes[end] - asRanges[end]) + 0.0).isBetween(0.0, 1e-14);
        }
    }

    private RangeImage upload(PixelFormat format, Random random) {
        uploaded = new Image(new Image.Layout(format, SIDE, SIDE, 0), format.nominalBits(), 1);
        // Few colours make many cells of equal texels, which have no error.
        int[] colors = {0, -1, random.nextInt(), random.nextInt()};
        Arrays.setAll(uploaded.values(), unused -> colors[random.nextInt(colors.length)]);
        RangeImage ranges = new RangeImage(uploaded, UNREPORTED);
        IntStream.range(0, SIDE).forEach(ranges::followUpload);
        return ranges;
    }

    private static Range coordinate(Random random) {
        double low = random.nextDouble(-2, 2);
        return new Range().set(low, low + random.nextDouble(1.5 / SIDE));
    }

    private static double[] read(RangeImage image, Wrap wrap, boolean linear, Lookups at) {
        Ranges[] color = Ranges.several(4, 1);
        Arrays.stream(color).forEach(component -> component.empty(1));
        new SampledLevel(image, wrap, wrap, new InnerWeights(new ScratchBuffers())).read(linear, at, 0, 1, color);
        return Arrays.stream(color)
                .map(Ranges::clamp)
                .flatMapToDouble(component -> DoubleStream.of(component.low[0], component.high[0]))
                .toArray();
    }
}
