package glassay.script.trace;

import static glassay.script.trace.Session.calls;
import static glassay.script.trace.Session.floats;
import static glassay.script.trace.Session.only;
import static javax.microedition.khronos.egl.EGL10.*;
import static javax.microedition.khronos.opengles.GL11.*;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FRAMEBUFFER_BINDING_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FRAMEBUFFER_OES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import glassay.agent.javase.record.Recordings;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL11;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program must behave as it does without the recorder. */
class RecorderTransparencyTest {
    private static final Map<String, BiConsumer<List<Integer>, Integer>> KINDS_OF_FLAGS = Map.of(
            "one flag",
            (flags, code) -> flags.addAll(flags.isEmpty() ? List.of(code) : List.of()),
            "one flag that is overwritten",
            (flags, code) -> {
                flags.clear();
                flags.add(code);
            },
            "oldest first",
            List::add,
            "newest first",
            (flags, code) -> flags.add(0, code),
            "highest first",
            (flags, code) -> {
                flags.add(code);
                flags.sort(Comparator.reverseOrder());
            });

    @TempDir
    Path folder;

    @Test
    void errorsComeAsTheImplementationsFlagsWouldGiveThem() {
        KINDS_OF_FLAGS.forEach((kind, raise) -> {
            GL10 plain = withFlags(raise);
            GL10 recorded = (GL10)
                    Recordings.toStream(OutputStream.nullOutputStream(), "none").wrap(withFlags(raise), 1, 1);
            Random random = new Random(1);
            for (int step = 0; step < 2000; step++) {
                int choice = random.nextInt(6);
                if (choice < 4) {
                    plain.glCullFace(GL_INVALID_ENUM + choice);
                    recorded.glCullFace(GL_INVALID_ENUM + choice);
                } else {
                    assertThat(recorded.glGetError()).as(kind).isEqualTo(plain.glGetError());
                }
            }
        });
    }

    /** A GL10 whose {@code glCullFace} raises its argument. */
    private static GL10 withFlags(BiConsumer<List<Integer>, Integer> raise) {
        List<Integer> flags = new ArrayList<>();
        return (GL10) Proxy.newProxyInstance(
                GL10.class.getClassLoader(), new Class<?>[] {GL10.class}, (proxy, method, arguments) -> {
                    int code = switch (method.getName()) {
                        case "glCullFace" -> (Integer) arguments[0];
                        case "glShadeModel" -> GL_INVALID_ENUM;
                        case "glLineWidthx" -> GL_INVALID_VALUE;
                        default -> GL_NO_ERROR;
                    };
                    if (code != GL_NO_ERROR && !flags.contains(code)) {
                        raise.accept(flags, code);
                    }
                    return method.getName().equals("glGetError")
                            ? (Object) (flags.isEmpty() ? 0 : flags.remove(0))
                            : null;
                });
    }

    @Test
    void aWrapperHasTheInterfacesOfItsOriginalAndNoOthers() throws IOException {
        Session session = new Session(folder.resolve("a.glt"), "none");

        assertThat(session.recorder.wrap(withFlags(List::add)))
                .isInstanceOf(GL10.class)
                .isNotInstanceOf(GL11.class);
        assertThat(session.context.getGL()).isSameAs(session.gl).isEqualTo(session.gl);
        assertThat(session.egl.eglGetCurrentContext()).isSameAs(session.context);
        session.egl.eglMakeCurrent(session.display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        assertThat(session.egl.eglGetCurrentContext()).isSameAs(EGL_NO_CONTEXT);
    }

    @Test
    void eglGetErrorGivesTheErrorOfTheLastCallOnce() throws IOException {
        Session session = new Session(folder.resolve("a.glt"), "none");
        session.egl.eglQueryString(session.display, 1);

        assertThat(session.egl.eglGetError()).isEqualTo(EGL_BAD_PARAMETER);
        assertThat(session.egl.eglGetError()).isEqualTo(EGL_SUCCESS);
        assertThat(calls("eglQueryString", session.events())
                        .get(0)
                        .seen()
                        .orElseThrow()
                        .errors())
                .containsExactly(EGL_BAD_PARAMETER);
    }

    @Test
    void buffersKeepTheirPositionLimitAndMark() throws IOException {
        Session session = new Session(folder.resolve("a.glt"), "none");
        FloatBuffer buffer = floats(40).position(2).mark().position(4).limit(30);
        session.gl.glLoadMatrixf(buffer);
        session.gl.glVertexPointer(2, GL_FLOAT, 0, buffer);
        session.gl.glEnableClientState(GL_VERTEX_ARRAY);
        session.gl.glDrawArrays(GL_POINTS, 0, 3);

        assertThat(List.of(buffer.position(), buffer.limit(), buffer.reset().position()))
                .containsExactly(4, 30, 2);
    }

    @Test
    void anExceptionPassesThroughAndIsRecordedWithItsLine() throws IOException {
        Session session = new Session(folder.resolve("a.glt"), "none");

        assertThatIllegalArgumentException().isThrownBy(() -> session.gl.glLoadMatrixf(new float[3], 0));
        Event.Made made = calls("glLoadMatrixf", session.events()).get(0);
        assertThat(made.seen().orElseThrow().threw(IllegalArgumentException.class))
                .isTrue();
        assertThat(made.site()).contains("RecorderTransparencyTest.java:");
    }

    @Test
    void aPictureIsOfTheSurfaceAndLeavesNoTrace() throws IOException {
        Session session = new Session(folder.resolve("a.glt"), "all");
        session.gl.glClearColor(1, 0, 1, 0);
        session.gl.glClear(GL_COLOR_BUFFER_BIT);
        session.gl.glPixelStorei(GL_PACK_ALIGNMENT, 8);
        session.gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 7);
        session.gl.glLineWidth(-1);
        session.swap();

        int[] state = new int[2];
        session.gl.glGetIntegerv(GL_PACK_ALIGNMENT, state, 0);
        session.gl.glGetIntegerv(GL_FRAMEBUFFER_BINDING_OES, state, 1);
        assertThat(state).containsExactly(8, 7);
        assertThat(List.of(session.gl.glGetError(), session.gl.glGetError())).containsExactly(GL_INVALID_VALUE, 0);
        byte[] rgba = only(Event.Picture.class, session.events()).get(0).rgba();
        assertThat(rgba).hasSize(4 * Session.WIDTH * Session.HEIGHT);
        for (int i = 0; i < rgba.length; i++) {
            assertThat(rgba[i]).isEqualTo((byte) (i % 2 - 1));
        }
    }

    @Test
    void aFullDiskEndsTheRecordingAndNotTheProgram() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        Session session = new Session(folder, Recordings.toStream(full, "all"));
        session.gl.glLineWidth(-1);
        session.swap();
        session.recorder.close();

        assertThat(session.gl.glGetError()).isEqualTo(GL_INVALID_VALUE);
        assertThat(session.egl.eglDestroyContext(session.display, session.context))
                .isTrue();
    }
}
