package glassay.model.texture;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.floats;
import static glassay.model.InspectedGl.integers;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bindings, parameters, environments and coordinate generation. */
class TextureStateTest {
    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;
    private final SteeredGl other = new SteeredGl();

    @Test
    void parametersBelongToTheObjectAndDeletionUnbindsEveryUnit() {
        gl.glBindTexture(GL_TEXTURE_2D, 3);
        gl.glTexParameterx(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_MIRRORED_REPEAT);
        gl.glActiveTexture(GL_TEXTURE2);
        assertThat(wrap()).containsExactly(GL_REPEAT);
        gl.glBindTexture(GL_TEXTURE_2D, 3);
        assertThat(wrap()).containsExactly(GL_MIRRORED_REPEAT);
        context.refuses(GL_INVALID_OPERATION, () -> gl.glBindTexture(GL_TEXTURE_CUBE_MAP, 3));

        gl.glDeleteTextures(1, new int[] {3}, 0);
        gl.glActiveTexture(GL_TEXTURE0);
        assertThat(context.integers(GL_TEXTURE_BINDING_2D)).containsExactly(0);
        assertThat(wrap()).containsExactly(GL_REPEAT);
        context.accepts(() -> gl.glBindTexture(GL_TEXTURE_CUBE_MAP, 3));
    }

    private int[] wrap() {
        return integers(out -> gl.glGetTexParameterxv(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, out, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void eachUnitHasItsOwnGenerationAndEnvironment(int changed) {
        gl.glActiveTexture(GL_TEXTURE0 + changed);
        gl.glTexGenx(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP);
        gl.glEnable(GL_TEXTURE_GEN_STR);
        gl.glTexEnvf(GL_TEXTURE_ENV, GL_SRC2_ALPHA, GL_TEXTURE3);
        gl.glTexEnvx(GL_TEXTURE_ENV, GL_RGB_SCALE, 0x40000);

        for (int unit = 0; unit < 4; unit++) {
            boolean set = unit == changed;
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            assertThat(gl.glIsEnabled(GL_TEXTURE_GEN_STR)).isEqualTo(set);
            assertThat(integers(out -> gl.glGetTexGenxv(GL_STR, GL_TEXTURE_GEN_MODE, out, 0)))
                    .containsExactly(set ? GL_NORMAL_MAP : GL_REFLECTION_MAP);
            assertThat(integers(out -> gl.glGetTexEnvxv(GL_TEXTURE_ENV, GL_SRC2_ALPHA, out, 0)))
                    .containsExactly(set ? GL_TEXTURE3 : GL_CONSTANT);
            assertThat(floats(out -> gl.glGetTexEnvfv(GL_TEXTURE_ENV, GL_RGB_SCALE, out, 0)))
                    .containsExactly(set ? 4 : 1);
        }
    }

    @Test
    void tokensOfDesktopGlOrOfAnotherParameterAreRefused() {
        List<Runnable> calls = List.of(
                () -> gl.glBindTexture(GL_TEXTURE_CUBE_MAP_POSITIVE_X, 1),
                () -> gl.glTexParameteri(GL_TEXTURE_1D, GL_TEXTURE_MAG_FILTER, GL_NEAREST),
                () -> gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR_MIPMAP_LINEAR),
                () -> gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP),
                () -> gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_R, GL_REPEAT),
                () -> gl.glTexEnvi(GL_TEXTURE_2D, GL_TEXTURE_ENV_MODE, GL_ADD),
                () -> gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_SUBTRACT),
                () -> gl.glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_DECAL),
                () -> gl.glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_ALPHA, GL_DOT3_RGBA),
                () -> gl.glTexEnvi(GL_TEXTURE_ENV, GL_OPERAND1_ALPHA, GL_SRC_COLOR),
                () -> gl.glTexEnvi(GL_TEXTURE_ENV, GL_COORD_REPLACE_OES, GL_TRUE),
                () -> gl.glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, 1),
                () -> gl.glTexGeni(GL_S, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP),
                () -> gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, GL_SPHERE_MAP),
                () -> gl.glTexGenfv(GL_STR, GL_EYE_PLANE, new float[] {GL_NORMAL_MAP, 0, 0, 0}, 0),
                () -> gl.glTexGenx(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP << 16));
        calls.forEach(call -> context.refuses(GL_INVALID_ENUM, call));
        context.refusesQuery(GL_INVALID_ENUM, out -> gl.glGetTexGeniv(GL_Q, GL_TEXTURE_GEN_MODE, out, 0));
        context.refuses(GL_INVALID_VALUE, () -> gl.glTexEnvf(GL_TEXTURE_ENV, GL_ALPHA_SCALE, 3));
        context.refuses(GL_INVALID_VALUE, () -> gl.glTexEnvx(GL_TEXTURE_ENV, GL_RGB_SCALE, 2));
    }

    @Test
    void aCrossbarSourcePastTheUnitsIsDisputed() {
        IntFunction<Runnable> source =
                unit -> () -> other.gl.glTexEnvi(GL_TEXTURE_ENV, GL_SRC0_RGB, GL_TEXTURE0 + unit);

        other.allows(source.apply(3), "accepted");
        other.allows(source.apply(4), "INVALID_ENUM", "accepted");
        other.allows(source.apply(31), "INVALID_ENUM", "tolerated accepted");
        other.allows(source.apply(32), "INVALID_ENUM");
    }

    @Test
    void aFractionMayStandForTheNeighbouringToken() {
        Runnable fraction = () -> other.gl.glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_ADD - 0.25f);
        other.allows(fraction, "INVALID_ENUM", "accepted");

        other.takes("accepted", fraction);
        other.allows(() -> other.gl.glGetTexEnviv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, new int[1], 0), "ADD");
    }

    @ParameterizedTest
    @ValueSource(strings = {"accepted", "INVALID_ENUM"})
    void khronossCoordinateAlwaysWorksOrNeverDoes(String choice) {
        Runnable generate = () -> other.gl.glTexGeni(0x8D60, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP);
        other.allows(generate, "accepted", "INVALID_ENUM");

        other.takes(choice, generate);
        other.allows(generate, choice);
        other.allows(
                () -> other.gl.glGetTexGeniv(0x8D60, GL_TEXTURE_GEN_MODE, new int[1], 0),
                choice.equals("accepted") ? "NORMAL_MAP" : choice);
        other.allows(() -> other.gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP), "accepted");
    }

    @Test
    void aCubeMapMayInsistOnClampingAndKeepsTheModeItStartedWith() {
        Runnable mode = () -> other.gl.glGetTexParameteriv(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, new int[1], 0);
        other.allows(mode, "REPEAT", "CLAMP_TO_EDGE");
        other.takes("CLAMP_TO_EDGE", mode);

        other.allows(mode, "CLAMP_TO_EDGE");
        other.allows(
                () -> other.gl.glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_MIRRORED_REPEAT),
                "accepted",
                "INVALID_ENUM");
        other.allows(
                () -> other.gl.glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE), "accepted");
        other.allows(() -> other.gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_MIRRORED_REPEAT), "accepted");
    }
}
