package glassay.speed.driver;

import java.util.Locale;
import java.util.Map;

/** Mesa's two software drivers, as the benchmarks run them. */
public enum Mesa {
    LLVMPIPE,
    SOFTPIPE;

    /** What {@code GL_RENDERER} contains. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Chooses the driver, on the calling thread alone and without a shader cache. */
    public Map<String, String> environment() {
        return Map.of("GALLIUM_DRIVER", label(), "LP_NUM_THREADS", "0", "MESA_SHADER_CACHE_DISABLE", "true");
    }
}
