package glassay.catalogue.egl;

import glassay.catalogue.kit.Cases;
import glassay.harness.Procedure;
import glassay.script.recording.Recorder;
import java.util.function.BiConsumer;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLDisplay;

/** The cases under one id that are each one script about EGL. */
record EglCases(Cases cases) {
    /** The script starts with the default display initialised. */
    void add(String name, BiConsumer<EglScriptBuilder, EGLDisplay> script) {
        cases.addCheck(
                name,
                implementation -> Procedure.of(
                        Recorder.record(implementation.egl(), implementation.gl(), EglScriptBuilder.class, egl -> {
                            EGLDisplay display = egl.eglGetDisplay(EGL10.EGL_DEFAULT_DISPLAY);
                            egl.eglInitialize(display, new int[2]);
                            script.accept(egl, display);
                        }),
                        Procedure.Mode.UNFILTERED));
    }

    /** The script starts with a context and a pbuffer of the usual config, neither of them current. */
    void addWithRig(String name, BiConsumer<EglScriptBuilder, EglHandles> script) {
        add(
                name,
                (egl, display) -> script.accept(egl, EglHandles.of(egl, display, egl.config(display, unused -> true))));
    }

    /** The script starts with that context current on that pbuffer. */
    void addCurrent(String name, BiConsumer<EglScriptBuilder, EglHandles> script) {
        addWithRig(name, (egl, rig) -> {
            egl.makeCurrent(rig);
            script.accept(egl, rig);
        });
    }
}
