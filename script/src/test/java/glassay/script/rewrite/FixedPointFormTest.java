package glassay.script.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.script.text.ScriptText;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FixedPointFormTest {
    private static final String DRAW = "glEnableClientState(GL_VERTEX_ARRAY)\nglDrawArrays(GL_POINTS, 0, 2)\n";

    @Test
    void numbersAreScaledButTokensAndFlagsAreNot() {
        assertConverts("""
                glTranslatef(1, -0.5f, 0)
                glFogf(GL_FOG_MODE, GL_LINEAR)
                glTexParameterf(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, 1)
                glLightfv(GL_LIGHT0, GL_SPOT_EXPONENT, new float[] {0, 2}, 1)
                glGetFloatv(GL_FOG_END, new float[1], 0)
                """, """
                glTranslatex(65536, -32768, 0)
                glFogx(GL_FOG_MODE, GL_LINEAR)
                glTexParameterx(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, 1)
                glLightxv(GL_LIGHT0, GL_SPOT_EXPONENT, new int[] {0, 131072}, 1)
                glGetFixedv(GL_FOG_END, new int[1], 0)
                """);
    }

    @Test
    void onlyTheWordsOfABufferObjectThatAreReadAsFloatsChange() {
        String script = """
                glBindBuffer(GL_ARRAY_BUFFER, 1)
                glBufferData(GL_ARRAY_BUFFER, 24, direct(new int[] {%1$s, 0, 7, %1$s, %1$s, 7}), GL_STATIC_DRAW)
                glBufferSubData(GL_ARRAY_BUFFER, 16, 4, direct(new int[] {%2$s}))
                glVertexPointer(2, %3$s, 12, 0)
                """ + DRAW;
        assertConverts(
                script.formatted("0x3F800000", "0x40000000", "GL_FLOAT"),
                script.formatted("65536", "131072", "GL_FIXED").replace("65536, 7}", "0x3F800000, 7}"));
    }

    @Test
    void whatFixedPointCannotHoldStays() {
        String unfit = "glScalef(40000, 1, 1)\nglFogf(GL_FOG_END, Float.NaN)\n";
        assertConverts(unfit, unfit);
        assertThat(converted("glVertexPointer(2, GL_FLOAT, 0, direct(new float[] {0, 0, 1e9f, 0}))\n" + DRAW)
                        .calls()
                        .get(0))
                .matches(FixedPointForm::needsCommon);
    }

    @Test
    void floatsThatAreAlsoReadAsColoursStay() {
        assertThat(converted("""
                        glBindBuffer(GL_ARRAY_BUFFER, 1)
                        glBufferData(GL_ARRAY_BUFFER, 16, direct(new float[4]), GL_STATIC_DRAW)
                        glVertexPointer(2, GL_FLOAT, 0, 0)
                        glColorPointer(4, GL_UNSIGNED_BYTE, 0, 0)
                        glEnableClientState(GL_COLOR_ARRAY)
                        """ + DRAW).calls().get(2)).matches(FixedPointForm::needsCommon);
    }

    private static void assertConverts(String from, String to) {
        assertThat(converted(from).calls().stream().map(ScriptText::of))
                .containsExactlyElementsOf(
                        parse(to).calls().stream().map(ScriptText::of).toList());
    }

    private static Script converted(String text) {
        return FixedPointForm.of(parse(text), DeviceCapabilities.reference(Set.of(), SurfaceFormat.DEFAULT));
    }

    private static Script parse(String text) {
        return ScriptParser.parse("test.gls", text).script();
    }
}
