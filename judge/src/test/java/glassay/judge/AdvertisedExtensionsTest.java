package glassay.judge;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import javax.microedition.khronos.opengles.GL11;
import org.junit.jupiter.api.Test;

/** What an implementation advertises changes what its calls may do. */
class AdvertisedExtensionsTest {
    private static DeviceCapabilities with(String version, String... names) {
        DeviceCapabilities usual = DeviceCapabilities.reference(
                EnumSet.range(Extension.TEXTURE_ENV_CROSSBAR, Extension.STENCIL8), SurfaceFormat.DEFAULT);
        Set<String> all = new TreeSet<>(usual.advertised());
        all.addAll(List.of(names));
        return new DeviceCapabilities("", "", version, all, usual.limits(), Map.of(), usual.surface());
    }

    private static Judgement judge(DeviceCapabilities capabilities, Consumer<Recording> body, Object implementation) {
        Script script = Recorder.record(capabilities, Recording.class, body);
        Replayer replayer = new Replayer(implementation, script.errors());
        return Judge.judge(
                capabilities,
                script,
                script.calls().stream().map(replayer::next).toList());
    }

    private static Object only(Class<?> api, InvocationHandler handler) {
        return Proxy.newProxyInstance(Gles.class.getClassLoader(), new Class<?>[] {api}, handler);
    }

    /** The extension is advertised, and the GL object has none of its methods. */
    @Test
    void aMissingMethodOfAnAdvertisedExtensionFails() {
        Object core = only(GL11.class, (proxy, method, arguments) -> 0);
        assertThat(judge(with(""), recording -> recording.glBlendEquation(GL_FUNC_ADD), core)
                        .status())
                .isEqualTo(Status.FAIL);
    }

    /** EXT_blend_minmax gives GL_MIN a meaning in the blend equations only. */
    @Test
    void anotherExtensionExcusesOnlyItsOwnCommands() {
        Object silent = only(Gles.class, (proxy, method, arguments) -> 0);
        assertThat(judge(with("", "GL_EXT_blend_minmax"), recording -> recording.glBlendFunc(GL_MIN, GL_ONE), silent)
                        .status())
                .isEqualTo(Status.FAIL);
    }

    /** disputes.md: a ruling lapses if another advertised extension makes the call legal. */
    @Test
    void otherExtensionsLiftThePowerOfTwoRule() {
        Object silent = only(Gles.class, (proxy, method, arguments) -> 0);
        assertThat(judge(
                                with("", "GL_APPLE_texture_2D_limited_npot"),
                                recording -> recording.glTexImage2D(
                                        GL_TEXTURE_2D,
                                        0,
                                        GL_RGB,
                                        3,
                                        3,
                                        0,
                                        GL_RGB,
                                        GL_UNSIGNED_BYTE,
                                        ByteBuffer.allocate(36)),
                                silent)
                        .status())
                .isNotEqualTo(Status.FAIL);
    }

    /** 0x84FE is the parameter of EXT_texture_filter_anisotropic, and 0x8D64 the format of ETC1. */
    @Test
    void theTokensOfAnAdvertisedExtensionNeedNotBeRefused() {
        Object silent = only(Gles.class, (proxy, method, arguments) -> 0);
        Map<String, Consumer<Recording>> calls = Map.of(
                "GL_EXT_texture_filter_anisotropic",
                recording -> recording.glTexParameterf(GL_TEXTURE_2D, 0x84FE, 2),
                "GL_OES_compressed_ETC1_RGB8_texture",
                recording -> recording.glCompressedTexImage2D(
                        GL_TEXTURE_2D, 0, 0x8D64, 4, 4, 0, 8, ByteBuffer.allocateDirect(8)));

        calls.forEach((extension, call) -> {
            assertThat(judge(with("", extension), call, silent).status()).isEqualTo(Status.UNSUPPORTED);
            assertThat(judge(with(""), call, silent).status()).isEqualTo(Status.FAIL);
        });
    }

    /** An implementation that reports no error must get a verdict, not end the judge. */
    @Test
    void theJudgeSurvivesAnAcceptedHugeImage() {
        Object silent = only(Gles.class, (proxy, method, arguments) -> 0);
        assertThat(judge(
                                with(""),
                                recording ->
                                        recording.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 1 << 16, 1 << 16, 0),
                                silent)
                        .status())
                .isEqualTo(Status.INCONCLUSIVE);
    }
}
