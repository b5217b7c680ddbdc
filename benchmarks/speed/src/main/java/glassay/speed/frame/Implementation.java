package glassay.speed.frame;

import glassay.backend.Backend;
import glassay.backend.lwjgl.LwjglBackend;
import glassay.backend.reference.ReferenceBackend;
import glassay.speed.driver.Mesa;
import java.util.Optional;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** What draws a frame. All of them stand behind the same binding. */
public enum Implementation {
    REFERENCE,
    TWO_CORES,
    LLVMPIPE,
    SOFTPIPE;

    Optional<Mesa> driver() {
        return switch (this) {
            case LLVMPIPE -> Optional.of(Mesa.LLVMPIPE);
            case SOFTPIPE -> Optional.of(Mesa.SOFTPIPE);
            default -> Optional.empty();
        };
    }

    /** What {@code GL_RENDERER} must contain. */
    String renderer() {
        return driver().map(Mesa::label).orElse("glassay reference");
    }

    /** One process can load one driver. */
    Backend load() {
        if (driver().isPresent()) {
            driver().get().environment().forEach(Implementation::setVariable);
            return new LwjglBackend();
        }
        return new ReferenceBackend();
    }

    /** Mesa takes its settings from the environment, and JMH cannot give a fork one of its own. */
    private static void setVariable(String name, String value) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long setenv = DynamicLinkLoader.dlsym(
                    DynamicLinkLoader.dlopen("libc.so.6", DynamicLinkLoader.RTLD_LAZY), "setenv");
            JNI.invokePPI(MemoryUtil.memAddress(stack.UTF8(name)), MemoryUtil.memAddress(stack.UTF8(value)), 1, setenv);
        }
    }
}
