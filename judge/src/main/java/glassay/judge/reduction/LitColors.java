package glassay.judge.reduction;

import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_COLOR_ARRAY;
import static javax.microedition.khronos.opengles.GL11.GL_LIGHTING;
import static javax.microedition.khronos.opengles.GL11.GL_UNSIGNED_BYTE;

import glassay.api.Command;
import glassay.binding.Binding;
import glassay.model.ReferenceEngine;
import glassay.raster.Rasterizer;
import glassay.raster.geometry.Geometry;
import glassay.script.Call;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.token.PrimitiveMode;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Puts colour arrays in place of lighting. In many a program only lighting tells one triangle from another, so a fault in
 * a later stage seems to need it.
 */
final class LitColors extends Rasterizer {
    private final ContextState state;
    private byte[] ofLastDraw = {};

    private LitColors(ContextState state) {
        super(state);
        this.state = state;
    }

    /** The script without lighting, in which each draw has the colours that the reference gives its vertices' fronts. */
    static Optional<Script> asArrays(Script script, DeviceCapabilities gl) {
        if (script.isAboutEgl() || script.calls().stream().noneMatch(LitColors::enablesLighting)) {
            return Optional.empty();
        }
        LitColors colors = new LitColors(new ContextState(gl));
        List<Call> calls = new ArrayList<>();
        Optional<Call> binding = Optional.empty();
        try (Replayer reference =
                new Replayer(Binding.over(new ReferenceEngine(colors.state, colors)), script.errors())) {
            for (Call call : script.calls()) {
                colors.ofLastDraw = new byte[0];
                reference.next(call);
                if (colors.ofLastDraw.length > 0) {
                    calls.addAll(pointingAt(colors.ofLastDraw, binding.isPresent(), gl));
                    binding.ifPresent(calls::add);
                } else if (call.is(Command.BIND_BUFFER) && call.firstWord() == GL_ARRAY_BUFFER) {
                    binding = Optional.of(call);
                }
                if (!enablesLighting(call)) {
                    calls.add(call);
                }
            }
        }
        return Optional.of(script.with(calls));
    }

    private static boolean enablesLighting(Call call) {
        return call.is(Command.ENABLE) && call.firstWord() == GL_LIGHTING;
    }

    private static List<Call> pointingAt(byte[] colors, boolean unbinds, DeviceCapabilities capabilities) {
        return Recorder.record(capabilities, Recording.class, gl -> {
                    if (unbinds) {
                        gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
                    }
                    gl.glEnableClientState(GL_COLOR_ARRAY);
                    gl.glColorPointer(
                            4,
                            GL_UNSIGNED_BYTE,
                            0,
                            ByteBuffer.allocateDirect(colors.length).put(colors).flip());
                })
                .calls();
    }

    @Override
    public void drawArrays(PrimitiveMode mode, int first, int count) {
        if (count > 0) {
            ofLastDraw = Geometry.frontColors(state, first + count - 1, IntStream.range(first, first + count));
        }
    }

    @Override
    public void drawElements(PrimitiveMode mode, int[] indices) {
        IntStream.of(indices)
                .max()
                .ifPresent(last -> ofLastDraw = Geometry.frontColors(state, last, IntStream.of(indices)));
    }
}
