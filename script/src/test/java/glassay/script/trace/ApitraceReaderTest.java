package glassay.script.trace;

import static glassay.script.trace.Session.only;
import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.microedition.khronos.egl.EGL10.*;
import static javax.microedition.khronos.opengles.GL11.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import glassay.script.Memory;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A shell script stands in for apitrace, and prints calls as version 11.1 does. */
@DisabledOnOs(OS.WINDOWS)
class ApitraceReaderTest {
    private static final long DISPLAY = 0xAAAA_0000_1000L;
    private static final long CONFIG = DISPLAY + 1;
    private static final long WINDOW = DISPLAY + 2;
    private static final long CONTEXT = DISPLAY + 3;
    private static final int MADE_UP = 1;
    private static final int INCOMPLETE = 64;

    @TempDir
    Path folder;

    private final ByteArrayOutputStream pickle = new ByteArrayOutputStream();
    private final StringBuilder dump = new StringBuilder("// process.name = \"game\"\n");
    private int number;
    private int thread;

    @Test
    void callsBecomeThoseOfJsr239() throws IOException {
        start(1);
        call("glColor4f", 0.1f, 1f, 0f, 1);
        call("glTexEnvf", GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        call("glStencilMask", 0xFFFF_FFFFL);
        call("glTexGeniOES", 0x8D60, 0x2500, 0x8511);
        call("glFogfv", GL_FOG_COLOR, List.of(1f, 0f, 0f, 1f));
        call("glFogfv", GL_FOG_COLOR, List.of(1f));
        call("glMapBufferOES", GL_ARRAY_BUFFER, 0);
        call("glReadPixels", 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, DISPLAY);
        add("glGetError", 0, GL_INVALID_ENUM);
        add("eglSwapBuffers", 0, 1, DISPLAY, WINDOW);
        List<Event> events = events();

        assertThat(events)
                .startsWith(new Event.Surface(1, new SurfaceFormat(30, 20, new BitDepths(5, 8, 8, 0, 24, 0), 0)));
        assertThat(events).endsWith(new Event.FrameEnd(1));
        assertThat(texts(events))
                .containsExactly(
                        "glColor4f(0.1f, 1, 0, 1)",
                        "glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE)",
                        "glStencilMask(0xFFFFFFFF)",
                        "glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP)",
                        "glFogfv(GL_FOG_COLOR, new float[] {1, 0, 0, 1}, 0)",
                        "glGetError()");
        assertThat(only(Event.Made.class, events).get(5).seen().orElseThrow().value())
                .isEqualTo(GL_INVALID_ENUM);
        assertThat(only(Event.Foreign.class, events))
                .extracting(Event.Foreign::method)
                .containsExactly("glFogfv", "glMapBufferOES");
    }

    @Test
    void clientArraysAreBuffersAndTheProgramsBindingIsRestored() throws IOException {
        start(1);
        call("glPointSizePointerOES", GL_FLOAT, 0, DISPLAY);
        call("glBindBuffer", GL_ARRAY_BUFFER, 4);
        add("glBindBuffer", MADE_UP, 0, GL_ARRAY_BUFFER, 0);
        add("glVertexPointer", MADE_UP, 0, 2, GL_SHORT, 0, new byte[] {1, 0, 2, 0});
        call("glDrawElements", GL_POINTS, 1, GL_UNSIGNED_BYTE, new byte[1]);
        call("glNormalPointer", GL_FLOAT, 0, 8L);
        List<Event> events = events();

        assertThat(texts(events))
                .containsExactly(
                        "glBindBuffer(GL_ARRAY_BUFFER, 4)",
                        "glBindBuffer(GL_ARRAY_BUFFER, 0)",
                        "glVertexPointer(2, GL_SHORT, 0, buffer10)",
                        "glBindBuffer(GL_ARRAY_BUFFER, 4)",
                        "glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, direct(new byte[1]))",
                        "glNormalPointer(GL_FLOAT, 0, 8)");
        assertThat(only(Event.Made.class, events).get(2).call().variables())
                .extracting(Memory::length)
                .containsExactly(2);
        assertThat(only(Event.Foreign.class, events))
                .extracting(Event.Foreign::method)
                .containsExactly("glPointSizePointerOES");
    }

    @Test
    void eachThreadHasItsContextAndTheLastCallMayNotReturn() throws IOException {
        start(1);
        call("glFlush");
        thread = 0x1A;
        call("glFlush");
        add("eglCreateContext", 0, CONTEXT + 1, DISPLAY, CONFIG, CONTEXT, List.of());
        add("eglMakeCurrent", 0, 1, DISPLAY, WINDOW, WINDOW, CONTEXT + 1);
        call("glFlush");
        thread = 0;
        add("glFinish", INCOMPLETE, 0);

        try (Trace trace = open("cat \"$2.$1\"")) {
            List<Event> events = Session.drain(trace);
            assertThat(only(Event.Current.class, events))
                    .extracting(Event.Current::context)
                    .containsExactly(1, 0, 2, 1);
            assertThat(only(Event.Context.class, events))
                    .extracting(Event.Context::shareGroup)
                    .containsExactly(1, 1);
            assertThat(only(Event.Made.class, events).get(3).seen()).isEmpty();
            assertThat(List.of(trace.isCutOff(), trace.isJava(), trace.errors()))
                    .containsExactly(true, false, Script.Errors.HELD);
        }
    }

    @Test
    void anotherApiIsNamed() {
        start(2);
        assertThatIOException().isThrownBy(this::events).withMessageContaining("is a trace of OpenGL ES 2");

        pickle.reset();
        call("glXChooseVisual");
        assertThatIOException()
                .isThrownBy(this::events)
                .withMessageContaining("another API, which has glXChooseVisual");
    }

    @Test
    void aToolThatIsMissingFailsOrHangsIsTold() {
        assertThatIOException()
                .isThrownBy(() -> new ApitraceReader(List.of(folder + "/absent"), folder, Duration.ofMinutes(1)))
                .withMessageContaining("needs the program apitrace");
        assertThatIOException()
                .isThrownBy(() -> open("echo 'bad block' >&2; exit 3"))
                .withMessageContainingAll("status 3", "bad block");
        assertThatIOException()
                .isThrownBy(
                        () -> new ApitraceReader(List.of("sh", "-c", "exec sleep 600"), folder, Duration.ofMillis(20)))
                .withMessageContaining("gave nothing");
    }

    @Test
    void aDamagedPickleIsReadOrRefused() throws IOException {
        start(1);
        call("glFogfv", GL_FOG_COLOR, List.of(1f, new byte[3], "text"));
        Random random = new Random(5);
        int refused = 0;
        for (int trial = 0; trial < 3000; trial++) {
            byte[] bytes = pickle.toByteArray();
            bytes[random.nextInt(bytes.length)] = bytes[random.nextInt(bytes.length)];
            PickleReader reader = new PickleReader(new ByteArrayInputStream(bytes));
            try {
                for (int left = 2 * number; reader.next().isPresent(); left--) {
                    assertThat(left).isPositive();
                }
            } catch (PickleReader.MalformedException | EOFException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(300, 2700);
    }

    private void start(int version) {
        add("eglChooseConfig", 0, 1, DISPLAY, List.of(EGL_DEPTH_SIZE, 24, EGL_NONE), List.of(CONFIG), 1, List.of(1));
        add("eglGetConfigAttrib", 0, 1, DISPLAY, CONFIG, EGL_RED_SIZE, List.of(5));
        add("eglCreateContext", 0, CONTEXT, DISPLAY, CONFIG, 0, List.of(0x3098, version, EGL_NONE));
        add("eglCreateWindowSurface", 0, WINDOW, DISPLAY, CONFIG, 77, List.of());
        add("eglMakeCurrent", 0, 1, DISPLAY, WINDOW, WINDOW, CONTEXT);
        add("glViewport", MADE_UP, 0, 0, 0, 30, 20);
        add("glScissor", MADE_UP, 0, 0, 0, 30, 20);
    }

    private void call(String name, Object... arguments) {
        add(name, 0, 0, arguments);
    }

    private void add(String name, int flags, Object result, Object... arguments) {
        dump.append("%d @%x %s()\n\n".formatted(number, thread, name));
        codes("\u0080\3(");
        value(number++);
        value(name);
        codes("]q\1(");
        for (Object argument : arguments) {
            value("name");
            value(argument);
            codes("\u0086");
        }
        codes("e");
        value(result);
        value(flags);
        codes("t.");
    }

    /** A {@code Long} is a pointer. */
    private void value(Object value) {
        if (value instanceof Integer integer) {
            pickle.writeBytes(bytes(5).put((byte) 'J').putInt(integer).array());
        } else if (value instanceof Long address) {
            codes("cunpickle\nPointer\nq\1\u008a\10");
            pickle.writeBytes(bytes(8).putLong(address).array());
            codes("\u0085R");
        } else if (value instanceof Float real) {
            pickle.writeBytes(
                    ByteBuffer.allocate(9).put((byte) 'G').putDouble(real).array());
        } else if (value instanceof List<?> elements) {
            codes("]q\1(");
            elements.forEach(this::value);
            codes("e");
        } else {
            byte[] data = value instanceof String text ? text.getBytes(UTF_8) : (byte[]) value;
            codes((value instanceof String ? "U" : "C") + (char) data.length);
            pickle.writeBytes(data);
        }
    }

    private void codes(String codes) {
        codes.chars().forEach(pickle::write);
    }

    private static ByteBuffer bytes(int count) {
        return ByteBuffer.allocate(count).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The script gets the command and the file. */
    private Trace open(String script) throws IOException {
        Files.write(folder.resolve("a.trace.pickle"), pickle.toByteArray());
        Files.writeString(folder.resolve("a.trace.dump"), dump);
        String tool = "for file; do :; done; set -- \"$1\" \"$file\"; " + script;
        return new ApitraceReader(
                List.of("sh", "-c", tool, "apitrace"), folder.resolve("a.trace"), Duration.ofMinutes(1));
    }

    private List<Event> events() throws IOException {
        try (Trace trace = open("cat \"$2.$1\"")) {
            return Session.drain(trace);
        }
    }

    private static List<String> texts(List<Event> events) {
        return only(Event.Made.class, events).stream()
                .map(made -> ScriptText.of(made.call()))
                .toList();
    }
}
