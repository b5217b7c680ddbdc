package glassay.speed.frame;

import static glassay.speed.output.MarkdownTable.figure;
import static glassay.speed.output.MarkdownTable.verdict;

import com.sun.management.OperatingSystemMXBean;
import glassay.agent.javase.record.Recordings;
import glassay.agent.record.GlRecorder;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.script.trace.Event;
import glassay.script.trace.Trace;
import glassay.script.trace.Traces;
import glassay.speed.output.Machine;
import glassay.speed.output.MarkdownTable;
import glassay.speed.scene.SpriteGame;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.microedition.khronos.opengles.GL10;
import picocli.CommandLine;

/** Times a game with and without the recorder, in turns and in processor time of the whole process, which counts the collector. */
@CommandLine.Command(
        name = "recording",
        description = "Times the recorder without pictures, and the reading of its file.")
public final class RecordingCommand implements Callable<Integer> {
    private static final double MOST_SLOWDOWN = 0.2;
    private static final int WARM_UP_TURNS = 6;
    private static final int FRAMES_IN_A_TURN = 100;
    private static final Surface SURFACE = new Surface(SpriteGame.WIDTH, SpriteGame.HEIGHT, 5, 6, 5, 0, 0, 0, 0);

    @CommandLine.Option(
            names = "--on",
            split = ",",
            paramLabel = "NAME",
            description = "reference, and llvmpipe or softpipe. Default: ${DEFAULT-VALUE}.")
    List<Implementation> implementations = List.of(Implementation.REFERENCE, Implementation.LLVMPIPE);

    @CommandLine.Option(
            names = "--sprites",
            split = ",",
            paramLabel = "PIXELS",
            description = "The sides of the sprites. Default: ${DEFAULT-VALUE}.")
    List<Integer> sides = List.of(24, 2);

    @CommandLine.Option(
            names = "--turns",
            paramLabel = "N",
            description = "Of 100 frames each way. Default: ${DEFAULT-VALUE}.")
    int turns = 6;

    @Override
    public Integer call() throws IOException {
        System.out.println(Machine.description());
        MarkdownTable table = new MarkdownTable(
                "Recording 2,000 calls a frame",
                "Implementation",
                "Sprite",
                "Frame, ms",
                "Recorded, ms",
                "Slower by",
                "At most 20%",
                "Bytes a call",
                "Calls read a second");
        Path file = Files.createTempFile("speed", ".glt");
        try {
            for (Implementation implementation : implementations) {
                Backend backend = implementation.load();
                for (int side : sides) {
                    addRow(table, implementation, backend, side, file);
                }
            }
        } finally {
            Files.delete(file);
        }
        table.print(System.out);
        return 0;
    }

    private void addRow(MarkdownTable table, Implementation implementation, Backend backend, int side, Path file)
            throws IOException {
        double[] millis = new double[2];
        GlRecorder recorder = Recordings.toFile(file.toFile(), "none");
        for (int turn = -2 * WARM_UP_TURNS; turn < 2 * turns; turn++) {
            boolean isRecorded = turn % 2 != 0;
            try (Backend.Context context = backend.open(SURFACE)) {
                GL10 gl = (GL10) (isRecorded ? recorder.wrap(context.gl()) : context.gl());
                SpriteGame game = new SpriteGame(gl, side);
                // A driver compiles its shaders in the first frame.
                game.drawFrame();
                double start = processorMillis();
                for (int frame = 0; frame < FRAMES_IN_A_TURN; frame++) {
                    game.drawFrame();
                    if (isRecorded) {
                        recorder.endFrame();
                    }
                }
                millis[isRecorded ? 1 : 0] += turn < 0 ? 0 : (processorMillis() - start) / FRAMES_IN_A_TURN / turns;
                if (gl.glGetError() != 0
                        || !String.valueOf(gl.glGetString(GL10.GL_RENDERER)).contains(implementation.renderer())) {
                    throw new IllegalStateException(
                            implementation + " did not draw the game. One process can load one driver.");
                }
            }
        }
        recorder.close();
        long calls = countCalls(file);
        if (calls < (long) SpriteGame.CALLS * FRAMES_IN_A_TURN * (WARM_UP_TURNS + turns)) {
            throw new IllegalStateException("The recording has only " + calls + " calls.");
        }
        double start = processorMillis();
        double callsPerMilli = countCalls(file) / (processorMillis() - start);
        double slowdown = millis[1] / millis[0] - 1;
        table.add(
                implementation.renderer(),
                side + " x " + side,
                figure(millis[0]),
                figure(millis[1]),
                figure(100 * slowdown) + "%",
                verdict(slowdown <= MOST_SLOWDOWN),
                figure(Files.size(file) / (double) calls),
                figure(callsPerMilli / 1000) + " million");
    }

    private static long countCalls(Path file) throws IOException {
        long calls = 0;
        try (Trace trace = Traces.open(file)) {
            for (Optional<Event> event = trace.next(); event.isPresent(); event = trace.next()) {
                calls += event.get() instanceof Event.Made ? 1 : 0;
            }
        }
        return calls;
    }

    private static double processorMillis() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime() / 1e6;
    }
}
