package glassay.judge.reduction;

import static glassay.judge.ObservedScript.parse;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.script.text.ScriptText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BufferContentsTest {
    private static final String BIND = "glBindBuffer(GL_ARRAY_BUFFER, 1);";
    private static final String FILL = "glBufferData(GL_ARRAY_BUFFER, 8, direct(new float[] {1, 2}), GL_STATIC_DRAW);";
    private static final String POINT = "glVertexPointer(2, GL_FLOAT, 0, 0);";

    @Test
    void eachPointerGetsItsOwnBufferFromItsOffsetToItsSize() {
        assertThat(BufferContents.inClientMemory(parse("""
                        glBindBuffer(GL_ARRAY_BUFFER, 1)
                        glBufferData(GL_ARRAY_BUFFER, 12, direct(new float[] {9, 1, 2, 3, 4}).position(1), GL_STATIC_DRAW)
                        glBindBuffer(GL_ARRAY_BUFFER, 2)
                        glBufferData(GL_ARRAY_BUFFER, 6, direct(new short[] {0x0101, 0x0202, 0x0303}), GL_STATIC_DRAW)
                        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 2)
                        glBindBuffer(GL_ARRAY_BUFFER, 1)
                        glVertexPointer(2, GL_FLOAT, 0, 4)
                        glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, 3)""")).orElseThrow().calls())
                .map(ScriptText::of)
                .containsExactly(
                        "glVertexPointer(2, GL_FLOAT, 0, direct(new float[] {2, 3}))",
                        "glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, direct(new byte[] {2, 3, 3}))");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "glFinish()",
                BIND + POINT + FILL,
                BIND + FILL + FILL + POINT,
                BIND + FILL + "glBufferSubData(GL_ARRAY_BUFFER, 0, 4, direct(new float[1]));" + POINT,
                BIND + "glBufferData(GL_ARRAY_BUFFER, 8, null, GL_STATIC_DRAW);" + POINT,
                BIND + "glBufferData(GL_ARRAY_BUFFER, 12, direct(new float[2]), GL_STATIC_DRAW);" + POINT,
                BIND + FILL + "glVertexPointer(2, GL_FLOAT, 0, 8)",
                BIND + FILL + "glVertexPointer(2, GL_FLOAT, 0, -4)"
            })
    void aBufferWithoutOneKnownContentStays(String calls) {
        assertThat(BufferContents.inClientMemory(parse(calls))).isEmpty();
    }
}
