package glassay.script.trace;

import static glassay.script.trace.Session.calls;
import static glassay.script.trace.Session.floats;
import static glassay.script.trace.Session.only;
import static javax.microedition.khronos.egl.EGL10.*;
import static javax.microedition.khronos.opengles.GL11.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import glassay.agent.javase.record.Recordings;
import glassay.agent.record.GlRecorder;
import glassay.api.Extension;
import glassay.api.Gles;
import glassay.binding.Binding;
import glassay.model.ReferenceEngine;
import glassay.script.Argument;
import glassay.script.BufferVariables;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLSurface;
import javax.microedition.khronos.opengles.GL10;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedEventsTest {
    @TempDir
    Path folder;

    /** An extension that the model lacks. */
    public interface Tiling {
        void glStartTilingQCOM(long handle, String label);
    }

    private Session session(String pictures) throws IOException {
        return new Session(folder.resolve("a.glt"), pictures);
    }

    private static Gles reference(SurfaceFormat surface) {
        return Binding.over(new ReferenceEngine(DeviceCapabilities.reference(Extension.IMPLEMENTED, surface)));
    }

    @Test
    void aContextHasTheCapabilitiesThatItClaims() throws IOException {
        List<Event> events = session("none").events();

        SurfaceFormat surface = only(Event.Surface.class, events).get(0).format();
        assertThat(List.of(surface.width(), surface.height(), surface.bits().alpha()))
                .containsExactly(5, 4, 8);
        DeviceCapabilities claimed =
                only(Event.Context.class, events).get(0).capabilities().orElseThrow();
        assertThat(claimed)
                .usingRecursiveComparison()
                .ignoringFields("api")
                .isEqualTo(DeviceCapabilities.reference(Extension.IMPLEMENTED, surface));
        assertThat(claimed.constants()).containsEntry("GL10.GL_FOG", GL_FOG);
        assertThat(calls("eglMakeCurrent", events).get(0).call().arguments())
                .extracting("id")
                .containsExactly("display1", "surface1", "surface1", "context1");
    }

    @Test
    void aReplayGivesThePicturesOfAProgramThatKeepsChangingItsArrays() throws Exception {
        Session session = session("all");
        Gles gl = session.gl;
        Random random = new Random(7);
        ByteBuffer shared = ByteBuffer.allocateDirect(12 * 200).order(ByteOrder.nativeOrder());
        ShortBuffer indices =
                ByteBuffer.allocateDirect(600).order(shared.order()).asShortBuffer();
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glEnableClientState(GL_COLOR_ARRAY);
        for (int frame = 0; frame < 300; frame++) {
            if (frame % 7 == 0) {
                int base = 12 * random.nextInt(100);
                gl.glVertexPointer(
                        2,
                        GL_FLOAT,
                        12,
                        frame % 2 == 0
                                ? shared.position(base)
                                : shared.position(base).asFloatBuffer());
                gl.glColorPointer(4, GL_UNSIGNED_BYTE, 12, shared.position(base + 8));
            }
            for (int left = random.nextInt(200); left > 0; left--) {
                int at = 12 * random.nextInt(200);
                shared.putFloat(at + 4 * random.nextInt(2), random.nextFloat(-3, 3))
                        .putInt(at + 8, random.nextInt());
            }
            IntStream.range(0, 300).forEach(i -> indices.put(i, (short) random.nextInt(100)));
            if (random.nextBoolean()) {
                gl.glDrawArrays(GL_TRIANGLES, random.nextInt(90), 9);
            } else {
                gl.glDrawElements(GL_TRIANGLES, 9, GL_UNSIGNED_SHORT, indices.position(random.nextInt(290)));
            }
            session.swap();
        }
        List<Event> events = session.events();

        Gles replay = reference(only(Event.Surface.class, events).get(0).format());
        BufferVariables variables = new BufferVariables();
        for (Event event : events) {
            if (event instanceof Event.Made made && !made.call().isEgl()) {
                Call call = made.call();
                variables.update(call);
                Gles.class
                        .getMethod(
                                call.name(), call.signature().parameterTypes().toArray(Class<?>[]::new))
                        .invoke(replay, call.materialize(Map.of(), variables));
            } else if (event instanceof Event.Picture picture) {
                ByteBuffer pixels = ByteBuffer.allocate(picture.rgba().length);
                replay.glReadPixels(0, 0, Session.WIDTH, Session.HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
                assertThat(pixels.array()).isEqualTo(picture.rgba());
            }
        }
        assertThat(only(Event.Picture.class, events).stream()
                        .map(each -> ByteBuffer.wrap(each.rgba()))
                        .distinct())
                .hasSizeGreaterThan(200);
    }

    @Test
    void repeatedDataIsStoredOnceAndOldBuffersAreForgotten() throws IOException {
        Session session = session("none");
        session.gl.glEnableClientState(GL_VERTEX_ARRAY);
        for (int frame = 0; frame < 9000; frame++) {
            session.gl.glVertexPointer(2, GL_FLOAT, 0, floats(1000).put(0, 1).put(999, 1));
            session.gl.glDrawArrays(GL_POINTS, 0, 0);
        }
        List<Event> events = session.events();

        assertThat(Files.size(session.file)).isLessThan(9000 * 200);
        List<Memory> given = calls("glVertexPointer", events).stream()
                .map(made -> (Memory) made.call().arguments().get(3))
                .toList();
        assertThat(given)
                .hasSize(9000)
                .allMatch(each -> each.state().content() == given.get(0).state().content());
        assertThat(calls("glDrawArrays", events))
                .allMatch(draw -> draw.call().writes().isEmpty());
    }

    @Test
    void onlyThePartOfALargeBufferThatACallCanUseIsKept() throws IOException {
        Session session = session("none");
        byte[] bytes = new byte[1 << 20];
        new Random(3).nextBytes(bytes);
        ByteBuffer large = ByteBuffer.allocateDirect(bytes.length).put(bytes).position(1001);
        session.gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
        session.gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, large);
        session.gl.glBufferData(GL_ARRAY_BUFFER, 28, large, GL_STATIC_DRAW);
        List<Event> events = session.events();

        assertThat(Files.size(session.file)).isLessThan(100_000);
        assertThat(only(Event.Made.class, events).stream()
                        .filter(made -> !made.call().isEgl())
                        .flatMap(made -> made.call().memories().values().stream()))
                .extracting(memory ->
                        ByteBuffer.wrap(memory.state().content(), memory.state().position(), 28))
                .containsExactly(large.limit(1029), large);
    }

    @Test
    void resultsAndErrorsBelongToTheirCalls() throws IOException {
        Session session = session("none");
        int[] viewport = new int[500];
        FloatBuffer vertices = ByteBuffer.allocateDirect(8).asFloatBuffer();
        session.gl.glGetIntegerv(GL_VIEWPORT, viewport, 401);
        session.gl.glVertexPointer(2, GL_FLOAT, 0, vertices);
        session.gl.glGetPointerv(GL_VERTEX_ARRAY_POINTER, new Buffer[1]);
        IntStream.range(0, 10).forEach(i -> session.gl.glEnable(1));
        List<Event> events = session.events();

        assertThat(calls("glGetIntegerv", events).get(0).seen().orElseThrow().memories())
                .isEqualTo(Map.of(1, MemoryState.of(viewport)));
        Event.Made pointer = calls("glVertexPointer", events).get(0);
        assertThat(events.get(events.indexOf(pointer) - 1)).isEqualTo(new Event.SwappedBuffer());
        assertThat(calls("glGetPointerv", events).get(0).seen().orElseThrow().value())
                .isEqualTo(only(Event.Made.class, events).indexOf(pointer));
        assertThat(calls("glEnable", events)).hasSize(10).allSatisfy(made -> {
            assertThat(made.seen().orElseThrow().errors()).containsExactly(GL_INVALID_ENUM);
            assertThat(made.site()).contains("RecordedEventsTest.java:");
        });
    }

    @Test
    void theCallsOfEachThreadGoToItsOwnContext() throws Exception {
        Session session = session("none");
        EGLContext second = session.egl.eglCreateContext(session.display, session.config, session.context, null);
        EGLSurface surface = session.newSurface();
        Thread other = new Thread(() -> {
            session.egl.eglMakeCurrent(session.display, surface, surface, second);
            IntStream.range(0, 5000).forEach(i -> ((GL10) second.getGL()).glClearStencil(2));
            session.egl.eglDestroyContext(session.display, second);
            session.egl.eglReleaseThread();
        });
        other.start();
        IntStream.range(0, 5000).forEach(i -> session.gl.glClearStencil(1));
        other.join();
        assertThatIllegalStateException().isThrownBy(() -> ((GL10) second.getGL()).glClearStencil(Event.NONE));
        List<Event> events = session.events();

        int current = Event.NONE;
        for (Event event : events) {
            if (event instanceof Event.Current place) {
                current = place.context();
            } else if (event instanceof Event.Made made && !made.call().isEgl()) {
                assertThat(made.call().arguments()).containsExactly(new Argument.Scalar(current));
            }
        }
        assertThat(calls("glClearStencil", events)).hasSize(10_001);
        assertThat(only(Event.Context.class, events))
                .extracting(Event.Context::shareGroup)
                .containsExactly(1, 1);
        assertThat(only(Event.Destroyed.class, events)).containsExactly(new Event.Destroyed(2, Event.NONE));
    }

    @Test
    @Tag("slow")
    void aCallThatHangsHoldsUpNoOtherThreadAndIsNamedAtTheEnd() throws Exception {
        Session session = session("none");
        Semaphore entered = new Semaphore(0);
        Semaphore released = new Semaphore(0);
        Gles reference = reference(SurfaceFormat.DEFAULT);
        GL10 hanging = (GL10) session.recorder.wrap(Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {GL10.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("glFinish")) {
                        entered.release();
                        released.acquire();
                    }
                    return method.invoke(reference, arguments);
                }));
        new Thread(hanging::glFinish).start();
        entered.acquire();
        session.gl.glFlush();
        List<Event> events = session.events();
        released.release();

        assertThat(calls("glFlush", events))
                .singleElement()
                .matches(made -> made.seen().isPresent());
        assertThat(calls("glFinish", events))
                .singleElement()
                .matches(made -> made.seen().isEmpty());
    }

    @Test
    void onlyTheChosenFramesHavePictures() throws IOException {
        Session session = session("2,5-6,10-/4");
        for (int frame = 1; frame <= 15; frame++) {
            session.gl.glClearColor(frame / 255f, 0, 0, 0);
            session.gl.glClear(GL_COLOR_BUFFER_BIT);
            session.swap();
        }

        assertThat(only(Event.Picture.class, session.events()))
                .extracting(picture -> (int) picture.rgba()[0])
                .containsExactly(2, 5, 6, 10, 14);
    }

    @Test
    void aProgramThatNeverSwapsGetsALastPicture() throws IOException {
        Session session = session("1");
        session.gl.glClear(GL_COLOR_BUFFER_BIT);
        session.egl.eglMakeCurrent(session.display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);

        assertThat(session.events())
                .filteredOn(event -> !(event instanceof Event.Made))
                .extracting(event -> event.getClass().getSimpleName())
                .containsExactly("Surface", "Context", "Current", "Picture", "FrameEnd", "Current");
    }

    @Test
    void aGlWithoutItsEglHasASurfaceFramesAndForeignCalls() throws IOException {
        Path file = folder.resolve("gl.glt");
        GlRecorder recorder = Recordings.toStream(Files.newOutputStream(file), "all");
        Gles reference = reference(SurfaceFormat.DEFAULT);
        Object gl = recorder.wrap(Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Gles.class, Tiling.class},
                (proxy, method, arguments) ->
                        method.getDeclaringClass() == Tiling.class ? null : method.invoke(reference, arguments)));
        ((Tiling) gl).glStartTilingQCOM(1, "tile");
        recorder.endFrame();
        recorder.resize(3, 2);
        recorder.endFrame(false);
        recorder.close();
        List<Event> events = Session.read(file);

        assertThat(only(Event.Surface.class, events).get(0).format()).isEqualTo(SurfaceFormat.DEFAULT);
        assertThat(only(Event.Picture.class, events))
                .extracting(each -> each.rgba().length)
                .containsExactly(16384, 24);
        assertThat(only(Event.FrameEnd.class, events))
                .extracting(Event.FrameEnd::posted)
                .containsExactly(1, Event.NONE);
        assertThat(only(Event.Foreign.class, events)).singleElement().satisfies(foreign -> {
            assertThat(foreign.method()).isEqualTo("glStartTilingQCOM(long, String)");
            assertThat(foreign.site()).contains("RecordedEventsTest.java:");
        });
    }
}
