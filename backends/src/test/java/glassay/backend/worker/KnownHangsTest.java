package glassay.backend.worker;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.script.text.ScriptText;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownHangsTest {
    private final KnownHangs hangs = new KnownHangs();
    private int runs;

    /** The implementation hangs in each call whose text matches. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # hangs in               | waited for                      | then known                      | not known
            glHint.*                 | glHint(GL_FOG_HINT, GL_NICEST)  | glHint(GL_FOG_HINT, GL_FASTEST) | glFlush()
            glDrawArrays.GL_TRI.*    | glDrawArrays(GL_TRIANGLE_FAN, 0, 4) | glDrawArrays(GL_TRIANGLES, 3, 6) | glFinish()
            glEnable.GL_FOG.*        | glEnable(GL_FOG)                | glFlush(); glEnable(GL_FOG)     | glEnable(GL_BLEND)
            """)
    void oneWaitSpeaksForEveryCallWithTheSameWitness(String hanging, String first, String known, String unknown) {
        Function<Script, OptionalInt> run = witness -> {
            runs++;
            return IntStream.range(0, witness.calls().size())
                    .filter(step -> ScriptText.of(witness.calls().get(step)).matches(hanging))
                    .findFirst();
        };
        Script later = script(known);
        int last = later.calls().size() - 1;

        assertThat(hangs.isKnown(later, last)).isFalse();
        assertThat(hangs.hangs(script(first), 0, run)).isTrue();
        int before = runs;
        assertThat(hangs.isKnown(later, last)).isTrue();
        assertThat(hangs.hangs(later, last, run)).isTrue();
        assertThat(runs).isEqualTo(before);
        assertThat(hangs.isKnown(script(unknown), 0)).isFalse();
        assertThat(hangs.hangs(script(unknown), 0, run)).isFalse();
        assertThat(new KnownHangs().hangs(later, last, run))
                .as("with nothing remembered")
                .isTrue();
    }

    private static Script script(String text) {
        return ScriptParser.parse("a.gls", text).script();
    }
}
