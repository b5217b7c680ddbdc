package glassay.speed.frame;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.raster.pixel.Rgba;
import glassay.speed.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs each benchmark once, when its time is first asked for, and checks that it drew what the reference draws. */
final class FrameTimer {
    /** How far, in 8-bit steps, a block's mean may be from the reference's. */
    private static final int ALIKE = 24;

    /** How bright some block must be. A frame that was not drawn is black. */
    private static final int VISIBLE = 3 * ALIKE;

    private static final int ITERATIONS = 3;
    private static final int ITERATION_MILLIS = 200;
    private static final int JAVA_WARM_UP_SLICES = 4;

    /** A driver compiles its shaders in the first frame. The rest is for the binding. */
    private static final int DRIVER_WARM_UP_SLICES = 2;

    private final int scale;
    private final Map<Measurement, Timed> timed = new HashMap<>();

    private record Measurement(String benchmark, Implementation contender, Scene scene, int side) {}

    /**
     * The microseconds that an operation takes.
     *
     * @param differences how many pixels are not the reference's
     */
    record Timed(double processor, double elapsed, FramePixels drawn, int differences) {}

    /** {@code scale} multiplies every duration. */
    FrameTimer(int scale) {
        this.scale = scale;
    }

    Timed frame(Implementation contender, Scene scene, int side) {
        return time(new Measurement("frame", contender, scene, side));
    }

    /** From opening a context to having read a flat frame and closed it. */
    Timed firstPixel(Implementation contender, int side) {
        return time(new Measurement("firstPixel", contender, Scene.FLAT, side));
    }

    /** A frame under the envelope, with the limits that the bytes of another frame need, or without any those of every pixel. */
    Timed envelope(Scene scene, int side, byte[] judged) {
        return withFile(file -> {
            Files.write(file, judged);
            ChainedOptionsBuilder options = new OptionsBuilder()
                    .include(EnvelopeFrames.class.getName())
                    .jvmArgsAppend("-D" + EnvelopeFrames.JUDGED + "=" + file);
            return run(new Measurement("envelope", Implementation.REFERENCE, scene, side), options);
        });
    }

    private Timed time(Measurement trial) {
        return timed.computeIfAbsent(
                trial,
                unused -> run(
                        trial,
                        new OptionsBuilder()
                                .include(Frames.class.getName() + "." + trial.benchmark)
                                .param("contender", trial.contender.name())));
    }

    private Timed run(Measurement trial, ChainedOptionsBuilder benchmark) {
        return withFile(file -> {
            RunResult result = new Runner(options(trial, benchmark, file)).runSingle();
            FramePixels drawn = new FramePixels(trial.side, Files.readAllBytes(file));
            FramePixels reference = reference(trial);
            if (drawn.brightness() < VISIBLE || drawn.distance(reference) > ALIKE) {
                throw new IllegalStateException(trial + " did not draw the scene.");
            }
            Timed times = new Timed(
                    Objects.requireNonNull(result.getSecondaryResults().get(ProcessorTime.LABEL))
                            .getStatistics()
                            .getPercentile(50),
                    result.getPrimaryResult().getStatistics().getPercentile(50),
                    drawn,
                    Rgba.differences(reference.colors(), drawn.colors()).cardinality());
            System.err.printf(
                    Locale.ROOT,
                    "%s: %.1f µs of processor time, %.1f elapsed%n",
                    trial,
                    times.processor,
                    times.elapsed);
            return times;
        });
    }

    private static FramePixels reference(Measurement trial) {
        try (Backend.Context context = Implementation.REFERENCE.load().open(Frames.surface(trial.side))) {
            Gles gl = (Gles) context.gl();
            return FramePixels.of(gl, trial.side, trial.scene.prepare(gl, trial.side));
        }
    }

    private interface FileUse {
        Timed with(Path file) throws IOException, RunnerException;
    }

    private static Timed withFile(FileUse use) {
        try {
            Path file = Files.createTempFile("frame", ".bin");
            try {
                return use.with(file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException | RunnerException e) {
            throw new IllegalStateException("A frame could not be timed.", e);
        }
    }

    private Options options(Measurement trial, ChainedOptionsBuilder benchmark, Path frame) {
        int warmUp = trial.contender.driver().isPresent() ? DRIVER_WARM_UP_SLICES : JAVA_WARM_UP_SLICES;
        return benchmark
                .param("scene", trial.scene.name())
                .param("side", String.valueOf(trial.side))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .addProfiler(ProcessorTime.class)
                .warmupIterations(1)
                .warmupTime(TimeValue.milliseconds(ITERATION_MILLIS / 2))
                .measurementIterations(ITERATIONS)
                .measurementTime(TimeValue.milliseconds((long) scale * ITERATION_MILLIS))
                .forks(1)
                .jvmArgs(
                        "-XX:ActiveProcessorCount=" + (trial.contender == Implementation.TWO_CORES ? 2 : 1),
                        "-XX:+UseSerialGC",
                        "-Xmx1g",
                        "-D" + Frames.WARM_UP + "=" + scale * warmUp,
                        "-D" + FramePixels.FILE + "=" + frame)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
    }
}
