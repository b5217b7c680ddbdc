package glassay.catalogue.egl;

import static glassay.api.Gles.*;
import static glassay.catalogue.egl.EglScriptBuilder.*;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.egl.state.Config;
import glassay.harness.Procedure;
import glassay.judge.finding.Status;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.function.BiConsumer;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLSurface;

/** Contexts, and what is current to one thread. */
public final class ContextCases {
    private ContextCases() {}

    public static void addTo(Cases all) {
        EglCases cases = new EglCases(all, "context");
        cases.cases().addCheck("fresh", device -> {
            if (device.freshContexts().status() == Status.PASS) {
                // Without an EGL this is unsupported, and must not stand alone as a pass for EGL.
                device.eglApi();
            }
            return Procedure.done(device.freshContexts());
        });
        cases.addCreated("query", (egl, handles) -> {
            egl.queryContext(handles);
            egl.eglQueryContext(handles.display(), handles.context(), EGL_WIDTH, room(1));
            egl.eglQueryContext(handles.display(), EGL_NO_CONTEXT, EGL_CONFIG_ID, room(1));
        });
        cases.addCreated("attributes", (egl, handles) -> {
            egl.eglCreateContext(handles.display(), handles.config(), EGL_NO_CONTEXT, list());
            egl.eglCreateContext(handles.display(), handles.config(), EGL_NO_CONTEXT, list(NO_TOKEN, 0));
        });
        cases.addCreated("destroy", (egl, handles) -> {
            egl.eglDestroyContext(handles.display(), handles.context());
            egl.queryContext(handles);
            egl.tryCurrent(handles);
            handles.withContext(egl, handles.context());
            egl.eglDestroyContext(handles.display(), handles.context());
        });
        cases.addCurrent("keeps-its-framebuffer-object", (egl, handles) -> {
            OffscreenTarget target = new OffscreenTarget(PixelFormat.RGBA_8888);
            target.bind(egl);
            egl.inspectFramebuffer();
            egl.clearExactly(Colors.GREEN);
            egl.makeCurrent(handles.withSurface(egl, 2, 2));
            egl.getIntegers(GL_FRAMEBUFFER_BINDING_OES);
            egl.readPixels(0, 0, OffscreenTarget.SIZE, OffscreenTarget.SIZE);
        });
        cases.addCurrent("destroy-current", (egl, handles) -> {
            egl.eglDestroyContext(handles.display(), handles.context());
            egl.getCurrent();
            egl.queryContext(handles);
            egl.clearExactly(Colors.GREEN);
            egl.readAll();
            egl.release(handles.display());
            egl.queryContext(handles);
        });
        cases.addCreated("current", (egl, handles) -> {
            egl.getCurrent();
            egl.makeCurrent(handles);
            egl.getCurrent();
            egl.makeCurrent(handles.withContext(egl, EGL_NO_CONTEXT));
            egl.getCurrent();
            egl.release(handles.display());
            egl.getCurrent();
        });
        addMismatch(
                cases,
                "surface-alone",
                (egl, handles) ->
                        egl.eglMakeCurrent(handles.display(), handles.surface(), handles.surface(), EGL_NO_CONTEXT));
        addMismatch(
                cases, "no-read-surface", (egl, handles) -> egl.tryCurrent(handles, handles.surface(), EGL_NO_SURFACE));
        addMismatch(
                cases, "no-draw-surface", (egl, handles) -> egl.tryCurrent(handles, EGL_NO_SURFACE, handles.surface()));
        addMismatch(cases, "other-depths", (egl, handles) -> {
            Config usual = egl.find(unused -> true);
            EGLConfig unlike =
                    egl.config(handles.display(), config -> !config.bits().equals(usual.bits()));
            EGLSurface other = egl.pbuffer(handles.display(), unlike, 2, 2);
            egl.tryCurrent(handles, other, other);
            egl.tryCurrent(handles, handles.surface(), other);
        });
        cases.addCreated(
                "mismatch.context-alone", (egl, handles) -> egl.tryCurrent(handles, EGL_NO_SURFACE, EGL_NO_SURFACE));
        cases.addCreated("first-viewport", (egl, handles) -> {
            EglHandles larger = handles.withSurface(egl, 16, 12);
            egl.tryCurrent(handles, handles.surface(), larger.surface());
            handles.context().getGL();
            getBoxes(egl);
            egl.makeCurrent(larger);
            getBoxes(egl);
            egl.makeCurrent(larger.withContext(egl, EGL_NO_CONTEXT));
            getBoxes(egl);
        });
        cases.addCurrent("own-state", (egl, handles) -> {
            egl.glEnable(GL_BLEND);
            egl.glDepthFunc(GL_GREATER);
            for (EglHandles each : List.of(handles.withContext(egl, handles.context()), handles)) {
                egl.makeCurrent(each);
                egl.glIsEnabled(GL_BLEND);
                egl.getIntegers(GL_DEPTH_FUNC);
            }
        });
        cases.addCurrent("draw-and-read", (egl, handles) -> {
            EglHandles other = handles.withSurface(egl, EglHandles.WIDTH, EglHandles.HEIGHT);
            egl.clearExactly(Colors.RED);
            egl.tryCurrent(handles, other.surface(), handles.surface());
            egl.getCurrent();
            egl.clearExactly(Colors.BLUE);
            egl.readAll();
            egl.makeCurrent(other);
            egl.readAll();
        });
        cases.addCurrent("surface-outlives-context", (egl, handles) -> {
            egl.clearExactly(Colors.YELLOW);
            egl.makeCurrent(handles.withContext(egl, EGL_NO_CONTEXT));
            egl.eglDestroyContext(handles.display(), handles.context());
            egl.readAll();
        });
        cases.addCurrent("gl-after-release", (egl, handles) -> {
            egl.release(handles.display());
            egl.glEnable(GL_BLEND);
        });
    }

    /** A refusal must leave current what was current. */
    private static void addMismatch(EglCases cases, String name, BiConsumer<EglScriptBuilder, EglHandles> attempt) {
        cases.addCurrent("mismatch." + name, (egl, handles) -> {
            attempt.accept(egl, handles);
            egl.getCurrent();
        });
    }

    private static void getBoxes(EglScriptBuilder egl) {
        egl.glGetIntegerv(GL_VIEWPORT, room(4), 0);
        egl.glGetIntegerv(GL_SCISSOR_BOX, room(4), 0);
    }
}
