package glassay.speed.frame;

import glassay.speed.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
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
    private static final int JAVA_WARM_UP_MILLIS = 1400;

    /** A driver compiles its shaders in the first frame. The rest is for the binding. */
    private static final int DRIVER_WARM_UP_MILLIS = 500;

    private final int scale;
    private final Map<Measurement, Timed> timed = new HashMap<>();

    private record Measurement(String benchmark, Implementation contender, Scene scene, int side) {}

    private record Timed(double micros, Thumbnail thumbnail) {}

    /** {@code scale} multiplies every duration. */
    FrameTimer(int scale) {
        this.scale = scale;
    }

    /** The microseconds that a frame takes. */
    double frame(Implementation contender, Scene scene, int side) {
        return time(new Measurement("frame", contender, scene, side)).micros;
    }

    /** The microseconds from opening a context to having read a flat frame and closed it. */
    double firstPixel(Implementation contender, int side) {
        return time(new Measurement("firstPixel", contender, Scene.FLAT, side)).micros;
    }

    private Timed time(Measurement trial) {
        Timed result = timed.get(trial);
        if (result == null) {
            result = run(trial);
            timed.put(trial, result);
            Timed reference = time(new Measurement(trial.benchmark, Implementation.REFERENCE, trial.scene, trial.side));
            int distance = result.thumbnail.distance(reference.thumbnail);
            System.err.printf(
                    Locale.ROOT, "%s: %.1f µs, %d steps from the reference%n", trial, result.micros, distance);
            if (result.thumbnail.brightness() < VISIBLE || distance > ALIKE) {
                throw new IllegalStateException(trial + " did not draw the scene.");
            }
        }
        return result;
    }

    private Timed run(Measurement trial) {
        try {
            Path thumbnail = Files.createTempFile("thumbnail", ".bin");
            try {
                double micros = new Runner(options(trial, thumbnail))
                        .runSingle()
                        .getPrimaryResult()
                        .getStatistics()
                        .getPercentile(50);
                return new Timed(micros, new Thumbnail(Files.readAllBytes(thumbnail)));
            } finally {
                Files.delete(thumbnail);
            }
        } catch (IOException | RunnerException e) {
            throw new IllegalStateException(trial + " could not be timed.", e);
        }
    }

    private Options options(Measurement trial, Path thumbnail) {
        int warmUp = trial.contender.driver().isPresent() ? DRIVER_WARM_UP_MILLIS : JAVA_WARM_UP_MILLIS;
        return new OptionsBuilder()
                .include(Frames.class.getName() + "." + trial.benchmark)
                .param("contender", trial.contender.name())
                .param("scene", trial.scene.name())
                .param("side", String.valueOf(trial.side))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .warmupIterations(1)
                .warmupTime(TimeValue.milliseconds((long) scale * warmUp))
                .measurementIterations(ITERATIONS)
                .measurementTime(TimeValue.milliseconds((long) scale * ITERATION_MILLIS))
                .forks(1)
                .jvmArgs(
                        "-XX:ActiveProcessorCount=" + (trial.contender == Implementation.TWO_CORES ? 2 : 1),
                        "-XX:+UseSerialGC",
                        "-Xmx1g",
                        "-D" + Frames.THUMBNAIL + "=" + thumbnail)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
    }
}
