package glassay.backend.record;

import static javax.microedition.khronos.egl.EGL10.*;
import static javax.microedition.khronos.opengles.GL10.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import glassay.egl.ReferenceEgl;
import glassay.script.MemoryState;
import glassay.script.trace.Event;
import glassay.script.trace.Trace;
import glassay.script.trace.Traces;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11Ext;
import javax.microedition.khronos.opengles.GL11ExtensionPack;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each library records the reference with no other class of the agent in reach. */
class RecorderArchiveTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"midp.MidletRecordings", "javase.record.Recordings"})
    void theLibraryRecordsAProgram(String entry) throws Exception {
        Path jar = folder.resolve("recorder.jar");
        Path file = folder.resolve("game.glt");
        if (entry.startsWith("midp")) {
            RecorderArchive.writeForJavaMe(jar);
        } else {
            RecorderArchive.writeForJavaSe(jar);
        }
        ClassLoader api = new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return Class.forName(name.startsWith("javax.microedition.") ? name : "absent");
            }
        };
        ByteBuffer vertices = ByteBuffer.allocateDirect(6);
        try (URLClassLoader library = new URLClassLoader(new URL[] {jar.toUri().toURL()}, api)) {
            Object recorder = library.loadClass("glassay.agent." + entry)
                    .getMethod("toStream", OutputStream.class, String.class)
                    .invoke(null, Files.newOutputStream(file), "all");
            var wrap = recorder.getClass().getMethod("wrap", Object.class);
            draw((EGL10) wrap.invoke(recorder, new ReferenceEgl()), vertices);
            recorder.getClass().getMethod("close").invoke(recorder);
            Object partial = Proxy.newProxyInstance(
                    GL10.class.getClassLoader(),
                    new Class<?>[] {GL10.class, GL11Ext.class},
                    (proxy, method, arguments) -> null);
            assertThat(wrap.invoke(recorder, partial))
                    .isInstanceOf(GL11Ext.class)
                    .isNotInstanceOfAny(GL11.class, GL11ExtensionPack.class);
        }

        List<Event> events = new ArrayList<>();
        try (Trace trace = Traces.open(file)) {
            for (Optional<Event> event = trace.next(); event.isPresent(); event = trace.next()) {
                events.add(event.get());
            }
        }
        assertThat(events)
                .filteredOn(event ->
                        event instanceof Event.Made made && made.call().name().equals("glDrawArrays"))
                .map(event ->
                        ((Event.Made) event).call().writes().get(0).state().content())
                .containsExactly(MemoryState.of(vertices).content());
        assertThat(events)
                .filteredOn(Event.Picture.class::isInstance)
                .map(event -> ((Event.Picture) event).rgba())
                .containsExactly(new byte[] {-1, 0, -1, -1});
    }

    private static void draw(EGL10 egl, ByteBuffer vertices) {
        EGLDisplay display = egl.eglGetDisplay(EGL_DEFAULT_DISPLAY);
        egl.eglInitialize(display, null);
        EGLConfig[] configs = new EGLConfig[1];
        egl.eglChooseConfig(display, new int[] {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_NONE}, configs, 1, new int[1]);
        EGLSurface surface =
                egl.eglCreatePbufferSurface(display, configs[0], new int[] {EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE});
        EGLContext context = egl.eglCreateContext(display, configs[0], EGL_NO_CONTEXT, null);
        egl.eglMakeCurrent(display, surface, surface, context);
        GL11 gl = (GL11) context.getGL();
        gl.glEnable(1);
        assertThatIllegalArgumentException().isThrownBy(() -> gl.glLoadMatrixf(new float[1], 0));
        gl.glColor4ub((byte) -1, (byte) 0, (byte) -1, (byte) -1);
        gl.glVertexPointer(2, GL_BYTE, 0, vertices);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        vertices.put(new byte[] {-1, -1, 3, -1, -1, 3}).position(1).limit(2);
        gl.glDrawArrays(GL_TRIANGLES, 0, 3);
        egl.eglSwapBuffers(display, surface);

        assertThat(List.of(gl.glGetError(), vertices.position(), vertices.limit()))
                .containsExactly(GL_INVALID_ENUM, 1, 2);
    }
}
