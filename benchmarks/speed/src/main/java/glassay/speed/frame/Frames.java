package glassay.speed.frame;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.speed.scene.Scene;
import java.io.IOException;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The JMH benchmarks of implementations. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class Frames {
    /** Names the least number of slices of a {@link WarmUp}. */
    static final String WARM_UP = "speed.warm-up";

    @Param
    public Implementation contender;

    @Param
    public Scene scene;

    @Param({"64", "512", "2048"})
    public int side;

    private Backend backend;
    private Backend.Context context;
    private Runnable frame;
    private Optional<FramePixels> ofNewContext = Optional.empty();

    @Setup
    public void open(BenchmarkParams benchmark) {
        backend = contender.load();
        context = backend.open(surface(side));
        Gles gl = (Gles) context.gl();
        String renderer = String.valueOf(gl.glGetString(GL_RENDERER));
        if (!renderer.contains(contender.renderer())) {
            throw new IllegalStateException("The renderer is " + renderer + ", not " + contender.renderer() + ".");
        }
        frame = scene.prepare(gl, side);
        FramePixels.clear(gl);
        WarmUp.run(
                benchmark.getBenchmark().endsWith("firstPixel") ? this::firstPixel : frame,
                Integer.getInteger(WARM_UP));
    }

    @Benchmark
    public void frame() {
        frame.run();
    }

    /** Opens a context, draws the scene, reads it and closes the context. */
    @Benchmark
    public void firstPixel() {
        try (Backend.Context fresh = backend.open(surface(side))) {
            Gles gl = (Gles) fresh.gl();
            ofNewContext = Optional.of(FramePixels.of(gl, side, scene.prepare(gl, side)));
        }
    }

    @TearDown
    public void close() throws IOException {
        ofNewContext
                .orElseGet(() -> FramePixels.of((Gles) context.gl(), side, frame))
                .save();
        context.close();
    }

    static Surface surface(int side) {
        return new Surface(side, side, 8, 8, 8, 8, 24, 8, 0);
    }
}
