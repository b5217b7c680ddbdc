package glassay.judge;

import static javax.microedition.khronos.egl.EGL10.EGL_BAD_MATCH;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.egl.state.Config;
import glassay.egl.state.ConfigAttribute;
import glassay.egl.state.EglCapabilities;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.picture.ImageComparison;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Implementations whose EGL says something else of itself than the reference's. */
class EglBlameTest {
    private static final String START = "eglGetDisplay(EGL_DEFAULT_DISPLAY) -> d; eglInitialize(d, null);";

    private static Judgement judge(EglCapabilities egl, ObservedScript observed) {
        return new Judge(ObservedScript.REFERENCE, () -> egl, ImageComparison.ENVELOPE)
                .judge(observed.script, observed.seen, List.of());
    }

    /** 0x3093 is EGL_SWAP_BEHAVIOR. */
    @Test
    void judgingGoesOnAfterALaterTokenOnlyInAQueryWhoseErrorIsPolled() {
        EglCapabilities later = new EglCapabilities(5, Set.of(), EglCapabilities.REFERENCE.configs(), Set.of());
        String surface = START
                + "eglChooseConfig(d, new int[] {EGL_CONFIG_ID, 10, EGL_NONE}, new EGLConfig[1], 1, new int[1]) -> {config}; eglCreatePbufferSurface(d, config, null) -> s;";
        String query = surface + "eglQuerySurface(d, s, 0x3093, new int[1])";
        Function<String, OptionalInt> lostAt = calls ->
                judge(later, ObservedScript.of(calls).erring(4).returning(4, 1)).lostAt();
        assertThat(lostAt.apply(query)).isEmpty();
        assertThat(lostAt.apply("holdErrors();" + query)).hasValue(4);
        assertThat(lostAt.apply(surface + "eglSurfaceAttrib(d, s, 0x3093, 0x3094)"))
                .hasValue(4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "eglGetConfigs(d, new EGLConfig[1], 1, new int[1]) | eglGetConfigAttrib",
                "eglGetConfigs(EGL_NO_DISPLAY, new EGLConfig[1], 1, new int[1]) | eglGetConfigs",
                "eglTerminate(d) | eglTerminate"
            })
    void aWrongListOfConfigsThatHaveNoIdIsTheFaultOfTheQueryForIt(String call, String blamed) {
        Map<ConfigAttribute, Integer> values =
                new EnumMap<>(EglCapabilities.REFERENCE.config(10).orElseThrow().attributes());
        values.remove(ConfigAttribute.CONFIG_ID);
        EglCapabilities nameless = new EglCapabilities(1, Set.of(), List.of(new Config(values)), Set.of());
        assertThat(judge(
                                nameless,
                                ObservedScript.of(START + call)
                                        .erring(2, EGL_BAD_MATCH)
                                        .returning(2, 0))
                        .findings())
                .map(Finding::entryPoint)
                .containsExactly(blamed);
    }
}
