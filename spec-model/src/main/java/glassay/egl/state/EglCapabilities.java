package glassay.egl.state;

import static glassay.egl.state.ConfigAttribute.*;

import glassay.state.Limit;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.microedition.khronos.egl.EGL10;

/**
 * What an EGL implementation says of itself. The model takes it as input.
 *
 * @param minor the minor version; the major one is always 1
 * @param advertised the names in {@code EGL_EXTENSIONS}
 * @param nullConstants those of {@code EGL_DEFAULT_DISPLAY}, {@code EGL_NO_CONTEXT} and the like for which null stands
 */
public record EglCapabilities(int minor, Set<String> advertised, List<Config> configs, Set<String> nullConstants) {
    public static final EglCapabilities REFERENCE = new EglCapabilities(1, Set.of(), referenceConfigs(), Set.of());

    public Optional<Config> config(int id) {
        return configs.stream().filter(config -> config.id() == id).findFirst();
    }

    /** Whether the implementation must know an attribute by its version, or has been seen to. */
    public boolean knows(ConfigAttribute attribute) {
        return attribute.origin() == Origin.EGL_1_0
                || (attribute.origin() == Origin.EGL_1_1 && minor >= 1)
                || configs.stream().anyMatch(config -> config.attributes().containsKey(attribute));
    }

    private static List<Config> referenceConfigs() {
        List<Config> configs = new ArrayList<>();
        for (int samples : List.of(0, 4)) {
            for (BitDepths color :
                    List.of(BitDepths.color(5, 6, 5, 0), BitDepths.color(8, 8, 8, 0), BitDepths.color(8, 8, 8, 8))) {
                for (int[] ancillary : new int[][] {{0, 0}, {16, 0}, {16, 8}, {24, 8}}) {
                    BitDepths bits = color.with(Channel.DEPTH, ancillary[0]).with(Channel.STENCIL, ancillary[1]);
                    configs.add(referenceConfig(configs.size() + 1, bits, samples));
                }
            }
        }
        return List.copyOf(configs);
    }

    private static Config referenceConfig(int id, BitDepths bits, int samples) {
        Map<ConfigAttribute, Integer> values = new EnumMap<>(ConfigAttribute.class);
        Arrays.stream(ConfigAttribute.values())
                .filter(attribute -> attribute.origin() != Origin.LATER)
                .forEach(attribute -> values.put(attribute, 0));
        int side = Limit.MAX_VIEWPORT_DIMS.reference().get(0).intValue();
        values.put(CONFIG_ID, id);
        values.put(RED_SIZE, bits.red());
        values.put(GREEN_SIZE, bits.green());
        values.put(BLUE_SIZE, bits.blue());
        values.put(ALPHA_SIZE, bits.alpha());
        values.put(BUFFER_SIZE, bits.red() + bits.green() + bits.blue() + bits.alpha());
        values.put(DEPTH_SIZE, bits.depth());
        values.put(STENCIL_SIZE, bits.stencil());
        values.put(SAMPLE_BUFFERS, samples > 0 ? 1 : 0);
        values.put(SAMPLES, samples);
        values.put(SURFACE_TYPE, EGL10.EGL_PBUFFER_BIT);
        values.put(MAX_PBUFFER_WIDTH, side);
        values.put(MAX_PBUFFER_HEIGHT, side);
        values.put(MAX_PBUFFER_PIXELS, side * side);
        values.put(CONFIG_CAVEAT, EGL10.EGL_NONE);
        values.put(NATIVE_VISUAL_TYPE, EGL10.EGL_NONE);
        values.put(TRANSPARENT_TYPE, EGL10.EGL_NONE);
        values.put(BIND_TO_TEXTURE_RGB, samples == 0 ? 1 : 0);
        values.put(BIND_TO_TEXTURE_RGBA, samples == 0 && bits.alpha() > 0 ? 1 : 0);
        values.put(MIN_SWAP_INTERVAL, 1);
        values.put(MAX_SWAP_INTERVAL, 1);
        return new Config(Collections.unmodifiableMap(values));
    }
}
