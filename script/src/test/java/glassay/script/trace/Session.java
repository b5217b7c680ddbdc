package glassay.script.trace;

import static javax.microedition.khronos.egl.EGL10.*;

import glassay.agent.javase.record.Recordings;
import glassay.agent.record.GlRecorder;
import glassay.api.Gles;
import glassay.egl.ReferenceEgl;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;

/** A program on the reference that is being recorded, with one context current. */
final class Session {
    static final int WIDTH = 5;
    static final int HEIGHT = 4;

    final Path file;
    final GlRecorder recorder;
    final EGL11 egl;
    final EGLDisplay display;
    final EGLConfig config;
    final EGLSurface surface;
    final EGLContext context;
    final Gles gl;

    Session(Path file, String pictures) throws IOException {
        this(file, Recordings.toFile(file.toFile(), pictures));
    }

    Session(Path file, GlRecorder recorder) {
        this.file = file;
        this.recorder = recorder;
        egl = (EGL11) recorder.wrap(new ReferenceEgl());
        display = egl.eglGetDisplay(EGL_DEFAULT_DISPLAY);
        egl.eglInitialize(display, null);
        EGLConfig[] configs = new EGLConfig[1];
        int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_ALPHA_SIZE, 8, EGL_NONE};
        egl.eglChooseConfig(display, wanted, configs, 1, new int[1]);
        config = configs[0];
        surface = newSurface();
        context = egl.eglCreateContext(display, config, EGL_NO_CONTEXT, null);
        egl.eglMakeCurrent(display, surface, surface, context);
        gl = (Gles) context.getGL();
    }

    EGLSurface newSurface() {
        return egl.eglCreatePbufferSurface(display, config, new int[] {EGL_WIDTH, WIDTH, EGL_HEIGHT, HEIGHT, EGL_NONE});
    }

    void swap() {
        egl.eglSwapBuffers(display, surface);
    }

    /** Ends the recording and reads it. */
    List<Event> events() throws IOException {
        recorder.close();
        return read(file);
    }

    static List<Event> read(Path file) throws IOException {
        try (Trace trace = Traces.open(file)) {
            return drain(trace);
        }
    }

    static List<Event> drain(Trace trace) throws IOException {
        List<Event> events = new ArrayList<>();
        for (Optional<Event> event = trace.next(); event.isPresent(); event = trace.next()) {
            events.add(event.get());
        }
        return events;
    }

    static <T> List<T> only(Class<T> kind, List<Event> events) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    static List<Event.Made> calls(String name, List<Event> events) {
        return only(Event.Made.class, events).stream()
                .filter(made -> made.call().name().equals(name))
                .toList();
    }

    static FloatBuffer floats(int count) {
        return ByteBuffer.allocateDirect(4 * count)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    }
}
