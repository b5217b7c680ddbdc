package glassay.catalogue.egl;

import static glassay.api.Gles.*;
import static glassay.catalogue.egl.EglScriptBuilder.*;
import static glassay.catalogue.kit.Colors.*;

import glassay.egl.state.Config;
import java.util.List;
import java.util.function.BiConsumer;
import javax.microedition.khronos.egl.EGLSurface;

/** Contexts, and what is current to one thread. */
final class ContextCases {
    private ContextCases() {}

    static void addTo(EglCases cases) {
        cases.addWithRig("query", (egl, rig) -> {
            egl.queryContext(rig);
            egl.eglQueryContext(rig.display(), rig.context(), EGL_WIDTH, room(1));
            egl.eglQueryContext(rig.display(), EGL_NO_CONTEXT, EGL_CONFIG_ID, room(1));
        });
        cases.addWithRig("attributes", (egl, rig) -> {
            egl.eglCreateContext(rig.display(), rig.config(), EGL_NO_CONTEXT, list());
            egl.eglCreateContext(rig.display(), rig.config(), EGL_NO_CONTEXT, list(NO_TOKEN, 0));
        });
        cases.addWithRig("destroy", (egl, rig) -> {
            egl.eglDestroyContext(rig.display(), rig.context());
            egl.queryContext(rig);
            egl.tryCurrent(rig);
            rig.withContext(egl, rig.context());
            egl.eglDestroyContext(rig.display(), rig.context());
        });
        cases.addCurrent("destroy-current", (egl, rig) -> {
            egl.eglDestroyContext(rig.display(), rig.context());
            egl.getCurrent();
            egl.queryContext(rig);
            egl.clearExactly(GREEN);
            egl.readAll();
            egl.release(rig.display());
            egl.queryContext(rig);
        });
        cases.addWithRig("current", (egl, rig) -> {
            egl.getCurrent();
            egl.makeCurrent(rig);
            egl.getCurrent();
            egl.makeCurrent(rig.withContext(egl, EGL_NO_CONTEXT));
            egl.getCurrent();
            egl.release(rig.display());
            egl.getCurrent();
        });
        addMismatch(
                cases,
                "surface-alone",
                (egl, rig) -> egl.eglMakeCurrent(rig.display(), rig.surface(), rig.surface(), EGL_NO_CONTEXT));
        addMismatch(
                cases,
                "no-read-surface",
                (egl, rig) -> egl.eglMakeCurrent(rig.display(), rig.surface(), EGL_NO_SURFACE, rig.context()));
        addMismatch(
                cases,
                "no-draw-surface",
                (egl, rig) -> egl.eglMakeCurrent(rig.display(), EGL_NO_SURFACE, rig.surface(), rig.context()));
        addMismatch(cases, "other-depths", (egl, rig) -> {
            Config usual = egl.find(unused -> true);
            EGLSurface other = egl.pbuffer(
                    rig.display(),
                    egl.config(rig.display(), config -> !config.bits().equals(usual.bits())),
                    2,
                    2);
            egl.eglMakeCurrent(rig.display(), other, other, rig.context());
            egl.eglMakeCurrent(rig.display(), rig.surface(), other, rig.context());
        });
        cases.addWithRig(
                "mismatch.context-alone",
                (egl, rig) -> egl.eglMakeCurrent(rig.display(), EGL_NO_SURFACE, EGL_NO_SURFACE, rig.context()));
        cases.addWithRig("first-viewport", (egl, rig) -> {
            EglHandles larger = rig.withSurface(egl, 16, 12);
            egl.eglMakeCurrent(rig.display(), rig.surface(), larger.surface(), rig.context());
            rig.context().getGL();
            getBoxes(egl);
            egl.makeCurrent(larger);
            getBoxes(egl);
            egl.makeCurrent(larger.withContext(egl, EGL_NO_CONTEXT));
            getBoxes(egl);
        });
        cases.addCurrent("own-state", (egl, rig) -> {
            egl.glEnable(GL_BLEND);
            egl.glDepthFunc(GL_GREATER);
            for (EglHandles each : List.of(rig.withContext(egl, rig.context()), rig)) {
                egl.makeCurrent(each);
                egl.glIsEnabled(GL_BLEND);
                egl.getIntegers(GL_DEPTH_FUNC);
            }
        });
        cases.addCurrent("draw-and-read", (egl, rig) -> {
            EglHandles other = rig.withSurface(egl, EglHandles.WIDTH, EglHandles.HEIGHT);
            egl.clearExactly(RED);
            egl.eglMakeCurrent(rig.display(), other.surface(), rig.surface(), rig.context());
            egl.getCurrent();
            egl.clearExactly(BLUE);
            egl.readAll();
            egl.makeCurrent(other);
            egl.readAll();
        });
        cases.addCurrent("surface-outlives-context", (egl, rig) -> {
            egl.clearExactly(YELLOW);
            egl.makeCurrent(rig.withContext(egl, EGL_NO_CONTEXT));
            egl.eglDestroyContext(rig.display(), rig.context());
            egl.readAll();
        });
        cases.addCurrent("gl-after-release", (egl, rig) -> {
            egl.release(rig.display());
            egl.glEnable(GL_BLEND);
        });
    }

    /** A refusal must leave current what was current. */
    private static void addMismatch(EglCases cases, String name, BiConsumer<EglScriptBuilder, EglHandles> attempt) {
        cases.addCurrent("mismatch." + name, (egl, rig) -> {
            attempt.accept(egl, rig);
            egl.getCurrent();
        });
    }

    private static void getBoxes(EglScriptBuilder egl) {
        egl.glGetIntegerv(GL_VIEWPORT, room(4), 0);
        egl.glGetIntegerv(GL_SCISSOR_BOX, room(4), 0);
    }
}
