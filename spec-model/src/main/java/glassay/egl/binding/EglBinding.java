package glassay.egl.binding;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.binding.ExceptionClause;
import glassay.engine.EglEngine;
import glassay.engine.EglRequest;
import glassay.engine.Reply;
import java.util.ArrayList;
import java.util.List;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import org.jspecify.annotations.Nullable;

/** The EGL interfaces of JSR 239 over an engine. It is a class so that it can be the provider of a service. */
public class EglBinding implements EGL11 {
    /** The one native window, for an engine that has windows. */
    public static final Object NATIVE_WINDOW = new Object();

    private final EglEngine engine;
    private final Handles handles;

    public EglBinding(EglEngine engine) {
        this.engine = engine;
        this.handles = new Handles(engine);
    }

    @Override
    public boolean eglChooseConfig(
            @Nullable EGLDisplay display,
            int @Nullable [] attributes,
            EGLConfig @Nullable [] configs,
            int capacity,
            int @Nullable [] count) {
        return flag(EglCommand.CHOOSE_CONFIG, display, attributes, configs, capacity, count);
    }

    @Override
    public boolean eglCopyBuffers(
            @Nullable EGLDisplay display, @Nullable EGLSurface surface, @Nullable Object nativePixmap) {
        return flag(EglCommand.COPY_BUFFERS, display, surface, nativePixmap);
    }

    @Override
    public EGLContext eglCreateContext(
            @Nullable EGLDisplay display,
            @Nullable EGLConfig config,
            @Nullable EGLContext shareContext,
            int @Nullable [] attributes) {
        return (EGLContext) handle(EglCommand.CREATE_CONTEXT, display, config, shareContext, attributes);
    }

    @Override
    public EGLSurface eglCreatePbufferSurface(
            @Nullable EGLDisplay display, @Nullable EGLConfig config, int @Nullable [] attributes) {
        return (EGLSurface) handle(EglCommand.CREATE_PBUFFER_SURFACE, display, config, attributes);
    }

    @Override
    public EGLSurface eglCreatePixmapSurface(
            @Nullable EGLDisplay display,
            @Nullable EGLConfig config,
            @Nullable Object nativePixmap,
            int @Nullable [] attributes) {
        return (EGLSurface) handle(EglCommand.CREATE_PIXMAP_SURFACE, display, config, nativePixmap, attributes);
    }

    @Override
    public EGLSurface eglCreateWindowSurface(
            @Nullable EGLDisplay display,
            @Nullable EGLConfig config,
            @Nullable Object nativeWindow,
            int @Nullable [] attributes) {
        return (EGLSurface) handle(EglCommand.CREATE_WINDOW_SURFACE, display, config, nativeWindow, attributes);
    }

    @Override
    public boolean eglDestroyContext(@Nullable EGLDisplay display, @Nullable EGLContext context) {
        return flag(EglCommand.DESTROY_CONTEXT, display, context);
    }

    @Override
    public boolean eglDestroySurface(@Nullable EGLDisplay display, @Nullable EGLSurface surface) {
        return flag(EglCommand.DESTROY_SURFACE, display, surface);
    }

    @Override
    public boolean eglGetConfigAttrib(
            @Nullable EGLDisplay display, @Nullable EGLConfig config, int attribute, int @Nullable [] value) {
        return flag(EglCommand.GET_CONFIG_ATTRIB, display, config, attribute, value);
    }

    @Override
    public boolean eglGetConfigs(
            @Nullable EGLDisplay display, EGLConfig @Nullable [] configs, int capacity, int @Nullable [] count) {
        return flag(EglCommand.GET_CONFIGS, display, configs, capacity, count);
    }

    @Override
    public EGLContext eglGetCurrentContext() {
        return (EGLContext) handle(EglCommand.GET_CURRENT_CONTEXT);
    }

    @Override
    public EGLDisplay eglGetCurrentDisplay() {
        return (EGLDisplay) handle(EglCommand.GET_CURRENT_DISPLAY);
    }

    @Override
    public EGLSurface eglGetCurrentSurface(int readOrDraw) {
        return (EGLSurface) handle(EglCommand.GET_CURRENT_SURFACE, readOrDraw);
    }

    @Override
    public EGLDisplay eglGetDisplay(@Nullable Object nativeDisplay) {
        return (EGLDisplay) handle(EglCommand.GET_DISPLAY, nativeDisplay);
    }

    @Override
    public int eglGetError() {
        return call(EglCommand.GET_ERROR).value();
    }

    @Override
    public boolean eglInitialize(@Nullable EGLDisplay display, int @Nullable [] version) {
        return flag(EglCommand.INITIALIZE, display, version);
    }

    @Override
    public boolean eglMakeCurrent(
            @Nullable EGLDisplay display,
            @Nullable EGLSurface draw,
            @Nullable EGLSurface read,
            @Nullable EGLContext context) {
        return flag(EglCommand.MAKE_CURRENT, display, draw, read, context);
    }

    @Override
    public boolean eglQueryContext(
            @Nullable EGLDisplay display, @Nullable EGLContext context, int attribute, int @Nullable [] value) {
        return flag(EglCommand.QUERY_CONTEXT, display, context, attribute, value);
    }

    @Override
    public @Nullable String eglQueryString(@Nullable EGLDisplay display, int name) {
        return (String) call(EglCommand.QUERY_STRING, display, name).reference();
    }

    @Override
    public boolean eglQuerySurface(
            @Nullable EGLDisplay display, @Nullable EGLSurface surface, int attribute, int @Nullable [] value) {
        return flag(EglCommand.QUERY_SURFACE, display, surface, attribute, value);
    }

    @Override
    public boolean eglReleaseThread() {
        return flag(EglCommand.RELEASE_THREAD);
    }

    @Override
    public boolean eglSwapBuffers(@Nullable EGLDisplay display, @Nullable EGLSurface surface) {
        return flag(EglCommand.SWAP_BUFFERS, display, surface);
    }

    @Override
    public boolean eglTerminate(@Nullable EGLDisplay display) {
        return flag(EglCommand.TERMINATE, display);
    }

    @Override
    public boolean eglWaitGL() {
        return flag(EglCommand.WAIT_GL);
    }

    @Override
    public boolean eglWaitNative(int engine, @Nullable Object bindTarget) {
        return flag(EglCommand.WAIT_NATIVE, engine, bindTarget);
    }

    @Override
    public boolean eglBindTexImage(@Nullable EGLDisplay display, @Nullable EGLSurface surface, int buffer) {
        return flag(EglCommand.BIND_TEX_IMAGE, display, surface, buffer);
    }

    @Override
    public boolean eglReleaseTexImage(@Nullable EGLDisplay display, @Nullable EGLSurface surface, int buffer) {
        return flag(EglCommand.RELEASE_TEX_IMAGE, display, surface, buffer);
    }

    @Override
    public boolean eglSurfaceAttrib(
            @Nullable EGLDisplay display, @Nullable EGLSurface surface, int attribute, int value) {
        return flag(EglCommand.SURFACE_ATTRIB, display, surface, attribute, value);
    }

    @Override
    public boolean eglSwapInterval(@Nullable EGLDisplay display, int interval) {
        return flag(EglCommand.SWAP_INTERVAL, display, interval);
    }

    private boolean flag(EglCommand command, @Nullable Object... arguments) {
        return call(command, arguments).value() != 0;
    }

    private Object handle(EglCommand command, @Nullable Object... arguments) {
        return handles.object(command.result(), call(command, arguments).value());
    }

    private Reply call(EglCommand command, @Nullable Object... arguments) {
        List<EglRole> roles = command.parameters();
        List<@Nullable Object> numbers = new ArrayList<>();
        for (int i = 0; i < arguments.length; i++) {
            Object argument = arguments[i];
            numbers.add(argument == null ? null : normalized(roles.get(i), argument));
        }
        EglRequest request = new EglRequest(command, numbers);
        List<ExceptionClause> clauses = EglContract.check(request);
        if (!clauses.isEmpty()) {
            throw clauses.get(0).exception(command.signature().name());
        }
        Reply reply = engine.execute(request);
        int[] words = reply.words();
        for (int i = 0; i < arguments.length && words.length > 0; i++) {
            if (roles.get(i) == EglRole.CONFIGS && arguments[i] instanceof EGLConfig[] configs) {
                for (int index = 1; index < words.length; index++) {
                    configs[index - 1] = (EGLConfig) handles.object(EglRole.CONFIG, words[index]);
                }
            } else if (arguments[i] instanceof int[] room) {
                System.arraycopy(words, 0, room, 0, roles.get(i).outputs());
            }
        }
        return reply;
    }

    private Object normalized(EglRole role, Object argument) {
        return switch (role) {
            case DISPLAY, CONFIG, SURFACE, CONTEXT -> handles.number(role, argument);
            case NATIVE, BIND_TARGET ->
                argument.equals(EGL_DEFAULT_DISPLAY)
                        ? EglRequest.DEFAULT_DISPLAY
                        : argument.equals(NATIVE_WINDOW) ? EglRequest.WINDOW : EglRequest.NONE;
            case CONFIGS -> new int[((EGLConfig[]) argument).length];
            // Another thread must not be able to take the terminator away once it has been seen.
            case ATTRIBUTES -> ((int[]) argument).clone();
            default -> argument;
        };
    }
}
