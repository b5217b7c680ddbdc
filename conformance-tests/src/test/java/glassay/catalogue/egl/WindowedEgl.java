package glassay.catalogue.egl;

import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.egl.binding.EglBinding;
import glassay.egl.model.ReferenceEglEngine;
import glassay.egl.state.Config;
import glassay.egl.state.ConfigAttribute;
import glassay.egl.state.EglCapabilities;
import glassay.state.image.SurfaceFormat;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;

/** The reference's EGL with configs for windows alone, and a window of 64 x 64 pixels that a swap copies to. */
public class WindowedEgl extends EglBinding {
    static final int SIDE = SurfaceFormat.DEFAULT.width();

    private final ByteBuffer screen = ByteBuffer.allocateDirect(SIDE * SIDE * Integer.BYTES);

    public WindowedEgl() {
        this(EGL_WINDOW_BIT);
    }

    WindowedEgl(int surfaceBits) {
        super(new ReferenceEglEngine(
                Extension.IMPLEMENTED,
                new EglCapabilities(
                        1,
                        Set.of(),
                        EglCapabilities.REFERENCE.configs().stream()
                                .map(config -> forSurfaces(config, surfaceBits))
                                .toList(),
                        Set.of())));
    }

    private static Config forSurfaces(Config config, int surfaceBits) {
        Map<ConfigAttribute, Integer> attributes = new EnumMap<>(config.attributes());
        attributes.put(ConfigAttribute.SURFACE_TYPE, surfaceBits);
        return new Config(attributes);
    }

    @Override
    public boolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
        if (eglGetCurrentSurface(EGL_DRAW).equals(surface)) {
            ((Gles) eglGetCurrentContext().getGL()).glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, screen);
        }
        return super.eglSwapBuffers(display, surface);
    }

    public int colorAt(int x, int y) {
        return screen.getInt((y * SIDE + x) * Integer.BYTES) >>> Byte.SIZE;
    }
}
