package glassay.catalogue;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.judge.Judge;
import glassay.judge.finding.Status;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.script.text.ScriptText;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A script can change memory that the GL points into, in each of its forms. */
class LiveMemoryTest {
    private static final String TEXT = """
            surface(width = 64, height = 64, red = 8, green = 8, blue = 8, alpha = 8, depth = 16, stencil = 8, samples = 0)
            glClear(GL_COLOR_BUFFER_BIT)
            glEnableClientState(GL_VERTEX_ARRAY)
            var memory1 = direct(new float[7]).position(1)
            glVertexPointer(2, GL_FLOAT, 0, memory1)
            memory1.clear().put(new float[] {9, -1, -1, 3, -1, -1, 3}).flip().position(2)
            glDrawArrays(GL_TRIANGLES, 0, 3)
            glReadPixels(32, 32, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]))
            """;

    private static final DeviceCapabilities REFERENCE =
            DeviceCapabilities.reference(Extension.IMPLEMENTED, SurfaceFormat.DEFAULT);

    static final Script SCRIPT = Recorder.record(REFERENCE, Recording.class, gl -> {
        FloatBuffer corners = gl.live(
                ByteBuffer.allocateDirect(28).order(ByteOrder.nativeOrder()).asFloatBuffer());
        gl.glClear(GL_COLOR_BUFFER_BIT);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glVertexPointer(2, GL_FLOAT, 0, corners.position(1));
        corners.put(0, new float[] {9, -1, -1, 3, -1, -1, 3}).position(2);
        gl.glDrawArrays(GL_TRIANGLES, 0, 3);
        gl.glReadPixels(32, 32, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, ByteBuffer.allocateDirect(4));
    });

    @Test
    void theTextSaysWhatChangesAndReadsBackTheSame() {
        assertThat(ScriptText.of(SCRIPT)).isEqualTo(TEXT);
        assertThat(ScriptParser.parse("live.gls", TEXT).script()).isEqualTo(SCRIPT);
    }

    @Test
    void aChangeThroughAViewReachesTheBufferThatWasTaken() {
        String text = """
                ByteBuffer bytes = ByteBuffer.allocateDirect(4).order(ByteOrder.nativeOrder());
                gl.glPointSizePointerOES(GL_FIXED, 0, bytes);
                bytes.asIntBuffer().put(-1);
                gl.glFlush();
                """;

        assertThat(ScriptText.of(ScriptParser.parse("view.gls", text).script()))
                .contains("bytes.clear().put(new byte[] {-1, -1, -1, -1}).flip()\nglFlush()");
    }

    @Test
    void theAgentDrawsTheNewContentsAndTheJudgeExpectsThem() {
        Host host = new LocalHost(new ReferenceBackend());
        List<Observation> live = host.replay(SCRIPT).observations();
        Script copied = SCRIPT.with(SCRIPT.calls().stream()
                .map(call -> new Call(call.signature(), call.arguments()))
                .toList());

        assertThat(live.get(live.size() - 1).memories().get(6).content()).containsOnly(-1);
        assertThat(Judge.judge(REFERENCE, SCRIPT, live).status()).isEqualTo(Status.PASS);
        assertThat(Judge.judge(REFERENCE, SCRIPT, host.replay(copied).observations())
                        .status())
                .isEqualTo(Status.FAIL);
    }
}
