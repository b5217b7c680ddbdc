package glassay.harness.check;

import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;

import glassay.agent.javase.record.Recordings;
import glassay.agent.record.GlRecorder;
import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.AlteredContext;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.egl.ReferenceEgl;
import glassay.harness.certify.BaselineGate;
import glassay.judge.finding.Status;
import glassay.report.result.CaseResult;
import glassay.report.run.Results;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.opengles.GL;

/** Records and checks programs in this process. */
public final class Checks {
    private Checks() {}

    /** One program's frame, given its number from 0. */
    public interface Program {
        IntConsumer on(Gles gl);
    }

    public static Path record(
            Path file, Backend backend, int width, int height, int frames, String pictures, Program program)
            throws Exception {
        GlRecorder recorder = Recordings.toFile(file.toFile(), pictures);
        try (Backend.Context context = backend.open(new Surface(width, height, 8, 8, 8, 8, 16, 8, 0))) {
            IntConsumer frame = program.on((Gles) recorder.wrap(context.gl(), width, height));
            for (int number = 0; number < frames; number++) {
                frame.accept(number);
                recorder.endFrame();
            }
            recorder.close();
        }
        return file;
    }

    /** Records a program that makes its own contexts and surfaces, with a picture of every frame. */
    static Path recordEgl(Path file, Consumer<EGL11> program) throws IOException {
        GlRecorder recorder = Recordings.toFile(file.toFile(), "all");
        program.accept((EGL11) recorder.wrap(new ReferenceEgl()));
        recorder.close();
        return file;
    }

    /** Clears, and draws a quad over the middle of the surface. */
    public static void drawQuad(Gles gl) {
        gl.glClear(GL_COLOR_BUFFER_BIT);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glVertexPointer(2, GL_FLOAT, 0, ScriptBuilder.floats(-0.5f, -0.5f, 0.5f, -0.5f, -0.5f, 0.5f, 0.5f, 0.5f));
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    static void upload(Gles gl, int side) {
        byte[] texels = new byte[4 * side * side];
        Arrays.fill(texels, (byte) 200);
        gl.glTexImage2D(
                GL_TEXTURE_2D, 0, GL_RGBA, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, ScriptBuilder.direct(texels));
    }

    /** The reference, but for what a handler makes of the calls of one method. */
    public static Backend altering(String method, BiConsumer<Gles, Object[]> instead) {
        return surface -> {
            Backend.Context real = new ReferenceBackend().open(surface);
            return new AlteredContext(real, altered((Gles) real.gl(), method, instead));
        };
    }

    /** The same with an EGL, whose contexts are altered too. */
    static Backend alteringWithEgl(String method, BiConsumer<Gles, Object[]> instead) {
        Map<Object, Object> reals = new IdentityHashMap<>();
        Map<Object, Object> standIns = new IdentityHashMap<>();
        EGL11 sound = new ReferenceEgl();
        Object egl = Proxy.newProxyInstance(
                EGL11.class.getClassLoader(), new Class<?>[] {EGL11.class}, (proxy, called, arguments) -> {
                    Object result = invoke(
                            called,
                            sound,
                            arguments == null
                                    ? null
                                    : Arrays.stream(arguments)
                                            .map(each -> reals.getOrDefault(each, each))
                                            .toArray());
                    if (called.getName().equals("eglCreateContext") && result != EGL11.EGL_NO_CONTEXT) {
                        EGLContext standIn = new EGLContext() {
                            @Override
                            public GL getGL() {
                                return altered((Gles) ((EGLContext) result).getGL(), method, instead);
                            }
                        };
                        reals.put(standIn, result);
                        standIns.put(result, standIn);
                    }
                    return standIns.getOrDefault(result, result);
                });
        return new Backend() {
            @Override
            public Context open(Surface surface) {
                return altering(method, instead).open(surface);
            }

            @Override
            public Optional<Object> egl() {
                return Optional.of(egl);
            }
        };
    }

    private static Gles altered(Gles sound, String method, BiConsumer<Gles, Object[]> instead) {
        return (Gles) Proxy.newProxyInstance(
                Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, called, arguments) -> {
                    if (called.getName().equals(method)) {
                        instead.accept(sound, arguments);
                        return null;
                    }
                    return invoke(called, sound, arguments);
                });
    }

    private static Object invoke(Method method, Object target, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    static List<Status> statuses(Results results) {
        return results.cases().stream().map(CaseResult::status).toList();
    }

    static Results asRecorded(Path file) {
        return check(
                file,
                new CheckOptions.Backend("reference", new LocalHost(new ReferenceBackend()), false),
                1,
                Integer.MAX_VALUE,
                1);
    }

    static Results replayed(Path file, Backend backend, int first, int last, int every) {
        return check(file, new CheckOptions.Backend("port", new LocalHost(backend), true), first, last, every);
    }

    static Path folderOf(Path file) {
        return file.resolveSibling(file.getFileName() + "-report");
    }

    static Results check(Path file, CheckOptions.Backend backend, int first, int last, int every) {
        return TraceCheck.run(new CheckOptions(file, backend, first, last, every, BaselineGate.NONE, folderOf(file)))
                .results();
    }
}
