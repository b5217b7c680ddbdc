package glassay.harness.stranger;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.api.Signature;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.stream.IntStream;
import javax.microedition.khronos.egl.EGL;
import javax.microedition.khronos.egl.EGL11;

/** A sound EGL whose tokens all lie higher than Khronos's, and whose bits for pbuffers and windows have changed places. */
public final class RenumberedEgl {
    private static final int SHIFT = 0x4000;
    private static final int SURFACE_TYPE = 0x3033;

    private RenumberedEgl() {}

    /** Makes the copy of the API that goes with {@link AndroidEgl} into this one's. */
    static String edit(String line) {
        return line.replaceFirst("(int EGL_\\w+ = 0x)3(0..;)", "$17$2")
                .replace("EGL_PBUFFER_BIT = 0x1;", "EGL_PBUFFER_BIT = 4;")
                .replace("EGL_WINDOW_BIT = 0x4;", "EGL_WINDOW_BIT = 1;")
                .replace("new " + AndroidEgl.class.getName() + "()", RenumberedEgl.class.getName() + ".create()");
    }

    public static EGL create() {
        EGL11 sound = new AndroidEgl();
        return (EGL) Proxy.newProxyInstance(
                EGL.class.getClassLoader(),
                new Class<?>[] {EGL11.class},
                (proxy, method, arguments) -> invoke(sound, method, arguments == null ? new Object[0] : arguments));
    }

    private static Object invoke(EGL11 sound, Method method, Object[] arguments) throws Throwable {
        List<EglRole> roles = EglCommand.of(Signature.of(method)).orElseThrow().parameters();
        for (int i = 0; i < arguments.length; i++) {
            if (roles.get(i) == EglRole.TOKEN) {
                arguments[i] = exchanged(0, (Integer) arguments[i]);
            } else if (roles.get(i) == EglRole.ATTRIBUTES && arguments[i] instanceof int[] list) {
                arguments[i] = IntStream.range(0, list.length)
                        .map(at -> exchanged(at % 2 == 0 ? 0 : exchanged(0, list[at - 1]), list[at]))
                        .toArray();
            }
        }
        Object result;
        try {
            result = method.invoke(sound, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
        int value = roles.indexOf(EglRole.VALUE);
        if (value > 0 && Boolean.TRUE.equals(result) && arguments[value] instanceof int[] room) {
            room[0] = exchanged((Integer) arguments[value - 1], room[0]);
        }
        return result instanceof Integer error ? (Object) exchanged(0, error) : result;
    }

    /** It works both ways, so a number of Khronos's means nothing to this EGL. */
    private static int exchanged(int attribute, int word) {
        if (attribute == SURFACE_TYPE) {
            return (word & ~5) | (word & 1) << 2 | (word & 4) >> 2;
        }
        return (word & ~SHIFT) >> 8 == 0x30 ? word ^ SHIFT : word;
    }
}
