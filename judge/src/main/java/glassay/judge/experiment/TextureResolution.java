package glassay.judge.experiment;

import glassay.api.Version;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.experiment.TexelSamples.View;
import glassay.raster.pixel.Rgba;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the bits with which an implementation stores a texture image (ES 1.1 §3.7.1). A number of bits is accepted only if it
 * accounts for every sample: values that would share a level look exactly alike, and each looks as that level should. So a
 * fault that is no such rounding leaves the image held to the bits that it was given with.
 */
public final class TextureResolution {
    /** The combiner's scale shows two bits more than the surface has, and tells storage from any later rounding. */
    private static final int SCALE = 4;

    /** A level whose mipmap would begin with more texels than this is not built just to be measured. */
    private static final int MOST_TEXELS = 1 << 20;

    private final DeviceCapabilities capabilities;
    private final TexelSamples samples;
    private final List<View> views;
    private final int[] frame;

    /** The conversions that take a value to the level on one side of it, which is what the envelope allows. */
    private enum Rounding {
        NEAREST,
        DOWN,
        LEADING_BITS;

        int level(int value, int from, int to) {
            int given = Rgba.rescale(value, 255, max(from));
            return switch (this) {
                case NEAREST -> Rgba.rescale(given, max(from), max(to));
                case DOWN -> given * max(to) / max(from);
                case LEADING_BITS -> value >> (Byte.SIZE - to);
            };
        }
    }

    private TextureResolution(DeviceCapabilities capabilities, TexelSamples samples, List<View> views, int[] frame) {
        this.capabilities = capabilities;
        this.samples = samples;
        this.views = views;
        this.frame = frame;
    }

    /** The resolution of an image. It is the nominal one in each component that the samples do not show to have another. */
    public static BitDepths of(Experiment experiment, Image.Layout layout) {
        DeviceCapabilities capabilities = experiment.capabilities();
        TexelSamples samples = new TexelSamples(
                buildable(layout, capabilities), capabilities.surface().bits());
        List<View> views = new ArrayList<>();
        for (int scale : capabilities.esVersion() == Version.ES10 ? List.of(1) : List.of(1, SCALE)) {
            Stream.of(Channel.RED, Channel.ALPHA)
                    .filter(layout.format().base()::has)
                    .forEach(channel -> views.add(new View(channel == Channel.ALPHA, scale)));
        }
        BitDepths nominal = layout.format().nominalBits();
        return experiment
                .frame(gl -> samples.draw(gl, views))
                .map(frame -> new TextureResolution(capabilities, samples, views, frame))
                .map(seen ->
                        BitDepths.of(channel -> seen.otherThanGiven(channel).orElse(nominal.get(channel))))
                .orElse(nominal);
    }

    private static Image.Layout buildable(Image.Layout layout, DeviceCapabilities capabilities) {
        double factor = Math.scalb(1.0, layout.level());
        boolean fits = Math.max(layout.width(), layout.height()) * factor <= capabilities.limit(Limit.MAX_TEXTURE_SIZE)
                && factor * factor * layout.width() * layout.height() <= MOST_TEXELS;
        return fits ? layout : new Image.Layout(layout.format(), layout.width(), layout.height(), 0);
    }

    /** More bits than the samples can show would fit them too, so the fewest that fit are the ones that are known. */
    private OptionalInt otherThanGiven(Channel channel) {
        int given = samples.bits().get(channel);
        return IntStream.range(1, given == 0 ? 1 : Byte.SIZE)
                .filter(bits -> Stream.of(Rounding.values())
                        .anyMatch(rounding -> views.stream()
                                .filter(view -> view.alpha() == (channel == Channel.ALPHA))
                                .allMatch(view -> fits(view, channel, bits, rounding))))
                .limit(1)
                .filter(bits -> bits != given)
                .findFirst();
    }

    private boolean fits(View view, Channel channel, int bits, Rounding rounding) {
        Channel shownIn = view.alpha() ? Channel.GREEN : channel;
        Map<Integer, Integer> looks = new HashMap<>();
        for (int sample = 0; sample < TexelSamples.COUNT; sample++) {
            int value = Rgba.component(samples.color(sample), Rgba.CHANNELS.indexOf(channel));
            int level = rounding.level(value, samples.bits().get(channel), bits);
            int seen = Rgba.component(frame[view.index(sample)], Rgba.CHANNELS.indexOf(shownIn));
            if (looks.computeIfAbsent(level, unused -> seen) != seen
                    || !shows(view, (double) level / max(bits), shownIn, seen)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a texel may come back as a byte, by the allowances of the stages that it passes. */
    private boolean shows(View view, double texel, Channel channel, int seen) {
        double error = view.scale()
                        * (Allowance.WIDENING_ERROR.value() + (view.scale() > 1 ? Allowance.COMBINER_ERROR.value() : 0))
                + (view.alpha() ? Allowance.BLEND_ERROR.value() : 0);
        double levels = Math.scalb(1.0, capabilities.surface().bits().get(channel)) - 1;
        double low = Math.floor(Math.min(1, view.scale() * texel - error) * levels) / levels;
        double high = Math.ceil((view.scale() * texel + error) * levels) / levels;
        return seen >= Math.floor(255 * low) - capabilities.reformatting()
                && seen <= Math.ceil(255 * high) + capabilities.reformatting();
    }

    private static int max(int bits) {
        return (1 << bits) - 1;
    }
}
