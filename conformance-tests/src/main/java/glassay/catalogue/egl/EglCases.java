package glassay.catalogue.egl;

import glassay.catalogue.kit.Cases;
import glassay.harness.Procedure;
import glassay.report.result.Subject;
import glassay.script.recording.Recorder;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLDisplay;

/** The cases under one id that are each one script about EGL. */
record EglCases(Cases cases) {
    EglCases(Cases all, String part) {
        this(all.under("egl." + part).about(Subject.EGL));
    }

    /** The script starts with the default display initialised. */
    void add(String name, BiConsumer<EglScriptBuilder, EGLDisplay> script) {
        Consumer<EglScriptBuilder> whole = egl -> {
            EGLDisplay display = egl.eglGetDisplay(EGL10.EGL_DEFAULT_DISPLAY);
            egl.eglInitialize(display, new int[2]);
            script.accept(egl, display);
        };
        cases.addCheck(
                name,
                device -> Procedure.of(
                        Recorder.record(device.egl(), device.gl(), EglScriptBuilder.class, whole),
                        Procedure.Mode.UNFILTERED));
    }

    /** The script starts with a context and a pbuffer of the usual config, neither of them current. */
    void addCreated(String name, BiConsumer<EglScriptBuilder, EglHandles> script) {
        add(
                name,
                (egl, display) -> script.accept(egl, EglHandles.of(egl, display, egl.config(display, unused -> true))));
    }

    /** The script starts with that context current on that pbuffer. */
    void addCurrent(String name, BiConsumer<EglScriptBuilder, EglHandles> script) {
        addCreated(name, (egl, handles) -> {
            egl.makeCurrent(handles);
            script.accept(egl, handles);
        });
    }
}
