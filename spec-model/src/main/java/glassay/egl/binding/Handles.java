package glassay.egl.binding;

import glassay.api.EglRole;
import glassay.engine.EglEngine;
import glassay.engine.EglRequest;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;

/** The objects that stand for one engine's handles. A handle keeps its object, so programs may compare with {@code ==}. */
final class Handles {
    private final EglEngine engine;
    private final Map<Object, Key> keys = new WeakHashMap<>();
    private final Map<Key, WeakReference<Object>> objects = new WeakHashMap<>();

    private record Key(EglRole role, int number) {}

    Handles(EglEngine engine) {
        this.engine = engine;
    }

    synchronized Object object(EglRole role, int number) {
        if (number == EglRequest.NONE) {
            return none(role);
        }
        Key key = new Key(role, number);
        Object object =
                Optional.ofNullable(objects.get(key)).map(WeakReference::get).orElse(null);
        if (object == null) {
            object = switch (role) {
                case DISPLAY -> new EGLDisplay() {};
                case SURFACE -> new EGLSurface() {};
                case CONTEXT -> new BoundContext(engine, number);
                default -> new EGLConfig() {};
            };
            // An entry lives as long as its own key, so a dying one must not be reused.
            objects.remove(key);
            objects.put(key, new WeakReference<>(object));
            keys.put(object, key);
        }
        return object;
    }

    synchronized int number(EglRole role, Object object) {
        Key key = keys.get(object);
        return key != null ? key.number() : none(role).equals(object) ? EglRequest.NONE : EglRequest.FOREIGN;
    }

    private static Object none(EglRole role) {
        return switch (role) {
            case DISPLAY -> EGL10.EGL_NO_DISPLAY;
            case SURFACE -> EGL10.EGL_NO_SURFACE;
            default -> EGL10.EGL_NO_CONTEXT;
        };
    }
}
