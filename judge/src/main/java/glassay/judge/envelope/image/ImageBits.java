package glassay.judge.envelope.image;

import glassay.api.Extension;
import glassay.judge.envelope.range.Allowance;
import glassay.raster.pixel.Rgba;
import glassay.state.DeviceCapabilities;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.RenderTarget;
import glassay.state.image.RenderbufferFormat;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Says how many bits the implementation gives the components of an image, as far as it has let that be seen. */
public final class ImageBits {

    private final DeviceCapabilities capabilities;
    private final Set<BitDepths> surfaces;
    private final BiFunction<Image, Channel, Optional<Integer>> reported;

    public ImageBits(
            DeviceCapabilities capabilities,
            Set<BitDepths> surfaces,
            BiFunction<Image, Channel, Optional<Integer>> reported) {
        this.capabilities = capabilities;
        this.surfaces = surfaces;
        this.reported = reported;
    }

    /** A component that the image lacks counts as one known bit. */
    public ComponentBits of(Image image, Channel channel) {
        if (!image.format().base().has(channel)) {
            return new ComponentBits(1, true);
        }
        if (image.isConfigured()) {
            return new ComponentBits(Math.max(1, image.bits().get(channel)), true);
        }
        return reported.apply(image, channel)
                .map(bits -> new ComponentBits(bits, true))
                .orElseGet(() -> new ComponentBits(
                        Math.min(
                                fewest(image.format(), channel),
                                measured(image, channel).orElse(Integer.MAX_VALUE)),
                        false));
    }

    /** Red, green, blue and alpha of the texels that a texture is given. Only these were measured, and not what is drawn to it. */
    ComponentBits[] ofTexels(Image image) {
        return Rgba.CHANNELS.stream()
                .map(channel -> {
                    ComponentBits least = of(image, channel);
                    boolean copied = image.format() instanceof ImageFormat.Unsized;
                    return measured(image, channel)
                            .filter(bits -> !least.known() && !(copied && bits > least.bits()))
                            .map(bits -> new ComponentBits(bits, true))
                            .orElse(least);
                })
                .toArray(ComponentBits[]::new);
    }

    /** Red, green, blue and alpha. */
    public ComponentBits[] ofColor(Image image) {
        ComponentBits[] bits = new ComponentBits[4];
        Arrays.setAll(bits, channel -> of(image, Rgba.CHANNELS.get(channel)));
        return bits;
    }

    /** What the colours of fragments on their way to a target are carried with (ES 1.1 §2.12.8). */
    public ComponentBits[] ofFragments(RenderTarget target) {
        ComponentBits[] bits = new ComponentBits[4];
        for (int channel = 0; channel < 4; channel++) {
            Channel named = Rgba.CHANNELS.get(channel);
            bits[channel] = target.color().map(image -> of(image, named)).orElse(new ComponentBits(1, true));
        }
        ComponentBits alpha = bits[Rgba.ALPHA];
        bits[Rgba.ALPHA] =
                new ComponentBits(Math.max(alpha.bits(), (int) Allowance.LEAST_ALPHA_BITS.value()), alpha.known());
        return bits;
    }

    /** The bits of a component, if an experiment has shown that they are not the nominal ones. */
    private Optional<Integer> measured(Image image, Channel channel) {
        return capabilities
                .choices()
                .resolution(image.layout())
                .map(bits -> bits.get(channel))
                .filter(bits -> bits != image.format().nominalBits().get(channel));
    }

    /** ES 1.1 sets no floor for textures. Unless fewer are measured, our policy is the type's depth, or for a copy the shallowest surface's. */
    private int fewest(ImageFormat format, Channel channel) {
        if (format instanceof RenderbufferFormat && !capabilities.has(Extension.REQUIRED_INTERNALFORMAT)) {
            return (int) Allowance.LEAST_RENDERBUFFER_BITS.value();
        }
        int least = format.nominalBits().get(channel);
        if (format instanceof ImageFormat.Unsized) {
            for (BitDepths surface : surfaces) {
                least = surface.get(channel) > 0 ? Math.min(least, surface.get(channel)) : least;
            }
        }
        return least;
    }
}
