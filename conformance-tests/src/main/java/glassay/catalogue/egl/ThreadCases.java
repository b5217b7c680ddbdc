package glassay.catalogue.egl;

import static glassay.api.Gles.*;
import static glassay.catalogue.egl.EglScriptBuilder.*;
import static glassay.catalogue.kit.Colors.*;

import java.util.function.BiConsumer;

/** What each thread has for itself: its error, and its current context. */
final class ThreadCases {
    private ThreadCases() {}

    static void addTo(EglCases cases) {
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
        cases.addCurrent("error.outlasts-gl", (egl, rig) -> {
            egl.holdErrors();
            egl.eglQueryString(rig.display(), NO_TOKEN);
            egl.glFlush();
            egl.eglGetError();
        });
        addFromOther(cases, "nothing-current", (egl, rig) -> egl.queryContext(rig));
        addFromOther(cases, "context-taken", (egl, rig) -> egl.tryCurrent(rig.withSurface(egl, 2, 2)));
        addFromOther(cases, "surface-taken", (egl, rig) -> egl.tryCurrent(rig.withContext(egl, EGL_NO_CONTEXT)));
        addFromOther(cases, "read-surface-taken", (egl, rig) -> {
            EglHandles own = EglHandles.of(egl, rig.display(), rig.config());
            egl.eglMakeCurrent(rig.display(), own.surface(), rig.surface(), own.context());
        });
        addFromOther(cases, "release-is-own", (egl, rig) -> egl.release(rig.display()));
        addFromOther(cases, "swap-foreign-surface", (egl, rig) -> egl.eglSwapBuffers(rig.display(), rig.surface()));
        addFromOther(cases, "two-contexts", (egl, rig) -> {
            egl.makeCurrent(EglHandles.of(egl, rig.display(), rig.config()));
            egl.clearExactly(BLUE);
            egl.readAll();
        });
        cases.addCurrent("hand-over", (egl, rig) -> handOver(egl, rig, () -> egl.release(rig.display())));
        cases.addCurrent(
                "release-thread",
                (egl, rig) -> handOver(egl, rig, () -> {
                    egl.eglReleaseThread();
                    egl.getCurrent();
                    egl.eglReleaseThread();
                }));
        cases.addCurrent("destroyed-from-another", (egl, rig) -> {
            egl.onThread(1);
            egl.eglDestroyContext(rig.display(), rig.context());
            egl.onThread(0);
            egl.clearExactly(GREEN);
            egl.readAll();
            egl.release(rig.display());
            egl.queryContext(rig);
        });
        cases.addCurrent("gl-from-another", (egl, rig) -> {
            egl.onThread(1);
            egl.glEnable(GL_BLEND);
        });
    }

    /** Whatever a second thread does, the first keeps its context and its pixels. */
    private static void addFromOther(EglCases cases, String name, BiConsumer<EglScriptBuilder, EglHandles> script) {
        cases.addCurrent(name, (egl, rig) -> {
            egl.clearExactly(RED);
            egl.onThread(1);
            script.accept(egl, rig);
            egl.getCurrent();
            egl.onThread(0);
            egl.getCurrent();
            rig.context().getGL();
            egl.readAll();
        });
    }

    private static void handOver(EglScriptBuilder egl, EglHandles rig, Runnable release) {
        egl.glEnable(GL_BLEND);
        egl.clearExactly(MAGENTA);
        release.run();
        egl.onThread(1);
        egl.makeCurrent(rig);
        egl.glIsEnabled(GL_BLEND);
        egl.readAll();
    }
}
