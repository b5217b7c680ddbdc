package glassay.judge.experiment;

import static glassay.api.Gles.*;

import glassay.api.ElementType;
import glassay.judge.Judge;
import glassay.judge.finding.Finding;
import glassay.raster.pixel.ClientPixels;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.image.PixelFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws in new contexts of an implementation, apart from any case.
 *
 * @param replay runs a script on the implementation's surface
 */
public record Experiment(DeviceCapabilities capabilities, Function<Script, List<Observation>> replay) {
    /** The side of the square that is read, in the corner of the surface. */
    static final int SIDE = 16;

    /** The colours that a drawing leaves on white, bottom row first; none if any call went wrong. */
    Optional<int[]> frame(Consumer<Recording> drawing) {
        int[] colors = new int[SIDE * SIDE];
        Script script = Recorder.record(capabilities, Recording.class, gl -> {
            gl.glDisable(GL_DITHER);
            gl.glClearColor(1, 1, 1, 1);
            gl.glClear(GL_COLOR_BUFFER_BIT);
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            drawing.accept(gl);
            gl.glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, square(SIDE));
        });
        List<Observation> seen = replay.apply(script);
        if (seen.size() < script.calls().size() || !seen.stream().allMatch(Observation::succeeded)) {
            return Optional.empty();
        }
        byte[] read =
                seen.get(seen.size() - 1).memories().values().iterator().next().content();
        ClientPixels.read(ElementType.memory(read), 0, PixelFormat.RGBA_8888, colors, colors.length);
        return Optional.of(colors);
    }

    /** The findings about pixels in some calls that are made without dithering. */
    Stream<Finding> pictureFindings(Consumer<Recording> calls) {
        Script script = Recorder.record(capabilities, Recording.class, gl -> {
            gl.glDisable(GL_DITHER);
            calls.accept(gl);
        });
        return Judge.judge(capabilities, script, replay.apply(script)).findings().stream()
                .filter(finding -> finding.picture().isPresent());
    }

    static ByteBuffer bytes(int... values) {
        ByteBuffer buffer = zeros(values.length);
        IntStream.of(values).forEach(value -> buffer.put((byte) value));
        return buffer.flip();
    }

    /** Room for a square of RGBA pixels. */
    static ByteBuffer square(int side) {
        return zeros((long) Integer.BYTES * side * side);
    }

    static ByteBuffer zeros(long count) {
        return ByteBuffer.allocateDirect(Math.toIntExact(count)).order(ByteOrder.nativeOrder());
    }

    static FloatBuffer floats(int count) {
        return zeros((long) Float.BYTES * count).asFloatBuffer();
    }
}
