package glassay.model.lighting;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.floats;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.api.TokenNames;
import glassay.model.InspectedGl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** ES 1.1 §2.12.2 and §2.12.3. */
class LightingStateTest {
    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;

    @ParameterizedTest
    @CsvSource({
        "GL_SPOT_EXPONENT, 0, -0.01", "GL_SPOT_EXPONENT, 128, 128.01", "GL_SPOT_CUTOFF, 0, -0.01",
                "GL_SPOT_CUTOFF, 90, 90.01",
        "GL_SPOT_CUTOFF, 180, 179.99", "GL_CONSTANT_ATTENUATION, 0, -0.01", "GL_LINEAR_ATTENUATION, 1e30, -1",
                "GL_QUADRATIC_ATTENUATION, 3, -3"
    })
    void aLightParameterHasARange(String name, float inside, float outside) {
        int pname = TokenNames.code(name).orElseThrow();
        gl.glLightf(GL_LIGHT5, pname, inside);

        context.refuses(GL_INVALID_VALUE, () -> gl.glLightf(GL_LIGHT5, pname, outside));
        assertThat(floats(out -> gl.glGetLightfv(GL_LIGHT5, pname, out, 0))).containsExactly(inside);
    }

    @Test
    void eachCommandTakesOnlyItsOwnTokens() {
        float[] color = {1, 2, 3, 4};
        context.refuses(GL_INVALID_ENUM, () -> gl.glLightfv(GL_LIGHT0 + 8, GL_DIFFUSE, color, 0));
        context.refuses(GL_INVALID_ENUM, () -> gl.glLightfv(GL_LIGHT0, GL_EMISSION, color, 0));
        context.refuses(GL_INVALID_ENUM, () -> gl.glLightf(GL_LIGHT0, GL_POSITION, 1));
        context.refuses(GL_INVALID_ENUM, () -> gl.glLightModelf(GL_LIGHT_MODEL_AMBIENT, 1));
        context.refuses(GL_INVALID_ENUM, () -> gl.glMaterialfv(GL_FRONT, GL_DIFFUSE, color, 0));
        context.refuses(GL_INVALID_ENUM, () -> gl.glMaterialf(GL_FRONT_AND_BACK, GL_DIFFUSE, 1));
        context.refuses(GL_INVALID_VALUE, () -> gl.glMaterialx(GL_FRONT_AND_BACK, GL_SHININESS, (128 << 16) + 1));
        context.refuses(GL_INVALID_ENUM, () -> gl.glShadeModel(GL_LINEAR));
        context.refusesQuery(GL_INVALID_ENUM, out -> gl.glGetMaterialxv(GL_FRONT_AND_BACK, GL_DIFFUSE, out, 0));
        context.refusesQuery(GL_INVALID_ENUM, out -> gl.glGetMaterialxv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, out, 0));
    }

    @Test
    void trackedColorsFollowAtOnceAndStayAfterwards() {
        gl.glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, new float[] {-1, 2, 3, 4}, 0);
        gl.glColor4f(5, 6, 7, 8);
        assertAmbientAndDiffuse(-1, 2, 3, 4);

        gl.glEnable(GL_COLOR_MATERIAL);
        assertAmbientAndDiffuse(5, 6, 7, 8);
        gl.glColor4f(0, 1, 0, 1);
        gl.glMaterialfv(GL_FRONT_AND_BACK, GL_DIFFUSE, new float[4], 0);
        gl.glDisable(GL_COLOR_MATERIAL);
        gl.glColor4f(1, 1, 1, 1);
        assertAmbientAndDiffuse(0, 1, 0, 1);
    }

    private void assertAmbientAndDiffuse(float... color) {
        assertThat(floats(out -> gl.glGetMaterialfv(GL_FRONT, GL_AMBIENT, out, 0)))
                .containsExactly(color);
        assertThat(floats(out -> gl.glGetMaterialfv(GL_BACK, GL_DIFFUSE, out, 0)))
                .containsExactly(color);
    }
}
