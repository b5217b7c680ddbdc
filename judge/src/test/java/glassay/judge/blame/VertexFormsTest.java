package glassay.judge.blame;

import static glassay.judge.ObservedScript.REFERENCE;
import static glassay.judge.ObservedScript.parse;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.script.Script;
import glassay.script.text.ScriptText;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VertexFormsTest {
    private static Optional<String> firstCallOf(String calls) {
        Script script = parse(calls);
        return VertexForms.of(script.calls().get(0), script, REFERENCE).map(ScriptText::of);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            glDrawArrays(GL_LINES, 3, 2) | glDrawElements(GL_LINES, 2, GL_UNSIGNED_SHORT, direct(new short[] {3, 4}))
            glDrawArrays(GL_POINTS, 65535, 1) | glDrawElements(GL_POINTS, 1, GL_UNSIGNED_SHORT, direct(new short[] {-1}))
            glVertexPointer(2, GL_SHORT, 6, direct(new short[] {1, -2, 9, 3, 4})) | glVertexPointer(2, GL_FLOAT, 0, direct(new float[] {1, -2, 3, 4}))
            glTexCoordPointer(2, GL_FIXED, 0, direct(new int[] {0x8000, 0x20000, 7})) | glTexCoordPointer(2, GL_FLOAT, 0, direct(new float[] {0.5f, 2}))
            glNormalPointer(GL_BYTE, 0, direct(new byte[] {127, -128, 127})) | glNormalPointer(GL_FLOAT, 0, direct(new float[] {1, -1, 1}))
            glColorPointer(4, GL_UNSIGNED_BYTE, 0, direct(new byte[] {-1, 0, 51, -1})) | glColorPointer(4, GL_FLOAT, 0, direct(new float[] {1, 0, 0.2f, 1}))
            """)
    void theSameVerticesComeAnotherWay(String call, String other) {
        assertThat(firstCallOf(call)).contains(other);
    }

    /** A call that is refused, or that means something else, would seem to cure a failure. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "glDrawArrays(GL_POINTS, 0, 1)",
                "glDrawArrays(GL_POINTS, 1, -1)",
                "glDrawArrays(GL_POINTS, 65535, 2)",
                "glDrawArrays(GL_POINTS, 1, 1); glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 1)",
                "glVertexPointer(2, GL_FLOAT, 0, direct(new float[2]))",
                "glVertexPointer(2, GL_UNSIGNED_BYTE, 0, direct(new byte[2]))",
                "glVertexPointer(1, GL_SHORT, 0, direct(new short[2]))",
                "glVertexPointer(5, GL_SHORT, 0, direct(new short[5]))",
                "glVertexPointer(2, GL_SHORT, -4, direct(new short[2]))",
                "glVertexPointer(2, GL_SHORT, 0, heap(new short[2]))",
                "glVertexPointer(2, GL_SHORT, 0, 0)",
                "var xy = direct(new short[2]); glVertexPointer(2, GL_SHORT, 0, xy); xy.put(new short[] {1}); glFinish()",
                "glMatrixIndexPointerOES(1, GL_UNSIGNED_BYTE, 0, direct(new byte[1]))"
            })
    void otherCallsHaveNoSuchForm(String calls) {
        assertThat(firstCallOf(calls)).isEmpty();
    }
}
