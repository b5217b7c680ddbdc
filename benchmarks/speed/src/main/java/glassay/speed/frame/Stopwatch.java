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
final class Stopwatch {
    /** How far, in 8-bit steps, a block's mean may be from the reference's. */
    private static final int ALIKE = 24;

    /** How bright some block must be. A frame that was not drawn is black. */
    private static final int VISIBLE = 3 * ALIKE;

    private static final int ITERATIONS = 3;
    private static final int ITERATION_MILLIS = 200;
    private static final int JAVA_WARM_UP_MILLIS = 1400;

    /** A driver compiles its shaders in the first frame. The rest is for the binding. */
    private static final int DRIVER_WARM_UP_MILLIS = 500;

    private final int patience;
    private final Map<Trial, Timed> timed = new HashMap<>();

    private record Trial(String benchmark, Contender contender, Scene scene, int side) {}

    private record Timed(double micros, Thumbnail thumbnail) {}

    /** {@code patience} multiplies every duration. */
    Stopwatch(int patience) {
        this.patience = patience;
    }

    /** The microseconds that a frame takes. */
    double frame(Contender contender, Scene scene, int side) {
        return time(new Trial("frame", contender, scene, side)).micros;
    }

    /** The microseconds from opening a context to having read a flat frame and closed it. */
    double firstPixel(Contender contender, int side) {
        return time(new Trial("firstPixel", contender, Scene.FLAT, side)).micros;
    }

    private Timed time(Trial trial) {
        Timed result = timed.get(trial);
        if (result == null) {
            result = run(trial);
            timed.put(trial, result);
            Timed reference = time(new Trial(trial.benchmark, Contender.REFERENCE, trial.scene, trial.side));
            int distance = result.thumbnail.distance(reference.thumbnail);
            System.err.printf(
                    Locale.ROOT, "%s: %.1f µs, %d steps from the reference%n", trial, result.micros, distance);
            if (result.thumbnail.brightness() < VISIBLE || distance > ALIKE) {
                throw new IllegalStateException(trial + " did not draw the scene.");
            }
        }
        return result;
    }

    private Timed run(Trial trial) {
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

    private Options options(Trial trial, Path thumbnail) {
        int warmUp = trial.contender.driver().isPresent() ? DRIVER_WARM_UP_MILLIS : JAVA_WARM_UP_MILLIS;
        return new OptionsBuilder()
                .include(Frames.class.getName() + "." + trial.benchmark)
                .param("contender", trial.contender.name())
                .param("scene", trial.scene.name())
                .param("side", String.valueOf(trial.side))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .warmupIterations(1)
                .warmupTime(TimeValue.milliseconds((long) patience * warmUp))
                .measurementIterations(ITERATIONS)
                .measurementTime(TimeValue.milliseconds((long) patience * ITERATION_MILLIS))
                .forks(1)
                .jvmArgs(
                        "-XX:ActiveProcessorCount=" + (trial.contender == Contender.TWO_CORES ? 2 : 1),
                        "-XX:+UseSerialGC",
                        "-Xmx1g",
                        "-D" + Frames.THUMBNAIL + "=" + thumbnail)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
    }
}
