package glassay.judge;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.rule.Document;
import glassay.rule.Rule;
import java.util.Set;
import org.junit.jupiter.api.Test;

class Es10ProgramsTest {
    private static final String LATER_QUERY = "glIsEnabled(GL_FOG);";

    private static boolean shows(String calls) {
        ObservedScript observed = ObservedScript.of(calls);
        return Es10Programs.showsSomething(observed.script, observed.judgement());
    }

    private static boolean meets(String rule, String calls) {
        Rule broken = Rule.required(rule, "", Document.ES.section("2"));
        return Es10Programs.meets(
                new Finding(Finding.Kind.FAILURE, broken, 0, 0, "", "", "", ""), ObservedScript.parse(calls));
    }

    @Test
    void withoutItsLaterQueriesAProgramNeedsAQueryOrARefusalToShowAnything() {
        assertThat(shows("glEnable(GL_FOG)")).isTrue();
        assertThat(shows("glEnable(GL_FOG);" + LATER_QUERY)).isFalse();
        assertThat(shows("glGetString(GL_VENDOR);" + LATER_QUERY)).isTrue();
        assertThat(shows("glLineWidth(-1);" + LATER_QUERY)).isTrue();
        assertThat(shows("glLoadMatrixf(new float[1], 0);" + LATER_QUERY)).isTrue();
        assertThat(shows("glActiveTexture(GL_TEXTURE31);" + LATER_QUERY)).isFalse();
    }

    @Test
    void aProgramMeetsAFindingOnlyInACallAndUnderARuleThatEs10Has() {
        assertThat(meets("any.rule", LATER_QUERY + "glFlush()")).isTrue();
        assertThat(meets("any.rule", "glFlush();" + LATER_QUERY)).isFalse();
        assertThat(meets("any.rule", "glBindBuffer(GL_ARRAY_BUFFER, 1); glFlush()"))
                .isFalse();
        assertThat(meets("string.version", "glGetString(GL_VERSION)")).isFalse();
    }

    @Test
    void markingAddsTheRuleOfEs10() {
        assertThat(Es10Programs.marked(Judgement.of(Status.PASS, ""))
                        .exercised()
                        .values())
                .containsExactly(Set.of(Es10Programs.RULE));
    }
}
