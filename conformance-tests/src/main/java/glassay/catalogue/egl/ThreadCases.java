package glassay.catalogue.egl;

import static glassay.api.Gles.*;
import static glassay.catalogue.egl.EglScriptBuilder.*;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import java.util.function.BiConsumer;

/** What each thread has for itself: its error, and its current context. */
public final class ThreadCases {
    private ThreadCases() {}

    public static void addTo(Cases all) {
        EglCases cases = new EglCases(all, "thread");
        cases.add("error.last-call", (egl, display) -> {
            egl.holdErrors();
            egl.eglQueryString(display, NO_TOKEN);
            egl.eglGetError();
            egl.eglGetError();
            egl.eglQueryString(display, NO_TOKEN);
            egl.eglGetConfigs(display, null, 0, new int[1]);
            egl.eglGetError();
            egl.eglQueryString(display, NO_TOKEN);
            egl.eglTerminate(EGL_NO_DISPLAY);
            egl.eglGetError();
        });
        cases.add("error.own", (egl, display) -> {
            egl.holdErrors();
            egl.eglQueryString(display, NO_TOKEN);
            egl.onThread(1);
            egl.eglGetError();
            egl.eglTerminate(EGL_NO_DISPLAY);
            egl.onThread(0);
            egl.eglGetError();
            egl.onThread(1);
            egl.eglGetError();
        });
        cases.addCurrent("error.outlasts-gl", (egl, handles) -> {
            egl.holdErrors();
            egl.eglQueryString(handles.display(), NO_TOKEN);
            egl.glFlush();
            egl.eglGetError();
        });
        addFromOther(cases, "nothing-current", (egl, handles) -> egl.queryContext(handles));
        addFromOther(cases, "context-taken", (egl, handles) -> egl.tryCurrent(handles.withSurface(egl, 2, 2)));
        addFromOther(
                cases, "surface-taken", (egl, handles) -> egl.tryCurrent(handles.withContext(egl, EGL_NO_CONTEXT)));
        addFromOther(cases, "read-surface-taken", (egl, handles) -> {
            EglHandles own = EglHandles.of(egl, handles.display(), handles.config());
            egl.eglMakeCurrent(handles.display(), own.surface(), handles.surface(), own.context());
        });
        addFromOther(cases, "release-is-own", (egl, handles) -> egl.release(handles.display()));
        addFromOther(cases, "swap-foreign-surface", EglScriptBuilder::swap);
        addFromOther(cases, "two-contexts", (egl, handles) -> {
            egl.makeCurrent(EglHandles.of(egl, handles.display(), handles.config()));
            egl.clearExactly(Colors.BLUE);
            egl.readAll();
        });
        cases.addCurrent("hand-over", (egl, handles) -> handOver(egl, handles, () -> egl.release(handles.display())));
        cases.addCurrent(
                "release-thread",
                (egl, handles) -> handOver(egl, handles, () -> {
                    egl.eglReleaseThread();
                    egl.getCurrent();
                    egl.eglReleaseThread();
                }));
        cases.addCurrent("destroyed-from-another", (egl, handles) -> {
            egl.onThread(1);
            egl.eglDestroyContext(handles.display(), handles.context());
            egl.onThread(0);
            egl.clearExactly(Colors.GREEN);
            egl.readAll();
            egl.release(handles.display());
            egl.queryContext(handles);
        });
        cases.addCurrent("gl-from-another", (egl, handles) -> {
            egl.onThread(1);
            egl.glEnable(GL_BLEND);
        });
    }

    /** Whatever a second thread does, the first keeps its context and its pixels. */
    private static void addFromOther(EglCases cases, String name, BiConsumer<EglScriptBuilder, EglHandles> script) {
        cases.addCurrent(name, (egl, handles) -> {
            egl.clearExactly(Colors.RED);
            egl.onThread(1);
            script.accept(egl, handles);
            egl.getCurrent();
            egl.onThread(0);
            egl.getCurrent();
            handles.context().getGL();
            egl.readAll();
        });
    }

    private static void handOver(EglScriptBuilder egl, EglHandles handles, Runnable release) {
        egl.glEnable(GL_BLEND);
        egl.clearExactly(Colors.MAGENTA);
        release.run();
        egl.onThread(1);
        egl.makeCurrent(handles);
        egl.glIsEnabled(GL_BLEND);
        egl.readAll();
    }
}
