package glassay.harness.check;

import glassay.agent.javase.record.Recordings;
import glassay.agent.record.GlRecorder;
import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.harness.certify.BaselineGate;
import glassay.report.run.Results;
import java.nio.file.Path;
import java.util.function.IntConsumer;

/** Records and checks programs in this process. */
final class Checks {
    private Checks() {}

    /** One program's frame, given its number from 0. */
    interface Program {
        IntConsumer on(Gles gl);
    }

    static Path record(Path file, Backend backend, int width, int height, int frames, String pictures, Program program)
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
