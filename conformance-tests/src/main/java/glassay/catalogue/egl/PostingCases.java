package glassay.catalogue.egl;

import static glassay.catalogue.egl.EglScriptBuilder.*;
import static glassay.catalogue.kit.Colors.GREEN;

import java.util.List;

/** Waiting, swapping and copying. */
final class PostingCases {
    private PostingCases() {}

    static void addTo(EglCases cases) {
        cases.add("wait.no-context", (egl, display) -> waitForBoth(egl));
        cases.addCurrent("wait.current", (egl, rig) -> {
            egl.clearExactly(GREEN);
            waitForBoth(egl);
            egl.readAll();
        });
        cases.addCurrent("wait.unknown-engine", (egl, rig) -> egl.eglWaitNative(NO_TOKEN, null));
        cases.addCurrent("swap.current", (egl, rig) -> {
            egl.eglSwapBuffers(rig.display(), rig.surface());
            egl.getCurrent();
        });
        cases.addWithRig("swap.no-context", (egl, rig) -> egl.eglSwapBuffers(rig.display(), rig.surface()));
        cases.addCurrent("swap.other-surface", (egl, rig) -> {
            egl.eglSwapBuffers(rig.display(), rig.withSurface(egl, 2, 2).surface());
            egl.eglSwapBuffers(rig.display(), EGL_NO_SURFACE);
        });
        cases.addCurrent("swap.read-surface", (egl, rig) -> {
            egl.eglMakeCurrent(rig.display(), rig.withSurface(egl, 2, 2).surface(), rig.surface(), rig.context());
            egl.eglSwapBuffers(rig.display(), rig.surface());
        });
        cases.addCurrent("copy", (egl, rig) -> egl.eglCopyBuffers(rig.display(), rig.surface(), new Object()));
        cases.addCurrent("interval.clamped", (egl, rig) -> {
            egl.needsEgl11();
            List.of(0, 1, -1, Integer.MAX_VALUE).forEach(interval -> egl.eglSwapInterval(rig.display(), interval));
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
