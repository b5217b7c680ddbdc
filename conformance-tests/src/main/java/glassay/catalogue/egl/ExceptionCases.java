package glassay.catalogue.egl;

import static glassay.catalogue.egl.EglScriptBuilder.*;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.catalogue.kit.Cases;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javax.microedition.khronos.egl.EGLConfig;
import org.jspecify.annotations.Nullable;

/** Every exception clause of every method. */
public final class ExceptionCases {
    private ExceptionCases() {}

    public static void addTo(Cases all) {
        EglCases cases = new EglCases(all, "exception");
        for (EglCommand command : EglCommand.values()) {
            for (int i = 0; i < command.parameters().size(); i++) {
                int position = i;
                EglRole role = command.parameters().get(i);
                BiConsumer<String, Supplier<@Nullable Object>> add = (fault, argument) -> cases.addCurrent(
                        command.signature().name() + "." + fault + "-" + (position + 1), (egl, handles) -> {
                            new ValidCall(command, handles)
                                    .with(position, argument.get())
                                    .make(egl);
                            egl.eglGetCurrentContext();
                        });
                if (role.isHandle() || role == EglRole.NATIVE || role == EglRole.VALUE) {
                    add.accept("null", () -> null);
                }
                if (role.outputs() > 0) {
                    add.accept("short", () -> new int[role.outputs() - 1]);
                } else if (role == EglRole.CONFIGS) {
                    add.accept("short", () -> new EGLConfig[0]);
                } else if (role == EglRole.ATTRIBUTES) {
                    add.accept("empty", () -> new int[0]);
                    add.accept("unterminated", () -> new int[] {EGL_WIDTH, 1});
                }
            }
        }
        cases.add("eglGetCurrentSurface.neither", (egl, display) -> egl.eglGetCurrentSurface(EGL_WIDTH));
        cases.add("keeps-error", (egl, display) -> {
            egl.holdErrors();
            egl.eglQueryString(display, NO_TOKEN);
            egl.eglTerminate(null);
            egl.eglGetError();
        });
    }
}
