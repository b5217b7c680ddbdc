package glassay.speed.frame;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.speed.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The JMH benchmarks. They leave a thumbnail of their last frame in the file that {@link #THUMBNAIL} names. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class Frames {
    static final String THUMBNAIL = "speed.thumbnail";

    @Param
    public Implementation contender;

    @Param
    public Scene scene;

    @Param({"64", "512", "2048"})
    public int side;

    private Backend backend;
    private Backend.Context context;
    private Runnable frame;
    private Optional<Thumbnail> ofNewContext = Optional.empty();

    @Setup
    public void open() {
        backend = contender.load();
        context = backend.open(surface());
        Gles gl = (Gles) context.gl();
        String renderer = String.valueOf(gl.glGetString(GL_RENDERER));
        if (!renderer.contains(contender.renderer())) {
            throw new IllegalStateException("The renderer is " + renderer + ", not " + contender.renderer() + ".");
        }
        frame = scene.prepare(gl, side);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    @Benchmark
    public void frame() {
        frame.run();
    }

    /** Opens a context, draws the scene, reads it and closes the context. */
    @Benchmark
    public void firstPixel() {
        try (Backend.Context fresh = backend.open(surface())) {
            Gles gl = (Gles) fresh.gl();
            ofNewContext = Optional.of(Thumbnail.of(gl, side, scene.prepare(gl, side)));
        }
    }

    @TearDown
    public void close() throws IOException {
        Thumbnail last = ofNewContext.orElseGet(() -> Thumbnail.of((Gles) context.gl(), side, frame));
        Files.write(Path.of(System.getProperty(THUMBNAIL)), last.means());
        context.close();
    }

    private Surface surface() {
        return new Surface(side, side, 8, 8, 8, 8, 24, 8, 0);
    }
}
