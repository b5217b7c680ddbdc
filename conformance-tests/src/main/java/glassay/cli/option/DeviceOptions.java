package glassay.cli.option;

import glassay.api.TokenNames;
import glassay.harness.UsageException;
import glassay.harness.capture.DescribedDevice;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.SurfaceFormat;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the user knows of a device that cannot host the worker. */
public final class DeviceOptions {
    private static final int GREATEST_LIMIT = 1 << 16;

    @Mixin
    SurfaceOption surface = new SurfaceOption();

    @Option(
            names = "--subpixel-bits",
            paramLabel = "N",
            description = "The device's GL_SUBPIXEL_BITS. Default: 4, the least that is legal.")
    @Nullable
    Integer subpixelBits;

    @Option(
            names = "--limit",
            paramLabel = "NAME=N",
            split = ",",
            description = "Another limit of the device, such as GL_MAX_TEXTURE_UNITS=4; of a range, the upper end."
                    + " Default: the least that is legal.")
    Map<String, Integer> limits = new LinkedHashMap<>();

    @Option(
            names = "--extensions",
            paramLabel = "LIST",
            description = "The device's GL_EXTENSIONS, separated by spaces or commas."
                    + " Default: only the one that the case is about.")
    @Nullable
    String extensions;

    public DescribedDevice device() {
        Map<Limit, Integer> known = new EnumMap<>(Limit.class);
        limits.forEach((name, value) -> known.put(limit(name), value));
        if (subpixelBits != null) {
            known.put(Limit.SUBPIXEL_BITS, subpixelBits);
        }
        known.forEach((limit, value) -> {
            int most = limit == Limit.SUBPIXEL_BITS ? Integer.SIZE : GREATEST_LIMIT;
            int least = limit == Limit.MAX_VIEWPORT_DIMS ? SurfaceFormat.DEFAULT.width() : limit.minimum();
            if (value < least || value > most) {
                throw new UsageException(
                        name(limit) + " is given as " + value + ". Give a number from " + least + " to " + most + ".");
            }
        });
        return new DescribedDevice(
                surface.defaultSurface(), Optional.ofNullable(extensions).map(DeviceOptions::names), known);
    }

    private static Set<String> names(String list) {
        Set<String> names = DeviceCapabilities.parseExtensions(list.replace(',', ' '));
        names.stream().filter(name -> !name.startsWith("GL_")).findFirst().ifPresent(name -> {
            throw new UsageException("--extensions has '" + name
                    + "'. Give names as GL_EXTENSIONS spells them, such as GL_OES_framebuffer_object.");
        });
        return names;
    }

    private static Limit limit(String name) {
        return OptionValues.pick("The name in --limit", name, Limit.values(), DeviceOptions::name);
    }

    private static String name(Limit limit) {
        return TokenNames.name(limit.pname());
    }
}
