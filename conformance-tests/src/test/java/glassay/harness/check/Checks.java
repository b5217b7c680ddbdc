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
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.microedition.khronos.egl.EGL11;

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
            Gles sound = (Gles) real.gl();
            return new AlteredContext(real, (Gles) Proxy.newProxyInstance(
                    Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, called, arguments) -> {
                        if (called.getName().equals(method)) {
                            instead.accept(sound, arguments);
                            return null;
                        }
                        try {
                            return called.invoke(sound, arguments);
                        } catch (InvocationTargetException e) {
                            throw e.getCause();
                        }
                    }));
        };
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

    private static Results check(Path file, CheckOptions.Backend backend, int first, int last, int every) {
        return TraceCheck.run(new CheckOptions(file, backend, first, last, every, BaselineGate.NONE, folderOf(file)))
                .results();
    }
}
