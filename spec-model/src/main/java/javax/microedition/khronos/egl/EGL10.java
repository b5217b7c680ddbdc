package javax.microedition.khronos.egl;

import javax.microedition.khronos.opengles.GL;
import org.jspecify.annotations.Nullable;

/** EGL 1.0. A call that fails returns false, null or the handle of nothing, and {@link #eglGetError} says why. A null handle, an array that is too short and an attribute list without {@link #EGL_NONE} give {@link IllegalArgumentException}. */
public interface EGL10 extends EGL {
    /** Android only: the surface attribute that says whether alpha is premultiplied. */
    int EGL_ALPHA_FORMAT = 0x3088;

    /** Android only: the config attribute for the bits of OpenVG's mask buffer. */
    int EGL_ALPHA_MASK_SIZE = 0x303E;

    /** Config attribute: bits of alpha. */
    int EGL_ALPHA_SIZE = 0x3021;

    /** Error: the resource is in use, for instance by another thread. */
    int EGL_BAD_ACCESS = 0x3002;

    /** Error: resources ran out. */
    int EGL_BAD_ALLOC = 0x3003;

    /** Error: an attribute or its value is unknown. */
    int EGL_BAD_ATTRIBUTE = 0x3004;

    /** Error: there is no such config. */
    int EGL_BAD_CONFIG = 0x3005;

    /** Error: there is no such context. */
    int EGL_BAD_CONTEXT = 0x3006;

    /** Error: the calling thread's surface has gone. */
    int EGL_BAD_CURRENT_SURFACE = 0x3007;

    /** Error: there is no such display. */
    int EGL_BAD_DISPLAY = 0x3008;

    /** Error: the arguments do not suit each other. */
    int EGL_BAD_MATCH = 0x3009;

    /** Error: there is no such native pixmap. */
    int EGL_BAD_NATIVE_PIXMAP = 0x300A;

    /** Error: there is no such native window. */
    int EGL_BAD_NATIVE_WINDOW = 0x300B;

    /** Error: an argument has a value that it cannot have. */
    int EGL_BAD_PARAMETER = 0x300C;

    /** Error: there is no such surface. */
    int EGL_BAD_SURFACE = 0x300D;

    /** Config attribute: bits of blue. */
    int EGL_BLUE_SIZE = 0x3022;

    /** Config attribute: bits of red, green, blue and alpha together. */
    int EGL_BUFFER_SIZE = 0x3020;

    /** Android only: the surface attribute for OpenVG's colour space. */
    int EGL_COLORSPACE = 0x3087;

    /** Android only: the config attribute that tells colour from luminance. */
    int EGL_COLOR_BUFFER_TYPE = 0x303F;

    /** Config attribute: its drawback, or {@link #EGL_NONE}. */
    int EGL_CONFIG_CAVEAT = 0x3027;

    /** Attribute of a config, a surface or a context: the config's unique number. */
    int EGL_CONFIG_ID = 0x3028;

    /** The platform's usual drawing engine, for {@link #eglWaitNative}. */
    int EGL_CORE_NATIVE_ENGINE = 0x305B;

    /** The native display that stands for the platform's default. */
    Object EGL_DEFAULT_DISPLAY = new Object();

    /** Config attribute: bits of depth. */
    int EGL_DEPTH_SIZE = 0x3025;

    /** In a list for {@link #eglChooseConfig}: any value will do. */
    int EGL_DONT_CARE = -1;

    /** Selects the surface that is drawn to. */
    int EGL_DRAW = 0x3059;

    /** String: the names of the extensions, with spaces between them. */
    int EGL_EXTENSIONS = 0x3055;

    /** Sun only: the value of a flag that is off. */
    int EGL_FALSE = 0x0;

    /** Config attribute: bits of green. */
    int EGL_GREEN_SIZE = 0x3023;

    /** Surface attribute: its height in pixels. */
    int EGL_HEIGHT = 0x3056;

    /** Android only: the surface attribute for the density of pixels across. */
    int EGL_HORIZONTAL_RESOLUTION = 0x3090;

    /** DrawingSurface attribute: whether to settle for a smaller size rather than fail. */
    int EGL_LARGEST_PBUFFER = 0x3058;

    /** Config attribute: 0 for the main plane, above for overlays, below for underlays. */
    int EGL_LEVEL = 0x3029;

    /** Android only: the type of a colour buffer that holds luminance. */
    int EGL_LUMINANCE_BUFFER = 0x308F;

    /** Android only: the config attribute for the bits of luminance. */
    int EGL_LUMINANCE_SIZE = 0x303D;

    /** Config attribute: the greatest height of a pbuffer. */
    int EGL_MAX_PBUFFER_HEIGHT = 0x302A;

    /** Config attribute: the greatest area of a pbuffer. */
    int EGL_MAX_PBUFFER_PIXELS = 0x302B;

    /** Config attribute: the greatest width of a pbuffer. */
    int EGL_MAX_PBUFFER_WIDTH = 0x302C;

    /** Config attribute: whether the platform's own drawing works on its surfaces. */
    int EGL_NATIVE_RENDERABLE = 0x302D;

    /** Config attribute: the platform's visual for its windows, or 0. */
    int EGL_NATIVE_VISUAL_ID = 0x302E;

    /** Config attribute: the type of that visual, or {@link #EGL_NONE}. */
    int EGL_NATIVE_VISUAL_TYPE = 0x302F;

    /** Ends an attribute list; as a value, no caveat, visual or transparency. */
    int EGL_NONE = 0x3038;

    /** Caveat: drawing with the config would fail the conformance tests. */
    int EGL_NON_CONFORMANT_CONFIG = 0x3051;

    /** Error: the display is not initialised, or cannot be. */
    int EGL_NOT_INITIALIZED = 0x3001;

    /** Stands for no context. */
    EGLContext EGL_NO_CONTEXT = new EGLContext() {
        @Override
        public GL getGL() {
            throw new IllegalStateException("EGL_NO_CONTEXT has no GL");
        }
    };

    /** Stands for no display. */
    EGLDisplay EGL_NO_DISPLAY = new EGLDisplay() {};

    /** Stands for no surface. */
    EGLSurface EGL_NO_SURFACE = new EGLSurface() {};

    /** Surface type: pbuffers. */
    int EGL_PBUFFER_BIT = 0x1;

    /** Android only: the surface attribute for the shape of a pixel. */
    int EGL_PIXEL_ASPECT_RATIO = 0x3092;

    /** Surface type: pixmaps. */
    int EGL_PIXMAP_BIT = 0x2;

    /** Sun only, and only for EGL 1.0: whether resources outlast a power management event. */
    int EGL_PRESERVED_RESOURCES = 0x3030;

    /** Selects the surface that is read from. */
    int EGL_READ = 0x305A;

    /** Config attribute: bits of red. */
    int EGL_RED_SIZE = 0x3024;

    /** Android only: the config attribute for the client APIs that can draw. */
    int EGL_RENDERABLE_TYPE = 0x3040;

    /** Android only: the surface attribute that says which buffer is drawn to. */
    int EGL_RENDER_BUFFER = 0x3086;

    /** Android only: the type of a colour buffer that holds red, green and blue. */
    int EGL_RGB_BUFFER = 0x308E;

    /** Config attribute: samples for each pixel, or 0 without multisampling. */
    int EGL_SAMPLES = 0x3031;

    /** Config attribute: 1 with multisampling, otherwise 0. */
    int EGL_SAMPLE_BUFFERS = 0x3032;

    /** Android only: drawing goes straight to the visible buffer. */
    int EGL_SINGLE_BUFFER = 0x3085;

    /** Caveat: drawing with the config may be slow. */
    int EGL_SLOW_CONFIG = 0x3050;

    /** Config attribute: bits of stencil. */
    int EGL_STENCIL_SIZE = 0x3026;

    /** The last call had no error. */
    int EGL_SUCCESS = 0x3000;

    /** Config attribute: the bits of the kinds of surface that it supports. */
    int EGL_SURFACE_TYPE = 0x3033;

    /** Config attribute: the blue of the transparent colour. */
    int EGL_TRANSPARENT_BLUE_VALUE = 0x3035;

    /** Config attribute: the green of the transparent colour. */
    int EGL_TRANSPARENT_GREEN_VALUE = 0x3036;

    /** Config attribute: the red of the transparent colour. */
    int EGL_TRANSPARENT_RED_VALUE = 0x3037;

    /** Transparency: pixels of one colour show what is behind the window. */
    int EGL_TRANSPARENT_RGB = 0x3052;

    /** Config attribute: its kind of transparency, or {@link #EGL_NONE}. */
    int EGL_TRANSPARENT_TYPE = 0x3034;

    /** Sun only: the value of a flag that is on. */
    int EGL_TRUE = 0x1;

    /** String: who made the implementation. */
    int EGL_VENDOR = 0x3053;

    /** String: the major and minor version, perhaps with a space and more after them. */
    int EGL_VERSION = 0x3054;

    /** Android only: the surface attribute for the density of pixels upwards. */
    int EGL_VERTICAL_RESOLUTION = 0x3091;

    /** Surface attribute: its width in pixels. */
    int EGL_WIDTH = 0x3057;

    /** Surface type: windows. */
    int EGL_WINDOW_BIT = 0x4;

    /** Writes the configs that match the attributes, best first, and their number; with no array, only counts. */
    boolean eglChooseConfig(
            @Nullable EGLDisplay display,
            int @Nullable [] attributes,
            EGLConfig @Nullable [] configs,
            int capacity,
            int @Nullable [] count);

    /** Copies the colours of a current surface to a native pixmap. */
    boolean eglCopyBuffers(@Nullable EGLDisplay display, @Nullable EGLSurface surface, @Nullable Object nativePixmap);

    /** Makes a context that shares the objects of another, or of {@link #EGL_NO_CONTEXT}, which it also returns on failure. */
    EGLContext eglCreateContext(
            @Nullable EGLDisplay display,
            @Nullable EGLConfig config,
            @Nullable EGLContext shareContext,
            int @Nullable [] attributes);

    /** Makes an off-screen surface, or returns {@link #EGL_NO_SURFACE}. */
    EGLSurface eglCreatePbufferSurface(
            @Nullable EGLDisplay display, @Nullable EGLConfig config, int @Nullable [] attributes);

    /** Makes a surface on a native pixmap, or returns {@link #EGL_NO_SURFACE}. */
    EGLSurface eglCreatePixmapSurface(
            @Nullable EGLDisplay display,
            @Nullable EGLConfig config,
            @Nullable Object nativePixmap,
            int @Nullable [] attributes);

    /** Makes a surface on a native window, or returns {@link #EGL_NO_SURFACE}. */
    EGLSurface eglCreateWindowSurface(
            @Nullable EGLDisplay display,
            @Nullable EGLConfig config,
            @Nullable Object nativeWindow,
            int @Nullable [] attributes);

    /** Destroys a context as soon as it is not current. */
    boolean eglDestroyContext(@Nullable EGLDisplay display, @Nullable EGLContext context);

    /** Destroys a surface as soon as it is not current. */
    boolean eglDestroySurface(@Nullable EGLDisplay display, @Nullable EGLSurface surface);

    /** Writes one attribute of a config. */
    boolean eglGetConfigAttrib(
            @Nullable EGLDisplay display, @Nullable EGLConfig config, int attribute, int @Nullable [] value);

    /** Writes the display's configs and their number; with no array, only counts. */
    boolean eglGetConfigs(
            @Nullable EGLDisplay display, EGLConfig @Nullable [] configs, int capacity, int @Nullable [] count);

    /** The calling thread's context, or {@link #EGL_NO_CONTEXT}. */
    EGLContext eglGetCurrentContext();

    /** The display of the calling thread's context, or {@link #EGL_NO_DISPLAY}. */
    EGLDisplay eglGetCurrentDisplay();

    /** The calling thread's {@link #EGL_READ} or {@link #EGL_DRAW} surface, or {@link #EGL_NO_SURFACE}. */
    EGLSurface eglGetCurrentSurface(int readOrDraw);

    /** The display for a native display, or {@link #EGL_NO_DISPLAY}. */
    EGLDisplay eglGetDisplay(@Nullable Object nativeDisplay);

    /** How the calling thread's last EGL call ended. */
    int eglGetError();

    /** Readies a display and writes its major and minor version, unless the array is null. */
    boolean eglInitialize(@Nullable EGLDisplay display, int @Nullable [] version);

    /** Binds a context and its surfaces to the calling thread; with none of the three, releases them. */
    boolean eglMakeCurrent(
            @Nullable EGLDisplay display,
            @Nullable EGLSurface draw,
            @Nullable EGLSurface read,
            @Nullable EGLContext context);

    /** Writes one attribute of a context. */
    boolean eglQueryContext(
            @Nullable EGLDisplay display, @Nullable EGLContext context, int attribute, int @Nullable [] value);

    /** One of the display's strings, or null on failure. */
    @Nullable
    String eglQueryString(@Nullable EGLDisplay display, int name);

    /** Writes one attribute of a surface. */
    boolean eglQuerySurface(
            @Nullable EGLDisplay display, @Nullable EGLSurface surface, int attribute, int @Nullable [] value);

    /** Android only: releases the calling thread's context and all else that EGL keeps for it. */
    boolean eglReleaseThread();

    /** Shows what was drawn to a current window surface. It does nothing to a pbuffer. */
    boolean eglSwapBuffers(@Nullable EGLDisplay display, @Nullable EGLSurface surface);

    /** Destroys the display's surfaces and contexts as soon as they are not current, and makes it uninitialised. */
    boolean eglTerminate(@Nullable EGLDisplay display);

    /** Waits until GL has drawn, so that the platform can draw next. */
    boolean eglWaitGL();

    /** Waits until one of the platform's engines has drawn to a target, so that GL can draw next. */
    boolean eglWaitNative(int engine, @Nullable Object bindTarget);
}
