package glassay.api;

import static glassay.api.EglRole.*;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The table of the methods of {@code EGL10} and {@code EGL11}. None is overloaded. */
public enum EglCommand implements Operation {
    GET_ERROR("eglGetError", TOKEN),
    GET_DISPLAY("eglGetDisplay", DISPLAY, NATIVE),
    INITIALIZE("eglInitialize", FLAG, DISPLAY, VERSION),
    TERMINATE("eglTerminate", FLAG, DISPLAY),
    QUERY_STRING("eglQueryString", TEXT, DISPLAY, TOKEN),
    GET_CONFIGS("eglGetConfigs", FLAG, DISPLAY, CONFIGS, CAPACITY, COUNT),
    CHOOSE_CONFIG("eglChooseConfig", FLAG, DISPLAY, ATTRIBUTES, CONFIGS, CAPACITY, COUNT),
    GET_CONFIG_ATTRIB("eglGetConfigAttrib", FLAG, DISPLAY, CONFIG, TOKEN, VALUE),
    CREATE_WINDOW_SURFACE("eglCreateWindowSurface", SURFACE, DISPLAY, CONFIG, NATIVE, ATTRIBUTES),
    CREATE_PIXMAP_SURFACE("eglCreatePixmapSurface", SURFACE, DISPLAY, CONFIG, NATIVE, ATTRIBUTES),
    CREATE_PBUFFER_SURFACE("eglCreatePbufferSurface", SURFACE, DISPLAY, CONFIG, ATTRIBUTES),
    DESTROY_SURFACE("eglDestroySurface", FLAG, DISPLAY, SURFACE),
    QUERY_SURFACE("eglQuerySurface", FLAG, DISPLAY, SURFACE, TOKEN, VALUE),
    SURFACE_ATTRIB("eglSurfaceAttrib", FLAG, DISPLAY, SURFACE, TOKEN, NUMBER),
    BIND_TEX_IMAGE("eglBindTexImage", FLAG, DISPLAY, SURFACE, TOKEN),
    RELEASE_TEX_IMAGE("eglReleaseTexImage", FLAG, DISPLAY, SURFACE, TOKEN),
    CREATE_CONTEXT("eglCreateContext", CONTEXT, DISPLAY, CONFIG, CONTEXT, ATTRIBUTES),
    DESTROY_CONTEXT("eglDestroyContext", FLAG, DISPLAY, CONTEXT),
    QUERY_CONTEXT("eglQueryContext", FLAG, DISPLAY, CONTEXT, TOKEN, VALUE),
    MAKE_CURRENT("eglMakeCurrent", FLAG, DISPLAY, SURFACE, SURFACE, CONTEXT),
    GET_CURRENT_CONTEXT("eglGetCurrentContext", CONTEXT),
    GET_CURRENT_SURFACE("eglGetCurrentSurface", SURFACE, TOKEN),
    GET_CURRENT_DISPLAY("eglGetCurrentDisplay", DISPLAY),
    RELEASE_THREAD("eglReleaseThread", FLAG),
    WAIT_GL("eglWaitGL", FLAG),
    WAIT_NATIVE("eglWaitNative", FLAG, TOKEN, BIND_TARGET),
    SWAP_BUFFERS("eglSwapBuffers", FLAG, DISPLAY, SURFACE),
    COPY_BUFFERS("eglCopyBuffers", FLAG, DISPLAY, SURFACE, NATIVE),
    SWAP_INTERVAL("eglSwapInterval", FLAG, DISPLAY, NUMBER);

    private static final Map<Signature, EglCommand> BY_SIGNATURE =
            Arrays.stream(values()).collect(Collectors.toMap(EglCommand::signature, command -> command));

    private final Signature signature;
    private final EglRole result;
    private final List<EglRole> parameters;

    EglCommand(String name, EglRole result, EglRole... parameters) {
        this.result = result;
        this.parameters = List.of(parameters);
        this.signature = new Signature(
                name, this.parameters.stream().<Class<?>>map(EglRole::type).toList());
    }

    public static Optional<EglCommand> of(Signature signature) {
        return Optional.ofNullable(BY_SIGNATURE.get(signature));
    }

    public Signature signature() {
        return signature;
    }

    public EglRole result() {
        return result;
    }

    public List<EglRole> parameters() {
        return parameters;
    }

    /** Whether it makes a surface or a context. */
    public boolean creates() {
        return result.isHandle() && parameters.contains(CONFIG);
    }

    @Override
    public boolean isQuery() {
        return result == TOKEN || result == TEXT || parameters.contains(VALUE);
    }
}
