package glassay.script.rewrite;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.ApiDeclarations;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Copies of the API whose constants are not Khronos's. */
class DeclaredConstantsTest {
    private static final DeclaredConstants LOW_BITS =
            of(Map.of("GL10.GL_COLOR_BUFFER_BIT", 1, "GL10.GL_DEPTH_BUFFER_BIT", 2));

    @Test
    void glClearGetsTheBitsThatTheCopyDeclares() {
        assertThat(LOW_BITS.toDeclared(script("glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT)")))
                .isEqualTo(script("glClear(0x401)"));
    }

    @Test
    void aBitThatMustBeRefusedDoesNotBecomeALegalOne() {
        assertThat(LOW_BITS.toDeclared(script("glClear(1)"))).isEqualTo(script("glClear(4)"));
        assertThat(LOW_BITS.toDeclared(script("glClear(0x200)"))).isEqualTo(script("glClear(0x200)"));
    }

    @Test
    void aBitOfGlClearIsNeverReadAsAToken() {
        assertThat(inKhronosNumbers(of(Map.of("GL10.GL_COLOR_BUFFER_BIT", GL_INVALID_ENUM)), GL_INVALID_ENUM))
                .isEqualTo(GL_INVALID_ENUM);
    }

    @Test
    void aWrongConstantDoesNotTakeTheNumberOfARightOne() {
        assertThat(inKhronosNumbers(of(Map.of("GL10.GL_NO_ERROR", 0, "GL10.GL_OES_read_format", 0)), 0))
                .isEqualTo(GL_NO_ERROR);
    }

    @Test
    void twoConstantsThatChangedPlacesAreReadByTheirNames() {
        DeclaredConstants swapped = of(Map.of("GL10.GL_INVALID_ENUM", 0x501, "GL10.GL_INVALID_VALUE", 0x500));

        assertThat(inKhronosNumbers(swapped, 0x501)).isEqualTo(GL_INVALID_ENUM);
    }

    @Test
    void anAttributeOfEglDecidesWhetherItsValueIsTranslated() {
        DeclaredConstants own = of(Map.of("EGL10.EGL_NONE", 9, "EGL10.EGL_TRUE", 7, "EGL10.EGL_DONT_CARE", -2));
        String call =
                "eglChooseConfig(EGL_NO_DISPLAY, new int[] {EGL_CONFIG_CAVEAT, %s, EGL_NATIVE_RENDERABLE, %s, EGL_RED_SIZE, 1, EGL_DEPTH_SIZE, %s, %1$s}, null, 0, new int[1])";

        assertThat(own.toDeclared(script(call.formatted("EGL_NONE", 1, -1))))
                .isEqualTo(script(call.formatted(9, 7, -2)));
    }

    private static int inKhronosNumbers(DeclaredConstants constants, int error) {
        Observation seen = new Observation(Optional.empty(), error, Optional.empty(), List.of(), Map.of());
        return constants.toKhronos(script("glGetError()"), List.of(seen)).get(0).value();
    }

    private static DeclaredConstants of(Map<String, Integer> constants) {
        return new DeclaredConstants(ApiDeclarations.of(constants));
    }

    private static Script script(String text) {
        return ScriptParser.parse("test.gls", text).script();
    }
}
