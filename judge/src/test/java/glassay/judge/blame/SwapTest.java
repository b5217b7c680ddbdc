package glassay.judge.blame;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.NumberFormat;
import glassay.judge.ObservedScript;
import glassay.judge.experiment.StateScripts;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.script.text.ScriptText;
import glassay.state.DeviceCapabilities;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.microedition.khronos.opengles.GL;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** A swap must not change what a script means, or it could seem to cure a failure. */
class SwapTest {
    private static final DeviceCapabilities GL = ObservedScript.REFERENCE;

    @Property(tries = 40, seed = "15")
    void everySwapLeavesTheSameState(
            @ForAll @IntRange(min = 1, max = 255) int step, @ForAll @IntRange(max = 3) int offset) {
        float value = step / 256f;
        float[] floats = new float[offset + 16];
        int[] fixed = new int[floats.length];
        IntStream.range(offset, floats.length).forEach(index -> {
            floats[index] = value / (index - offset + 1 > 2 ? 2 : 1);
            fixed[index] = (int) (floats[index] * NumberFormat.FIXED_ONE);
        });
        Script script = Recorder.record(GL, Recording.class, gl -> {
            gl.glFogx(GL_FOG_MODE, GL_EXP2);
            gl.glFogf(GL_FOG_DENSITY, value);
            gl.glFogxv(GL_FOG_COLOR, IntBuffer.wrap(fixed).position(offset));
            gl.glTexEnvi(GL_TEXTURE_ENV, GL_RGB_SCALE, 2);
            gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, floats, offset);
            gl.glTexParameterx(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
            gl.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            gl.glMultMatrixx(fixed, offset);
            gl.glLightfv(GL_LIGHT0, GL_SPOT_DIRECTION, FloatBuffer.wrap(floats).position(offset));
            gl.glScalef(value, 2, -step);
        });
        List<Call> queries =
                StateScripts.queries(GL).stream().flatMap(List::stream).toList();
        List<Observation> expected = answers(script, queries);

        for (Call call : script.calls()) {
            assertThat(Swap.of(call, GL))
                    .as(ScriptText.of(call))
                    .isNotEmpty()
                    .allSatisfy(swap ->
                            assertThat(answers(swap.apply(script), queries)).isEqualTo(expected));
        }
    }

    @Example
    void aCallThatIsIllegalInItsOwnFormHasNoOtherFormat() {
        Script script = Recorder.record(GL, Recording.class, gl -> gl.glFogf(GL_FOG_COLOR, 1));

        assertThat(Swap.of(script.calls().get(0), GL)).isEmpty();
    }

    private static List<Observation> answers(Script script, List<Call> queries) {
        List<Observation> seen = ObservedScript.replay(
                GL,
                script.with(
                        Stream.concat(script.calls().stream(), queries.stream()).toList()));
        return seen.subList(script.calls().size(), seen.size());
    }
}
