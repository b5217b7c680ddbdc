package glassay.catalogue.egl;

import static glassay.catalogue.egl.EglScriptBuilder.*;
import static glassay.catalogue.kit.Colors.GREEN;

import glassay.catalogue.kit.Cases;
import java.util.List;

/** Waiting, swapping and copying. */
public final class PostingCases {
    private PostingCases() {}

    public static void addTo(Cases all) {
        EglCases cases = new EglCases(all, "post");
        cases.add("wait.no-context", (egl, display) -> waitForBoth(egl));
        cases.addCurrent("wait.current", (egl, handles) -> {
            egl.clearExactly(GREEN);
            waitForBoth(egl);
            egl.readAll();
        });
        cases.addCurrent("wait.unknown-engine", (egl, handles) -> egl.eglWaitNative(NO_TOKEN, null));
        cases.addCurrent("swap.current", (egl, handles) -> {
            egl.swap(handles);
            egl.getCurrent();
        });
        cases.addCreated("swap.no-context", EglScriptBuilder::swap);
        cases.addCurrent("swap.other-surface", (egl, handles) -> {
            egl.swap(handles.withSurface(egl, 2, 2));
            egl.eglSwapBuffers(handles.display(), EGL_NO_SURFACE);
        });
        cases.addCurrent("swap.read-surface", (egl, handles) -> {
            egl.tryCurrent(handles, handles.withSurface(egl, 2, 2).surface(), handles.surface());
            egl.swap(handles);
        });
        cases.addCurrent(
                "copy", (egl, handles) -> egl.eglCopyBuffers(handles.display(), handles.surface(), new Object()));
        cases.addCurrent("interval.clamped", (egl, handles) -> {
            egl.needsEgl11();
            List.of(0, 1, -1, Integer.MAX_VALUE).forEach(interval -> egl.eglSwapInterval(handles.display(), interval));
        });
        cases.add("interval.no-context", (egl, display) -> {
            egl.needsEgl11();
            egl.eglSwapInterval(display, 1);
        });
    }

    private static void waitForBoth(EglScriptBuilder egl) {
        egl.eglWaitGL();
        egl.eglWaitNative(EGL_CORE_NATIVE_ENGINE, null);
    }
}
