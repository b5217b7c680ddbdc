package glassay.speed.frame;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.binding.Binding;
import glassay.judge.envelope.Envelope;
import glassay.model.ReferenceEngine;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.PixelLimits;
import glassay.raster.pixel.Rgba;
import glassay.speed.scene.Scene;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The JMH benchmark of the envelope: a clear, a scene with its exact picture, and the limits that another picture needs. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class EnvelopeFrames {
    /** Names a file with the frame that is judged. If it is empty, the limits of every pixel are found. */
    static final String JUDGED = "speed.judged";

    @Param
    public Scene scene;

    @Param({"64", "512"})
    public int side;

    private ContextState state;
    private Envelope envelope;
    private Gles gl;
    private Runnable draw;
    private int[] seen;
    private BitSet differing;

    @Setup
    public void open() throws IOException {
        seen = new FramePixels(side, Files.readAllBytes(Path.of(System.getProperty(JUDGED)))).colors();
        state = new ContextState(DeviceCapabilities.reference(
                Extension.IMPLEMENTED, Frames.surface(side).format()));
        envelope = new Envelope(state, (image, channel) -> Optional.empty());
        gl = Binding.over(new ReferenceEngine(state, envelope));
        draw = scene.prepare(gl, side);
        differing = Rgba.differences(FramePixels.of(gl, side, draw).colors(), seen);
        WarmUp.run(this::frame, Integer.getInteger(Frames.WARM_UP));
    }

    @Benchmark
    public PixelLimits frame() {
        FramePixels.clear(gl);
        draw.run();
        Image image = state.readTarget().color().orElseThrow();
        Bounds all = new Bounds(0, 0, side, side);
        if (seen.length == 0) {
            return envelope.limits(image, all, PixelFormat.RGBA_8888).orElseThrow();
        }
        BitSet wanted = (BitSet) differing.clone();
        envelope.screen(image, all, PixelFormat.RGBA_8888, seen, wanted);
        // The judge always asks for the first, to see that not every colour is legal.
        wanted.set(0);
        return envelope.limits(image, all, PixelFormat.RGBA_8888, wanted).orElseThrow();
    }

    @TearDown
    public void close() throws IOException {
        FramePixels.of(gl, side, draw).save();
    }
}
