package glassay.script.recording;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.ElementType;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RecorderTest {
    private static final DeviceCapabilities DEVICE = DeviceCapabilities.reference(Set.of(), SurfaceFormat.DEFAULT);

    @Test
    void aScriptReadsLikeTheJavaThatMadeIt() {
        Script script = Recorder.record(DEVICE, Recording.class, gl -> {
            int[] names = {7, 0, 0};
            gl.glGenFramebuffersOES(2, names, 1);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, names[2]);
            gl.glDeleteFramebuffersOES(1, IntBuffer.wrap(names).position(1).limit(2));
            gl.glGenFramebuffersOES(1, null, 0);
            gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new float[] {-0f, 0.5f, 1, Float.NaN}, 0);
            gl.glTexGenf(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP);
            gl.glBlendFunc(GL_ONE, GL_ZERO);
            gl.glDrawArrays(GL_LINES, 0, 1);
            gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | 1);
            gl.glColor4ub((byte) 255, (byte) 0, (byte) 1, (byte) 2);
            gl.glBufferSubData(
                    GL_ARRAY_BUFFER, 0, 7, ByteBuffer.allocateDirect(7).put(6, (byte) 9));
            gl.glGetBooleanv(GL_DITHER, new boolean[1], 0);
        });

        assertThat(ScriptText.of(script)).isEqualTo("""
                surface(width = 64, height = 64, red = 8, green = 8, blue = 8, alpha = 8, depth = 16, stencil = 8, samples = 0)
                glGenFramebuffersOES(2, new int[] {7, 0, 0}, 1) -> {framebuffer1, framebuffer2}
                glBindFramebufferOES(GL_FRAMEBUFFER_OES, framebuffer2)
                glDeleteFramebuffersOES(1, heap(new int[] {7, framebuffer1, framebuffer2}).position(1).limit(2))
                glGenFramebuffersOES(1, (int[]) null, 0)
                glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new float[] {-0.0f, 0.5f, 1, Float.intBitsToFloat(0x7FC00000)}, 0)
                glTexGenf(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP)
                glBlendFunc(GL_ONE, GL_ZERO)
                glDrawArrays(GL_LINES, 0, 1)
                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | 0x1)
                glColor4ub((byte) -1, (byte) 0, (byte) 1, (byte) 2)
                glBufferSubData(GL_ARRAY_BUFFER, 0, 7, direct(new byte[] {repeat(0, 6), 9}))
                glGetBooleanv(GL_DITHER, new boolean[1], 0)
                """);
    }

    @Test
    void aLaterChangeToAnArrayDoesNotChangeTheScript() {
        Script script = Recorder.record(DEVICE, Recording.class, gl -> {
            int[] value = {3};
            gl.glFogxv(GL_FOG_START, value, 0);
            value[0] = 4;
        });

        assertThat(ScriptText.of(script.calls().get(0))).isEqualTo("glFogxv(GL_FOG_START, new int[] {3}, 0)");
    }

    @Test
    void aNumberThatEqualsATokenIsNamedOnlyWhereTheParameterTakesOne() {
        Script script = Recorder.record(DEVICE, Recording.class, gl -> {
            gl.glFogxv(GL_FOG_COLOR, new int[] {0, 0x4000, 0x801, 1}, 0);
            gl.glFogf(GL_FOG_END, 0x801);
            gl.glFogxv(GL_FOG_MODE, new int[] {0x801}, 0);
        });

        assertThat(script.calls().stream().map(ScriptText::of))
                .containsExactly(
                        "glFogxv(GL_FOG_COLOR, new int[] {0, 16384, 2049, 1}, 0)",
                        "glFogf(GL_FOG_END, 2049)",
                        "glFogxv(GL_FOG_MODE, new int[] {GL_EXP2}, 0)");
    }

    @Property(seed = "239", tries = 200)
    void aBufferKeepsItsKindItsBitsAndItsBounds(
            @ForAll Memory.Carrier carrier,
            @ForAll ElementType type,
            @ForAll long seed,
            @ForAll @IntRange(max = 12) int length) {
        Assume.that(carrier != Memory.Carrier.ARRAY && type != ElementType.BOOLEAN);
        Random random = new Random(seed);
        byte[] content = new byte[length * type.bytes()];
        random.nextBytes(content);
        int limit = random.nextInt(length + 1);
        MemoryState state = new MemoryState(content, random.nextInt(limit + 1), limit);

        Script script = Recorder.record(
                DEVICE,
                Recording.class,
                gl -> gl.glBufferSubData(GL_ARRAY_BUFFER, 0, 0, (Buffer) carrier.create(type, state)));

        assertThat(script.calls().get(0).arguments().get(3))
                .isEqualTo(new Memory(carrier, type, state, Map.of(), Map.of()));
    }
}
